//! The moves, made one by one under the rules.
//!
//! The number of disks may be known only at the end. Until then the tower is as tall as any can be,
//! which changes nothing about a legal move: the disks that are never lifted are dropped
//! afterwards.
#![expect(clippy::inline_always, reason = "passing each move through memory doubles the time")]

use std::iter::successors;
use std::mem::replace;
use std::rc::Rc;

use hanoi_core::{Board, MAX_DISKS, MAX_PEGS, Move, Peg, Violation};

use crate::guide::Guide;
use crate::read::Attempt;
use crate::terms::{Goal, Terms};
use crate::{Error, Fault};

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub(crate) terms: Rc<Terms>,
    pub(crate) stacks: Stacks,
    /// One for each goal that is still possible. There are none on more than three pegs.
    pub(crate) guides: Vec<Guide>,
    pub(crate) legal_moves: u64,
    /// The first illegal move. Which rule it breaks is settled once the disks are known.
    pub(crate) stop: Option<Fault>,
    pub(crate) extent: Extent,
    /// The peg other than the source that last held every disk moved so far, and how many that was.
    pub(crate) last_tower: Option<(Peg, u8)>,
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
        let guides = goals.into_iter().map(|goal| Guide::new(&terms.start, goal));
        let (guides, stacks) = (guides.collect::<Result<_, _>>()?, Stacks::new(&terms.start));
        let (legal_moves, stop, extent, last_tower) = Default::default();
        Ok(Self { terms: terms.into(), stacks, guides, legal_moves, stop, extent, last_tower })
    }

    /// Takes the next move, which is `text` on `line`.
    #[inline(always)]
    pub(crate) fn step(&mut self, attempt: Attempt, line: u64, text: &[u8]) {
        self.extent.widen(attempt, self.terms.source, line);
        if self.stop.is_some() {
            return;
        }
        let Some(made) = self.stacks.make(attempt) else {
            let text = String::from_utf8_lossy(text);
            // The fast path's text runs up to the next move, past any board.
            let first = text.lines().next().filter(|it| it.contains(char::is_alphanumeric));
            let text = first.unwrap_or(&text).trim();
            let text = text.trim_end_matches([',', '-', '*', '"', ' ', '\n']).to_owned();
            let (step, reason) = (self.legal_moves + 1, Violation::NoSuchPeg);
            self.stop = Some(Fault { step, line, reason, attempt, text });
            return;
        };
        self.legal_moves += 1;
        self.extent.largest_moved = self.extent.largest_moved.max(made.disk());
        for guide in &mut self.guides {
            if guide.first_detour.is_none() && !guide.follow(made) {
                guide.leave_path(self.legal_moves, self.stacks.board().ok());
            }
        }
        if matches!(self.terms.goal, Goal::Anywhere)
            && attempt.target != self.terms.source
            && self.stacks.on(made.target()).count() == usize::from(self.extent.largest_moved)
        {
            self.last_tower = Some((made.target(), self.extent.largest_moved));
        }
    }
}

/// A position on which a move costs a few instructions: each disk knows the one under it.
#[derive(Clone, Debug)]
pub(crate) struct Stacks {
    /// The disk on top of each peg. A peg that is not there has 0, on which nothing fits.
    top: [u8; MAX_PEGS],
    under: [u8; 256],
}

impl Stacks {
    /// The foot of a peg, which counts as larger than any disk.
    const FOOT: u8 = u8::MAX;

    fn new(board: &Board) -> Self {
        let (mut top, mut under) = ([0; MAX_PEGS], [0; 256]);
        for (top, stack) in top.iter_mut().zip(board.stacks()) {
            *top = Self::FOOT;
            for &disk in stack {
                under[usize::from(disk)] = replace(top, disk);
            }
        }
        Self { top, under }
    }

    /// Makes the move, if it is legal.
    #[inline(always)]
    fn make(&mut self, attempt: Attempt) -> Option<Move> {
        let (source, target) = attempt.source.zip(attempt.target)?;
        let (disk, below) = (self.top[source.index()], self.top[target.index()]);
        if disk == 0 || disk >= below || attempt.disk.is_some_and(|named| named != disk) {
            return None;
        }
        self.top[source.index()] = replace(&mut self.under[usize::from(disk)], below);
        self.top[target.index()] = disk;
        Some(Move::new(disk, source, target))
    }

    /// The disks on `peg`, from the top down.
    fn on(&self, peg: Peg) -> impl Iterator<Item = u8> {
        let next = |&disk: &u8| Some(self.under[usize::from(disk)]);
        successors(Some(self.top[peg.index()]), next).take_while(|&disk| disk != Self::FOOT)
    }

    pub(crate) fn board(&self) -> Result<Board, Error> {
        let pegs = Peg::all().take_while(|peg| self.top[peg.index()] != 0);
        let upwards = |peg: Peg| self.on(peg).collect::<Vec<_>>().into_iter().rev().collect();
        Ok(Board::new(pegs.map(upwards).collect())?)
    }
}

impl Extent {
    #[inline(always)]
    fn widen(&mut self, attempt: Attempt, source: Option<Peg>, line: u64) {
        self.moves += 1;
        // Once a disk is named, the lifts are not asked.
        if let Some(named @ 1..) = attempt.disk {
            self.largest_named = self.largest_named.max(named);
            return;
        }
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
