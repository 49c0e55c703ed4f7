//! The checks. Each is named for its claim, and panics if the solver falls short of it.
//!
//! A failure shows the smallest case that was found. The fixed checks go from small towers to large,
//! and the last three, which are random, shrink their case.
#![expect(clippy::missing_panics_doc, reason = "every check reports by panicking")]

use hanoi_core::{Move, Solver};
use itertools::{Itertools, iproduct};

use crate::probe::{Probe, assert_claim, replay, stacked, steps_to_the_goal};
use crate::random::for_any_window;
use crate::request::{TALLEST, on_pegs, tower};
use crate::{distances_from, laws, oracle};

/// Every small tower, and one of each parity that is tall enough for every solver's fast path.
const HEIGHTS: [u8; 15] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, TALLEST - 1, TALLEST];

/// A window long enough to be split among threads, and to cross several blocks or copies.
const LONG: usize = 600_000;

/// No move breaks a rule on a real board.
pub fn every_move_is_legal(solver: &dyn Solver) {
    for tower in HEIGHTS.map(tower) {
        assert_claim(solver, tower, |moves| replay(tower, moves).is_some());
    }
}

/// The last position is the whole tower on the target, for every height up to 20.
pub fn the_tower_ends_on_the_target(solver: &dyn Solver) {
    for tower in (0..=TALLEST).map(tower) {
        let goal = Some(stacked(tower, tower.target()));
        assert_claim(solver, tower, |moves| replay(tower, moves) == goal);
    }
}

/// The tower first stands on the target after exactly 2ⁿ − 1 moves.
///
/// A solver made with [`Whole`](hanoi_core::Whole) must also stop there, by itself.
pub fn there_are_two_to_the_n_minus_one_moves(solver: &dyn Solver) {
    for tower in HEIGHTS.map(tower) {
        let count = Some(2_u128.pow(tower.disks().into()) - 1);
        assert_claim(solver, tower, |moves| steps_to_the_goal(tower, moves) == count);
    }
}

/// Disk d of n moves 2ⁿ⁻ᵈ times, so the largest moves once.
pub fn each_disk_moves_twice_as_often_as_the_next_larger(solver: &dyn Solver) {
    for disks in HEIGHTS {
        let due = (1..=disks).map(|disk| (disk, 1 << (disks - disk))).collect();
        let claim = |moves: &[Move]| moves.iter().counts_by(|made| made.disk()) == due;
        assert_claim(solver, tower(disks), claim);
    }
}

/// Breadth-first search finds no shorter way to the goal.
pub fn no_solution_is_shorter(solver: &dyn Solver) {
    for tower in (0..=7).map(tower) {
        let start = stacked(tower, tower.source());
        let goal = stacked(tower, tower.target());
        let shortest = Some(distances_from(&start)[&goal]);
        assert_claim(solver, tower, |moves| steps_to_the_goal(tower, moves) == shortest);
    }
}

/// Any of three pegs may be the source, and any other the target.
pub fn all_six_pairs_of_pegs_work(solver: &dyn Solver) {
    let probe = Probe::new(solver);
    for (disks, pegs) in iproduct!([0, 1, 2, 3, 4, 5, 6, 13, 14], (0..3).permutations(3)) {
        probe.whole(on_pegs(disks, &pegs));
    }
}

/// Moves name the tower's own disks, and the pegs depend only on how many those are.
pub fn a_tower_may_start_above_disk_one(solver: &dyn Solver) {
    let probe = Probe::new(solver);
    for disks in [0, 1, 2, 3, 4, 5, 13, 14] {
        for smallest in [2, 3, 64, 129 - disks] {
            probe.whole(tower(disks).starting_at(smallest).expect("within 128 disks"));
        }
    }
    let tall = tower(60).starting_at(69).expect("within 128 disks");
    probe.window(tall, 5, 9);
    probe.window(tall, 1 << 40, 9);
    probe.window(tall, (1 << 40) - 250_001, LONG);
}

/// Any three of the sixteen pegs will do.
pub fn a_tower_may_use_pegs_beyond_the_third(solver: &dyn Solver) {
    let probe = Probe::new(solver);
    for pegs in (0..16).permutations(3) {
        probe.whole(on_pegs(6, &pegs));
    }
    for pegs in [3, 8, 15].into_iter().permutations(3) {
        probe.whole(on_pegs(15, &pegs));
    }
}

/// Every first move and every length, the empty windows too, up to seven disks.
pub fn every_window_of_a_small_tower_is_right(solver: &dyn Solver) {
    let probe = Probe::new(solver);
    for disks in 0..=7 {
        let count: usize = (1 << disks) - 1;
        for first in 0..=count {
            for len in 0..=count - first {
                probe.window(tower(disks), first as u128, len);
            }
        }
    }
}

/// The start, the middle and the end of every tower up to 128 disks.
pub fn windows_of_every_height_of_tower_are_right(solver: &dyn Solver) {
    let probe = Probe::new(solver);
    for disks in 8..=128 {
        let count = oracle::count(disks);
        for first in [0, count / 3, count / 2 - 50, count - 100] {
            probe.window(tower(disks), first, 100);
        }
    }
}

/// Windows that straddle 2³² and 2⁶⁴, where a narrower counter would wrap.
pub fn windows_across_word_boundaries_are_right(solver: &dyn Solver) {
    let probe = Probe::new(solver);
    for (disks, bits) in [(33, 32), (128, 32), (65, 64), (128, 64)] {
        for (moves_before, len) in [(0, 1), (1, 1), (2, 4), (1000, 3000), (250_001, LONG)] {
            probe.window(tower(disks), (1 << bits) - moves_before, len);
        }
    }
}

/// Windows where the arithmetic on an index comes closest to overflow.
pub fn windows_at_the_ends_and_middle_of_128_disks_are_right(solver: &dyn Solver) {
    let probe = Probe::new(solver);
    for len in [0, 1, 2, 77, LONG] {
        let span = len as u128;
        for first in [0, u128::MAX / 2 - span / 2, u128::MAX - span] {
            probe.window(tower(128), first, len);
        }
    }
}

/// Any stretch of any tower on any pegs, filled in chunks of any lengths, has the oracle's moves.
pub fn any_chunking_gives_the_same_moves(solver: &dyn Solver) {
    let probe = Probe::new(solver);
    for_any_window(&|window| probe.compare(window));
}

/// The moves from the target back to the source are the same moves, last first and each undone.
pub fn a_solution_reversed_solves_the_reverse_puzzle(solver: &dyn Solver) {
    for_any_window(&|window| laws::reversal(solver, window));
}

/// A tower on any pegs has the moves of the usual tower, with the pegs renamed.
pub fn renaming_the_pegs_renames_the_moves(solver: &dyn Solver) {
    for_any_window(&|window| laws::renaming(solver, window));
}
