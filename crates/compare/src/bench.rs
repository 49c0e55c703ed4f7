//! The buffers that the contenders write to, and the check of what they write.

use std::hint::black_box;

use hanoi_baselines::{memory, textbook};
use hanoi_core::{Move, Tower, Window};
use hanoi_strategies::Recursive;

use crate::Error;
use crate::rows::{Contender, Row};

/// A taller tower is timed on its first 2²⁴ − 1 moves, which take `textbook` 128 MiB.
pub(crate) const WHOLE_DISKS: u8 = 24;

/// Only the buffers last from one solve to the next: a solver has no state, and reads no old slot.
pub(crate) struct Bench {
    tower: Tower,
    /// The tower's disks, or fewer if only its first moves are timed.
    timed_disks: u8,
    moves: Vec<Move>,
    /// What `textbook` writes to.
    pairs: Vec<(i32, i32)>,
    /// The moves that every solver must make.
    expected: Vec<Move>,
}

impl Bench {
    pub(crate) fn new(tower: Tower) -> Result<Self, Error> {
        let timed_disks = tower.disks().min(WHOLE_DISKS);
        if timed_disks == 0 {
            return Err(Error::NoMoves);
        }
        let moves = Tower::new(timed_disks)?.solve(Recursive)?;
        let mut pairs = Vec::new();
        let too_large = |_| hanoi_core::Error::TooLargeForMemory(moves.len() as u128);
        pairs.try_reserve_exact(moves.len()).map_err(too_large)?;

        let mut bench = Self { tower, timed_disks, moves, pairs, expected: Vec::new() };
        bench.run(Contender::Solver(&Recursive));
        bench.expected = bench.moves.clone();
        Ok(bench)
    }

    /// How many moves one solve makes.
    pub(crate) fn move_count(&self) -> u32 {
        (1 << self.timed_disks) - 1
    }

    /// Checks that a solver writes the right moves.
    pub(crate) fn check(&mut self, row: &Row<'_>) -> Result<(), Error> {
        let Contender::Solver(_) = row.contender else { return Ok(()) };
        self.clear();
        self.run(row.contender);
        self.check_moves(row)
    }

    /// Blanks the buffer, so that a solver cannot pass on the moves that another left behind.
    pub(crate) fn clear(&mut self) {
        self.moves.fill(Move::default());
    }

    /// Checks what the solver of `row` has just written.
    pub(crate) fn check_moves(&self, row: &Row<'_>) -> Result<(), Error> {
        let Contender::Solver(solver) = row.contender else { return Ok(()) };
        let Some(index) = self.moves.iter().zip(&self.expected).position(|(made, due)| made != due)
        else {
            return Ok(());
        };
        Err(Error::WrongMove {
            name: row.name.clone(),
            disks: self.tower.disks(),
            step: index + 1,
            made: solver.form().raw(self.moves[index]).into(),
            due: solver.form().raw(self.expected[index]).into(),
        })
    }

    /// One solve.
    pub(crate) fn run(&mut self, contender: Contender<'_>) {
        match contender {
            Contender::Textbook => textbook(black_box(self.timed_disks), &mut self.pairs),
            Contender::Solver(solver) => {
                solver.fill(Window::clipped(black_box(self.tower), 0, &mut self.moves));
            }
            Contender::Memory => memory(&mut self.moves),
        }
        // As far as the optimiser knows, this reads every move.
        black_box((&self.moves, &self.pairs));
    }
}
