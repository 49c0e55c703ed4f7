//! Each move from the bits of its step, and from nothing else.
//!
//! Count the steps m = 1, 2, 3, … in binary. The lowest one-bit of m names the disk. Put the pegs
//! on a ring, numbered 0, 1, 2: the disk leaves peg (m − that bit) mod 3, and lands on peg
//! (m + that bit) mod 3.
//!
//! ```text
//! m     001  010  011  100  101  110  111
//! disk   1    2    1    3    1    2    1
//! from   0    0    2    0    1    1    0
//! to     2    1    1    2    0    2    2
//! ```
//!
//! An odd tower ends on peg 2 of the ring and an even one on peg 1, so that is where the target
//! goes.
//!
//! No move depends on another, and each takes O(1) time. So a tower of n disks takes O(2ⁿ) time and,
//! beside the output, O(1) memory.
//!
//! Why it makes 2ⁿ − 1 moves, and the right ones, is proved in
//! [`docs/proofs/binary.md`](../../../docs/proofs/binary.md).

mod explain;
mod seek;
mod tuned;

use hanoi_core::{Out, Peg, Solver, Whole, Window};

pub use tuned::Binary;

/// Carries the top `disks` disks from `source` to `target`.
fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
    let ring = if disks % 2 == 1 { [source, spare, target] } else { [source, target, spare] };
    for step in 1_usize.. {
        let disk = step.trailing_zeros() + 1;
        if disk > disks {
            return;
        }
        let bit = 1 << (disk - 1);
        out.push(disk, ring[(step - bit) % 3], ring[(step + bit) % 3]);
    }
}

/// One move at a time, until the counter's bit has no disk. [`Binary`] makes the same moves faster.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plain;

impl Solver for Plain {
    fn fill(&self, window: Window<'_>) {
        Whole(solve).fill(window);
    }
}
