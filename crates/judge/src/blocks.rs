//! A list that words or ruled lines divide into *blocks*.
//!
//! The blocks are one list, as the phases of a solution are. But they may also be one list said
//! several times, or several runs of a program. So the first and the last are replayed on their
//! own.

use hanoi_core::Peg;
use hanoi_reader::Attempt;

use crate::replay::Replay;

/// A hash of the moves of one block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    #[inline]
    pub(crate) fn add(&mut self, attempt: Attempt) {
        let peg = |peg: Option<Peg>| peg.map_or(0, |peg| peg.index() as u64 + 1);
        let disk = u64::from(attempt.disk.unwrap_or(0));
        let code = 1 << 24 | disk << 16 | peg(attempt.source) << 8 | peg(attempt.target);
        self.0 = (self.0.rotate_left(5) ^ code).wrapping_mul(0x517c_c1b7_2722_0a95);
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

#[derive(Debug)]
pub(crate) struct Blocks {
    pub(crate) first: Replay,
    first_moves: Fingerprint,
    /// Whether every finished block repeats the first.
    are_repeats: bool,
    pub(crate) last: Replay,
    /// The line on which the last block starts, once it has a move.
    pub(crate) last_line: Option<u64>,
}

impl Blocks {
    /// Starts a second block, to be replayed on `fresh`.
    pub(crate) fn new(first: Replay, first_moves: Fingerprint, fresh: Replay) -> Self {
        Self { first, first_moves, are_repeats: true, last: fresh, last_line: None }
    }

    /// Ends a block that had these `moves`, and starts the next.
    pub(crate) fn start_next(&mut self, moves: Fingerprint, fresh: Replay) {
        self.are_repeats &= moves == self.first_moves;
        self.last = fresh;
        self.last_line = None;
    }

    pub(crate) fn step(&mut self, attempt: Attempt, line: u64) {
        self.last_line.get_or_insert(line);
        self.last.step(attempt, line, &[]);
    }

    /// Whether every block repeats the first, given the moves of the `last`.
    pub(crate) fn all_repeat(&self, last: Fingerprint) -> bool {
        self.are_repeats && last == self.first_moves
    }
}
