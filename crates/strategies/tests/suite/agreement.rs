//! All strategies make the same moves, however they are run.
//!
//! Each is held to the definition of the solution, so that a failure names the one that is wrong.

use std::panic::{AssertUnwindSafe, catch_unwind};

use hanoi_conformance::checks;
use hanoi_strategies::{Error, Move, Parallel, Peg, Solver, Strategy, Tower, solution};
use itertools::{Itertools, iproduct};
use rayon::ThreadPoolBuilder;

use crate::lemmas;

/// A tower, and the moves that are due.
struct Task {
    tower: Tower,
    due: Vec<Move>,
}

impl Task {
    fn new(tower: Tower) -> Self {
        Self { tower, due: lemmas::solution(tower) }
    }

    /// Checks both forms of `strategy`.
    fn check_forms(&self, strategy: Strategy) {
        self.check_solver(&format!("tuned `{strategy}`"), &strategy);
        if let Some(plain) = strategy.plain() {
            self.check_solver(&format!("plain `{strategy}`"), plain);
        }
    }

    fn check_solver(&self, name: &str, solver: &dyn Solver) {
        self.check_moves(name, &run_as(name, || self.tower.solve(solver).unwrap()));
    }

    fn check_moves(&self, name: &str, moves: &[Move]) {
        let tower = self.tower;
        for (step, (made, due)) in (1..).zip(moves.iter().zip(&self.due)) {
            assert!(
                made == due,
                "{name} is wrong at step {step} of a {}-disk tower from peg {} to peg {}.\n  \
                 made: {made}\n  due:  {due}",
                tower.disks(),
                tower.source().index() + 1,
                tower.target().index() + 1,
            );
        }
        let (made, due) = (moves.len(), self.due.len());
        assert!(made == due, "{name} makes {made} moves, where {due} are due.");
    }
}

/// Runs `work`. If it panics, this says whose work it was.
fn run_as<T>(name: &str, work: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| panic!("{name} fails, for the reason that is printed above."))
}

#[test]
fn all_strategies_agree_with_each_other_and_with_their_plain_algorithms() {
    for disks in [0, 1, 2, 3, 10, 19, 20] {
        let task = Task::new(Tower::new(disks).unwrap());
        for strategy in Strategy::all() {
            task.check_forms(strategy);
        }
    }
}

#[test]
fn the_unrolled_leaf_is_the_plain_algorithm_on_every_tower_of_five_disks() {
    let unrolled = ["recursive", "iterative"].map(crate::tuned);
    for (pegs, smallest) in iproduct!(Peg::all().permutations(3), 1..=124) {
        let tower = Tower::new(5).unwrap().with_pegs(pegs[0], pegs[1], pegs[2]).unwrap();
        let task = Task::new(tower.starting_at(smallest).unwrap());
        for strategy in unrolled {
            task.check_forms(strategy);
        }
    }
}

#[test]
fn all_strategies_iterate_lazily_to_the_same_moves() {
    let task = Task::new(Tower::new(14).unwrap());
    for strategy in Strategy::all() {
        let name = format!("tuned `{strategy}`, as an iterator,");
        task.check_moves(&name, &run_as(&name, || task.tower.moves(strategy).collect_vec()));
    }
}

#[test]
fn neither_the_thread_count_nor_the_leaf_changes_a_move() {
    let task = Task::new(Tower::new(21).unwrap());
    for threads in [1, 2, 7] {
        ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            for leaf in Strategy::all() {
                let name = format!("`parallel` over tuned `{leaf}`, in a pool of {threads},");
                let parallel = Parallel::new(leaf);
                task.check_solver(&name, &parallel);
                run_as(&name, || {
                    checks::windows_at_the_ends_and_middle_of_128_disks_are_right(&parallel);
                });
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
    let pairs = Ok(vec![[1, 2], [1, 3], [2, 3]]);
    assert_eq!(solution(2), pairs, "`solution` uses tuned `{}`", Strategy::default());
    assert_eq!(solution(21).unwrap().len(), (1 << 21) - 1);
}

#[test]
fn solution_refuses_what_memory_cannot_hold() {
    assert_eq!(solution(60), Err(Error::TooLargeForMemory((1 << 60) - 1)));
    assert_eq!(solution(128), Err(Error::TooLargeForMemory(u128::MAX)));
    assert_eq!(solution(129), Err(Error::NoSuchDisk(129)));
    assert_eq!(solution(1000), Err(Error::NoSuchDisk(1000)));
}
