//! All strategies make the same moves, however they are run.

use hanoi_conformance::checks;
use hanoi_core::Peg;
use hanoi_strategies::{Error, Parallel, Strategy, Tower, solution};
use itertools::{Itertools, iproduct};
use rayon::ThreadPoolBuilder;

#[test]
fn all_strategies_agree_with_each_other_and_with_their_plain_algorithms() {
    for disks in [0, 1, 2, 3, 10, 19, 20] {
        let tower = Tower::new(disks).unwrap();
        let expected = tower.solve(Strategy::default());
        for strategy in Strategy::all() {
            assert!(tower.solve(strategy) == expected, "{strategy}, {disks} disks");
            assert!(strategy.plain().is_none_or(|plain| tower.solve(plain) == expected));
        }
    }
}

#[test]
fn the_unrolled_leaf_is_the_plain_algorithm_on_every_tower_of_five_disks() {
    let unrolled = ["recursive", "iterative"].map(crate::tuned);
    for (pegs, smallest) in iproduct!(Peg::all().permutations(3), 1..=124) {
        let tower = Tower::new(5).unwrap().with_pegs(pegs[0], pegs[1], pegs[2]).unwrap();
        let tower = tower.starting_at(smallest).unwrap();
        for strategy in unrolled {
            assert_eq!(tower.solve(strategy), tower.solve(strategy.plain().unwrap()), "{tower:?}");
        }
    }
}

#[test]
fn all_strategies_iterate_lazily_to_the_same_moves() {
    let tower = Tower::new(14).unwrap();
    for strategy in Strategy::all() {
        assert!(tower.moves(strategy).eq(tower.solve(strategy).unwrap()), "{strategy}");
    }
}

#[test]
fn neither_the_thread_count_nor_the_leaf_changes_a_move() {
    let tower = Tower::new(21).unwrap();
    let expected = tower.solve(Strategy::default());
    for threads in [1, 2, 7] {
        ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            for leaf in Strategy::all() {
                let parallel = Parallel::new(leaf);
                assert!(tower.solve(parallel) == expected, "{leaf} on {threads} threads");
                checks::windows_at_the_ends_and_middle_of_128_disks_are_right(&parallel);
            }
        });
    }
}

#[test]
fn a_strategy_is_found_by_its_name() {
    for strategy in Strategy::all() {
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
    }
    assert_eq!(Strategy::default().name(), "memo");
    let unknown = "quick".parse::<Strategy>().unwrap_err().to_string();
    assert!(unknown.starts_with("there is no strategy \"quick\": use one of recursive, iterative"));
}

#[test]
fn solution_lists_pairs_of_pegs() {
    assert_eq!(solution(0), Ok(vec![]));
    assert_eq!(solution(2), Ok(vec![[1, 2], [1, 3], [2, 3]]));
    assert_eq!(solution(21).unwrap().len(), (1 << 21) - 1);
}

#[test]
fn solution_refuses_what_memory_cannot_hold() {
    assert_eq!(solution(60), Err(Error::TooLargeForMemory((1 << 60) - 1)));
    assert_eq!(solution(128), Err(Error::TooLargeForMemory(u128::MAX)));
    assert_eq!(solution(129), Err(Error::NoSuchDisk(129)));
    assert_eq!(solution(1000), Err(Error::NoSuchDisk(1000)));
}
