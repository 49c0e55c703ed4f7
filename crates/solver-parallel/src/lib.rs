//! The recursion, with its two halves on different threads.
//!
//! The largest disk moves exactly in the middle, and each half has a known length. So both halves
//! know where their moves go before either starts, and neither waits for the other:
//!
//! ```text
//! [ 2 disks A→B: slots 0, 1, 2 ]  disk 3 A→C: slot 3  [ 2 disks B→C: slots 4, 5, 6 ]
//!         one thread                                          another thread
//! ```
//!
//! A tower of n disks *forks*, or starts two halves like this, 2ⁿ − 1 times. That is O(2ⁿ) time on
//! one thread, and O(n) on unlimited threads. Beside the output, each thread needs O(n) memory. The
//! threads are those of the current [`rayon`] pool.
//!
//! Why it makes 2ⁿ − 1 moves, and the right ones, is proved in
//! [`docs/proofs/parallel.md`](../../../docs/proofs/parallel.md).

mod explain;
mod seek;
mod tuned;

use hanoi_core::{Move, Solver, Tower, Window};

pub use tuned::Parallel;

/// Writes the solution of `tower` to `slots`, and returns how many moves it made.
fn solve(tower: Tower, slots: &mut [Move]) -> usize {
    let Some((before, largest, after)) = tower.split() else { return 0 };
    let (left, rest) = slots.split_at_mut(slots.len() / 2);
    let (middle, right) = rest.split_at_mut(1);
    middle[0] = largest;
    let (first, second) = rayon::join(|| solve(before, left), || solve(after, right));
    first + 1 + second
}

/// Forks all the way down to single moves. [`Parallel`] makes the same moves faster.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plain;

impl Solver for Plain {
    fn fill(&self, window: Window<'_>) {
        window.fill_by_towers(|tower, slots| {
            let made = solve(tower, slots);
            assert!(made == slots.len(), "{made} moves were made, and {} were due", slots.len());
        });
    }
}
