//! The recursion: a tower is a smaller tower, one move, and the smaller tower again.
//!
//! To move a tower, move all but its largest disk to the spare, move the largest disk to the
//! target, and move the others on top of it. The calls form a perfect binary tree, and the moves
//! are its in-order walk:
//!
//! ```text
//!                 disk 3: A→C
//!       disk 2: A→B         disk 2: B→C
//!    1: A→C    1: C→B    1: B→A    1: A→C
//! ```
//!
//! A tower of n disks takes 2ⁿ⁺¹ − 1 calls: one for each move, and 2ⁿ for no disks, which are not
//! drawn. That is O(2ⁿ) time. Beside the output it needs O(n) memory, for the call stack.
//!
//! Why it makes 2ⁿ − 1 moves, and the right ones, is proved in
//! [`docs/proofs/recursive.md`](../../../docs/proofs/recursive.md).

mod explain;
mod tuned;

use hanoi_core::{Out, Peg, Solver, Whole, Window};

pub use tuned::Recursive;

/// Carries the top `disks` disks from `source` to `target`.
fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
    if disks == 0 {
        return;
    }
    solve(disks - 1, source, target, spare, out);
    out.push(disks, source, target);
    solve(disks - 1, spare, source, target, out);
}

/// The recursion as a learner writes it. [`Recursive`] makes the same moves faster.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plain;

impl Solver for Plain {
    fn fill(&self, window: Window<'_>) {
        Whole(solve).fill(window);
    }
}
