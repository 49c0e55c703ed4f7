//! Reports as JSON. What any release has written must still be read, so keys are only ever added.

use std::io::{BufReader, Read};
use std::ops::RangeInclusive;

use encoding_rs_io::DecodeReaderBytes;
use hanoi_core::MAX_DISKS;
use itertools::Itertools;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Map, Value, json};

use super::origin::Origin;
use super::ranking::Ranking;
use super::report::Report;
use super::time::Timing;
use super::warnings;

/// No move takes less than a femtosecond, or more than a quarter of an hour.
const POSSIBLE_NS: RangeInclusive<f64> = 1e-6..=1e12;

pub(crate) fn of_report(report: &Report) -> Value {
    let ranking = Ranking::of(report);
    let origin = &report.origin;
    json!({
        "disks": report.disks,
        "threads": origin.threads,
        "core_was_taken": origin.core_was_taken,
        "runs": report.runs(),
        "moves": report.moves(),
        "window": report.is_window(),
        "debug_build": origin.debug_build,
        "results": report.timings.iter().map(|timing| result(report, timing)).collect_vec(),
        "fastest": ranking.fastest().map(Timing::name),
        "ties": ranking.ties(),
        "left_out": report.left_out,
        "warnings": warnings::on_report(report),
        "machine": {
            "cpu": origin.cpu,
            "cores": origin.cores,
            "os": origin.os,
            "arch": origin.arch,
        },
        "rustc": origin.rustc,
        "version": origin.version,
        "date": origin.date,
    })
}

fn result(report: &Report, timing: &Timing) -> Value {
    let mut result = json!({
        "name": timing.name,
        "ns_per_move": timing.ns_per_move,
        "spread_ns": timing.spread_ns,
        "moves_per_second": 1e9 / timing.ns_per_move,
        "ratio_to_textbook": report.ratio_to_textbook(timing),
        "low_ns": timing.low_ns,
        "high_ns": timing.high_ns,
    });
    if let Some(on_fewest) = report.on_fewest_threads(timing) {
        result["speed_up"] = json!(on_fewest.ns_per_move / timing.ns_per_move);
    }
    if report.has_each_run() {
        result["run_ns"] = json!(timing.run_ns);
    }
    result
}

/// Why a text is not a report of times.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it holds counts, and not times")]
    Counts,
    #[error("it holds the changes between two reports, and not their times")]
    Changes,
    /// The text is only the cause, such as "it is empty".
    #[error("{0}")]
    Other(String),
}

/// Reads one report or the several of a sweep, however they are indented, in order of size.
pub(crate) fn read_sweep(input: impl Read) -> Result<Vec<Report>, Unreadable> {
    let input = BufReader::new(DecodeReaderBytes::new(input));
    let mut sweep: Vec<Report> = Vec::new();
    for object in Deserializer::from_reader(input).into_iter::<Map<String, Value>>() {
        let report = read_report(object.map_err(|error| Unreadable::Other(error.to_string()))?)?;
        if sweep.iter().any(|earlier| earlier.disks == report.disks) {
            return Err(Unreadable::Other(format!("it has two reports on {} disks", report.disks)));
        }
        sweep.push(report);
    }
    if sweep.is_empty() {
        return Err(Unreadable::Other("it is empty".into()));
    }
    sweep.sort_by_key(|report| report.disks);
    Ok(sweep)
}

fn read_report(object: Map<String, Value>) -> Result<Report, Unreadable> {
    if !object.contains_key("results") {
        if object.contains_key("counts") {
            return Err(Unreadable::Counts);
        }
        if object.contains_key("changes") {
            return Err(Unreadable::Changes);
        }
    }
    let fields = ReportFields::deserialize(Value::Object(object));
    let fields = fields.map_err(|error| Unreadable::Other(error.to_string()))?;
    fields.into_report().map_err(Unreadable::Other)
}

/// The keys of a report, before they are checked.
#[derive(Deserialize)]
struct ReportFields {
    disks: u8,
    results: Vec<ResultFields>,
    /// The other keys only describe the report, so it opens whatever they hold.
    #[serde(flatten)]
    others: Value,
}

#[derive(Deserialize)]
#[serde(expecting = "a result")]
struct ResultFields {
    name: String,
    ns_per_move: f64,
    spread_ns: f64,
    low_ns: Option<f64>,
    high_ns: Option<f64>,
    #[serde(default)]
    run_ns: Vec<f64>,
}

impl ReportFields {
    fn into_report(self) -> Result<Report, String> {
        if !(1..=MAX_DISKS).contains(&self.disks) {
            return Err(format!("no report is on {} disks", self.disks));
        }
        if self.results.is_empty() {
            return Err("it has no results".into());
        }
        if let Some(name) = self.results.iter().map(|result| &result.name).duplicates().next() {
            return Err(format!("it has two results for {name:?}"));
        }
        if !self.results.iter().map(|result| result.run_ns.len()).all_equal() {
            return Err("its results have different numbers of runs".into());
        }
        let origin = Origin {
            cpu: self.optional("/machine/cpu"),
            cores: self.optional("/machine/cores"),
            os: self.optional("/machine/os"),
            arch: self.optional("/machine/arch"),
            threads: self.optional("/threads"),
            core_was_taken: self.optional("/core_was_taken"),
            debug_build: self.optional("/debug_build"),
            rustc: self.optional("/rustc"),
            version: self.optional("/version"),
            date: self.optional("/date"),
        };
        let left_out = self.optional("/left_out").unwrap_or_default();
        // Without ranges, nothing is known of more than one run.
        let has_ranges = self.results.iter().all(|result| result.low_ns.is_some());
        let runs = self.optional("/runs").filter(|&runs| has_ranges && runs > 0).unwrap_or(1);
        let timings = self.results.into_iter().map(|result| result.into_timing(runs));
        Ok(Report { disks: self.disks, timings: timings.try_collect()?, left_out, origin })
    }

    fn optional<T: DeserializeOwned>(&self, path: &str) -> Option<T> {
        T::deserialize(self.others.pointer(path)?).ok()
    }
}

impl ResultFields {
    fn into_timing(self, runs: usize) -> Result<Timing, String> {
        let Self { name, ns_per_move, spread_ns, low_ns, high_ns, run_ns } = self;
        let low_ns = low_ns.unwrap_or(ns_per_move);
        let high_ns = high_ns.unwrap_or(ns_per_move);
        let is_possible = |time: &f64| POSSIBLE_NS.contains(time);
        if spread_ns < 0.0 || ![ns_per_move, low_ns, high_ns].iter().chain(&run_ns).all(is_possible)
        {
            return Err(format!("it has an impossible time for {name:?}"));
        }
        Ok(match run_ns.len() {
            0 => Timing { name, ns_per_move, spread_ns, low_ns, high_ns, runs, run_ns },
            1 => Timing { spread_ns, ..Timing::of_runs(&name, run_ns) },
            _ => Timing::of_runs(&name, run_ns),
        })
    }
}
