//! The replay of a list that words may divide into blocks, and the vetoes on its verdict.
//!
//! This stands above the reader and the replay. The blocks are one list, unless all the later ones
//! repeat the first. Where a replay shows another reading to be likely, the text is refused.
#![expect(clippy::inline_always, reason = "passing each move through memory doubles the time")]

use hanoi_core::Peg;
use hanoi_notation::ReadError;

use crate::conclude::conclude;
use crate::read::{Attempt, Doubt, Listener, Note, Opening, Stated};
use crate::replay::Replay;
use crate::terms::Terms;
use crate::{Error, Options, Report, Verdict};

/// A list that fails within this many moves may only have been misread, or be an excerpt.
const OPENING_MOVES: u64 = 2;

#[derive(Debug)]
pub(crate) struct Runs {
    pub(crate) opening: Opening,
    /// What the reader has noted below the list, and the last gap that it has noted in it.
    total: Option<u128>,
    cut_off: Option<ReadError>,
    gap: Option<Gap>,
    gives_disks: bool,
    /// A replay that has had no move and seeks no detour, and one that has had them all.
    unused: Replay,
    joined: Replay,
    /// A hash of the moves of the current block, and where the last one went.
    hash: u64,
    peg: Option<Peg>,
    blocks: Option<Box<Blocks>>,
}

/// A skipped line that could be a move, after so many `moves`.
#[derive(Debug)]
struct Gap {
    refusal: ReadError,
    moves: u64,
    /// Whether it speaks of omission, or the moves on either side of it take the same disk.
    is_shown: bool,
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

impl Listener for Runs {
    fn open(options: &Options, opening: Opening) -> Result<Self, Error> {
        let joined = Replay::new(Terms::new(options, &opening)?)?;
        let unused = Replay { guides: Vec::new(), ..joined.clone() };
        let (total, cut_off, gap, hash, peg, blocks) = Default::default();
        let gives_disks = options.gives_disks();
        Ok(Self { opening, total, cut_off, gap, gives_disks, unused, joined, hash, peg, blocks })
    }

    #[inline(always)]
    fn step(&mut self, attempt: Attempt, line: u64, text: &[u8]) {
        let code = |peg: Option<Peg>| peg.map_or(0, |peg| peg.index() as u64 + 1);
        let disk = u64::from(attempt.disk.unwrap_or(0));
        let code = 1 << 24 | disk << 16 | code(attempt.source) << 8 | code(attempt.target);
        self.hash = (self.hash.rotate_left(5) ^ code).wrapping_mul(0x517c_c1b7_2722_0a95);
        if self.blocks.is_some() {
            self.step_in_block(attempt, line);
        }
        self.joined.step(attempt, line, text);
        self.peg = attempt.target;
    }

    fn note(&mut self, note: Note) {
        match note {
            Note::Divider => self.divide(),
            Note::CutOff(refusal) => self.cut_off = self.cut_off.take().or(Some(refusal)),
            Note::Total(total) => self.total = total,
            Note::Suspect(refusal) if self.joined.stop.is_none() => {
                let is_shown = matches!(refusal, ReadError::Abridged(_));
                let gap = Gap { refusal, moves: self.joined.extent.moves, is_shown };
                self.gap = self.gap.take().filter(|it| it.is_shown).or(Some(gap));
            }
            Note::Suspect(_) => {}
        }
    }
}

impl Runs {
    #[inline(never)]
    fn step_in_block(&mut self, attempt: Attempt, line: u64) {
        if let Some(gap) = self.gap.as_mut().filter(|it| it.moves == self.joined.extent.moves) {
            gap.is_shown |= attempt.source == self.peg;
        }
        let Some(blocks) = &mut self.blocks else { return };
        blocks.line = if blocks.line == 0 { line } else { blocks.line };
        blocks.last.step(attempt, line, &[]);
    }

    fn divide(&mut self) {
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
        let (moves, opening) = (self.joined.extent.moves, &self.opening);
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
        if let Some(gap) = self.gap.filter(|gap| gap.explains(&report)) {
            return Err(gap.refusal.into());
        }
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
            Doubt::Encoding if is_illegal && report.moves == 0 => ReadError::NotText,
            _ => return Ok(report),
        }))
    }
}

impl Gap {
    /// Whether the list falls short just as it would if a move were missing here.
    fn explains(&self, report: &Report) -> bool {
        let is_near = report.moves < self.moves + OPENING_MOVES;
        match report.verdict {
            Verdict::Optimal | Verdict::Miscounted => false,
            Verdict::Illegal => self.is_shown || is_near,
            _ => self.is_shown || is_near && report.remaining.is_none_or(|left| left == 1),
        }
    }
}
