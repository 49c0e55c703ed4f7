//! The exercises of `docs/proofs/`: each test works out an answer, and finds it on the page.
//!
//! Where an exercise changes the code, its test holds the changed function. `changed!` checks that
//! this is the page's code, with just the changes that the exercise names.

use std::collections::HashMap;
use std::fs;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use hanoi_conformance::{CHECKS, checks};
use hanoi_core::{Move, Out, Peg, Solver, Tower, Whole, Window};
use hanoi_strategies::Recursive;
use itertools::Itertools;

use crate::watched::watch;

struct Exercise {
    /// The plain algorithm, as the page shows it.
    code: String,
    /// The question and its answer, on one line.
    text: String,
}

impl Exercise {
    fn new(strategy: &str, number: usize) -> Self {
        let path = format!("{}/../../docs/proofs/{strategy}.md", env!("CARGO_MANIFEST_DIR"));
        let page = fs::read_to_string(path).unwrap();
        let between = |start: &str, end: &str| {
            let rest = page.split_once(start).unwrap().1;
            rest.split_once(end).unwrap().0.split_whitespace().join(" ")
        };
        let text = between(&format!("**{number}. "), "</details>");
        Self { code: between("```rust", "```"), text }
    }

    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.text.contains(words), "{words:?} is not in: {}", self.text);
    }

    /// The code, after each change that the text words as "`old` to `new`".
    fn changed_code(&self) -> String {
        let mut code = self.code.clone();
        for (old, between, new) in self.text.split('`').tuple_windows() {
            if between == " to " {
                assert_eq!(code.matches(old).count(), 1, "`{old}` must name one place");
                code = code.replace(old, new);
            }
        }
        code
    }
}

/// Declares the function, and checks that it is what the exercise makes of the page's code.
macro_rules! changed {
    (let $exercise:ident = $found:expr; $($function:tt)+) => {
        $($function)+
        let $exercise = $found;
        let unspaced = |code: &str| code.replace(char::is_whitespace, "");
        assert_eq!(unspaced(stringify!($($function)+)), unspaced(&$exercise.changed_code()));
    };
}

/// Runs a function that writes a tower to its slots and counts the moves, as `Plain` does.
struct Counted(fn(Tower, &mut [Move]) -> usize);

impl Solver for Counted {
    fn fill(&self, window: Window<'_>) {
        window.fill_by_towers(|tower, slots| assert_eq!(self.0(tower, slots), slots.len()));
    }
}

fn tower(disks: u8) -> Tower {
    Tower::new(disks).unwrap()
}

fn solution(tower: Tower) -> Vec<Move> {
    tower.solve(Recursive).unwrap()
}

fn solves(solver: impl Solver, disks: u8) -> bool {
    tower(disks).solve(solver).unwrap() == solution(tower(disks))
}

fn letter(peg: Peg) -> char {
    ['A', 'B', 'C'][peg.index()]
}

fn words(made: Move) -> String {
    format!("disk {} from {} to {}", made.disk(), letter(made.source()), letter(made.target()))
}

fn passed_checks(solver: &dyn Solver) -> Vec<&'static str> {
    let passes = |check: fn(&dyn Solver)| catch_unwind(AssertUnwindSafe(|| check(solver))).is_ok();
    CHECKS.iter().filter(|(_, check)| passes(*check)).map(|(name, _)| *name).collect()
}

/// For a function that miscounts: the count that `Whole` reports, and the moves that it kept.
fn miscount(solver: impl Solver, disks: u8) -> (String, Vec<Move>) {
    let mut slots = vec![Move::default(); (1 << disks) - 1];
    let window = Window::new(tower(disks), 0, &mut slots).unwrap();
    let failure = catch_unwind(AssertUnwindSafe(|| solver.fill(window))).unwrap_err();
    let mut message = failure.downcast_ref::<String>().unwrap().split_whitespace();
    message.find(|&word| word == "made:");
    (message.next().unwrap().to_owned(), slots)
}

mod recursive {
    use super::*;

    #[test]
    fn step_24_is_the_middle_of_the_second_half() {
        let exercise = Exercise::new("recursive", 1);
        exercise.says("Five disks go from A to C. What is the move at step 24?");
        exercise.says(&format!("It is {}.", words(solution(tower(5))[23])));
    }

    #[test]
    fn swapped_pegs_spoil_the_moves_but_not_the_count() {
        changed! {
            let exercise = Exercise::new("recursive", 2);
            fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
                if disks == 0 {
                    return;
                }
                solve(disks - 1, source, target, spare, out);
                out.push(disks, source, target);
                solve(disks - 1, spare, target, source, out);
            }
        }
        let moves = tower(2).solve(Whole(solve)).unwrap();
        exercise.says(&format!("Two disks go from A to C, and step 3 takes {}.", words(moves[2])));

