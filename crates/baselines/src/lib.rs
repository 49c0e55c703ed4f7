//! The baselines, which give the times of `hanoi compare` and `cargo bench` their scale.
//!
//! - [`textbook`] is the recursion that most people write first.
//! - [`memory`] only fills the buffer: what it costs to write the moves without working any out.
//! - [`Scan`] makes the right moves in quadratic time.

use std::hint::black_box;

use hanoi_core::{Move, Peg, Solver, Tower, Window};

/// The usual recursion: clears `pairs`, then pushes each move from peg 1 to peg 3 as `(from, to)`.
///
/// Pass the same `Vec` each time, so that its growth is not timed. It takes eight bytes a move, and
/// aborts the program if memory runs out. [`Tower::solve`](hanoi_core::Tower::solve) returns an
/// error instead.
pub fn textbook(disks: u8, pairs: &mut Vec<(i32, i32)>) {
    pairs.clear();
    carry(disks, 1, 2, 3, pairs);
}

fn carry(disks: u8, source: i32, spare: i32, target: i32, pairs: &mut Vec<(i32, i32)>) {
    if disks == 0 {
        return;
    }
    carry(disks - 1, source, target, spare, pairs);
    pairs.push((source, target));
    carry(disks - 1, spare, source, target, pairs);
}

/// Fills `moves` with one move over and over, by `slice::fill`.
#[inline]
pub fn memory(moves: &mut [Move]) {
    moves.fill(black_box(Move::new(1, Peg::FIRST, Peg::THIRD)));
}

/// The recursion, but it stores each move by searching from the start for the first free slot.
///
/// Move k costs k steps, so each disk multiplies its time by four, where the others' only doubles.
#[derive(Clone, Copy, Debug)]
pub struct Scan;

impl Solver for Scan {
    fn fill(&self, window: Window<'_>) {
        window.fill_by_towers(|tower, slots| {
            slots.fill(Move::default());
            scan(tower, slots);
        });
    }
}

fn scan(tower: Tower, slots: &mut [Move]) {
    let Some((before, largest, after)) = tower.split() else { return };
    scan(before, slots);
    if let Some(free) = slots.iter_mut().find(|slot| **slot == Move::default()) {
        *free = largest;
    }
    scan(after, slots);
}
