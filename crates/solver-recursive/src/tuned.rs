//! Tuning: the compiler unrolls the lowest levels of the recursion.
//!
//! Fifteen moves in sixteen are made by the lowest four levels, where a call costs far more than
//! its move. A function cannot be inlined into itself, so each of those levels gets a function of
//! its own, and together they compile to a straight run of stores.
#![expect(clippy::inline_always, reason = "the inlining is the tuning")]

use hanoi_core::{Move, Solver, Tower, Window};

use crate::seek;

/// The recursive strategy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recursive;

impl Solver for Recursive {
    fn fill(&self, window: Window<'_>) {
        seek::fill(window, solve);
    }
}

/// One call of the recursion, which leaves its two sub-towers to `smaller`. [`Tower::split`] swaps
/// the pegs.
#[inline(always)]
pub(crate) fn call(tower: Tower, moves: &mut [Move], mut smaller: impl FnMut(Tower, &mut [Move])) {
    let Some((before, largest, after)) = tower.split() else { return };
    let middle = moves.len() / 2;
    smaller(before, &mut moves[..middle]);
    moves[middle] = largest;
    smaller(after, &mut moves[middle + 1..]);
}

fn solve(tower: Tower, moves: &mut [Move]) {
    match (tower.disks(), moves.len()) {
        // Knowing both numbers, the compiler drops every test and bounds check below.
        (4, 15) => four_disks(tower, moves),
        _ => call(tower, moves, solve),
    }
}

#[inline(always)]
fn four_disks(tower: Tower, moves: &mut [Move]) {
    call(tower, moves, three_disks);
}

#[inline(always)]
fn three_disks(tower: Tower, moves: &mut [Move]) {
    call(tower, moves, two_disks);
}

#[inline(always)]
fn two_disks(tower: Tower, moves: &mut [Move]) {
    call(tower, moves, one_disk);
}

#[inline(always)]
fn one_disk(tower: Tower, moves: &mut [Move]) {
    call(tower, moves, |_, _| {});
}

#[cfg(test)]
mod recursive {
    use hanoi_core::Peg;
    use itertools::Itertools;

    use super::*;
    use crate::Plain;

    #[test]
    fn the_unrolled_leaf_is_the_plain_algorithm_on_every_tower_of_four_disks() {
        for pegs in Peg::all().permutations(3) {
            let lowest = Tower::new(4).unwrap().with_pegs(pegs[0], pegs[1], pegs[2]).unwrap();
            for tower in (1..=125).map(|smallest| lowest.starting_at(smallest).unwrap()) {
                let mut leaf = [Move::default(); 15];
                four_disks(tower, &mut leaf);
                assert_eq!(leaf[..], tower.solve(Plain).unwrap(), "{tower:?}");
            }
        }
    }
}
