//! Who is the fastest, and who ties.

use fastrand::Rng;
use serde_json::{Value, json};

use super::{assert_has, moody, read, reopened, steady, with, with_ranges, with_runs};
use crate::timing::evidence::Estimate;
use crate::timing::ranking::Ranking;

#[test]
fn a_solver_that_wins_run_by_run_is_the_fastest_though_the_ranges_overlap() {
    let paces = (1..=15).map(f64::from);
    let report = reopened(&with_runs(&[
        ("textbook", paces.clone().map(|pace| 60.0 * pace).collect()),
        ("binary", paces.clone().map(|pace| 1.1 * pace).collect()),
        ("memo", paces.collect()),
    ]));
    assert_eq!([&report["fastest"], &report["ties"]], [&json!("memo"), &json!([])]);
}

#[test]
fn a_win_needs_nearly_all_runs_and_over_two_percent() {
    // Of 20 tosses, four or fewer fall one way or the other 1.2% of the time, and five 4.1%.
    for (strays, time, fastest) in
        [(4, 0.9, json!("b")), (5, 0.9, json!(null)), (4, 1.03, json!("a")), (0, 1.01, json!(null))]
    {
        let times = (0..20).map(|run| if run < strays { 1.0 / time } else { time });
        let report = reopened(&with_runs(&[("a", vec![1.0; 20]), ("b", times.collect())]));
        assert_eq!(report["fastest"], fastest, "{strays} strays, {time}");
        assert_eq!(report["ties"] == json!([["a", "b"]]), fastest.is_null());
    }
}

#[test]
fn a_baseline_is_never_the_fastest_and_never_stands_in_its_way() {
    let report =
        steady(&[("textbook", 9.0), ("a", 2.0), ("b", 1.0), ("scan", 1.0), ("memory", 0.5)]);
    assert_eq!(reopened(&report)["fastest"], "b");
}

#[test]
fn on_a_moody_machine_equals_are_seldom_ranked_and_a_fifth_is_found() {
    let mut random = Rng::with_seed(1883);
    let mut winners = |time: f64| -> Vec<Value> {
        let rows = [("textbook", 9.0), ("a", 1.0), ("b", time), ("c", 3.0), ("memory", 1.0)];
        let names = (0..200).map(|_| reopened(&moody(&mut random, 21, &rows))["fastest"].take());
        names.filter(|name| !name.is_null()).collect()
    };
    assert!(winners(1.0).len() <= 2);
    assert_eq!(winners(1.2), vec![json!("a"); 200]);
}

#[test]
fn an_interval_narrows_as_runs_are_added() {
    let mut random = Rng::with_seed(7);
    let widths = [15, 100, 1000].map(|runs| {
        let time = Estimate::of_time(&read(&moody(&mut random, runs, &[("a", 1.0)]))[0].timings[0]);
        time.high - time.low
    });
    assert!(widths[0] > widths[1] && widths[1] > widths[2], "{widths:?}");
}

#[test]
fn a_few_runs_show_only_a_large_difference_and_a_warning_says_so() {
    for (time, fastest) in [(1.5, json!(null)), (1.6, json!("a"))] {
        let report = reopened(&with_runs(&[("a", vec![1.0; 3]), ("b", vec![time; 3])]));
        assert_eq!(report["fastest"], fastest);
        assert_has(&report["warnings"].to_string(), &["use --runs 7 or more"]);
    }
    let report = reopened(&with_runs(&[("a", vec![1.0; 7]), ("b", vec![1.1; 7])]));
    assert_eq!([&report["fastest"], &report["warnings"]], [&json!("a"), &json!([])]);
}

#[test]
fn a_report_that_kept_no_runs_is_ranked_on_its_ranges() {
    for (slowest, fastest) in [(3.9, json!("memo")), (4.1, json!(null))] {
        let report = with_ranges(&[("binary", [4.0, 5.0, 6.0]), ("memo", [1.0, 2.0, slowest])]);
        assert_eq!(reopened(&report)["fastest"], fastest);
    }
}

#[test]
fn the_finding_says_what_the_ranking_shows_in_plain_words() {
    for (rows, finding) in [
        (
            &[("a", 5.0), ("b", 2.0)][..],
            "b is the fastest of these. It is 30 times as fast as textbook.",
        ),
        (
            &[("a", 200.0), ("b", 300.0)],
            "a is the fastest of these. It takes 3.3 times as long as textbook.",
        ),
        (&[("a", 61.0)], "a ties with textbook."),
        (&[("a", 62.0)], "a is about as fast as textbook."),
        (
            &[("a", 5.01), ("b", 5.0), ("c", 9.0)],
            "b and a share the lead: the runs cannot tell them apart. b is 12 times as fast as textbook.",
        ),
        (&[], "only the baselines were timed."),
    ] {
        let report = steady(&[&[("textbook", 60.0)], rows].concat());
        assert_eq!(read(&report)[0].finding(), format!("At 9 disks, {finding}"));
    }
}

#[test]
fn only_a_shared_lead_with_one_median_far_ahead_is_worth_more_runs() {
    let spoilt = [vec![1.0; 15], vec![3.0; 6]].concat();
    for (times, is_unsettled) in [(spoilt, true), (vec![1.0; 21], false), (vec![2.0; 21], false)] {
        let sweep = read(&with_runs(&[("a", times), ("b", vec![2.0; 21])]));
        assert_eq!(Ranking::of(&sweep[0]).is_unsettled(), is_unsettled);
    }
}

#[test]
fn a_core_that_was_taken_gets_a_warning_if_a_row_uses_threads() {
    for (row, was_taken, warns) in
        [("parallel", true, true), ("parallel", false, false), ("memo", true, false)]
    {
        let report = with(steady(&[("binary", 1.0), (row, 1.0)]), "core_was_taken", was_taken);
        assert_eq!(reopened(&report)["warnings"].to_string().contains("took a core"), warns);
    }
}

#[test]
fn more_threads_than_cores_get_a_warning_if_a_row_uses_them() {
    for (row, threads, warns) in
        [("parallel", 4, true), ("parallel@4", 4, true), ("parallel", 2, false), ("memo", 4, false)]
    {
        let report = with(steady(&[(row, 1.0)]), "machine", json!({"cores": 2}));
        let warnings = reopened(&with(report, "threads", threads))["warnings"].to_string();
        assert_eq!(warnings.contains("only take turns"), warns, "{row} on {threads}");
    }
}
