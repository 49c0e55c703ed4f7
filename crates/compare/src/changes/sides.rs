//! Two sides, and the change of each contender from one to the other.

use itertools::Itertools;

use crate::Error;
use crate::names::{MEMORY, TEXTBOOK, is_baseline};
use crate::timing::evidence::{self, DRIFT, ENOUGH_RUNS, Estimate, Verdict};
use crate::timing::report::Reach;
use crate::timing::{Report, Timing};

/// The old or the new side.
#[derive(Clone, Debug)]
pub(crate) struct Side {
    /// The name of its file or program.
    pub(crate) name: String,
    pub(crate) sweep: Vec<Report>,
}

/// What the changes are worked out from. [`evidence`] has the rules for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// Runs of the two builds that were made in pairs.
    Pairs,
    /// Each side's times, relative to `textbook` in the same run.
    RelativeTimes,
    /// The range of each side's times.
    Ranges,
}

/// One contender's change at one size.
#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub(crate) name: String,
    pub(crate) disks: u8,
    pub(crate) old: Figures,
    pub(crate) new: Figures,
    /// The old time over the new.
    pub(crate) speed_up: Estimate,
    /// It is not where nothing can stand for the machine's pace.
    pub(crate) is_judged: bool,
}

/// A contender's figures on one side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figures {
    pub(crate) ns_per_move: f64,
    pub(crate) ratio_to_textbook: Option<f64>,
}

/// The change of each contender, at each size that the two sides share.
#[derive(Clone, Debug)]
pub(crate) struct Changes {
    /// The reports on the sizes that both have, so that `old.sweep[i]` goes with `new.sweep[i]`.
    pub(crate) old: Side,
    pub(crate) new: Side,
    pub(crate) sizes_only_in_old: Vec<u8>,
    pub(crate) sizes_only_in_new: Vec<u8>,
    /// Whether the runs were made in pairs, even if they are too few for that basis.
    pub(crate) is_paired: bool,
    pub(crate) basis: Basis,
    /// With fewer runs than this on a side, only a large change can show.
    pub(crate) enough_runs: usize,
    /// There is at least one.
    pub(crate) rows: Vec<Change>,
}

impl Changes {
    /// Compares two sides that were timed at different moments.
    pub(crate) fn between_reports(old: Side, new: Side) -> Result<Self, Error> {
        let mut changes = Self::of_shared_sizes(old, new)?;
        let is_relative =
            |report: &Report| report.has_each_run() && report.timing(TEXTBOOK).is_some();
        if changes.old.sweep.iter().chain(&changes.new.sweep).all(is_relative) {
            changes.basis = Basis::RelativeTimes;
        }
        changes.judge()
    }

    /// Compares two builds, where each run of one was made next to the same run of the other.
    pub(crate) fn between_builds(old: Side, new: Side) -> Result<Self, Error> {
        let mut changes = Self::of_shared_sizes(old, new)?;
        changes.is_paired = true;
        changes.enough_runs = evidence::enough_pairs(changes.verdicts());
        if changes.old.runs() >= changes.enough_runs {
            changes.basis = Basis::Pairs;
        }
        changes.judge()
    }

    /// Each side, with what it is called.
    pub(crate) fn sides(&self) -> [(&'static str, &Side); 2] {
        [("old", &self.old), ("new", &self.new)]
    }

    /// The old and the new report of each size.
    pub(crate) fn reports(&self) -> impl Iterator<Item = (&Report, &Report)> {
        self.old.sweep.iter().zip(&self.new.sweep)
    }

    pub(crate) fn is_sweep(&self) -> bool {
        self.old.sweep.len() > 1
    }

    /// The rows that are shown to be faster or slower.
    pub(crate) fn shown(&self) -> impl Iterator<Item = &Change> {
        self.rows.iter().filter(|change| change.verdict() != Verdict::Same)
    }

    /// The rows of the solvers, without the baselines.
    pub(crate) fn of_solvers(&self) -> impl Iterator<Item = &Change> {
        self.rows.iter().filter(|change| !is_baseline(&change.name))
    }

    /// The row of a solver whose interval allows the most extra time, among those that are judged.
    pub(crate) fn least_sure(&self, is_wanted: impl Fn(&Change) -> bool) -> Option<&Change> {
        let rows = self.of_solvers().filter(|change| change.is_judged && is_wanted(change));
        rows.min_by(|one, other| one.speed_up.low.total_cmp(&other.speed_up.low))
    }

    /// The change of `memory` at each size where it has moved relative to `textbook`.
    ///
    /// No solver's code is in either, so both should follow the machine's pace. Where they disagree,
    /// there is no telling which of them a solver should have followed. The times of `memory` vary the
    /// most, so a move that its own interval cannot show still counts if it explains a solver's.
    pub(crate) fn disagreeing_baselines(&self) -> Vec<&Change> {
        if self.basis != Basis::RelativeTimes {
            return Vec::new();
        }
        let has_moved = |memory: &&Change| {
            memory.verdict() != Verdict::Same
                || self.of_solvers().any(|solver| solver.is_explained_by(memory))
        };
        self.rows.iter().filter(|change| change.name == MEMORY).filter(has_moved).collect()
    }

    /// The solvers that the old side timed at some size, and that are now too slow for that size.
    pub(crate) fn newly_out_of_reach(&self) -> Vec<&Reach> {
        let reaches = self.reports().flat_map(|(old, new)| {
            new.left_out.iter().filter(|reach| old.timing(&reach.name).is_some())
        });
        reaches.filter(|reach| !is_baseline(&reach.name)).unique_by(|reach| &reach.name).collect()
    }

    /// The two sides, with nothing judged yet.
    fn of_shared_sizes(mut old: Side, mut new: Side) -> Result<Self, Error> {
        let old_sizes = old.sizes();
        let new_sizes = new.sizes();
        old.sweep.retain(|report| new_sizes.contains(&report.disks));
        new.sweep.retain(|report| old_sizes.contains(&report.disks));
        let shared = old.sizes();
        if shared.is_empty() {
            return Err(Error::NoCommonSize(old_sizes, new_sizes));
        }
        let is_unshared = |disks: &u8| !shared.contains(disks);
        Ok(Self {
            old,
            new,
            sizes_only_in_old: old_sizes.into_iter().filter(is_unshared).collect(),
            sizes_only_in_new: new_sizes.into_iter().filter(is_unshared).collect(),
            is_paired: false,
            basis: Basis::Ranges,
            enough_runs: ENOUGH_RUNS,
            rows: Vec::new(),
        })
    }

    /// How many verdicts are given: one for each row that both sides have, at each size.
    fn verdicts(&self) -> usize {
        let shared_rows = |(old, new): (&Report, &Report)| {
            old.timings.iter().filter(|timing| new.timing(&timing.name).is_some()).count()
        };
        self.reports().map(shared_rows).sum()
    }

    fn judge(mut self) -> Result<Self, Error> {
        let verdicts = self.verdicts();
        let rows = self.reports().flat_map(|(old, new)| {
            let names = old.timings.iter().map(Timing::name);
            names.filter_map(|name| Change::of(name, old, new, self.basis, verdicts))
        });
        self.rows = rows.collect_vec();

        let unpaced = self.disagreeing_baselines().iter().map(|memory| memory.disks).collect_vec();
        for change in &mut self.rows {
            change.is_judged = is_baseline(&change.name) || !unpaced.contains(&change.disks);
        }
        if self.rows.is_empty() { Err(Error::NoCommonContender) } else { Ok(self) }
    }
}

impl Side {
    pub(crate) fn sizes(&self) -> Vec<u8> {
        self.sweep.iter().map(|report| report.disks).collect()
    }

