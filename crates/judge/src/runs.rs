//! The replay of a list that words may divide into blocks, and the vetoes on its verdict.
//!
//! The blocks are one list, unless all the later ones repeat the first. A replay cannot choose
//! another reading. Where it shows one to be likely, the text is refused.
#![expect(clippy::inline_always, reason = "passing each move through memory doubles the time")]

use hanoi_core::Peg;
use hanoi_notation::ReadError;

use crate::conclude::conclude;
use crate::read::{Doubt, Opening, Stated};
use crate::replay::{Attempt, Replay};
use crate::terms::Terms;
use crate::{Error, Judge, Report, Verdict};

/// A list that fails within this many moves may only have been misread, or be an excerpt.
const OPENING_MOVES: u64 = 2;

#[derive(Debug)]
pub(crate) struct Runs {
    pub(crate) opening: Opening,
    /// The number of moves that the line below the last one states.
    pub(crate) total: Option<u32>,
    /// The refusal of a list that breaks off after its last move.
    pub(crate) cut_off: Option<ReadError>,
    gives_disks: bool,
    /// A replay that has had no move and seeks no detour, and one that has had them all.
    unused: Replay,
    joined: Replay,
    /// A hash of the moves of the current block.
    hash: u64,
    blocks: Option<Box<Blocks>>,
}

#[derive(Debug)]
struct Blocks {
    first: Replay,
    first_hash: u64,
    /// Whether every block between the first and the last repeats the first.
    are_repeats: bool,
    /// The last, and the line on which it starts, or 0 until it has a move.
    last: Replay,
    line: u64,
}

impl Runs {
    pub(crate) fn new(judge: &Judge, opening: Opening) -> Result<Self, Error> {
        let joined = Replay::new(Terms::new(&judge.options, &opening)?)?;
        let unused = Replay { guides: Vec::new(), ..joined.clone() };
        let (total, cut_off, gives_disks) = (None, None, judge.options.gives_disks());
        Ok(Self { opening, total, cut_off, gives_disks, unused, joined, hash: 0, blocks: None })
    }

    pub(crate) fn moves(&self) -> u64 {
        self.joined.extent.moves
    }

    /// Takes the next move, which is `text` on `line`.
    #[inline(always)]
    pub(crate) fn step(&mut self, attempt: Attempt, line: u64, text: &[u8]) {
        let code = |peg: Option<Peg>| peg.map_or(0, |peg| peg.index() as u64 + 1);
        let disk = u64::from(attempt.disk.unwrap_or(0));
        let code = 1 << 24 | disk << 16 | code(attempt.source) << 8 | code(attempt.target);
        self.hash = (self.hash.rotate_left(5) ^ code).wrapping_mul(0x517c_c1b7_2722_0a95);
        self.joined.step(attempt, line, text);
        if let Some(blocks) = &mut self.blocks {
            blocks.step(attempt, line);
        }
    }

    /// Takes note that words stand between the last move and the next.
    pub(crate) fn divide(&mut self) {
        let hash = std::mem::take(&mut self.hash);
        match &mut self.blocks {
            _ if hash == 0 => {}
            None => {
                let (first, last) = (self.joined.clone(), self.unused.clone());
                let blocks = Blocks { first, first_hash: hash, are_repeats: true, last, line: 0 };
                self.blocks = Some(Box::new(blocks));
            }
            Some(blocks) => {
                blocks.are_repeats &= hash == blocks.first_hash;
                (blocks.last, blocks.line) = (self.unused.clone(), 0);
            }
        }
    }

    pub(crate) fn conclude(mut self) -> Result<Report, Error> {
        let (moves, opening) = (self.moves(), &self.opening);
        if moves == 0 && !self.gives_disks {
            return Err(Error::Empty);
        }
        if let Some(blocks) = self.blocks.take_if(|it| it.are_repeats && it.first_hash == self.hash)
        {
            self.joined = blocks.first;
        }
        // No ending mends an illegal move.
        let is_lost = self.joined.stop.is_some() && self.joined.legal_moves > OPENING_MOVES;
        if let Some(refusal) = self.cut_off.filter(|_| !(is_lost && self.gives_disks)) {
            return Err(refusal.into());
        }
        let report = conclude(self.joined, opening, self.total)?;
        // In `Move 2 disks…, move 1 disk…, move 2 disks…` only one line reads as a move.
        let phase = opening.facts.phase_of_more_than(report.position.disks());
        if let Some(line) = phase.filter(|_| report.verdict.is_solution()) {
            return Err(ReadError::Abridged(line).into());
        }
        let is_run = |block: Replay| {
            block.legal_moves > 1
                && conclude(block, opening, None).is_ok_and(|report| report.verdict.is_solution())
        };
        if let Some(blocks) = self.blocks.filter(|_| report.verdict >= Verdict::Unfinished)
            && (is_run(blocks.first) || is_run(blocks.last))
        {
            return Err(ReadError::SeveralLists(blocks.line).into());
        }
        let Some(Stated { value: doubt, line }) = opening.doubt else { return Ok(report) };
        let is_illegal = report.verdict == Verdict::Illegal;
        let is_early = is_illegal && report.moves < OPENING_MOVES;
        let is_short = report.optimal_moves.is_some_and(|fewest| u128::from(moves) < fewest);
        Err(Error::Read(match doubt {
            Doubt::NoSource if is_illegal => ReadError::NoSource(line),
            Doubt::Direction if is_early => ReadError::UnknownDirection(line),
            Doubt::Excerpt if is_short && (is_early || !is_illegal) => ReadError::Excerpts(line),
            _ => return Ok(report),
        }))
    }
}

impl Blocks {
    #[inline(never)]
    fn step(&mut self, attempt: Attempt, line: u64) {
        self.line = if self.line == 0 { line } else { self.line };
        self.last.step(attempt, line, &[]);
    }
}
