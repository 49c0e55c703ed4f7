//! Reports as JSON, written and read back.

use fastrand::Rng;
use serde_json::json;

use super::{VERSION_1, assert_has, moody, read, reopened, steady, with, with_ranges, with_runs};
use crate::{Error, Format, Report};

#[test]
fn a_report_that_is_written_and_read_again_is_the_same() {
    let fresh = moody(&mut Rng::with_seed(3), 21, &[("textbook", 3.0), ("a", 1.0)]);
    let fresh = with(fresh, "left_out", json!([{"name": "scan", "most_disks": 8}]));
    let fresh = with(fresh, "core_was_taken", true);
    for text in
        [fresh.to_string(), with_ranges(&[("a", [1.0, 2.0, 4.0])]).to_string(), VERSION_1.into()]
    {
        let sweep = read(&text);
        assert_eq!(read(&sweep[0].render(Format::Json)), sweep);
    }
}

#[test]
fn runs_are_summed_up_in_order() {
    let runs = [1.0, 9.0, 2.0].map(|time| read(&with_runs(&[("a", vec![time])])));
    let report = crate::timing::json::of_report(&Report::of_runs(&runs).unwrap()[0]);
    let result = &report["results"][0];
    assert_eq!([&result["low_ns"], &result["ns_per_move"], &result["high_ns"]], [1.0, 2.0, 9.0]);
    assert_eq!([&report["runs"], &result["run_ns"]], [&json!(3), &json!([1.0, 9.0, 2.0])]);
}

#[test]
fn runs_of_different_things_are_not_summed_up() {
    let unlike = ["memo", "binary"].map(|name| read(&with_runs(&[(name, vec![1.0])])));
    assert_eq!(Report::of_runs(&unlike), Err(Error::UnlikeRuns));
    assert_eq!(Report::of_runs(&[]), Err(Error::UnlikeRuns));
}

#[test]
fn a_saved_ranking_is_worked_out_afresh() {
    let report = with(steady(&[("a", 1.0), ("b", 2.0)]), "fastest", "b");
    assert_eq!(reopened(&report)["fastest"], "a");
}

#[test]
fn the_first_release_s_report_opens_whole_however_it_was_saved() {
    let marked = format!("\u{feff}{:#}\r\n", VERSION_1.parse::<serde_json::Value>().unwrap());
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.into_bytes(), wide] {
        assert_eq!(Report::read_all(&bytes[..]).unwrap(), read(&VERSION_1));
    }
    let csv = read(&VERSION_1)[0].render(Format::Csv);
    assert_has(&csv, &["\nmemo,0.1022,0.0146,9781739251.1276,37.1593\n"]);
}

#[test]
fn a_damaged_or_foreign_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (String::new(), "it is empty"),
        (VERSION_1[..300].into(), "EOF while parsing"),
        (VERSION_1.repeat(2), "two reports on 12 disks"),
        ("name,ns_per_move".into(), "line 1"),
        (r#"{"verdict":"optimal","disks":3}"#.into(), "missing field `results`"),
        (r#"{"disks":3,"counts":[]}"#.into(), "it holds counts"),
        (r#"{"changes":[]}"#.into(), "it holds the changes"),
        (steady(&[]).to_string(), "no results"),
        (with(steady(&[("a", 1.0)]), "disks", 200).to_string(), "on 200 disks"),
        (steady(&[("a", 1.0), ("a", 2.0)]).to_string(), "two results for \"a\""),
        (with_ranges(&[("a", [0.0, 1.0, 2.0])]).to_string(), "impossible time for \"a\""),
        (with_runs(&[("a", vec![1.0, -1.0])]).to_string(), "impossible time for \"a\""),
        (with_runs(&[("a", vec![1.0]), ("b", vec![1.0; 2])]).to_string(), "numbers of runs"),
    ] {
        let message = Report::read_all(text.as_bytes()).unwrap_err().to_string();
        assert_has(&message, &[cause, "--format json"]);
    }
}
