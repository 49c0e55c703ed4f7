//! What a solver is asked for, and what it should answer.

use std::fmt;

use hanoi_core::{Move, Peg, Solver, Tower, Window};

use crate::oracle;

/// The tallest tower that the suite asks for whole.
pub(crate) const TALLEST: u8 = 20;

/// What a buffer holds before a solver fills it. It is never legal, so an unwritten slot shows.
pub(crate) const UNWRITTEN: Move = Move::new(u8::MAX, Peg::THIRD, Peg::THIRD);

/// A window without its slots: `len` moves of `tower`, from index `first` on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub(crate) tower: Tower,
    pub(crate) first: u128,
    pub(crate) len: usize,
}

impl Request {
    pub(crate) fn whole(tower: Tower) -> Self {
        let len = usize::try_from(oracle::count(tower.disks()));
        Self { tower, first: 0, len: len.expect("only small towers are solved whole") }
    }

    pub(crate) fn is_whole(self) -> bool {
        self.len as u128 == oracle::count(self.tower.disks())
    }

    /// The index after the last move.
    pub(crate) fn end(self) -> u128 {
        self.first + self.len as u128
    }

    /// The moves that `solver` writes.
    pub(crate) fn ask(self, solver: &dyn Solver) -> Vec<Move> {
        let mut moves = vec![UNWRITTEN; self.len];
        let window = Window::new(self.tower, self.first, &mut moves);
        solver.fill(window.expect("the suite's windows are valid"));
        moves
    }

    /// The moves that it should write.
    pub(crate) fn due(self) -> Vec<Move> {
        oracle::moves(self.tower, self.first..self.end())
    }
}

/// Such as "3 disks from peg 1 to peg 3, in a window of 2 after step 4".
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tower, first, len } = self;
        match (tower.disks(), tower.smallest()) {
            (1, 1) => write!(f, "1 disk")?,
            (1, disk) => write!(f, "Disk {disk} alone")?,
            (disks, 1) | (disks @ 0, _) => write!(f, "{disks} disks")?,
            (disks, smallest) => write!(f, "Disks {smallest} to {}", smallest + disks - 1)?,
        }
        write!(f, " from peg {} to peg {}", tower.source(), tower.target())?;
        // On the first three pegs, the spare goes without saying.
        if goes_beyond_the_third_peg(*tower) {
            write!(f, " by way of peg {}", tower.spare())?;
        }
        if !self.is_whole() {
            write!(f, ", in a window of {len} after step {first}")?;
        }
        Ok(())
    }
}

pub(crate) fn goes_beyond_the_third_peg(tower: Tower) -> bool {
    tower.source().max(tower.spare()).max(tower.target()) > Peg::THIRD
}
