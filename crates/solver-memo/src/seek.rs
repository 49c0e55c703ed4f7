//! Seeking: a window is O(disks) whole sub-towers, with single moves between them.
//!
//! A copy may come from anywhere earlier in the window. So the window is cut only to find those
//! sub-towers, and they are then solved in the buffer as one piece.

use hanoi_core::{Move, Tower, Window};

use crate::Slots;

/// Fills `window`, handing each whole sub-tower inside it to `solve`, from left to right.
pub(crate) fn fill(window: Window<'_>, mut solve: impl FnMut(Tower, Slots, &mut [Move])) {
    let (tower, first, moves) = (window.tower(), window.first(), window.into_moves());
    let mut sub_towers = Vec::new();
    cut(Window::clipped(tower, first, moves), 0, &mut sub_towers);
    for (tower, slots) in sub_towers {
        solve(tower, slots, moves);
    }
}

/// Writes the single moves of `window`, which begins at slot `start`, and lists its sub-towers.
fn cut(window: Window<'_>, start: usize, sub_towers: &mut Vec<(Tower, Slots)>) {
    let (tower, end) = (window.tower(), start + window.len());
    if window.len() as u128 == tower.move_count() {
        sub_towers.push((tower, start..end));
    } else if let Some((before, middle, after)) = window.split() {
        let after_start = end - after.len();
        cut(before, start, sub_towers);
        if let Some((slot, largest)) = middle {
            *slot = largest;
        }
        cut(after, after_start, sub_towers);
    }
}
