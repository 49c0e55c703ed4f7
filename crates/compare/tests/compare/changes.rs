//! Two saved reports, side by side.

use hanoi_compare::{Changes, Error, Format, Saved};
use serde_json::{Value, json};

/// Written by the first release.
const VERSION_1: &str = include_str!("version-1.json");

fn report(disks: u8, results: &[(&str, f64, f64)]) -> Value {
    let result =
        |(name, time, spread)| json!({"name": name, "ns_per_move": time, "spread_ns": spread});
    json!({"disks": disks, "results": results.iter().copied().map(result).collect::<Value>()})
}

fn between(old: &impl ToString, new: &impl ToString) -> Result<Changes, Error> {
    let [old, new] = [old.to_string(), new.to_string()].map(|text| Saved::read(text.as_bytes()));
    Changes::between(&old?, &new?)
}

fn json(old: &impl ToString, new: &impl ToString) -> Value {
    serde_json::from_str(&between(old, new).unwrap().render(Format::Json)).unwrap()
}

/// A report of nine runs, in which each name has a least, a median and a most time.
fn of_runs(results: &[(&str, [f64; 3])]) -> Value {
    let mut report =
        report(9, &results.iter().map(|&(name, t)| (name, t[1], 0.0)).collect::<Vec<_>>());
    for (place, (_, [low, _, high])) in results.iter().enumerate() {
        let result = &mut report["results"][place];
        (result["low_ns"], result["high_ns"]) = (json!(low), json!(high));
    }
    (report["runs"], report["machine"]) = (json!(9), json!({"cpu": "one"}));
    report
}

#[test]
fn a_change_is_shown_only_if_the_ranges_are_a_tenth_apart() {
    for (new, verdict) in [
        ([4.0, 5.0, 6.3], "faster"),
        ([4.0, 5.0, 6.4], "same"),
        ([8.0, 16.0, 17.0], "same"),
        ([9.8, 10.0, 11.0], "same"),
        ([10.0, 10.0, 11.0], "slower"),
    ] {
        let changes = json(&of_runs(&[("a", [7.0, 8.0, 9.0])]), &of_runs(&[("a", new)]));
        assert_eq!(changes["changes"][0]["verdict"], verdict, "{new:?}");
        assert_eq!(changes["changes"][0]["low_ratio"], 7.0 / new[2] / 1.1);
        assert_eq!(changes["warnings"], json!([]));
    }
}

#[test]
fn one_run_is_taken_to_span_a_quarter_each_way_and_a_warning_says_so() {
    let mut with_a_range = of_runs(&[("a", [8.0; 3])]);
    with_a_range["runs"] = json!(1);
    for old in [report(9, &[("a", 8.0, 0.0)]), with_a_range] {
        for (time, verdict) in [(10.9, "same"), (11.1, "slower"), (5.9, "same"), (5.8, "faster")] {
            let changes = json(&old, &of_runs(&[("a", [time; 3])]));
            assert_eq!(changes["changes"][0]["verdict"], verdict, "{time}");
            assert!(changes["warnings"].to_string().contains("The old report is one run"));
        }
    }
}

#[test]
fn it_passes_on_what_the_reports_say_of_themselves() {
    let mut old = of_runs(&[("textbook", [2.0; 3]), ("a", [1.0; 3])]);
    let mut new = of_runs(&[("textbook", [4.0; 3]), ("a", [2.0; 3])]);
    (old["date"], old["warnings"]) = (json!("2026-01-02"), json!(["The machine was too noisy"]));
    new["runs"] = json!(3);
    let old = Saved::read(format!("{old}{}", report(7, &[("a", 1.0, 0.0)])).as_bytes()).unwrap();
    let new = Saved::read(new.to_string().as_bytes()).unwrap();
    let table = Changes::between(&old.named("a.json"), &new).unwrap().render(Format::Table);
    for words in [
        "At 9 disks, a is 2.00× slower. But the baselines moved too",
        "Old: a.json, 2026-01-02, runs: 9.",
        "noisy for the old report",
        "Only the old report has 7 disks.",
        "The new report has only 3 runs",
        "The baselines moved (textbook)",
    ] {
        assert!(table.contains(words), "{words}: {table}");
    }
}

#[test]
fn only_a_solver_that_is_shown_to_be_slower_by_enough_counts_as_slower() {
    let old = of_runs(&["memory", "much", "little", "unsure"].map(|name| (name, [1.0; 3])));
    let new = [
        ("memory", [2.0; 3]),
        ("much", [2.0; 3]),
        ("little", [1.2; 3]),
        ("unsure", [1.0, 2.0, 2.0]),
    ];
    let changes = between(&old, &of_runs(&new)).unwrap();
    assert_eq!(changes.slower_by_over(5.0).unwrap(), ["much", "little"]);
    assert_eq!(changes.slower_by_over(25.0).unwrap(), ["much"]);
}

#[test]
fn with_no_contender_in_common_there_is_nothing_to_compare() {
    let [old, new] = ["a", "b"].map(|name| report(9, &[(name, 1.0, 0.0)]));
    assert_eq!(between(&old, &new).unwrap_err(), Error::NoCommonContender);
    let [old, new] = ["a", "b"].map(|name| report(9, &[(name, 1.0, 0.0), ("memory", 1.0, 0.0)]));
    let changes = between(&old, &new).unwrap();
    assert!(changes.render(Format::Table).starts_with("No strategy is in both."));
    assert_eq!(changes.slower_by_over(5.0), Err(Error::NoCommonContender));
}

