//! How a strategy tells what it is doing, as a tree or as rows.
//!
//! An [`Explainer`] speaks of towers, moves and pegs, and never of labels or layout. Whatever draws
//! a [`Lesson`] therefore needs to know no strategy.

mod cell;
mod lesson;
mod node;

use crate::{Move, Tower};

pub use cell::{Cell, Row};
pub use lesson::{Lesson, Line, Notes};
pub use node::Node;

/// A strategy that can explain its own work.
pub trait Explainer: Send + Sync {
    /// What the strategy does to solve `tower`, as a trace and the explorer show it.
    fn lesson(&self, tower: SmallTower) -> Lesson;
}

/// A tower small enough to be explained move by move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallTower(Tower);

impl SmallTower {
    /// The most disks that it may have.
    pub const MAX_DISKS: u8 = 16;

    /// `tower`, if it has at most [`MAX_DISKS`](Self::MAX_DISKS).
    pub fn new(tower: Tower) -> Option<Self> {
        (tower.disks() <= Self::MAX_DISKS).then_some(Self(tower))
    }

    /// The tower itself.
    pub fn get(self) -> Tower {
        self.0
    }

    /// A slot for each of the tower's moves, for an explainer to run its solver on.
    pub fn slots(self) -> Vec<Move> {
        vec![Move::default(); (1 << self.0.disks()) - 1]
    }
}
