//! Reports that were saved as JSON, by this release or any other.

use std::collections::BTreeMap;
use std::io::{BufReader, Read};
use std::ops::RangeInclusive;

use encoding_rs_io::DecodeReaderBytes;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Deserializer, Value};

use crate::Error;

/// No move takes less than a femtosecond, or more than a quarter of an hour.
const NS_PER_MOVE: RangeInclusive<f64> = 1e-6..=1e12;

/// The reports in one file, each of another size.
#[derive(Clone, Debug)]
pub struct Saved(pub(crate) BTreeMap<u8, SavedReport>);

#[derive(Clone, Debug, Deserialize)]
#[serde(expecting = "a report")]
pub(crate) struct SavedReport {
    disks: u8,
    pub(crate) results: Vec<SavedTiming>,
    // These only lead to notes, so a report opens whatever they hold.
    #[serde(default)]
    pub(crate) threads: Value,
    #[serde(default)]
    pub(crate) debug_build: Value,
    #[serde(default)]
    pub(crate) machine: Value,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(expecting = "a result")]
pub(crate) struct SavedTiming {
    pub(crate) name: String,
    pub(crate) ns_per_move: f64,
    pub(crate) spread_ns: f64,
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
        Ok(Self(reports))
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
            !NS_PER_MOVE.contains(&timing.ns_per_move) || timing.spread_ns < 0.0
        };
        match self.results.iter().find(is_impossible) {
            Some(timing) => Err(format!("it has an impossible time for {:?}", timing.name)),
            None => Ok(()),
        }
    }

    pub(crate) fn timing(&self, name: &str) -> Option<&SavedTiming> {
        self.results.iter().find(|timing| timing.name == name)
    }
}
