//! Several runs, summed up as a report or compared in pairs.

use fastrand::Rng;
use hanoi_compare::{Changes, Error, Format, Report, Saved};
use serde_json::{Value, json};

fn run(results: &[(&str, f64)]) -> Saved {
    let result = |&(name, time)| json!({"name": name, "ns_per_move": time, "spread_ns": 0});
    let results: Value = results.iter().map(result).collect();
    Saved::read(json!({"disks": 9, "threads": 5, "results": results}).to_string().as_bytes())
        .unwrap()
}

/// A report of three runs, with these times for `binary` and for `memo`.
fn report(binary: [f64; 3], memo: [f64; 3]) -> Report {
    let runs = [0, 1, 2].map(|each| {
        run(&[("textbook", 60.0), ("binary", binary[each]), ("memo", memo[each]), ("memory", 0.5)])
    });
    Report::of_runs(&runs).unwrap().remove(0)
}

#[test]
fn a_report_gives_the_median_and_the_range_of_its_runs() {
    let json = report([6.0, 4.0, 5.0], [1.0, 9.0, 2.0]).render(Format::Json);
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!([&json["runs"], &json["threads"]], [3, 5]);
    let memo = &json["results"][2];
    assert_eq!([&memo["low_ns"], &memo["ns_per_move"], &memo["high_ns"]], [1.0, 2.0, 9.0]);
    assert_eq!(json["ties"], json!([["binary", "memo"]]));
    assert!(json["warnings"].to_string().contains("use --runs 9 or more"));
}

#[test]
fn a_solver_is_the_fastest_only_if_its_slowest_run_beats_every_other_s_best() {
    assert_eq!(
        report([6.0, 4.0, 5.0], [1.0, 3.9, 2.0]).finding(),
        "At 9 disks, memo is the fastest, at 30 times the speed of textbook."
    );
    assert_eq!(
        report([6.0, 4.0, 5.0], [1.0, 4.1, 2.0]).finding(),
        "At 9 disks, memo and binary lead, at 12 to 30 times the speed of textbook. The figures \
         cannot tell which is the fastest."
    );
}

#[test]
fn runs_of_different_things_are_not_summed_up() {
    let [memo, binary] = ["memo", "binary"].map(|name| run(&[(name, 1.0)]));
    for runs in [vec![], vec![memo, binary]] {
        assert_eq!(Report::of_runs(&runs), Err(Error::UnlikeRuns));
    }
}

/// What comes of pairs with these old and new times.
fn paired(times: impl Iterator<Item = (f64, f64)>) -> Value {
    let pairs = times.map(|(old, new)| (run(&[("a", old)]), run(&[("a", new)])));
    serde_json::from_str(&Changes::of_pairs(pairs.collect()).unwrap().render(Format::Json)).unwrap()
}

#[test]
fn the_ratio_is_the_median_of_the_pairs_and_the_interval_leaves_out_the_strays() {
    // Of 20 tosses, four or fewer fall one way or the other 1.2% of the time, and five 4.1%.
    let changes = paired((1..=20).map(|pair| (f64::from(pair * pair), f64::from(pair))));
    let change = &changes["changes"][0];
    assert_eq!([&change["low_ratio"], &change["ratio"], &change["high_ratio"]], [5.0, 10.5, 16.0]);
}

#[test]
fn a_change_needs_nearly_all_pairs_to_agree_and_must_be_over_two_percent() {
    for (strays, new, verdict) in
        [(4, 0.9, "faster"), (5, 0.9, "same"), (4, 1.03, "slower"), (0, 1.01, "same")]
    {
        let changes =
            paired((0..20).map(|pair| (1.0, if pair < strays { 1.0 / new } else { new })));
        assert_eq!(changes["changes"][0]["verdict"], verdict, "{strays} strays, {new}");
    }
}

#[test]
fn a_few_pairs_show_only_a_large_change_and_a_warning_says_so() {
    for (new, verdict) in [(1.5, "same"), (2.0, "slower")] {
        let changes = paired([(1.0, new); 6].into_iter());
        assert_eq!(changes["changes"][0]["verdict"], verdict);
        assert!(changes["warnings"].to_string().contains("use --runs 7 or more"));
    }
    assert_eq!(paired([(1.0, 1.5); 7].into_iter())["changes"][0]["verdict"], "slower");
}

#[test]
fn on_a_moody_machine_false_changes_are_rare_and_a_tenth_is_found() {
    let mut random = Rng::with_seed(1883);
    let mut changed = |work: f64| {
        let trials = (0..200).map(|_| {
            paired((0..40).map(|_| {
                let mood = 1.0 + random.f64();
                (mood * (1.0 + 0.2 * random.f64()), work * mood * (1.0 + 0.2 * random.f64()))
            }))
        });
        trials.filter(|changes| changes["changes"][0]["verdict"] != "same").count()
    };
    assert!(changed(1.0) <= 10);
    assert!(changed(1.1) >= 195);
}
