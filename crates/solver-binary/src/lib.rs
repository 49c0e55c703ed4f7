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
//! goes. No move depends on another: a seek is free, and m moves take O(m) time and O(1) memory.
//!
//! ```
//! use hanoi_core::Tower;
//! use hanoi_solver_binary::Binary;
//!
//! let moves = Tower::new(3)?.solve(Binary)?;
//! assert!(moves.iter().map(|next| next.disk()).eq([1, 2, 1, 3, 1, 2, 1]));
//! # Ok::<(), hanoi_core::Error>(())
//! ```

mod explain;
mod tuned;

use hanoi_core::{Move, Peg, Solver, Tower, Window};

pub use tuned::Binary;

/// Move `step` of `tower`, counting from 1.
fn move_at(tower: Tower, step: u128) -> Move {
    let (zeros, from, to) = formula(step);
    let ring = ring(tower);
    Move::new(tower.smallest() + zeros, ring[from], ring[to])
}

/// The trailing zeros of `step`, and the places on the ring that its disk leaves and lands on.
#[expect(clippy::cast_possible_truncation, reason = "a u128 has at most 128 zeros")]
const fn formula(step: u128) -> (u8, usize, usize) {
    let zeros = step.trailing_zeros();
    let bit = 1 << zeros;
    // `step + bit` overflows at the last step of 128 disks, so take remainders first.
    (zeros as u8, ((step - bit) % 3) as usize, ((step % 3 + bit % 3) % 3) as usize)
}

/// The tower's pegs at places 0, 1 and 2 of the ring.
fn ring(tower: Tower) -> [Peg; 3] {
    if tower.disks().is_multiple_of(2) {
        [tower.source(), tower.target(), tower.spare()]
    } else {
        [tower.source(), tower.spare(), tower.target()]
    }
}

/// One move at a time, in 128-bit arithmetic. [`Binary`] makes the same moves faster.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plain;

impl Solver for Plain {
    fn fill(&self, window: Window<'_>) {
        let (tower, mut step) = (window.tower(), window.first());
        for slot in window.into_moves() {
            step += 1;
            *slot = move_at(tower, step);
        }
    }
}
