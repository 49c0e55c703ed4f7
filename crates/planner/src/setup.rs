//! From what a user gave to a complete puzzle: the defaults, and the contradictions.

use hanoi_core::{Board, MAX_PEGS, Peg, Tower};

use crate::plan::plannable;
use crate::puzzle::{Kind, WholeTower};
use crate::{Error, MAX_COUNTED_DISKS, Puzzle, Quantity, routes};

/// What is known about a puzzle. Each method takes a value, or an `Option` of one.
///
/// By default there are three pegs, the start is the whole tower on the first, and the goal is the
/// whole tower on the last. A position says how many disks and pegs there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    disks: Option<u32>,
    pegs: Option<usize>,
    source: Option<Peg>,
    target: Option<Peg>,
    start: Option<Board>,
    goal: Option<Board>,
}

impl Setup {
    /// A setup with nothing given yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of disks.
    pub fn disks(self, disks: impl Into<Option<u32>>) -> Self {
        Self { disks: disks.into(), ..self }
    }

    /// The number of pegs, from 3 to 16.
    pub fn pegs(self, pegs: impl Into<Option<usize>>) -> Self {
        Self { pegs: pegs.into(), ..self }
    }

    /// The peg that the whole tower starts on.
    pub fn source(self, source: impl Into<Option<Peg>>) -> Self {
        Self { source: source.into(), ..self }
    }

    /// The peg that the whole tower must end on.
    pub fn target(self, target: impl Into<Option<Peg>>) -> Self {
        Self { target: target.into(), ..self }
    }

    /// The position to start from.
    pub fn start(self, start: impl Into<Option<Board>>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// The position to reach.
    pub fn goal(self, goal: impl Into<Option<Board>>) -> Self {
        Self { goal: goal.into(), ..self }
    }

    /// How many pegs the puzzle has.
    ///
    /// # Errors
    ///
    /// If the positions and the number of pegs disagree, or that is not 3 to 16.
    pub fn peg_count(&self) -> Result<usize, Error> {
        match self.agreed(Quantity::Pegs, self.pegs, Board::pegs)?.unwrap_or(3) {
            pegs @ 3..=MAX_PEGS => Ok(pegs),
            pegs => Err(hanoi_core::Error::PegCount(pegs).into()),
        }
    }

    /// The start and the goal. Unlike [`puzzle`](Self::puzzle), this works for scrambled positions
    /// on any number of pegs.
    ///
    /// # Errors
    ///
    /// If the disks are not given or are more than 128, or two of the things given disagree.
    pub fn positions(&self) -> Result<(Board, Board), Error> {
        let WholeTower { disks, pegs, source, target } = self.with_defaults()?;
        let disks = plannable(disks)?;
        let position = |given: &Option<Board>, peg: Peg| match given {
            Some(board) => Ok(board.clone()),
            None => Board::stacked(disks, pegs, peg),
        };
        let start = position(&self.start, source)?;
        let goal = position(&self.goal, target)?;
        let is_off = |board: &Board, peg: Peg| board.stack(peg).len() != disks.into();
        if self.source.is_some() && is_off(&start, source) {
            return Err(Error::StartOffSource);
        }
        if self.target.is_some() && is_off(&goal, target) {
            return Err(Error::GoalOffTarget);
        }
        Ok((start, goal))
    }

    /// The puzzle.
    ///
    /// # Errors
    ///
    /// If the disks are not given or are too many, if two of the things given disagree, or if a
    /// position is scrambled on more than three pegs.
    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        if self.has_position() {
            let (start, goal) = self.positions()?;
            return Puzzle::between(start, &goal);
        }
        Ok(Puzzle(Kind::Tower(self.with_defaults()?)))
    }

    /// The puzzle as one tower, which is what a strategy works on.
    ///
    /// # Errors
    ///
    /// As for [`positions`](Self::positions), and if there are more than three pegs or a position.
    pub fn tower(&self) -> Result<Tower, Error> {
        let WholeTower { disks, pegs, source, target } = self.with_defaults()?;
        if pegs > 3 || self.has_position() {
            return Err(Error::NotOneTower);
        }
        Ok(routes::top(plannable(disks)?, source, target)?)
    }

    fn has_position(&self) -> bool {
        self.start.is_some() || self.goal.is_some()
    }

    /// The disks, the pegs, the source and the target, with a default for each that is not given.
    fn with_defaults(&self) -> Result<WholeTower, Error> {
        let pegs = self.peg_count()?;
        let given = self.disks.map(|disks| disks as usize);
        let disks = self.agreed(Quantity::Disks, given, |board| board.disks().into())?;
        let disks = u32::try_from(disks.ok_or(Error::NoDisks)?).unwrap_or(u32::MAX);
        if disks > MAX_COUNTED_DISKS {
            return Err(Error::TooManyToCount(disks));
        }
        let source = self.source.unwrap_or(Peg::FIRST);
        let target = self.target.unwrap_or(Peg::new(pegs - 1)?);
        let index = source.max(target).index();
        if index >= pegs {
            return Err(hanoi_core::Error::NoSuchPeg { index, pegs }.into());
        }
        if source == target && !self.has_position() {
            return Err(Error::SamePeg);
        }
        Ok(WholeTower { disks, pegs, source, target })
    }

    /// The one number of `what` that the start, the goal and `given` all allow.
    fn agreed(
        &self,
        what: Quantity,
        given: Option<usize>,
        count: fn(&Board) -> usize,
    ) -> Result<Option<usize>, Error> {
        let start = self.start.as_ref().map(count);
        let goal = self.goal.as_ref().map(count);
        if let (Some(start), Some(goal)) = (start, goal)
            && start != goal
        {
            return Err(Error::Mismatch { what, start, goal });
        }
        match (given, start.or(goal)) {
            (Some(given), Some(found)) if given != found => {
                Err(Error::Contradiction { what, given, found })
            }
            (given, found) => Ok(given.or(found)),
        }
    }
}
