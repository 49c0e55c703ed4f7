//! Seeking: a window is O(disks) whole sub-towers, with single moves between them.
//!
//! A copy may come from anywhere earlier in the window. So each sub-tower is solved with the whole
//! window in reach, and not only its own slots.

use hanoi_core::{Move, Tower, Window};

use crate::Slots;

/// Fills `window`, handing each whole sub-tower inside it to `solve`, from left to right.
#[inline]
pub(crate) fn fill(window: Window<'_>, mut solve: impl FnMut(Tower, Slots, &mut [Move])) {
    let tower = window.tower();
    let first = window.first();
    let moves = window.into_moves();
    cut(tower, first, 0..moves.len(), moves, &mut solve);
}

/// Fills `moves[slots]` with the moves of `tower` from index `first` on.
fn cut(
    tower: Tower,
    first: u128,
    slots: Slots,
    moves: &mut [Move],
    solve: &mut impl FnMut(Tower, Slots, &mut [Move]),
) {
    if slots.len() as u128 == tower.move_count() {
        return solve(tower, slots, moves);
    }
    let part = Window::clipped(tower, first, &mut moves[slots.clone()]);
    let Some((before, middle, after)) = part.split() else { return };
    if let Some((slot, largest)) = middle {
        *slot = largest;
    }
    // The two windows borrow `moves`, so their parts are copied out before `moves` is passed on.
    let first_half = (before.tower(), before.first(), slots.start..slots.start + before.len());
    let second_half = (after.tower(), after.first(), slots.end - after.len()..slots.end);
    for (tower, first, slots) in [first_half, second_half] {
        cut(tower, first, slots, moves, solve);
    }
}
