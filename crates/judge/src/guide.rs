//! Finding the first detour on three pegs, at a constant cost for each move.

use hanoi_core::{Board, Move, Peg, Tower};
use hanoi_planner::Setup;

use crate::Error;

/// Follows a shortest path to one goal for as long as the moves do.
#[derive(Clone, Debug)]
pub(crate) struct Guide {
    pub(crate) goal: Board,
    /// The rest of the path. The tower in progress is the last.
    towers: Vec<Tower>,
    /// How many moves of that tower have been made.
    made: u64,
    /// Where its odd disks go from each peg, and where its even ones do, counting from its
    /// smallest.
    onward: [[Peg; 3]; 2],
    pub(crate) first_detour: Option<u64>,
}

impl Guide {
    pub(crate) fn new(position: &Board, goal: Board) -> Result<Self, Error> {
        let plan = Setup::new().start(position.clone()).goal(goal.clone()).puzzle()?.plan()?;
        let mut towers: Vec<Tower> = plan.towers().filter(|tower| tower.disks() > 0).collect();
        towers.reverse();
        let onward = onward(towers.last());
        Ok(Self { goal, towers, made: 0, onward, first_detour: None })
    }

    /// Takes a legal move, if it is the next on the path. A step's trailing zeros name its disk.
    #[inline]
    pub(crate) fn follow(&mut self, next: Move) -> bool {
        let Some(tower) = self.towers.last() else { return false };
        let rank = (self.made + 1).trailing_zeros();
        if u32::from(next.disk()) != u32::from(tower.smallest()) + rank
            || next.target() != self.onward[rank as usize % 2][next.source().index()]
        {
            return false;
        }
        self.made += 1;
        if self.made.trailing_ones() == u32::from(tower.disks()) {
            self.towers.pop();
            self.made = 0;
            self.onward = onward(self.towers.last());
        }
        true
    }

    /// Takes a move that is not the next on the path. It was `step`, and led to `position`.
    ///
    /// Two positions can have two shortest paths, so leaving this one need not be a detour.
    #[cold]
    pub(crate) fn leave_path(&mut self, step: u64, position: Option<Board>) {
        match position.and_then(|position| Self::new(&position, self.goal.clone()).ok()) {
            Some(other) if other.distance() < self.distance() => *self = other,
            _ => self.first_detour = Some(step),
        }
    }

    fn distance(&self) -> u128 {
        self.towers.iter().map(|tower| tower.move_count()).sum::<u128>() - u128::from(self.made)
    }
}

/// The largest disk, and every second one from there, goes round the pegs from source to target to
/// spare. The others go round the other way.
fn onward(tower: Option<&Tower>) -> [[Peg; 3]; 2] {
    let mut onward = [[Peg::FIRST; 3]; 2];
    if let Some(tower) = tower {
        let ring = [tower.source(), tower.target(), tower.spare()];
        let largest = usize::from(tower.disks() - 1) % 2;
        for (at, peg) in ring.iter().enumerate() {
            onward[largest][peg.index()] = ring[(at + 1) % 3];
            onward[1 - largest][peg.index()] = ring[(at + 2) % 3];
        }
    }
    onward
}
