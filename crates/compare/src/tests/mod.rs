//! Tests of the rules and the pages. They time nothing: their reports are made up.

mod changes;
mod counts;
mod findings;
mod gate;
mod measuring;
mod pages;
mod ranking;
mod saved;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::changes::{Changes, Side, render as render_changes};
use crate::{Format, Report};

/// Written by the first release.
const VERSION_1: &str = include_str!("version-1.json");

/// A report on 9 disks, with these times in each run.
fn with_runs(rows: &[(&str, Vec<f64>)]) -> Value {
    let result = |(name, times): &(&str, Vec<f64>)| json!({"name": name, "ns_per_move": times[0], "spread_ns": 0, "run_ns": times});
    let results: Value = rows.iter().map(result).collect();
    json!({"disks": 9, "threads": 2, "debug_build": false, "machine": {"cpu": "one"}, "results": results})
}

/// A report of 21 runs that all took the same time.
fn steady(rows: &[(&str, f64)]) -> Value {
    with_runs(&rows.iter().map(|&(name, time)| (name, vec![time; 21])).collect::<Vec<_>>())
}

/// A report of nine runs that were not kept, with a least, a median and a most time for each name.
fn with_ranges(rows: &[(&str, [f64; 3])]) -> Value {
    let result = |&(name, [low, time, high]): &(&str, [f64; 3])| json!({"name": name, "ns_per_move": time, "spread_ns": 0, "low_ns": low, "high_ns": high});
    let results: Value = rows.iter().map(result).collect();
    json!({"disks": 9, "runs": 9, "machine": {"cpu": "one"}, "results": results})
}

/// A report from a machine whose pace varies twofold between runs, and by a fifth within one.
fn moody(random: &mut Rng, runs: usize, rows: &[(&str, f64)]) -> Value {
    let paces: Vec<f64> = (0..runs).map(|_| 1.0 + random.f64()).collect();
    let mut times = |time: f64| -> Vec<f64> {
        paces.iter().map(|pace| time * pace * (1.0 + 0.2 * random.f64())).collect()
    };
    with_runs(&rows.iter().map(|&(name, time)| (name, times(time))).collect::<Vec<_>>())
}

/// `report` with one key set.
fn with(mut report: Value, key: &str, value: impl Into<Value>) -> Value {
    report[key] = value.into();
    report
}

/// The text of a sweep, with the report that `at` gives for each size.
fn sweep_text(sizes: impl IntoIterator<Item = u8>, at: impl Fn(u8) -> Value) -> String {
    sizes.into_iter().map(|disks| with(at(disks), "disks", disks).to_string()).collect()
}

fn read(text: &impl ToString) -> Vec<Report> {
    Report::read_all(text.to_string().as_bytes()).unwrap()
}

fn side(name: &str, text: &impl ToString) -> Side {
    Side { name: name.into(), sweep: read(text) }
}

fn between(old: &impl ToString, new: &impl ToString) -> Changes {
    Changes::between_reports(side("old.json", old), side("new.json", new)).unwrap()
}

/// Two builds, whose runs were made in pairs.
fn in_pairs(old: &impl ToString, new: &impl ToString) -> Changes {
    Changes::between_builds(side("./old", old), side("this build", new)).unwrap()
}

fn page(text: &impl ToString, format: Format) -> String {
    crate::timing::render(&read(text), format)
}

fn first_line(page: &str) -> &str {
    page.lines().next().unwrap()
}

/// A saved report, as it is written again in JSON.
fn reopened(text: &impl ToString) -> Value {
    read(text)[0].render(Format::Json).parse().unwrap()
}

fn json_of(changes: &Changes) -> Value {
    render_changes(changes, Format::Json).parse().unwrap()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "{part:?} is in:\n{text}");
    }
}