#[test]
fn a_sweep_has_one_chart_and_one_table() {
    let sweep = |time| [8, 9].map(|disks| report(disks, &[("a", time, 0.0)]).to_string()).concat();
    let page = between(&sweep(2.0), &sweep(1.0)).unwrap().render(Format::Html);
    assert!(page.contains("a is faster at 8, 9 disks."), "{page}");
    assert_eq!([page.matches("<svg").count(), page.matches("<table").count()], [1, 1]);
}

#[test]
fn each_name_and_size_in_both_files_has_a_change() {
    let old = [8, 9].map(|disks| report(disks, &[("a", 2.0, 0.0), ("b", 1.0, 0.0)]).to_string());
    let new = [9, 10].map(|disks| format!("{:#}", report(disks, &[("a", 1.0, 0.0)])));
    let changes = between(&old.join("\n"), &new.join("\r\n")).unwrap();
    let header = "name,disks,ratio,verdict,old_ns_per_move,new_ns_per_move";
    assert_eq!(changes.render(Format::Csv), format!("{header}\na,9,2.0000,faster,2.0000,1.0000\n"));
    assert!(changes.render(Format::Table).contains("2.00× faster (1.16 to 3.44)\n"));
    assert!(changes.warnings().contains(&"Only the old report has b.".into()));
}

#[test]
fn with_no_size_in_common_the_sizes_are_named() {
    let error = between(&VERSION_1, &report(9, &[("a", 1.0, 0.0)])).unwrap_err();
    assert!(error.to_string().starts_with("the old report has 12 disks and the new has 9"));
}

#[test]
fn the_first_release_s_report_opens_whole_however_it_was_saved() {
    let wide: Vec<u8> =
        format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let plain = Saved::read(VERSION_1.as_bytes()).unwrap();
    for saved in [VERSION_1.into(), format!("\u{feff}{VERSION_1}").into_bytes(), wide] {
        let changes = Changes::between(&plain, &Saved::read(&saved[..]).unwrap()).unwrap();
        assert_eq!(changes.render(Format::Csv).matches(",12,1.0000,same,").count(), 7);
    }
}

#[test]
fn today_s_report_opens_too() {
    let today = crate::report::report(12).render(Format::Json);
    assert_eq!(json(&VERSION_1, &today)["changes"].as_array().unwrap().len(), 7);
    assert_eq!(json(&today, &today)["same_machine"], true);
}

#[test]
fn across_machines_it_says_so_and_compares_the_ratios_to_textbook() {
    let on = |machine: Value, pace: f64| {
        let mut report = report(9, &[("textbook", 4.0 * pace, 0.0), ("a", 1.0, 0.0)]);
        report["machine"] = machine;
        report
    };
    let old = on(json!({"cpu": "one", "cores": 2}), 1.0);
    for (machine, same) in [
        (json!({"cpu": "one"}), json!(true)),
        (json!({"cpu": "two"}), json!(false)),
        (json!({"cores": 8}), json!(false)),
        (json!({"cores": 2}), json!(null)),
        (json!("no object"), json!(null)),
    ] {
        let new = on(machine, 2.0);
        assert_eq!(json(&old, &new)["same_machine"], same);
        let table = between(&old, &new).unwrap().render(Format::Table);
        assert_eq!(table.contains("4.0× → 8.0×"), same != true, "{table}");
        assert_eq!(table.contains("different machines"), same == false, "{table}");
    }
}

#[test]
fn other_threads_or_a_debug_build_get_a_warning() {
    let new = VERSION_1.replace(r#""threads":2"#, r#""threads":8"#).replace(":false", ":true");
    let warnings = between(&VERSION_1, &new).unwrap().warnings().join("\n");
    assert!(warnings.contains("threads was 2, and is 8"), "{warnings}");
    assert!(warnings.contains("debug_build was false, and is true"), "{warnings}");
}

#[test]
fn a_damaged_or_foreign_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (String::new(), "it is empty"),
        (VERSION_1[..300].into(), "EOF while parsing"),
        (VERSION_1.repeat(2), "two reports on 12 disks"),
        ("name,ns_per_move".into(), "line 1"),
        (r#"{"verdict":"optimal","disks":3}"#.into(), "missing field `results`"),
        (report(9, &[]).to_string(), "no results"),
        (report(9, &[("a", 0.0, 0.0)]).to_string(), "impossible time for \"a\""),
        (of_runs(&[("a", [0.0, 1.0, 2.0])]).to_string(), "impossible time for \"a\""),
        (report(9, &[("a", 1.0, -1.0)]).to_string(), "impossible time for \"a\""),
        (report(9, &[("a", 1.0, 0.0), ("a", 2.0, 0.0)]).to_string(), "two results for \"a\""),
    ] {
        let message = Saved::read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("--format json"), "{message}");
    }
}

#[test]
fn a_name_stays_text_in_every_format() {
    let saved = report(9, &[("=<b>|x,\";@y\u{1b}", 1.0, 0.0)]);
    let text = |format| between(&saved, &saved).unwrap().render(format);
    assert!(text(Format::Csv).contains("\n\"'=<b>|x,\"\";'@y\\u{1b}\",9,"));
    assert!(text(Format::Markdown).contains("| =\\<b>\\|x,"));
    assert!(text(Format::Html).contains("&lt;b&gt;") && !text(Format::Html).contains("<b>"));
    assert!(Format::all().all(|format| !text(format).contains('\u{1b}')));
}
