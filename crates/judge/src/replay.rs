//! The moves, made one by one under the rules.
//!
//! The number of disks may be known only at the end. Until then the tower is as tall as any can be.
//! That changes nothing about a legal move, and the disks that are never lifted are dropped
//! afterwards.
#![expect(clippy::inline_always, reason = "passing each move through memory doubles the time")]

use std::rc::Rc;

use hanoi_core::{Board, Peg};
use hanoi_reader::Attempt;

use crate::Error;
use crate::extent::Extent;
use crate::guide::Guide;
use crate::stacks::Stacks;
use crate::terms::{Goal, Terms};

/// A move that could not be made. Which rule it breaks is settled once the disks are known.
#[derive(Clone, Debug)]
pub(crate) struct IllegalMove {
    pub(crate) step: u64,
    pub(crate) line: u64,
    pub(crate) attempt: Attempt,
    pub(crate) text: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub(crate) terms: Rc<Terms>,
    pub(crate) stacks: Stacks,
    /// One for each goal that is still possible. There are none on more than three pegs.
    pub(crate) guides: Vec<Guide>,
    pub(crate) legal_moves: u64,
    /// The first illegal move.
    pub(crate) fault: Option<IllegalMove>,
    pub(crate) extent: Extent,
    /// The peg other than the source that last held every disk moved so far, and how many that was.
    pub(crate) last_tower: Option<(Peg, u8)>,
}

impl Replay {
    pub(crate) fn new(terms: Terms) -> Result<Self, Error> {
        let guides = possible_goals(&terms)?.into_iter().map(|goal| Guide::new(&terms.start, goal));
        Ok(Self {
            guides: guides.collect::<Result<_, _>>()?,
            stacks: Stacks::new(&terms.start),
            terms: terms.into(),
            legal_moves: 0,
            fault: None,
            extent: Extent::default(),
            last_tower: None,
        })
    }

    /// Takes the next move, which is `text` on `line`.
    #[inline(always)]
    pub(crate) fn step(&mut self, attempt: Attempt, line: u64, text: &[u8]) {
        self.extent.widen(attempt, self.terms.source, line);
        if self.fault.is_some() {
            return;
        }
        let Some(made) = self.stacks.make(attempt) else {
            let step = self.legal_moves + 1;
            let text = quote(text);
            self.fault = Some(IllegalMove { step, line, attempt, text });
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

/// The goals for which to look for a detour.
fn possible_goals(terms: &Terms) -> Result<Vec<Board>, Error> {
    let pegs = terms.start.pegs();
    if pegs > 3 {
        return Ok(Vec::new());
    }
    let tower_on = |peg: Peg| Board::stacked(terms.start.disks(), pegs, peg);
    Ok(match &terms.goal {
        Goal::Position(goal) => vec![goal.clone()],
        Goal::Tower(target) if terms.knows_disks => vec![tower_on(*target)?],
        Goal::Tower(_) | Goal::Anywhere => {
            let others = Peg::all().take(pegs).filter(|&peg| Some(peg) != terms.source);
            others.map(tower_on).collect::<Result<_, _>>()?
        }
    })
}

/// The `text` of a move without what follows it. The reader may give all up to the next move.
#[cold]
fn quote(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let first_line = text.lines().next().filter(|line| line.contains(char::is_alphanumeric));
    first_line.unwrap_or(&text).trim().trim_end_matches([',', '-', '*', '"', ' ', '\n']).to_owned()
}
