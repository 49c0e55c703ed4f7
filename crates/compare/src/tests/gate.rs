//! `--fail-if-slower`.

use serde_json::{Value, json};

use super::{
    assert_has, between, first_line, in_pairs, steady, sweep_text, with, with_ranges, with_runs,
};
use crate::Format;
use crate::changes::gate::{Answer, NoAnswer, answer};
use crate::changes::{Changes, render};

/// `memory` keeps the pace of `textbook`.
fn report(textbook: f64, binary: f64, memo: f64) -> Value {
    steady(&[
        ("textbook", textbook),
        ("binary", binary),
        ("memo", memo),
        ("memory", textbook / 9.0),
    ])
}

/// `report` without `mine`, which was too slow.
fn leaving_out_mine(report: Value) -> Value {
    with(report, "left_out", json!([{"name": "mine", "most_disks": 8}]))
}

/// The answer of a gate at 5%.
fn gate(changes: &Changes) -> Result<Answer, NoAnswer> {
    answer(changes, 5.0)
}

fn slower(names: &str) -> Answer {
    Answer::Slower(format!("slower by over 5%: {names}"))
}

#[test]
fn only_a_solver_that_is_shown_to_be_slower_by_enough_fails() {
    let changes = between(&report(8.0, 1.0, 1.0), &report(8.0, 1.2, 2.0));
    assert_eq!(gate(&changes), Ok(slower("binary, memo")));
    assert_eq!(answer(&changes, 25.0), Ok(Answer::Slower("slower by over 25%: memo".into())));
    assert_eq!(answer(&changes, 150.0), Ok(Answer::Pass));
}

#[test]
fn the_pace_of_the_machine_neither_fails_a_build_nor_hides_a_regression() {
    let old = report(8.0, 1.0, 1.0);
    assert_eq!(gate(&between(&old, &report(16.0, 2.0, 2.0))), Ok(Answer::Pass));
    assert_eq!(gate(&between(&old, &report(4.0, 1.0, 0.5))), Ok(slower("binary")));
}

#[test]
fn it_says_why_when_the_two_sides_cannot_answer() {
    let why = |old: &dyn ToString, new: &dyn ToString| {
        gate(&between(&old.to_string(), &new.to_string())).unwrap_err().to_string()
    };
    let old = report(8.0, 1.0, 1.0);
    let few_runs = ["textbook", "binary", "memo"].map(|name| (name, vec![1.0; 8]));
    for (new, cause) in [
        (steady(&[("textbook", 8.0), ("binary", 1.0)]), "does not time memo:"),
        (with(old.clone(), "threads", 1), "threads was 2, and is now 1"),
        (with(old.clone(), "debug_build", true), "is now a debug build"),
        (with(old.clone(), "machine", json!({"cpu": "two"})), "processor was one, and is now two"),
        (with_runs(&few_runs), "the new side has only 8 runs: use --runs 9"),
    ] {
        assert_has(&why(&old, &new), &[cause]);
    }
    assert_has(&why(&sweep_text([8, 9], |_| old.clone()), &old), &["not time 8 disks"]);
    assert_has(&why(&steady(&[("textbook", 8.0)]), &old), &["only baselines"]);
}

#[test]
fn a_new_row_or_a_new_size_does_not_stop_it() {
    let old = steady(&[("textbook", 8.0), ("memo", 1.0)]);
    let new = sweep_text([9, 10], |_| report(8.0, 1.0, 2.0));
    assert_eq!(gate(&between(&old, &new)), Ok(slower("memo")));
}

#[test]
fn ranges_answer_only_while_the_machine_keeps_its_pace() {
    let report = |textbook, memo| with_ranges(&[("textbook", [textbook; 3]), ("memo", [memo; 3])]);
    let old = report(8.0, 1.0);
    assert_eq!(gate(&between(&old, &report(8.2, 2.0))), Ok(slower("memo")));
    assert_eq!(gate(&between(&old, &report(16.0, 2.0))), Err(NoAnswer::PaceChanged));
}

#[test]
fn reports_whose_baselines_disagree_neither_pass_nor_fail() {
    let report =
        |textbook, memo| steady(&[("textbook", textbook), ("memo", memo), ("memory", 1.0)]);
    for new in [report(5.6, 1.0), report(24.0, 3.0)] {
        assert_eq!(gate(&between(&report(8.0, 1.0), &new)), Err(NoAnswer::BaselinesDisagree));
    }
}

