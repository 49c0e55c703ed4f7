//! The two baselines.

use std::hint::black_box;

use hanoi_core::{Move, Peg};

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
pub fn memory(moves: &mut [Move]) {
    moves.fill(black_box(Move::new(1, Peg::FIRST, Peg::THIRD)));
}
