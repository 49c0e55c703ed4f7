//! From any position to any other, on three pegs.

use crate::common::{assert_every_step_is_reachable, assert_leads, moves};
use hanoi_conformance::distances_from;
use hanoi_core::{Board, Move, Peg};
use hanoi_planner::{Plan, Setup};
use itertools::{Itertools, repeat_n};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The position with disk 1 on `pegs[0]`, disk 2 on `pegs[1]`, and so on.
fn position(pegs: &[usize]) -> Board {
    let mut stacks = vec![Vec::new(); 3];
    for (disk, &peg) in (1..).zip(pegs) {
        stacks[peg].insert(0, disk);
    }
    Board::new(stacks).unwrap()
}

fn positions(disks: usize) -> Vec<Board> {
    repeat_n(0..3, disks).multi_cartesian_product().map(|pegs| position(&pegs)).collect()
}

fn plan(start: &Board, goal: &Board) -> Plan {
    Setup::new().start(start.clone()).goal(goal.clone()).puzzle().unwrap().plan().unwrap()
}

#[test]
fn every_plan_up_to_five_disks_is_as_short_as_breadth_first_search() {
    for disks in 0..=5 {
        for start in positions(disks) {
            for (goal, distance) in distances_from(&start) {
                assert_eq!(assert_leads(&plan(&start, &goal), &start, &goal), distance);
            }
        }
    }
}

#[test]
fn the_distances_sum_to_the_published_values() {
    // OEIS A290004.
    for (disks, sum) in [(2, 72), (4, 26_580)] {
        let pairs = positions(disks).into_iter().array_combinations();
        assert_eq!(pairs.map(|[start, goal]| plan(&start, &goal).move_count()).sum::<u128>(), sum);
    }
}

#[test]
fn the_largest_disk_sometimes_moves_twice() {
    let plan = plan(&position(&[2, 2, 0]), &position(&[0, 0, 2]));
    assert_eq!(moves(&plan, 0, None).into_iter().map(Move::disk).collect_vec(), [3, 1, 2, 1, 3]);
}

#[test]
fn a_tie_goes_to_the_direct_route() {
    // Going round would move disks 2, 1, 2, in three moves as well.
    let plan = plan(&position(&[2, 0]), &position(&[0, 2]));
    assert_eq!(moves(&plan, 0, None).into_iter().map(Move::disk).collect_vec(), [1, 2, 1]);
}

#[test]
fn a_route_that_overflows_is_not_mistaken_for_a_short_one() {
    assert_eq!(plan(&position(&[0; 128]), &position(&[2; 128])).move_count(), u128::MAX);

    // The largest disk and the tower of all the others change places.
    let mut start = [2; 128];
    let mut goal = [0; 128];
    start[127] = 0;
    goal[127] = 2;
    assert_eq!(plan(&position(&start), &position(&goal)).move_count(), (1 << 127) + 1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sampled_plans_up_to_eight_disks_are_as_short_as_breadth_first_search(
        start in vec(0..3_usize, 6..=8),
        goals in vec(vec(0..3_usize, 8), 50),
    ) {
        let disks = start.len();
        let start = position(&start);
        let distances = distances_from(&start);
        for goal in goals.iter().map(|goal| position(&goal[..disks])) {
            assert_eq!(assert_leads(&plan(&start, &goal), &start, &goal), distances[&goal]);
        }
    }

    #[test]
    fn any_step_is_reached_without_replay(start in vec(0..3_usize, 6), goal in vec(0..3_usize, 6)) {
        assert_every_step_is_reachable(&plan(&position(&start), &position(&goal)));
    }

    #[test]
    fn resuming_a_tower_of_128_disks_gives_the_rest_of_its_solution(
        bits in any::<u128>(),
        shift in 0..128_u32,
        later in any::<u128>(),
    ) {
        let whole = Setup::new().disks(128).puzzle().unwrap().plan().unwrap();
        let goal = Board::stacked(128, 3, Peg::THIRD).unwrap();
        for step in [0, bits, bits >> shift, !(bits >> shift), 1 << shift, u128::MAX] {
            let rest = plan(&whole.position_after(step).unwrap(), &goal);
            assert_eq!(rest.move_count(), u128::MAX - step);
            for skip in [0, later & rest.move_count(), rest.move_count().saturating_sub(99)] {
                assert_eq!(moves(&rest, skip, Some(300)), moves(&whole, step + skip, Some(300)));
            }
        }
    }
}
