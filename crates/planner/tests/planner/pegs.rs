//! Whole towers on 3 to 16 pegs.

use crate::common::{assert_every_step_is_reachable, assert_leads};
use hanoi_conformance::distances_from;
use hanoi_core::{Peg, Tower};
use hanoi_planner::{Plan, Setup};
use itertools::{Itertools, iproduct};

fn setup(disks: u32, pegs: usize) -> Setup {
    Setup::new().disks(disks).pegs(pegs)
}

fn plan(setup: &Setup) -> Plan {
    setup.puzzle().unwrap().plan().unwrap()
}

fn count(disks: u32, pegs: usize) -> String {
    setup(disks, pegs).puzzle().unwrap().move_count().to_string()
}

fn length_by_replay(setup: &Setup) -> u128 {
    let (start, goal) = setup.positions().unwrap();
    assert_leads(&plan(setup), &start, &goal)
}

#[test]
fn a_plain_puzzle_is_one_tower() {
    assert_eq!(plan(&setup(128, 3)).towers().collect_vec(), [Tower::new(128).unwrap()]);
}

#[test]
fn counts_match_the_published_values() {
    // OEIS A007664 and A007665.
    assert_eq!([0, 4, 15, 48].map(|disks| count(disks, 4)), ["0", "9", "129", "5633"]);
    assert_eq!([1, 11, 49].map(|disks| count(disks, 5)), ["1", "39", "799"]);
}

#[test]
fn the_closed_form_agrees_with_the_recurrence() {
    for (disks, pegs) in iproduct!(0..=128, 3..=16) {
        let puzzle = setup(disks, pegs).puzzle().unwrap();
        assert_eq!(puzzle.move_count(), puzzle.plan().unwrap().move_count().into());
    }
}

#[test]
fn a_million_disks_are_counted_exactly() {
    let digits = count(1_000_000, 3);
    let last_digits = (0..1_000_000).fold(0_u64, |count, _| (2 * count + 1) % 1_000_000_000);
    assert_eq!(digits.len(), 301_030);
    assert!(digits.ends_with(&format!("{last_digits:09}")));
    assert_eq!(count(1_000_000, 4).len(), 429);
}

#[test]
fn small_towers_are_as_short_as_breadth_first_search() {
    for (disks, pegs) in iproduct!(0..=7, [4]).chain(iproduct!(0..=6, [5])) {
        let (start, goal) = setup(disks, pegs).positions().unwrap();
        assert_eq!(length_by_replay(&setup(disks, pegs)), distances_from(&start)[&goal]);
    }
}

#[test]
fn the_tallest_tower_is_solved_on_every_number_of_pegs() {
    for pegs in 4..=16 {
        assert_eq!(length_by_replay(&setup(128, pegs)).to_string(), count(128, pegs));
        assert!(plan(&setup(128, pegs)).towers().count() <= 1 << 16);
    }
}

#[test]
fn any_two_pegs_may_be_the_source_and_the_target() {
    for pegs in Peg::all().take(5).permutations(2) {
        assert_eq!(length_by_replay(&setup(11, 5).source(pegs[0]).target(pegs[1])), 39);
    }
}

#[test]
fn any_step_is_reached_without_replay() {
    for pegs in [3, 4, 5, 16] {
        assert_every_step_is_reachable(&plan(&setup(9, pegs)));
    }
}
