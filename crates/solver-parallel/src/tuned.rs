//! Tuning: stop forking where a task is too short to be worth another thread.
//!
//! Any solver that is right can make the leaves. With leaves of L moves, the time on unlimited
//! threads is O(disks + L), and each leaf adds its own seek to the work.

use hanoi_core::{Solver, Window};

use crate::seek::fork;

/// Waking a thread takes tens of microseconds: about as long as a fast leaf needs for this many.
const LEAF_MOVES: usize = 1 << 18;

/// The parallel strategy. It hands each window of up to 2¹⁸ moves to the leaf solver `L`.
///
/// ```
/// use hanoi_core::Tower;
/// use hanoi_solver_parallel::{Parallel, Plain};
///
/// // Any solver can make the leaves. The list of strategies uses `hanoi_solver_binary::Binary`.
/// let moves = Tower::new(3)?.solve(Parallel::new(Plain))?;
/// assert!(moves.iter().map(|next| next.disk()).eq([1, 2, 1, 3, 1, 2, 1]));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Parallel<L> {
    leaf: L,
}

impl<L: Solver> Parallel<L> {
    /// A solver that splits long windows among threads, and leaves short ones to `leaf`.
    pub const fn new(leaf: L) -> Self {
        Self { leaf }
    }
}

impl<L: Solver> Solver for Parallel<L> {
    fn fill(&self, window: Window<'_>) {
        if window.len() <= LEAF_MOVES {
            self.leaf.fill(window);
        } else {
            fork(window, |half| self.fill(half));
        }
    }
}
