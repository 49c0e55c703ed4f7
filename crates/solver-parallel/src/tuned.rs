//! Tuning: stop forking where a task is too short to be worth another thread.
//!
//! Any solver that is right can make the leaves. With leaves of L moves, the time on unlimited
//! threads is O(disks + L), and each leaf adds its own seek to the work.

use hanoi_core::{Solver, Window};

use crate::seek::fork;

/// Waking a thread takes tens of microseconds: about as long as a fast leaf needs for this many.
const LEAF_MOVES: usize = 1 << 18;

/// The parallel strategy. It hands each window of up to 2¹⁸ moves to the leaf solver `L`.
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