#[test]
fn a_faster_textbook_blames_no_solver_though_memory_is_too_unsteady_to_show_it() {
    let report = |textbook: f64, memo: f64| {
        let memory = (0..21).map(|run| 0.9 + 0.01 * f64::from(run)).collect();
        with_runs(&[("textbook", vec![textbook; 21]), ("memo", vec![memo; 21]), ("memory", memory)])
    };
    let gate_on = |new| gate(&between(&report(8.0, 1.0), &new));
    assert_eq!(gate_on(report(6.8, 1.0)), Err(NoAnswer::BaselinesDisagree));
    assert_eq!(gate_on(report(8.0, 1.2)), Ok(slower("memo")));
    assert_eq!(gate_on(report(6.8, 2.0)), Ok(slower("memo")));
}

#[test]
fn a_solver_that_has_become_too_slow_to_be_timed_fails_the_pairs() {
    let old = steady(&[("textbook", 8.0), ("memo", 1.0), ("mine", 9.0)]);
    let changes = in_pairs(&old, &leaving_out_mine(steady(&[("textbook", 8.0), ("memo", 1.0)])));
    assert_eq!(gate(&changes), Ok(Answer::Slower("now too slow to be timed: mine".into())));
    assert_has(
        first_line(&render(&changes, Format::Table)),
        &["mine has become too slow to be timed. At 9 disks, no other strategy is shown"],
    );
}

#[test]
fn any_other_solver_that_is_too_slow_to_be_timed_leaves_no_answer() {
    let timed = steady(&[("textbook", 8.0), ("memo", 1.0), ("mine", 9.0)]);
    let left_out = leaving_out_mine(steady(&[("textbook", 8.0), ("memo", 1.0)]));
    for (changes, age) in [
        (in_pairs(&left_out, &left_out), "old"),
        (in_pairs(&left_out, &timed), "old"),
        (between(&left_out, &left_out), "old"),
        (between(&timed, &left_out), "new"),
    ] {
        assert_eq!(gate(&changes), Err(NoAnswer::TooSlow { name: "mine".into(), age }));
    }
    let without_scan = with(timed, "left_out", json!([{"name": "scan", "most_disks": 8}]));
    assert_eq!(gate(&in_pairs(&without_scan, &without_scan)), Ok(Answer::Pass));
}

#[test]
fn pairs_that_allow_30_points_more_do_not_pass_but_a_slower_solver_still_fails() {
    let report = |binary: f64, swing: f64| {
        let memo = (0..20).map(|run| if run % 2 == 0 { swing } else { 1.0 / swing });
        with_runs(&[("binary", vec![binary; 20]), ("memo", memo.collect())])
    };
    let gate_on = |new| gate(&in_pairs(&report(1.0, 1.0), &new));
    assert_eq!(gate_on(report(1.0, 1.34)), Ok(Answer::Pass));
    assert_has(&gate_on(report(1.0, 1.36)).unwrap_err().to_string(), &["memo may take 36% more"]);
    assert_eq!(gate_on(report(1.1, 1.8)), Ok(slower("binary")));
}

#[test]
fn a_core_that_was_taken_neither_fails_nor_passes_the_rows_with_threads() {
    let report =
        |memo, parallel| steady(&[("textbook", 8.0), ("memo", memo), ("parallel", parallel)]);
    let busy = |memo, parallel| with(report(memo, parallel), "core_was_taken", true);
    let idle = report(1.0, 1.0);
    assert_eq!(gate(&between(&idle, &report(1.0, 2.0))), Ok(slower("parallel")));
    assert_eq!(gate(&between(&idle, &busy(1.0, 2.0))), Err(NoAnswer::CoreTaken("new")));
    assert_eq!(gate(&between(&busy(1.0, 1.0), &idle)), Err(NoAnswer::CoreTaken("old")));
    assert_eq!(gate(&between(&idle, &busy(2.0, 2.0))), Ok(slower("memo")));
}

#[test]
fn an_added_solver_may_use_threads_so_it_is_not_blamed_for_a_core_that_was_taken() {
    let report = |mine| steady(&[("textbook", 8.0), ("mine", mine)]);
    let busy = with(report(2.0), "core_was_taken", true);
    assert_eq!(gate(&between(&report(1.0), &report(2.0))), Ok(slower("mine")));
    assert_eq!(gate(&between(&report(1.0), &busy)), Err(NoAnswer::CoreTaken("new")));
}
