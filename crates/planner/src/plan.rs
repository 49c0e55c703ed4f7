//! A solution as a sequence of towers, and the way to any step of it.

use std::ops::Range;
use std::vec;

use hanoi_core::{Board, MAX_DISKS, Move, Peg, Solver, Tower};

use crate::Error;
use crate::frame_stewart::FrameStewart;

/// The solution of a puzzle: solve its [`towers`](Self::towers) one after another.
///
/// A plan has at most 4 × disks towers on three pegs, and at most 2¹⁶ on more.
#[derive(Clone, Debug)]
pub struct Plan {
    start: Board,
    move_count: u128,
    towers: Towers,
}

#[derive(Clone, Debug)]
pub(crate) enum Towers {
    Listed(vec::IntoIter<Tower>),
    FrameStewart(FrameStewart),
}

impl Iterator for Towers {
    type Item = Tower;

    fn next(&mut self) -> Option<Tower> {
        match self {
            Self::Listed(towers) => towers.next(),
            Self::FrameStewart(towers) => towers.next(),
        }
    }
}

/// `disks`, if a plan can have that many.
pub(crate) fn plannable(disks: u32) -> Result<u8, Error> {
    u8::try_from(disks).ok().filter(|&disks| disks <= MAX_DISKS).ok_or(Error::TooManyToPlan(disks))
}

impl Plan {
    pub(crate) fn new(start: Board, move_count: u128, towers: Towers) -> Self {
        Self { start, move_count, towers }
    }

    /// How many moves the solution has.
    pub fn move_count(&self) -> u128 {
        self.move_count
    }

    /// The towers, in order. None is empty. [`Chunks`](hanoi_core::Chunks) streams them fastest.
    pub fn towers(&self) -> impl Iterator<Item = Tower> + Clone + use<> {
        self.towers.clone().filter(|tower| tower.disks() > 0)
    }

    /// The moves, one at a time, made by `solver` as they are needed.
    pub fn moves<S: Solver + Clone>(&self, solver: S) -> impl Iterator<Item = Move> + use<S> {
        self.towers().flat_map(move |tower| tower.moves(solver.clone()))
    }

    /// The indices of the moves left after skipping `skip`, and taking at most `take`.
    ///
    /// # Errors
    ///
    /// If `skip` is more than the number of moves.
    pub fn range(&self, skip: u128, take: Option<u128>) -> Result<Range<u128>, Error> {
        let left = self.move_count.checked_sub(skip);
        let left = left.ok_or(hanoi_core::Error::PastTheEnd(self.move_count))?;
        Ok(skip..skip + take.map_or(left, |take| take.min(left)))
    }

    /// The position after `step` moves. Step 0 is the start.
    ///
    /// # Errors
    ///
    /// If `step` is more than the number of moves.
    pub fn position_after(&self, step: u128) -> Result<Board, Error> {
        let mut left = self.range(step, None)?.start;
        let mut peg_of: Vec<Option<Peg>> =
            (0..=self.start.disks()).map(|disk| self.start.peg_of(disk)).collect();
        for tower in self.towers() {
            if left < tower.move_count() {
                // A board needs disk 1, so the tower is renumbered while it is on one.
                let part_way = tower.starting_at(1)?.position_after(left)?;
                for (renumbered, disk) in (1..).zip(tower.disk_numbers()) {
                    peg_of[usize::from(disk)] = part_way.peg_of(renumbered);
                }
                break;
            }
            left -= tower.move_count();
            for disk in tower.disk_numbers() {
                peg_of[usize::from(disk)] = Some(tower.target());
            }
        }
        let stack = |peg: Peg| -> Vec<u8> {
            (1..=self.start.disks())
                .rev()
                .filter(|&disk| peg_of[usize::from(disk)] == Some(peg))
                .collect()
        };
        Ok(Board::new(Peg::all().take(self.start.pegs()).map(stack).collect())?)
    }

    /// The move made at `step`, counting from 1. `None` at step 0 and past the end.
    pub fn move_at(&self, step: u128) -> Option<Move> {
        let before = self.position_after(step.checked_sub(1)?).ok()?;
        let after = self.position_after(step).ok()?;
        (1..=before.disks()).find_map(|disk| {
            let (source, target) = before.peg_of(disk).zip(after.peg_of(disk))?;
            (source != target).then(|| Move::new(disk, source, target))
        })
    }
}
