//! The times of all contenders on one tower, whether just measured or read from a file.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::evidence::{Ranking, enough_pairs};
use crate::names::{self, TEXTBOOK, is_baseline};
use crate::origin::Origin;
use crate::{Error, Timing, words};

/// A taller tower is timed on its first 2²⁴ − 1 moves, which take `textbook` 128 MiB.
pub(crate) const WHOLE_DISKS: u8 = 24;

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

/// What more threads gain: `speed_up` times the speed of the same solver on `fewest_threads`.
pub(crate) struct ThreadGain {
    pub(crate) fewest_threads: usize,
    pub(crate) speed_up: f64,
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

    /// What a reader must know to trust the figures.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.origin.debug_build == Some(true) {
            warnings
                .push("This is a debug build, so its times mislead: build with --release.".into());
        }
        if self.is_window() {
            warnings.push(format!(
                "Above {WHOLE_DISKS} disks, only the first {} moves are timed.",
                words::with_commas(self.moves().into())
            ));
        }
        warnings.extend(self.left_out.iter().map(Reach::note));
        if let Some(cores) = self.origin.cores.filter(|&cores| self.most_threads() > cores) {
            warnings.push(format!(
                "The machine has {}, so any more threads than that only take turns.",
                words::counted(cores, "core")
            ));
        }
        let enough = enough_pairs(Ranking::comparisons_in(self));
        if (2..enough).contains(&self.runs()) {
            warnings.push(format!(
                "So few runs show only large differences: use --runs {enough} or more."
            ));
        }
        if self.is_noisy() {
            warnings.push(
                "The machine was noisy, which may hide small differences: close other programs, \
                 and run this again."
                    .into(),
            );
        }
        warnings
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

    /// The most threads that a row such as `parallel@4` has, or 0 if there is no such row.
    fn most_threads(&self) -> usize {
        let rows = self.timings.iter().filter_map(|timing| names::split_threads(&timing.name));
        rows.map(|(_, threads)| threads).max().unwrap_or(0)
    }

    /// What threads gain in a row such as `parallel@4`, if there is also one with fewer threads.
    pub(crate) fn thread_gain(&self, timing: &Timing) -> Option<ThreadGain> {
        let (solver, threads) = names::split_threads(&timing.name)?;
        let with_fewer = self.timings.iter().filter_map(|other| {
            let (other_solver, other_threads) = names::split_threads(&other.name)?;
            (other_solver == solver && other_threads < threads).then_some((other_threads, other))
        });
        let (fewest_threads, other) = with_fewer.min_by_key(|&(threads, _)| threads)?;
        Some(ThreadGain { fewest_threads, speed_up: other.ns_per_move / timing.ns_per_move })
    }

    pub(crate) fn solvers(&self) -> impl Iterator<Item = &Timing> {
        self.timings.iter().filter(|timing| !is_baseline(&timing.name))
    }

    /// The order in which people see the rows: the baselines do not compete, so they come last.
    pub(crate) fn solvers_then_baselines(&self) -> impl Iterator<Item = &Timing> {
        self.timings.iter().sorted_by_key(|timing| is_baseline(&timing.name))
    }
}

impl Reach {
    fn note(&self) -> String {
        let Self { name, most_disks } = self;
        match most_disks {
            0 => format!("{name} is left out, since it takes too long even on 1 disk."),
            _ => format!(
                "{name} is left out above {}, where it would take too long.",
                words::disks(&[*most_disks])
            ),
        }
    }
}

/// The warnings on all the reports of a sweep, each once.
pub(crate) fn warnings(sweep: &[Report]) -> Vec<String> {
    sweep.iter().flat_map(Report::warnings).unique().collect()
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
pub(crate) fn contents(sweep: &[Report]) -> Vec<(u8, &str)> {
    let rows = sweep
        .iter()
        .flat_map(|report| report.timings.iter().map(|timing| (report.disks, timing.name())));
    rows.collect()
}
