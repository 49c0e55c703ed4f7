//! The trait behind every strategy, and the collecting of a whole solution.

use crate::{Error, Form, Listener, Move, Tower, Window};

/// A way to produce the shortest solution of a tower.
///
/// That solution is unique, so all solvers write the same moves and differ only in cost. The
/// `hanoi-conformance` crate checks an implementation.
pub trait Solver: Send + Sync {
    /// Writes every move of the window, reaching the first in O(disks).
    fn fill(&self, window: Window<'_>);

    /// What the solver's author wrote. Only reports of mistakes ask, and the default suits a solver
    /// with a `fill` of its own.
    fn form(&self) -> Form {
        Form::Fill
    }

    /// Solves a small `tower` once, and gives `listener` each move as the solver's author made it.
    ///
    /// Only reports of mistakes use this. A function's moves are not renamed, renumbered, counted
    /// or cut off. The default gives what `fill` writes, up to the first slot that it leaves out.
    ///
    /// # Panics
    ///
    /// If the solver does, or memory cannot hold the tower's moves.
    fn raw_moves(&self, tower: Tower, listener: Listener<'_>) {
        let len = usize::try_from(tower.move_count()).expect("the tower is small");
        let mut slots = vec![Move::default(); len];
        self.fill(Window::clipped(tower, 0, &mut slots));
        for made in slots.into_iter().take_while(|&slot| slot != Move::default()) {
            listener(self.form().raw(made));
        }
    }
}

impl<S: Solver + ?Sized> Solver for &S {
    #[inline]
    fn fill(&self, window: Window<'_>) {
        (**self).fill(window);
    }

    fn form(&self) -> Form {
        (**self).form()
    }

    fn raw_moves(&self, tower: Tower, listener: Listener<'_>) {
        (**self).raw_moves(tower, listener);
    }
}

impl Tower {
    /// The whole solution, made by `solver`. It takes two bytes a move: 2 GiB at 30 disks.
    ///
    /// # Errors
    ///
    /// If the system refuses that much memory.
    pub fn solve(self, solver: impl Solver) -> Result<Vec<Move>, Error> {
        let too_large = || Error::TooLargeForMemory(self.move_count());
        let len = usize::try_from(self.move_count()).map_err(|_| too_large())?;
        let mut moves = Vec::new();
        moves.try_reserve_exact(len).map_err(|_| too_large())?;
        moves.resize(len, Move::default());
        solver.fill(Window::new(self, 0, &mut moves)?);
        Ok(moves)
    }
}
