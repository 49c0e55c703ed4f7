//! The times of all contenders on one tower, whether just measured or read from a file.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::origin::Origin;
use super::time::Timing;
use crate::Error;
use crate::bench::WHOLE_DISKS;
use crate::names::{self, TEXTBOOK, is_baseline};

/// The outcome of a comparison on one tower. A *sweep* over sizes is a slice of reports.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub(crate) disks: u8,
    /// There is at least one. They have different names, and the same number of runs.
    pub(crate) timings: Vec<Timing>,
    pub(crate) left_out: Vec<Reach>,
    pub(crate) origin: Origin,
}

/// The tallest tower that a slow contender solves soon enough to be timed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reach {
    pub(crate) name: String,
    pub(crate) most_disks: u8,
}

impl Report {
    /// Sums up `runs`, each of which is a sweep that one process has timed once.
    pub(crate) fn of_runs(runs: &[Vec<Self>]) -> Result<Vec<Self>, Error> {
        if runs.is_empty() || !runs.iter().map(|sweep| contents(sweep)).all_equal() {
            return Err(Error::UnlikeRuns);
        }
        let mut sweep = runs[0].clone();
        for (size, report) in sweep.iter_mut().enumerate() {
            for (row, timing) in report.timings.iter_mut().enumerate() {
                let run_ns = runs.iter().map(|run| run[size].timings[row].ns_per_move);
                *timing = Timing::of_runs(&timing.name, run_ns.collect());
            }
        }
        Ok(sweep)
    }

    /// The timing of each row, from `textbook` to `memory`.
    pub fn timings(&self) -> &[Timing] {
        &self.timings
    }

    /// A sentence that says where and when the report was made.
    pub fn origin(&self) -> String {
        self.origin.to_string()
    }

    pub(crate) fn runs(&self) -> usize {
        self.timings[0].runs
    }

    pub(crate) fn has_each_run(&self) -> bool {
        !self.timings[0].run_ns.is_empty()
    }

    /// Whether most contenders have a spread of over a tenth of their time.
    pub(crate) fn is_noisy(&self) -> bool {
        let unsteady =
            self.timings.iter().filter(|timing| timing.spread_ns > 0.1 * timing.ns_per_move);
        2 * unsteady.count() > self.timings.len()
    }

    /// How many moves are timed: all the tower's, or a window of them.
    pub(crate) fn moves(&self) -> u32 {
        (1 << self.disks.min(WHOLE_DISKS)) - 1
    }

    pub(crate) fn is_window(&self) -> bool {
        self.disks > WHOLE_DISKS
    }

    pub(crate) fn timing(&self, name: &str) -> Option<&Timing> {
        self.timings.iter().find(|timing| timing.name == name)
    }

    /// How many times as fast as `textbook` a contender is.
    pub(crate) fn ratio_to_textbook(&self, timing: &Timing) -> Option<f64> {
        Some(self.timing(TEXTBOOK)?.ns_per_move / timing.ns_per_move)
    }

    /// For a row such as `parallel@4`, the row of the same solver on the fewest threads, if that is
    /// another row.
    pub(crate) fn on_fewest_threads(&self, timing: &Timing) -> Option<&Timing> {
        let (solver, threads) = names::split_threads(&timing.name)?;
        let with_fewer = self.timings.iter().filter_map(|other| {
            let (other_solver, other_threads) = names::split_threads(&other.name)?;
            (other_solver == solver && other_threads < threads).then_some((other_threads, other))
        });
        with_fewer.min_by_key(|&(threads, _)| threads).map(|(_, other)| other)
    }

    /// Whether other work took a core, and so may have slowed a row that uses threads.
    pub(crate) fn lacked_a_core(&self) -> bool {
        self.origin.core_was_taken == Some(true)
            && self.timings.iter().any(|timing| names::may_use_threads(&timing.name))
    }

    pub(crate) fn solvers(&self) -> impl Iterator<Item = &Timing> {
        self.timings.iter().filter(|timing| !is_baseline(&timing.name))
    }

    /// The timings in the order of a page.
    pub(crate) fn in_reading_order(&self) -> impl Iterator<Item = &Timing> {
        let names = names::in_reading_order(self.timings.iter().map(Timing::name));
        names.into_iter().filter_map(|name| self.timing(name))
    }
}

/// The name of each row that `sweep` has at some size, in the order of a page.
pub(crate) fn row_names(sweep: &[Report]) -> Vec<&str> {
    names::in_reading_order(sweep.iter().flat_map(|report| &report.timings).map(Timing::name))
}

/// Keeps only the rows that `is_wanted`, and only the sizes that then have a row.
pub(crate) fn keep_rows(sweep: &mut Vec<Report>, is_wanted: impl Fn(&str) -> bool) {
    for report in sweep.iter_mut() {
        report.timings.retain(|timing| is_wanted(&timing.name));
        report.left_out.retain(|reach| is_wanted(&reach.name));
    }
    sweep.retain(|report| !report.timings.is_empty());
}

/// Each size and name that `sweep` has a time for.
fn contents(sweep: &[Report]) -> Vec<(u8, &str)> {
    let rows = sweep
        .iter()
        .flat_map(|report| report.timings.iter().map(|timing| (report.disks, timing.name())));
    rows.collect()
}