        let counts = "each_disk_moves_twice_as_often_as_the_next_larger";
        let counts_to_the_goal = "there_are_two_to_the_n_minus_one_moves";
        exercise.says(&format!("so `{counts}` passes. But `{counts_to_the_goal}` fails"));
        let passed = passed_checks(&Whole(solve));
        assert!(passed.contains(&counts) && !passed.contains(&counts_to_the_goal), "{passed:?}");
    }

    #[test]
    fn stopping_at_one_disk_loses_a_doubling() {
        changed! {
            let exercise = Exercise::new("recursive", 3);
            fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
                if disks == 1 {
                    return;
                }
                solve(disks - 1, source, target, spare, out);
                out.push(disks, source, target);
                solve(disks - 1, spare, source, target, out);
            }
        }
        let (count, _) = miscount(Whole(solve), 5);
        exercise.says(&format!("They make {count} moves, and every check fails."));
        assert_eq!(passed_checks(&Whole(solve)), [""; 0]);
    }
}

mod iterative {
    use super::*;

    #[test]
    fn three_frames_wait_at_step_11() {
        let exercise = Exercise::new("iterative", 1);
        exercise.says("With five disks, which have frames just before the pop at step 11?");
        let stack = &watch("iterative", tower(5)).stacks[10];
        let disks = stack.iter().map(|frame| frame.disks()).collect_vec();
        let [bottom, middle, top] = disks[..] else { panic!("{disks:?}") };
        exercise.says(&format!("Disks {bottom}, {middle} and {top}."));
    }

    #[test]
    #[expect(unused_assignments, reason = "the mistake drops each first half")]
    fn pushing_only_once_makes_one_move_for_each_disk() {
        changed! {
            let exercise = Exercise::new("iterative", 2);
            fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
                let mut stack = Vec::new();
                let mut in_hand = (disks, source, spare, target);
                loop {
                    if let (disks @ 1.., source, spare, target) = in_hand {
                        stack.push(in_hand);
                        in_hand = (disks - 1, source, target, spare);
                    }
                    let Some((disks, source, spare, target)) = stack.pop() else { return };
                    out.push(disks, source, target);
                    in_hand = (disks - 1, spare, source, target);
                }
            }
        }
        let (count, moves) = miscount(Whole(solve), 5);
        exercise.says(&format!("One disk is solved, but five disks make {count} moves"));
        assert!(solves(Whole(solve), 1));
        assert_eq!(moves[0].disk(), 5);
    }

    #[test]
    fn a_queue_keeps_only_the_count() {
        changed! {
            let exercise = Exercise::new("iterative", 3);
            fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
                let mut stack = std::collections::VecDeque::new();
                let mut in_hand = (disks, source, spare, target);
                loop {
                    while let (disks @ 1.., source, spare, target) = in_hand {
                        stack.push_back(in_hand);
                        in_hand = (disks - 1, source, target, spare);
                    }
                    let Some((disks, source, spare, target)) = stack.pop_front() else { return };
                    out.push(disks, source, target);
                    in_hand = (disks - 1, spare, source, target);
                }
            }
        }
        exercise.says(&format!("Only `{}`.", passed_checks(&Whole(solve)).join("` and `")));
        assert_eq!(tower(5).solve(Whole(solve)).unwrap()[0].disk(), 5);
    }
}

mod binary {
    use super::*;

    #[test]
    fn step_20_follows_from_its_bits() {
        let exercise = Exercise::new("binary", 1);
        exercise.says("Five disks go from A to C. What is the move at step 20?");
        exercise.says(&format!("It is {}.", words(solution(tower(5))[19])));
    }

    #[test]
    fn one_ring_for_every_height_leaves_even_towers_on_the_spare() {
        changed! {
            let exercise = Exercise::new("binary", 2);
            fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
                let ring = if true { [source, spare, target] } else { [source, target, spare] };
                for step in 1_usize.. {
                    let disk = step.trailing_zeros() + 1;
                    if disk > disks {
                        return;
                    }
                    let bit = 1 << (disk - 1);
                    out.push(disk, ring[(step - bit) % 3], ring[(step + bit) % 3]);
                }
            }
        }
        checks::every_move_is_legal(&Whole(solve));
        assert!(solves(Whole(solve), 3));
        let mut board = tower(4).position_after(0).unwrap();
        for made in tower(4).solve(Whole(solve)).unwrap() {
            board.apply(made).unwrap();
        }
        exercise.says(&format!("but four end on {}.", letter(board.stacked_on().unwrap())));
    }

    #[test]
    fn one_more_bit_doubles_the_values() {
        changed! {
            let exercise = Exercise::new("binary", 3);
            fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
                let ring =
                    if disks % 2 == 1 { [source, spare, target] } else { [source, target, spare] };
                for step in 1_usize.. {
                    let disk = step.trailing_zeros() + 1;
                    if disk > disks + 1 {
                        return;
                    }
                    let bit = 1 << (disk - 1);
                    out.push(disk, ring[(step - bit) % 3], ring[(step + bit) % 3]);
                }
            }
        }
        let (count, moves) = miscount(Whole(solve), 5);
        exercise.says(&format!("They make {count} moves, and every check fails."));
        assert_eq!(moves, solution(tower(5)));
        assert_eq!(passed_checks(&Whole(solve)), [""; 0]);
    }
}

