//! The moves, made one by one under the rules.
//!
//! The number of disks may be known only at the end. Until then the tower is as tall as any can be,
//! which changes nothing about a legal move: the disks that are never lifted are dropped afterwards.
#![expect(clippy::inline_always, reason = "passing each move through memory doubles the time")]

use hanoi_core::{Board, MAX_DISKS, MAX_PEGS, Move, Peg, Violation};

use crate::Error;
use crate::guide::Guide;
use crate::terms::{Goal, Terms};

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub(crate) terms: Terms,
    /// The disks on each peg, as bits. The lowest is the smallest disk, so it is the one on top.
    stacks: [u128; MAX_PEGS],
    /// One for each goal that is still possible. There are none on more than three pegs.
    pub(crate) guides: Vec<Guide>,
    pub(crate) legal_moves: u64,
    pub(crate) stop: Option<Stop>,
    pub(crate) extent: Extent,
    /// The peg other than the source that last held every disk moved so far, and how many that was.
    pub(crate) last_tower: Option<(Peg, u8)>,
}

/// The first illegal move.
#[derive(Clone, Debug)]
pub(crate) struct Stop {
    pub(crate) attempt: Attempt,
    pub(crate) line: u64,
    pub(crate) text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) disk: Option<u8>,
    pub(crate) source: Option<Peg>,
    pub(crate) target: Option<Peg>,
}

impl Attempt {
    /// The rule that this illegal move breaks on `board`. If it names no disk, it means the top one.
    pub(crate) fn violation(self, mut board: Board) -> Violation {
        let Some((source, target)) = self.source.zip(self.target) else {
            return Violation::NoSuchPeg;
        };
        let disk = self.disk.or_else(|| board.stack(source).last().copied()).unwrap_or(0);
        board.apply(Move::new(disk, source, target)).err().unwrap_or(Violation::WrongDisk)
    }
}

/// What all the moves, legal or not, say about the number of disks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Extent {
    pub(crate) moves: u64,
    /// 0 if no move names its disk.
    pub(crate) largest_named: u8,
    pub(crate) largest_moved: u8,
    /// How many disks are off the source now, and the most that ever were.
    lifted: u64,
    pub(crate) most_lifted: u64,
    /// The line on which that passed the limit.
    pub(crate) line_past_limit: Option<u64>,
}

impl Replay {
    pub(crate) fn new(terms: Terms) -> Result<Self, Error> {
        let (disks, pegs) = (terms.start.disks(), terms.start.pegs());
        let goals = match &terms.goal {
            _ if pegs > 3 => Vec::new(),
            Goal::Position(goal) => vec![goal.clone()],
            Goal::Tower(target) if terms.knows_disks => vec![Board::stacked(disks, pegs, *target)?],
            _ => {
                let others = Peg::all().take(pegs).filter(|&peg| Some(peg) != terms.source);
                others.map(|peg| Board::stacked(disks, pegs, peg)).collect::<Result<_, _>>()?
            }
        };
        let guides = goals
            .into_iter()
            .map(|goal| Guide::new(&terms.start, goal))
            .collect::<Result<_, _>>()?;
        let mut stacks = [0; MAX_PEGS];
        for (bits, stack) in stacks.iter_mut().zip(terms.start.stacks()) {
            *bits = stack.iter().map(|disk| 1 << (disk - 1)).sum();
        }
        Ok(Self {
            terms,
            stacks,
            guides,
            legal_moves: 0,
            stop: None,
            extent: Extent::default(),
            last_tower: None,
        })
    }

    /// Takes the next move, which is `text` on `line`.
    #[inline(always)]
    pub(crate) fn step(&mut self, attempt: Attempt, line: u64, text: &[u8]) {
        self.extent.widen(attempt, self.terms.source, line);
        if self.stop.is_some() {
            return;
        }
        let Some(made) = self.make(attempt) else {
            let text = String::from_utf8_lossy(text);
            let text = text.trim().trim_end_matches([',', '-', '*', '"', ' ', '\n']).to_owned();
            self.stop = Some(Stop { attempt, line, text });
            return;
        };
        self.legal_moves += 1;
        self.extent.largest_moved = self.extent.largest_moved.max(made.disk());
        for guide in &mut self.guides {
            if guide.first_detour.is_none() && !guide.follow(made) {
                guide.leave_path(self.legal_moves, board(&self.stacks[..3]).ok());
            }
        }
        if matches!(self.terms.goal, Goal::Anywhere) && attempt.target != self.terms.source {
            let height = self.stacks[made.target().index()].count_ones();
            if height == u32::from(self.extent.largest_moved) {
                self.last_tower = Some((made.target(), self.extent.largest_moved));
            }
        }
    }

    /// Makes the move, if it is legal.
    #[inline(always)]
    fn make(&mut self, attempt: Attempt) -> Option<Move> {
        let (source, target) = attempt.source.zip(attempt.target)?;
        let stacks = &mut self.stacks[..self.terms.start.pegs()];
        let (from, to) = (*stacks.get(source.index())?, *stacks.get(target.index())?);
        let top = from & from.wrapping_neg();
        let disk = u8::try_from(from.trailing_zeros() + 1).ok()?;
        // Taking 1 from a single bit gives all those below it, which are the smaller disks.
        let fits = top != 0 && source != target && to & (top - 1) == 0;
        if !fits || attempt.disk.is_some_and(|named| named != disk) {
            return None;
        }
        (stacks[source.index()], stacks[target.index()]) = (from ^ top, to | top);
        Some(Move::new(disk, source, target))
    }

    /// The position after the last legal move.
    pub(crate) fn board(&self) -> Result<Board, Error> {
        board(&self.stacks[..self.terms.start.pegs()])
    }
}

fn board(stacks: &[u128]) -> Result<Board, Error> {
    let disks =
        |bits: u128| (1..=MAX_DISKS).rev().filter(|disk| bits >> (disk - 1) & 1 == 1).collect();
    Ok(Board::new(stacks.iter().copied().map(disks).collect())?)
}

impl Extent {
    #[inline(always)]
    fn widen(&mut self, attempt: Attempt, source: Option<Peg>, line: u64) {
        self.moves += 1;
        self.largest_named = self.largest_named.max(attempt.disk.unwrap_or(0));
        self.lifted += u64::from(attempt.source == source);
        if self.lifted > self.most_lifted {
            self.most_lifted = self.lifted;
            if self.lifted > MAX_DISKS.into() {
                self.line_past_limit.get_or_insert(line);
            }
        }
        self.lifted = self.lifted.saturating_sub(u64::from(attempt.target == source));
    }
}