    /// The fewest runs at any size.
    pub(crate) fn runs(&self) -> usize {
        self.sweep.iter().map(Report::runs).min().unwrap_or(0)
    }

    /// The rows that this side has at some size, and `other` lacks at that size.
    pub(crate) fn rows_missing_from(&self, other: &Self) -> Vec<&str> {
        let missing = self.sweep.iter().zip(&other.sweep).flat_map(|(report, other)| {
            report.timings.iter().filter(|timing| other.timing(&timing.name).is_none())
        });
        missing.map(Timing::name).unique().collect()
    }

    /// The rows that were too slow to be timed at some size.
    pub(crate) fn left_out(&self) -> impl Iterator<Item = &Reach> {
        self.sweep.iter().flat_map(|report| &report.left_out).unique_by(|reach| &reach.name)
    }

    pub(crate) fn lacked_a_core(&self) -> bool {
        self.sweep.iter().any(Report::lacked_a_core)
    }
}

impl Change {
    pub(crate) fn verdict(&self) -> Verdict {
        if self.is_judged { self.speed_up.verdict() } else { Verdict::Same }
    }

    /// How much more time the new side takes, in percent.
    pub(crate) fn extra_percent(&self) -> f64 {
        100.0 / self.speed_up.value - 100.0
    }

    /// The most extra time that its interval allows, in percent.
    pub(crate) fn most_extra_percent(&self) -> f64 {
        100.0 / self.speed_up.low - 100.0
    }

    /// Whether it seems to have changed, and `baseline` has moved the same way by over half as much.
    fn is_explained_by(&self, baseline: &Self) -> bool {
        let share = baseline.speed_up.value.ln() / self.speed_up.value.ln();
        self.disks == baseline.disks && self.speed_up.verdict() != Verdict::Same && share > 0.5
    }

    /// The change of the row called `name`, if both reports have it.
    fn of(name: &str, old: &Report, new: &Report, basis: Basis, verdicts: usize) -> Option<Self> {
        let before = old.timing(name)?;
        let after = new.timing(name)?;
        let figures = |report: &Report, timing: &Timing| Figures {
            ns_per_move: timing.ns_per_move,
            ratio_to_textbook: report.ratio_to_textbook(timing),
        };
        let mut old_figures = figures(old, before);
        let mut new_figures = figures(new, after);
        let speed_up = match basis {
            Basis::Pairs => evidence::speed_up_in_pairs(before, after, verdicts)?,
            Basis::RelativeTimes if name != TEXTBOOK => {
                let before = evidence::relative_time(before, old.timing(TEXTBOOK)?);
                let after = evidence::relative_time(after, new.timing(TEXTBOOK)?);
                // The ratios that are shown must be those that the verdict rests on.
                old_figures.ratio_to_textbook = Some(before.value.recip());
                new_figures.ratio_to_textbook = Some(after.value.recip());
                before.over(after, DRIFT)
            }
            // Relative to itself `textbook` never changes, so its row shows the machine's pace.
            Basis::RelativeTimes | Basis::Ranges => {
                Estimate::of_range(before).over(Estimate::of_range(after), DRIFT)
            }
        };
        Some(Self {
            name: name.to_owned(),
            disks: old.disks,
            old: old_figures,
            new: new_figures,
            speed_up,
            is_judged: true,
        })
    }
}