mod parallel {
    use super::*;

    #[test]
    fn slot_11_is_kept_by_a_task_for_three_disks() {
        let exercise = Exercise::new("parallel", 1);
        exercise.says("Five disks go from A to C. Slots count from 0. What is written to slot 11?");
        exercise.says(&format!("It is {}.", words(solution(tower(5))[11])));
    }

    #[test]
    fn each_half_fits_the_slots_of_the_other() {
        changed! {
            let exercise = Exercise::new("parallel", 2);
            fn solve(tower: Tower, slots: &mut [Move]) -> usize {
                let Some((before, largest, after)) = tower.split() else { return 0 };
                let (left, rest) = slots.split_at_mut(slots.len() / 2);
                let (middle, right) = rest.split_at_mut(1);
                middle[0] = largest;
                let (first, second) = rayon::join(|| solve(before, right), || solve(after, left));
                first + 1 + second
            }
        }
        let moves = tower(2).solve(Counted(solve)).unwrap();
        exercise.says(&format!("in 3 moves, but step 1 takes {}.", words(moves[0])));
    }

    #[test]
    fn either_half_may_start_first() {
        changed! {
            let exercise = Exercise::new("parallel", 3);
            fn solve(tower: Tower, slots: &mut [Move]) -> usize {
                let Some((before, largest, after)) = tower.split() else { return 0 };
                let (left, rest) = slots.split_at_mut(slots.len() / 2);
                let (middle, right) = rest.split_at_mut(1);
                middle[0] = largest;
                let (first, second) = rayon::join(|| solve(after, right), || solve(before, left));
                first + 1 + second
            }
        }
        exercise.says("None.");
        assert_eq!(passed_checks(&Counted(solve)).len(), CHECKS.len());
    }
}

mod memo {
    use super::*;

    type Slots = Range<usize>;

    #[test]
    fn four_disks_end_with_a_copy_of_their_start() {
        let exercise = Exercise::new("memo", 1);
        exercise.says("Four disks go from A to C. Are steps 13 to 15 solved or copied?");
        let copy = watch("memo", tower(4)).copies.pop().unwrap();
        assert_eq!(copy.to..copy.to + copy.from.len(), 12..15);
        exercise.says(&format!("copied from steps {} to {}.", copy.from.start + 1, copy.from.end));
    }

    #[test]
    fn a_short_entry_shows_only_at_the_first_copy() {
        changed! {
            let exercise = Exercise::new("memo", 2);
            fn solve(
                tower: Tower, start: usize, out: &mut [Move], memo: &mut HashMap<Tower, Slots>
            ) -> usize {
                let Some((before, largest, after)) = tower.split() else { return start };
                if let Some(solved) = memo.get(&tower) {
                    out.copy_within(solved.clone(), start);
                    return start + solved.len();
                }
                let middle = solve(before, start, out, memo);
                out[middle] = largest;
                let end = solve(after, middle + 1, out, memo);
                memo.insert(tower, start..middle);
                end
            }
        }
        let solver = Counted(|tower, slots| solve(tower, 0, slots, &mut HashMap::new()));
        let count = solver.0(tower(3), &mut [Move::default(); 7]);
        exercise.says(&format!("Two disks are solved, but three disks make {count} moves."));
        assert!(solves(solver, 2));
    }

    #[test]
    fn forgetting_changes_no_move() {
        changed! {
            let exercise = Exercise::new("memo", 3);
            fn solve(
                tower: Tower, start: usize, out: &mut [Move], memo: &mut HashMap<Tower, Slots>
            ) -> usize {
                let Some((before, largest, after)) = tower.split() else { return start };
                if let Some(solved) = memo.get(&tower) {
                    out.copy_within(solved.clone(), start);
                    return start + solved.len();
                }
                let middle = solve(before, start, out, memo);
                out[middle] = largest;
                let end = solve(after, middle + 1, out, memo);
                memo.clear();
                end
            }
        }
        let solver = Counted(|tower, slots| solve(tower, 0, slots, &mut HashMap::new()));
        exercise.says("None.");
        assert_eq!(passed_checks(&solver).len(), CHECKS.len());
    }
}
