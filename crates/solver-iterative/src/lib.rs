//! The recursion's walk, with an explicit stack and no recursion.
//!
//! A recursive call that waits for its first half has two things left to do: move its largest
//! disk, then solve its second half. A *frame* is such a call. The tower *in hand* is the one to
//! solve next. The loop pushes a frame for each disk in hand. Then it pops one frame, makes its
//! move, and takes its second half in hand. It ends when there is nothing to pop:
//!
//! ```text
//! in hand       stack after the pushes   the move popped
//! 3 disks A→C   3 A→C, 2 A→B, 1 A→C      1 A→C
//! nothing       3 A→C, 2 A→B             2 A→B
//! 1 disk  C→B   3 A→C, 1 C→B             1 C→B
//! nothing       3 A→C                    3 A→C, and so on with 2 disks B→C
//! ```
//!
//! A tower of n disks takes 2ⁿ − 1 pushes and as many pops, which is O(2ⁿ) time. Beside the output
//! it needs O(n) memory, since the stack holds at most n frames.
//!
//! Why it makes 2ⁿ − 1 moves, and the right ones, is proved in
//! [`docs/proofs/iterative.md`](../../../docs/proofs/iterative.md).

mod explain;
mod seek;
mod tuned;

use hanoi_core::{Out, Peg, Solver, Whole, Window};

pub use tuned::Iterative;

/// Carries the top `disks` disks from `source` to `target`.
fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
    let mut stack = Vec::new();
    let mut in_hand = (disks, source, spare, target);
    loop {
        while let (disks @ 1.., source, spare, target) = in_hand {
            stack.push(in_hand);
            in_hand = (disks - 1, source, target, spare);
        }
        let Some((disks, source, spare, target)) = stack.pop() else { return };
        out.push(disks, source, target);
        in_hand = (disks - 1, spare, source, target);
    }
}

/// One push and one pop for every move. [`Iterative`] makes the same moves faster.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plain;

impl Solver for Plain {
    fn fill(&self, window: Window<'_>) {
        Whole(solve).fill(window);
    }
}
