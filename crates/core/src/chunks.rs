//! Streaming: any number of moves through one buffer of fixed size.

use std::ops::Range;

use crate::window::at_most;
use crate::{Move, Solver, Tower, Window};

/// 2 MiB of moves: enough for threads to share, and small enough to stay in the last-level cache.
const CHUNK_MOVES: usize = 1 << 20;

/// The moves of a sequence of towers, one after another, a slice at a time.
#[derive(Clone, Debug)]
pub struct Chunks<S, T> {
    solver: S,
    later_towers: T,
    /// The current tower, or `None` once the towers have run out.
    tower: Option<Tower>,
    /// The next move's index, counted from the start of the current tower. It may lie in a later one.
    index: u128,
    /// How many more moves are wanted.
    wanted: u128,
    buffer: Vec<Move>,
}

impl<S: Solver, T: Iterator<Item = Tower>> Chunks<S, T> {
    /// Streams the moves whose indices lie in `range`, counting through all of `towers`.
    ///
    /// The stream ends early if the towers do, so `0..u128::MAX` means every move.
    pub fn new(solver: S, towers: impl IntoIterator<IntoIter = T>, range: Range<u128>) -> Self {
        let mut towers = towers.into_iter();
        Self {
            solver,
            tower: towers.next(),
            later_towers: towers,
            index: range.start,
            wanted: range.end.saturating_sub(range.start),
            buffer: Vec::new(),
        }
    }

    /// The next moves, or `None` at the end. A chunk is never empty, and never spans two towers.
    pub fn next_chunk(&mut self) -> Option<&[Move]> {
        if self.wanted == 0 {
            return None;
        }
        let mut tower = self.tower?;
        while self.index >= tower.move_count() {
            self.index -= tower.move_count();
            self.tower = self.later_towers.next();
            tower = self.tower?;
        }
        let left_in_tower = tower.move_count() - self.index;
        let len = at_most(self.wanted.min(left_in_tower), CHUNK_MOVES);
        self.buffer.resize(len, Move::default());
        self.solver.fill(Window::clipped(tower, self.index, &mut self.buffer));
        self.index += len as u128;
        self.wanted -= len as u128;
        Some(&self.buffer)
    }
}
