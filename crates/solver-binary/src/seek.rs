//! Seeking: the plain formula in 128 bits, which gives any step of any tower at once.
//!
//! Division is slow at this width, so the tuned form evaluates the formula at compile time.

use hanoi_core::{Move, Peg, Tower};

/// Move `step` of `tower`, counting from 1.
pub(crate) fn move_at(tower: Tower, step: u128) -> Move {
    let (zeros, from, to) = formula(step);
    let ring = ring(tower);
    Move::new(tower.smallest() + zeros, ring[from], ring[to])
}

/// The trailing zeros of `step`, and the places on the ring that its disk leaves and lands on.
#[expect(clippy::cast_possible_truncation, reason = "a u128 has at most 128 zeros")]
pub(crate) const fn formula(step: u128) -> (u8, usize, usize) {
    let zeros = step.trailing_zeros();
    let bit = 1 << zeros;
    // `step + bit` overflows at the last step of 128 disks, so take remainders first.
    (zeros as u8, ((step - bit) % 3) as usize, ((step % 3 + bit % 3) % 3) as usize)
}

/// The tower's pegs at places 0, 1 and 2 of the ring.
pub(crate) fn ring(tower: Tower) -> [Peg; 3] {
    let (source, spare, target) = (tower.source(), tower.spare(), tower.target());
    if tower.disks() % 2 == 1 { [source, spare, target] } else { [source, target, spare] }
}
