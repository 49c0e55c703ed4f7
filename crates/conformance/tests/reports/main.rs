//! What a learner reads when her suite fails.
//!
//! The suite `mine` tests the function that `LEARNER` names, or else a right one. The other tests run
//! that suite in a process of its own, and read what it prints.

mod learners;

use std::env;
use std::process::Command;

use learners::learner;

hanoi_conformance::suite!(mine, learner(&env::var("LEARNER").unwrap_or("right".into())));

const ONE_CHECK: &str = "mine::all_six_pairs_of_pegs_work";

/// A phrase of each cause that a report can name.
const CAUSES: [&str; 8] = [
    "pushes no moves",
    "disks count from 0",
    "pegs are right, but the disks are not",
    "ignores the pegs",
    "the order is `source, spare, target`",
    "pegs count from 0",
    "swap 2 and 3",
    "Swap the spare and the target",
];

/// All that the tests print for the function called `name`. Some test must fail.
fn run(name: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(arguments).env("LEARNER", name).env_remove("RUST_TEST_NOCAPTURE");
    let ran = command.output().unwrap();
    let text = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
    assert_eq!(ran.status.code(), Some(101), "{name}: {text}");
    text
}

/// Asserts that the report on `name` holds `expected`, and returns the causes that it names.
fn causes(name: &str, expected: &str) -> Vec<&'static str> {
    let text = run(name, &[ONE_CHECK]);
    assert!(text.contains(expected), "{name}: {text}");
    if name.contains("pairs") {
        assert!(!text.contains("Move disk") && !text.contains("top disk"), "{name}: {text}");
    }
    CAUSES.into_iter().filter(|cause| text.contains(cause)).collect()
}

#[test]
fn each_slip_is_named_and_no_other() {
    for (name, expected) in [
        ("prints only", "Give each move to `out.push"),
        ("disks from 0", "the smallest is 1"),
        ("stand-in", "use `hanoi_core::Pairs`, which works out the disks"),
        ("fixed pegs", "use `hanoi_core::Pairs`, which renames them"),
        ("target before spare", "came as source, target, spare."),
        ("target first", "came as target, source, spare."),
        ("parity", "when the number of disks is even"),
        ("pairs from 0", "made: Move from peg 0 to peg 2"),
        ("pairs to peg 2", "carries every tower to peg 2"),
        ("pairs by parity", "when the number of disks is odd"),
    ] {
        assert_eq!(causes(name, expected).len(), 1, "{name}");
    }
}

#[test]
fn no_slip_is_named_where_undoing_it_would_leave_a_mistake() {
    for (name, expected) in [
        ("stand-in, and wrong from 7 disks", "Step 2 breaks a rule: only the top disk"),
        ("fixed pegs, and to peg 2", "the tower ends on the spare peg, 2.\n"),
        ("fixed spare", "2 disks from peg 1 to peg 2: step 1 is wrong."),
        ("prints, and is wrong on 14 disks", "14 disks from peg 1 to peg 3: step 1 is wrong."),
        ("stops at 1 disk", "It makes 0 moves, not 1."),
        ("pairs from 0, and to the middle", "Step 1 breaks a rule: there is no such peg."),
        ("pairs to and fro", "The moves are legal, but the goal is not reached at step 3."),
        ("endless pairs", "It was cut off after 1016 moves"),
    ] {
        assert_eq!(causes(name, expected), [""; 0], "{name}");
    }
}

#[test]
fn a_function_that_does_not_return_is_told_on_which_tower() {
    for (name, expected) in [
        ("panics", "3 disks from peg 1 to peg 3: the solver panicked at "),
        ("panics", "\ntoo tall\n"),
        ("spins", "1 disk from peg 1 to peg 3: the solver does not return."),
        ("waits on other pegs", "1 disk from peg 1 to peg 2: the solver does not return."),
        ("bottomless", "1 disk from peg 1 to peg 3: the solver runs out of stack."),
        ("exits", "1 disk from peg 1 to peg 3: the solver ends the whole program"),
    ] {
        assert_eq!(causes(name, expected), [""; 0], "{name}");
    }
}

#[test]
fn one_mistake_gets_one_report_however_much_the_function_prints() {
    for name in ["prints only", "prints, and is wrong on 14 disks"] {
        let text = run(name, &["mine::"]);
        let failed = text.matches(" ... FAILED").count();
        assert_eq!(text.matches("step 1 is wrong").count(), 1, "{text}");
        assert_eq!(text.matches("See the report of mine::").count(), failed - 1, "{text}");
        assert!(failed > 1 && text.lines().count() < 100, "{text}");
        assert!(!text.contains("--moves"), "{text}");
    }
}

#[test]
fn a_check_still_passes_if_its_own_claim_holds() {
    for name in ["parity", "pairs to and fro"] {
        let text = run(name, &["mine::every_move_is_legal", ONE_CHECK]);
        assert!(text.contains("every_move_is_legal ... ok"), "{text}");
    }
}

#[test]
fn prints_are_shown_when_they_are_asked_for() {
    assert!(!run("prints only", &[ONE_CHECK]).contains("1 -> 3"));
    assert!(run("prints only", &[ONE_CHECK, "--nocapture"]).contains("1 -> 3"));
}

#[test]
fn a_loop_in_the_tests_own_process_ends_that_process() {
    let text = run("spins", &["mine::", "--nocapture"]);
    assert_eq!(text.matches("1 disk from peg 1 to peg 3: the solver does not return").count(), 1);
    assert!(text.contains("0.25 s of processor time") && !text.contains("test result"), "{text}");
}
