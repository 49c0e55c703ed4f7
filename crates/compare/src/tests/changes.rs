//! What has changed between two reports, or two builds.

use fastrand::Rng;
use serde_json::{Value, json};

use super::{
    VERSION_1, assert_has, assert_lacks, between, first_line, in_pairs, json_of, moody, side,
    steady, sweep_text, with, with_ranges, with_runs,
};
use crate::changes::caveats::warnings;
use crate::changes::{Changes, render};
use crate::{Error, Format};

/// The JSON of two builds that took these old and new times in their pairs.
fn paired(times: impl Iterator<Item = (f64, f64)>) -> Value {
    let (old, new) = times.unzip();
    let [old, new] = [old, new].map(|times| side("a build", &with_runs(&[("a", times)])));
    json_of(&Changes::between_builds(old, new).unwrap())
}

#[test]
fn of_pairs_the_ratio_is_the_median_and_the_interval_leaves_out_the_strays() {
    let changes = paired((1..=20).map(|pair| (f64::from(pair * pair), f64::from(pair))));
    let change = &changes["changes"][0];
    assert_eq!([&change["low_ratio"], &change["ratio"], &change["high_ratio"]], [5.0, 10.5, 16.0]);
    assert_eq!([&changes["basis"], &change["verdict"]], ["pairs", "faster"]);
}

#[test]
fn a_few_pairs_show_only_a_large_change_and_a_warning_says_so() {
    for (new, verdict) in [(1.5, "same"), (2.0, "slower")] {
        let changes = paired([(1.0, new); 6].into_iter());
        assert_eq!(changes["changes"][0]["verdict"], verdict);
        assert_has(&changes["warnings"].to_string(), &["use --runs 7 or more"]);
    }
    assert_eq!(paired([(1.0, 1.5); 7].into_iter())["changes"][0]["verdict"], "slower");
}

#[test]
fn in_pairs_on_a_moody_machine_false_changes_are_rare_and_a_tenth_is_found() {
    let mut random = Rng::with_seed(1883);
    let mut changed = |work: f64| {
        let trials = (0..200).map(|_| {
            paired((0..40).map(|_| {
                let pace = 1.0 + random.f64();
                (pace * (1.0 + 0.2 * random.f64()), work * pace * (1.0 + 0.2 * random.f64()))
            }))
        });
        trials.filter(|changes| changes["changes"][0]["verdict"] != "same").count()
    };
    assert!(changed(1.0) <= 10);
    assert!(changed(1.1) >= 195);
}

#[test]
fn between_reports_a_slower_machine_changes_only_textbook() {
    let old = steady(&[("textbook", 8.0), ("a", 1.0), ("b", 1.0)]);
    let new = steady(&[("textbook", 16.0), ("a", 2.0), ("b", 8.0)]);
    assert_eq!(
        render(&between(&old, &new), Format::Csv),
        "name,disks,ratio,verdict,old_ns_per_move,new_ns_per_move\n\
         textbook,9,0.5000,slower,8.0000,16.0000\n\
         a,9,1.0000,same,1.0000,2.0000\n\
         b,9,0.2500,slower,1.0000,8.0000\n"
    );
}

#[test]
fn between_reports_of_a_moody_machine_false_changes_are_rare_and_a_half_is_found() {
    let mut random = Rng::with_seed(1883);
    let mut changed = |work: f64| {
        let mut report = |time| moody(&mut random, 21, &[("textbook", 9.0), ("a", time)]);
        (0..200).filter(|_| between(&report(1.0), &report(work)).shown().count() > 0).count()
    };
    assert_eq!(changed(1.0), 0);
    assert!(changed(1.5) >= 190);
}

#[test]
fn without_runs_a_change_is_shown_only_if_the_ranges_are_a_tenth_apart() {
    for (new, verdict) in [
        ([4.0, 5.0, 6.3], "faster"),
        ([4.0, 5.0, 6.4], "same"),
        ([8.0, 16.0, 17.0], "same"),
        ([9.8, 10.0, 11.0], "same"),
        ([10.0, 10.0, 11.0], "slower"),
    ] {
        let old = with_ranges(&[("a", [7.0, 8.0, 9.0])]);
        let changes = json_of(&between(&old, &with_ranges(&[("a", new)])));
        assert_eq!(changes["changes"][0]["verdict"], verdict, "{new:?}");
        assert_eq!(changes["changes"][0]["low_ratio"], 7.0 / new[2] / 1.1);
        assert_eq!(changes["warnings"], json!([]));
    }
}

#[test]
fn one_run_is_trusted_to_within_a_quarter_and_a_warning_says_so() {
    let old = with(with_ranges(&[("a", [8.0; 3])]), "runs", 1);
    for (time, verdict) in [(10.9, "same"), (11.1, "slower"), (5.9, "same"), (5.8, "faster")] {
        let changes = json_of(&between(&old, &with_ranges(&[("a", [time; 3])])));
        assert_eq!(changes["changes"][0]["verdict"], verdict, "{time}");
        assert_has(&changes["warnings"].to_string(), &["The old report has only 1 run,"]);
    }
}

