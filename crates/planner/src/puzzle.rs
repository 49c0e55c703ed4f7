//! A complete puzzle that there is a method for.

use hanoi_core::{Board, Peg, Tower};

use crate::frame_stewart::FrameStewart;
use crate::plan::{Towers, plannable};
use crate::{Count, Error, Plan, routes};

/// A puzzle that can be counted and, up to 128 disks, planned. [`Setup`](crate::Setup) makes one.
#[derive(Clone, Debug)]
pub struct Puzzle(pub(crate) Kind);

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Tower(WholeTower),
    /// Two positions. Counting their moves is no less work than planning them.
    Planned(Plan),
}

/// All the disks, from one peg to another. There may be too many to plan.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WholeTower {
    pub(crate) disks: u32,
    pub(crate) pegs: usize,
    pub(crate) source: Peg,
    pub(crate) target: Peg,
}

impl Puzzle {
    /// The way from `start` to `goal`, which have the same disks and pegs.
    pub(crate) fn between(start: Board, goal: &Board) -> Result<Self, Error> {
        if start == *goal {
            return Ok(Self::listed(start, Vec::new()));
        }
        let pegs = start.pegs();
        if pegs == 3 {
            let towers = routes::shortest(&start, goal)?;
            return Ok(Self::listed(start, towers));
        }
        let (Some(source), Some(target)) = (start.stacked_on(), goal.stacked_on()) else {
            return Err(Error::Scrambled(pegs));
        };
        Ok(Self(Kind::Tower(WholeTower { disks: start.disks().into(), pegs, source, target })))
    }

    fn listed(start: Board, towers: Vec<Tower>) -> Self {
        let move_count = towers.iter().map(|tower| tower.move_count()).sum();
        Self(Kind::Planned(Plan::new(start, move_count, Towers::Listed(towers.into_iter()))))
    }

    /// How many moves the solution has. None of them is made to find out.
    pub fn move_count(&self) -> Count {
        match &self.0 {
            Kind::Tower(tower) => Count::of_tower(tower.disks, tower.pegs),
            Kind::Planned(plan) => plan.move_count().into(),
        }
    }

    /// The solution, as a sequence of towers.
    ///
    /// # Errors
    ///
    /// If there are more than 128 disks.
    pub fn plan(&self) -> Result<Plan, Error> {
        match self.0 {
            Kind::Tower(WholeTower { disks, pegs, source, target }) => {
                let disks = plannable(disks)?;
                let start = Board::stacked(disks, pegs, source)?;
                let method = FrameStewart::new(disks, pegs, source, target);
                Ok(Plan::new(start, method.move_count(), Towers::FrameStewart(method)))
            }
            Kind::Planned(ref plan) => Ok(plan.clone()),
        }
    }
}
