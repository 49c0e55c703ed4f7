//! Lazy iteration: one move at a time, out of a small buffer.

use std::iter::FusedIterator;

use crate::window::at_most;
use crate::{Move, Solver, Tower, Window};

/// Enough moves to hide the cost of a seek, and few enough to stay in the level 1 cache.
const BATCH_MOVES: usize = 1 << 12;

/// An iterator over the solution of a tower. [`seek`](Self::seek), `nth` and `last` take O(disks).
///
/// Collecting more moves than memory holds aborts the program, as it does for any iterator.
/// [`Tower::solve`] returns an error instead.
#[derive(Clone, Debug)]
pub struct Moves<S> {
    solver: S,
    tower: Tower,
    /// The index of the batch's first move.
    first: u128,
    batch: Vec<Move>,
    /// How many moves of the batch have been handed out.
    taken: usize,
}

impl Tower {
    /// The solution as an iterator, made by `solver` as it is needed.
    pub fn moves<S: Solver>(self, solver: S) -> Moves<S> {
        Moves::new(solver, self)
    }
}

impl<S: Solver> Moves<S> {
    /// The moves of `tower`, made by `solver` as they are needed.
    pub fn new(solver: S, tower: Tower) -> Self {
        Self { solver, tower, first: 0, batch: Vec::new(), taken: 0 }
    }

    /// Makes the move at `index` the next one. Past the last move, the iterator is at its end.
    pub fn seek(&mut self, index: u128) {
        self.first = index.min(self.tower.move_count());
        self.batch.clear();
        self.taken = 0;
    }

    fn remaining(&self) -> u128 {
        self.tower.move_count() - self.index()
    }

    /// The index of the next move.
    fn index(&self) -> u128 {
        self.first + self.taken as u128
    }

    #[cold]
    fn refill(&mut self) {
        self.batch.resize(at_most(self.remaining(), BATCH_MOVES), Move::default());
        self.first = self.index();
        self.taken = 0;
        self.solver.fill(Window::clipped(self.tower, self.first, &mut self.batch));
    }
}

impl<S: Solver> Iterator for Moves<S> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.taken == self.batch.len() {
            self.refill();
        }
        let next = *self.batch.get(self.taken)?;
        self.taken += 1;
        Some(next)
    }

    fn nth(&mut self, n: usize) -> Option<Move> {
        if n < self.batch.len() - self.taken {
            self.taken += n;
        } else {
            self.seek(self.index().saturating_add(n as u128));
        }
        self.next()
    }

    fn last(self) -> Option<Move> {
        if self.remaining() == 0 {
            return None;
        }
        self.tower.move_at(self.tower.move_count())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.remaining()).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }
}

impl<S: Solver> FusedIterator for Moves<S> {}
