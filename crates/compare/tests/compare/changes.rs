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

#[test]
fn a_change_within_the_spreads_or_under_five_percent_is_the_same() {
    for (time, spread, verdict) in [
        (4.0, 0.0, "faster"),
        (16.0, 0.0, "slower"),
        (7.5, 0.125, "faster"),
        (7.5, 0.25, "same"),
        (8.5, 0.25, "same"),
        (7.65, 0.0, "same"),
        (8.35, 0.0, "same"),
    ] {
        let changes = json(&report(9, &[("a", 8.0, spread)]), &report(9, &[("a", time, spread)]));
        assert_eq!(changes["changes"][0]["verdict"], verdict, "{time} ±{spread}");
    }
}

#[test]
fn each_name_and_size_in_both_files_has_a_change() {
    let old = [8, 9].map(|disks| report(disks, &[("a", 2.0, 0.0), ("b", 1.0, 0.0)]).to_string());
    let new = [9, 10].map(|disks| format!("{:#}", report(disks, &[("a", 1.0, 0.0)])));
    let changes = between(&old.join("\n"), &new.join("\r\n")).unwrap();
    let header = "name,disks,ratio,verdict,old_ns_per_move,new_ns_per_move";
    assert_eq!(changes.render(Format::Csv), format!("{header}\na,9,2.0000,faster,2.0000,1.0000\n"));
    assert!(changes.render(Format::Table).contains("2.00× faster\n"));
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
    assert_eq!(json(&today, &today)["warnings"], json!([]));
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
        assert_eq!(table.contains("4.00× → 8.00×"), same != true, "{table}");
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
