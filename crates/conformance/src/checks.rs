//! The checks. Each is named for its claim, and panics if the solver falls short of it.
#![expect(clippy::missing_panics_doc, reason = "every check reports by panicking")]

use hanoi_core::{Board, Solver};
use itertools::{Itertools, iproduct};
use proptest::prelude::any;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest::{collection, sample};

use crate::probe::{
    assert_right, assert_whole, assert_window, on_pegs, replay, tower, whole, window,
};
use crate::{distances_from, oracle};

/// Every small tower, and one of each parity that is tall enough for every solver's fast path.
const HEIGHTS: [u8; 15] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 19, 20];

/// A window long enough to be split among threads, and to cross several blocks or copies.
const LONG: usize = 600_000;

/// No move breaks a rule on a real board.
pub fn every_move_is_legal(solver: &dyn Solver) {
    for disks in HEIGHTS {
        replay(solver, tower(disks));
    }
}

/// The last position is the whole tower on the target, for odd and even heights alike.
pub fn the_tower_ends_on_the_target(solver: &dyn Solver) {
    for tower in HEIGHTS.map(tower) {
        let goal = Board::stacked(tower.disks(), 3, tower.target());
        assert_eq!(Ok(replay(solver, tower).0), goal, "the last position of {tower:?}");
    }
}

/// The tower first stands on the target after exactly 2ⁿ − 1 moves.
pub fn there_are_two_to_the_n_minus_one_moves(solver: &dyn Solver) {
    for disks in HEIGHTS {
        let steps = replay(solver, tower(disks)).1;
        assert_eq!(steps, Some(2_u128.pow(disks.into()) - 1), "the steps that {disks} disks take");
    }
}

/// Disk d of n moves 2ⁿ⁻ᵈ times, so the largest moves once.
pub fn each_disk_moves_twice_as_often_as_the_next_larger(solver: &dyn Solver) {
    for disks in HEIGHTS {
        let counted = whole(solver, tower(disks)).into_iter().counts_by(hanoi_core::Move::disk);
        let expected = (1..=disks).map(|disk| (disk, 1 << (disks - disk))).collect();
        assert_eq!(counted, expected, "moves by disk, of {disks} disks");
    }
}

/// Breadth-first search finds no shorter way to the goal.
pub fn no_solution_is_shorter(solver: &dyn Solver) {
    for tower in (0..=7).map(tower) {
        let [start, goal] = [tower.source(), tower.target()]
            .map(|peg| Board::stacked(tower.disks(), 3, peg).expect("three pegs suffice"));
        let shortest = distances_from(&start)[&goal];
        assert_eq!(replay(solver, tower).1, Some(shortest), "the shortest way for {tower:?}");
    }
}

/// Any of three pegs may be the source, and any other the target.
pub fn all_six_pairs_of_pegs_work(solver: &dyn Solver) {
    for (pegs, disks) in iproduct!((0..3).permutations(3), [0, 1, 2, 3, 4, 5, 6, 13, 14]) {
        assert_whole(solver, on_pegs(disks, &pegs));
    }
}

/// Moves name the tower's own disks, and the pegs depend only on how many those are.
pub fn a_tower_may_start_above_disk_one(solver: &dyn Solver) {
    for disks in [0, 1, 2, 3, 4, 5, 13, 14] {
        for smallest in [2, 3, 64, 129 - disks] {
            assert_whole(solver, tower(disks).starting_at(smallest).expect("within 128 disks"));
        }
    }
    for (first, len) in [(5, 9), ((1 << 40) - 250_001, LONG)] {
        assert_window(solver, tower(60).starting_at(69).expect("within 128 disks"), first, len);
    }
}

/// Any three of the sixteen pegs will do.
pub fn a_tower_may_use_pegs_beyond_the_third(solver: &dyn Solver) {
    for pegs in (0..16).permutations(3) {
        assert_whole(solver, on_pegs(6, &pegs));
    }
    for pegs in [3, 8, 15].into_iter().permutations(3) {
        assert_whole(solver, on_pegs(15, &pegs));
    }
}

/// Every first move and every length, the empty windows too, up to seven disks.
pub fn every_window_of_a_small_tower_is_right(solver: &dyn Solver) {
    for disks in 0..=7 {
        let count: usize = (1 << disks) - 1;
        for first in 0..=count {
            for len in 0..=count - first {
                assert_window(solver, tower(disks), first as u128, len);
            }
        }
    }
}

/// The start, the middle and the end of every tower up to 128 disks.
pub fn windows_of_every_height_of_tower_are_right(solver: &dyn Solver) {
    for disks in 8..=128 {
        let count = oracle::count(disks);
        for first in [0, count / 3, count / 2 - 50, count - 100] {
            assert_window(solver, tower(disks), first, 100);
        }
    }
}

/// Windows that straddle 2³² and 2⁶⁴, where a narrower counter would wrap.
pub fn windows_across_word_boundaries_are_right(solver: &dyn Solver) {
    for (disks, bits) in [(33, 32), (128, 32), (65, 64), (128, 64)] {
        for (ahead, len) in [(0, 1), (1, 1), (2, 4), (1000, 3000), (250_001, LONG)] {
            assert_window(solver, tower(disks), (1 << bits) - ahead, len);
        }
    }
}

/// Windows where the arithmetic on an index comes closest to overflow.
pub fn windows_at_the_ends_and_middle_of_128_disks_are_right(solver: &dyn Solver) {
    for len in [0, 1, 2, 77, LONG] {
        let span = len as u128;
        for first in [0, u128::MAX / 2 - span / 2, u128::MAX - span] {
            assert_window(solver, tower(128), first, len);
        }
    }
}

/// A stretch of any tower, filled in pieces of any lengths, is the same stretch.
pub fn any_chunking_gives_the_same_moves(solver: &dyn Solver) {
    let pegs = sample::select((0..16).permutations(3).collect_vec());
    let lengths = collection::vec(proptest::prop_oneof![0..40_usize, 0..10_000_usize], 1..8);
    let cases = (0..=128_u8, pegs, any::<u128>(), lengths);
    let config = Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        max_shrink_iters: 256,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&cases, |(disks, pegs, place, lengths)| {
        let (tower, count) = (on_pegs(disks, &pegs), oracle::count(disks));
        let first = place & count;
        let mut moves = Vec::new();
        for len in lengths {
            let index = first + moves.len() as u128;
            let len = usize::try_from(count - index).map_or(len, |left| left.min(len));
            moves.extend(window(solver, tower, index, len));
        }
        assert_right(tower, first, &moves);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}
