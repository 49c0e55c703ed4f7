//! Two builds or two saved reports side by side: what has changed, and what is only noise.

use itertools::Itertools;

use crate::evidence::{self, ENOUGH_RUNS, Estimate, Verdict};
use crate::names::TEXTBOOK;
use crate::{Error, Report, Timing};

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
        changes.enough_runs = evidence::enough_pairs(changes.verdicts());
        if changes.old.runs() >= changes.enough_runs {
            changes.basis = Basis::Pairs;
        }
        changes.judge()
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
}

impl Change {
    pub(crate) fn verdict(&self) -> Verdict {
        self.speed_up.verdict()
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
                evidence::speed_up_in_relative_times(before, after)
            }
            // Relative to itself `textbook` never changes, so its row shows the machine's pace.
            Basis::RelativeTimes | Basis::Ranges => evidence::speed_up_in_ranges(before, after),
        };
        let name = name.to_owned();
        Some(Self { name, disks: old.disks, old: old_figures, new: new_figures, speed_up })
    }
}
