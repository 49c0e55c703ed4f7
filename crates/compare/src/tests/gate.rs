//! `--fail-if-slower`.

use serde_json::{Value, json};

use super::{assert_has, between, steady, sweep_text, with, with_ranges, with_runs};

fn report(textbook: f64, binary: f64, memo: f64) -> Value {
    steady(&[("textbook", textbook), ("binary", binary), ("memo", memo), ("memory", memo)])
}

#[test]
fn only_a_solver_that_is_shown_to_be_slower_by_enough_fails() {
    let changes = between(&report(8.0, 1.0, 1.0), &report(8.0, 1.2, 2.0));
    assert_eq!(changes.slower_by_over(5.0).unwrap(), ["binary", "memo"]);
    assert_eq!(changes.slower_by_over(25.0).unwrap(), ["memo"]);
    assert!(changes.slower_by_over(150.0).unwrap().is_empty());
}

#[test]
fn the_pace_of_the_machine_neither_fails_a_build_nor_hides_a_regression() {
    let old = report(8.0, 1.0, 1.0);
    assert!(between(&old, &report(16.0, 2.0, 2.0)).slower_by_over(5.0).unwrap().is_empty());
    assert_eq!(between(&old, &report(4.0, 1.0, 0.5)).slower_by_over(5.0).unwrap(), ["binary"]);
}

#[test]
fn it_says_why_when_the_two_sides_cannot_answer() {
    let old = report(8.0, 1.0, 1.0);
    let few_runs = ["textbook", "binary", "memo"].map(|name| (name, vec![1.0; 8]));
    for (new, cause) in [
        (steady(&[("textbook", 8.0), ("binary", 1.0)]), "does not time memo:"),
        (with(old.clone(), "threads", 1), "threads was 2, and is now 1"),
        (with(old.clone(), "debug_build", true), "is now a debug build"),
        (with(old.clone(), "machine", json!({"cpu": "two"})), "processor was one, and is now two"),
        (with_runs(&few_runs), "the new side has only 8 runs: use --runs 9"),
    ] {
        assert_has(&between(&old, &new).slower_by_over(5.0).unwrap_err(), &[cause]);
    }
    let sweep = sweep_text([8, 9], |_| old.clone());
    assert_has(&between(&sweep, &old).slower_by_over(5.0).unwrap_err(), &["not time 8 disks"]);
    let baselines = steady(&[("textbook", 8.0)]);
    assert_has(&between(&baselines, &old).slower_by_over(5.0).unwrap_err(), &["only baselines"]);
}

#[test]
fn a_new_row_or_a_new_size_does_not_stop_it() {
    let old = steady(&[("textbook", 8.0), ("memo", 1.0)]);
    let new = sweep_text([9, 10], |_| report(8.0, 1.0, 2.0));
    assert_eq!(between(&old, &new).slower_by_over(5.0).unwrap(), ["memo"]);
}

#[test]
fn ranges_answer_only_while_the_machine_keeps_its_pace() {
    let report = |textbook, memo| with_ranges(&[("textbook", [textbook; 3]), ("memo", [memo; 3])]);
    let old = report(8.0, 1.0);
    assert_eq!(between(&old, &report(8.2, 2.0)).slower_by_over(5.0).unwrap(), ["memo"]);
    assert_has(&between(&old, &report(16.0, 2.0)).slower_by_over(5.0).unwrap_err(), &["pace"]);
}
