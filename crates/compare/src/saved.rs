//! Reports that were saved as JSON, by this release or any other.

use std::collections::BTreeMap;
use std::io::{BufReader, Read};
use std::ops::RangeInclusive;

use encoding_rs_io::DecodeReaderBytes;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Deserializer, Value};

use crate::Error;
use crate::figures::Figures;

/// No move takes less than a femtosecond, or more than a quarter of an hour.
const NS_PER_MOVE: RangeInclusive<f64> = 1e-6..=1e12;

/// The reports in one file, each of another size.
#[derive(Clone, Debug)]
pub struct Saved {
    pub(crate) name: Option<String>,
    pub(crate) reports: BTreeMap<u8, SavedReport>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(expecting = "a report")]
pub(crate) struct SavedReport {
    disks: u8,
    pub(crate) results: Vec<SavedTiming>,
    /// The other keys only lead to notes, so a report opens whatever they hold.
    #[serde(flatten)]
    pub(crate) about: Value,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(expecting = "a result")]
pub(crate) struct SavedTiming {
    pub(crate) name: String,
    ns_per_move: f64,
    spread_ns: f64,
    low_ns: Option<f64>,
    high_ns: Option<f64>,
    /// The time in each run, where the runs themselves are at hand.
    #[serde(skip)]
    pub(crate) runs: Vec<f64>,
}

impl Saved {
    /// Reads one report, or the several of a sweep, however they are indented.
    ///
    /// # Errors
    ///
    /// If `input` fails, or holds anything but whole reports of different sizes.
    pub fn read(input: impl Read) -> Result<Self, Error> {
        let input = BufReader::new(DecodeReaderBytes::new(input));
        let mut reports = BTreeMap::new();
        for report in Deserializer::from_reader(input).into_iter::<SavedReport>() {
            let report = report.map_err(|error| Error::NotAReport(error.to_string()))?;
            report.check().map_err(Error::NotAReport)?;
            if let Some(earlier) = reports.insert(report.disks, report) {
                let disks = earlier.disks;
                return Err(Error::NotAReport(format!("it has two reports on {disks} disks")));
            }
        }
        if reports.is_empty() {
            return Err(Error::NotAReport("it is empty".into()));
        }
        Ok(Self { name: None, reports })
    }

    /// Gives it the name of its file or program, for [`Changes`](crate::Changes) to show.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// The first of `runs`, with the times of them all.
    pub(crate) fn sum(runs: &[Self]) -> Result<Self, Error> {
        let alike = runs.iter().all(|run| run.contents().eq(runs[0].contents()));
        let mut sum = runs.first().filter(|_| alike).ok_or(Error::UnlikeRuns)?.clone();
        for (disks, report) in &mut sum.reports {
            // What the first run said of its own few samples does not hold for the sum.
            (report.about["runs"], report.about["warnings"]) = (runs.len().into(), Value::Null);
            for (place, timing) in report.results.iter_mut().enumerate() {
                let time = |run: &Self| run.reports[disks].results[place].ns_per_move;
                timing.runs = runs.iter().map(time).collect();
            }
        }
        Ok(sum)
    }

    fn contents(&self) -> impl Iterator<Item = (u8, &str)> {
        let reports = self.reports.values();
        reports.flat_map(|report| report.results.iter().map(|each| (report.disks, &*each.name)))
    }
}

impl SavedReport {
    fn check(&self) -> Result<(), String> {
        if self.results.is_empty() {
            return Err("it has no results".into());
        }
        if let Some(name) = self.results.iter().map(|timing| &timing.name).duplicates().next() {
            return Err(format!("it has two results for {name:?}"));
        }
        let is_impossible = |timing: &&SavedTiming| {
            let mut times = [Some(timing.ns_per_move), timing.low_ns, timing.high_ns].into_iter();
            times.any(|time| time.is_some_and(|time| !NS_PER_MOVE.contains(&time)))
                || timing.spread_ns < 0.0
        };
        match self.results.iter().find(is_impossible) {
            Some(timing) => Err(format!("it has an impossible time for {:?}", timing.name)),
            None => Ok(()),
        }
    }

    /// The figures of `timing`, which is one of its results.
    pub(crate) fn figures(&self, timing: &SavedTiming) -> Figures {
        if timing.runs.len() > 1 {
            return Figures::of(&timing.runs);
        }
        let (time, range) = (timing.ns_per_move, timing.low_ns.zip(timing.high_ns));
        let range = range.filter(|_| self.about["runs"] != 1);
        let range = range.map(|(low, high)| [low.min(time), high.max(time)]);
        Figures { time, spread: timing.spread_ns, range }
    }
}