#[test]
fn each_name_and_size_on_both_sides_has_a_change_and_the_rest_a_warning() {
    let old = sweep_text([8, 9], |_| steady(&[("a", 2.0), ("b", 1.0)]));
    let new = sweep_text([9, 10], |_| steady(&[("a", 1.0)]));
    let changes = between(&old, &new);
    assert!(render(&changes, Format::Csv).ends_with("_move\na,9,2.0000,faster,2.0000,1.0000\n"));
    assert_eq!(
        warnings(&changes),
        [
            "Only the old report has 8 disks.",
            "Only the old report has b.",
            "Only the new report has 10 disks."
        ]
    );
}

#[test]
fn with_no_size_or_no_contender_in_common_there_is_nothing_to_compare() {
    let refusal = |old: String| {
        Changes::between_reports(side("", &old), side("", &steady(&[("a", 1.0)]))).unwrap_err()
    };
    assert_eq!(refusal(steady(&[("b", 1.0)]).to_string()), Error::NoCommonContender);
    let message = refusal(VERSION_1.into()).to_string();
    assert!(message.starts_with("the old report has 12 disks and the new has 9 disks"));
}

#[test]
fn it_tells_whether_the_machines_are_the_same_if_the_reports_say() {
    let on = |machine: Value| with(steady(&[("textbook", 4.0), ("a", 1.0)]), "machine", machine);
    for (machine, is_same) in [
        (json!({"cpu": "one"}), json!(true)),
        (json!({"cpu": "two"}), json!(false)),
        (json!({"cores": 8}), json!(false)),
        (json!({"cores": 2}), json!(null)),
        (json!("no object"), json!(null)),
    ] {
        let changes = between(&on(json!({"cpu": "one", "cores": 2})), &on(machine));
        assert_eq!(json_of(&changes)["same_machine"], is_same);
        assert_eq!(warnings(&changes).concat().contains("different machines"), is_same == false);
    }
}

#[test]
fn where_the_baselines_disagree_no_strategy_is_called_changed_and_the_finding_says_why() {
    let report = |[textbook, memo, memory]: [f64; 3]| {
        steady(&[("textbook", textbook), ("memo", memo), ("memory", memory)])
    };
    // Only `textbook` is faster; all but `memory` are slower; `memory` and `memo` are faster.
    for times in [[5.6, 1.0, 1.0], [24.0, 3.0, 1.0], [8.0, 0.7, 0.7]] {
        let changes = between(&report([8.0, 1.0, 1.0]), &report(times));
        assert_eq!(json_of(&changes)["changes"][1]["verdict"], "same", "{times:?}");
        let page = render(&changes, Format::Table);
        assert_eq!(
            first_line(&page),
            "At 9 disks, the reports cannot show whether a strategy has changed, since the \
             baselines disagree on the machine's pace."
        );
        assert_has(&page, &["memory has moved against textbook", "not judged"]);
    }
}

#[test]
fn baselines_that_disagree_at_one_size_leave_the_other_sizes_judged() {
    let report = |memo, memory| steady(&[("textbook", 8.0), ("memo", memo), ("memory", memory)]);
    let old = sweep_text([8, 9], |_| report(1.0, 1.0));
    let new = sweep_text([8, 9], |disks| report(2.0, if disks == 9 { 2.0 } else { 1.0 }));
    let csv = render(&between(&old, &new), Format::Csv);
    assert_has(&csv, &["memo,8,0.5000,slower", "memo,9,0.5000,same"]);
}

#[test]
fn in_pairs_a_baseline_that_moves_leaves_the_verdicts_standing() {
    let report = |time| steady(&[("textbook", 8.0), ("memo", time), ("memory", time)]);
    assert_eq!(json_of(&in_pairs(&report(1.0), &report(2.0)))["changes"][1]["verdict"], "slower");
}

#[test]
fn every_no_change_says_how_large_a_slowdown_could_have_gone_unseen() {
    let report = |binary: f64, swing: f64| {
        let memo = (0..20).map(|run| if run % 2 == 0 { swing } else { 1.0 / swing });
        with_runs(&[("binary", vec![binary; 20]), ("memo", memo.collect())])
    };
    let page = |new| render(&in_pairs(&report(1.0, 1.0), &new), Format::Table);
    assert_eq!(
        first_line(&page(report(1.0, 1.75))),
        "At 9 disks, no strategy is shown to have changed. A slowdown of up to 75% could have gone \
         unseen."
    );
    assert_has(&page(report(1.0, 1.75)), &["a large change may be hidden"]);

    let quiet = page(report(3.0, 1.0625));
    assert_has(
        &quiet,
        &["binary is 3.00× slower. No other change is shown. A slowdown of up to 7% "],
    );
    assert_lacks(&quiet, &["may be hidden"]);
}
