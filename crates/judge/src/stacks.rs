//! A position on which a move costs a few instructions: each disk knows the one under it.
#![expect(clippy::inline_always, reason = "passing each move through memory doubles the time")]

use std::iter::successors;
use std::mem::replace;

use hanoi_core::{Board, MAX_PEGS, Move, Peg};
use hanoi_reader::Attempt;

use crate::Error;

#[derive(Clone, Debug)]
pub(crate) struct Stacks {
    /// The disk on top of each peg. A peg that is not there has 0, on which nothing fits.
    top: [u8; MAX_PEGS],
    /// What each disk lies on. Any byte is an index, so a look-up needs no bounds check.
    under: [u8; 256],
}

impl Stacks {
    /// The foot of a peg, which counts as larger than any disk.
    const FOOT: u8 = u8::MAX;

    pub(crate) fn new(board: &Board) -> Self {
        let mut top = [0; MAX_PEGS];
        let mut under = [0; 256];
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
    pub(crate) fn make(&mut self, attempt: Attempt) -> Option<Move> {
        let source = attempt.source?;
        let target = attempt.target?;
        let disk = self.top[source.index()];
        let below = self.top[target.index()];
        if disk == 0 || disk >= below || attempt.disk.is_some_and(|named| named != disk) {
            return None;
        }
        self.top[source.index()] = replace(&mut self.under[usize::from(disk)], below);
        self.top[target.index()] = disk;
        Some(Move::new(disk, source, target))
    }

    /// The disks on `peg`, from the top down.
    pub(crate) fn on(&self, peg: Peg) -> impl Iterator<Item = u8> {
        let next = |&disk: &u8| Some(self.under[usize::from(disk)]);
        successors(Some(self.top[peg.index()]), next).take_while(|&disk| disk != Self::FOOT)
    }

    pub(crate) fn board(&self) -> Result<Board, Error> {
        let pegs = Peg::all().take_while(|peg| self.top[peg.index()] != 0);
        let upwards = |peg: Peg| self.on(peg).collect::<Vec<_>>().into_iter().rev().collect();
        Ok(Board::new(pegs.map(upwards).collect())?)
    }
}
