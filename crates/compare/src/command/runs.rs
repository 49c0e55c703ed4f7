//! Runs in fresh processes: of this program alone, or in pairs with an older build.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use hanoi_terminal::{Progress, say};

use super::flags::MAX_RUNS;
use super::launcher::{Launcher, failure, with_last_words};
use super::plan::Plan;
use crate::changes::{Changes, Side};
use crate::evidence::{ENOUGH_RUNS, Ranking};
use crate::json::read_sweep;
use crate::{Report, words};

/// Runs go on until there are this many, and this much time has passed.
#[derive(Clone, Copy)]
struct Budget {
    runs: usize,
    time: Duration,
}

/// With 21 runs, the ranking of a dozen rows survives two runs that a slow spell has spoilt.
const ALONE: Budget = Budget { runs: 21, time: Duration::from_secs(5) };
const PAIRED: Budget = Budget { runs: 20, time: Duration::from_secs(28) };

/// If the default runs leave the lead unsettled, this many times as many are made in all. That is
/// asked only once, since asking after every run would sooner or later find a winner by chance.
const MORE_IF_UNSETTLED: usize = 3;

/// An old program hangs if it takes this long, and ten times as long as this one besides.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Runs<'a> {
    pub(super) launcher: &'a Launcher<'a>,
    pub(super) plan: Plan,
    /// How many were asked for.
    pub(super) count: Option<usize>,
    /// How long one run of this program may take.
    pub(super) limit: Duration,
}

impl Runs<'_> {
    /// The reports of this program alone.
    pub(super) fn alone(&self) -> Result<Vec<Report>> {
        let is_unsettled = |runs: &[Vec<Report>]| matches!(Report::of_runs(runs).as_deref(), Ok([report]) if Ranking::of(report).is_unsettled());
        let runs = self.repeat(ALONE, Instant::now(), is_unsettled, |_| self.run_this())?;
        Ok(Report::of_runs(&runs)?)
    }

    /// The old side and the new, from runs that are made in pairs.
    pub(super) fn in_pairs_with(&self, old: &Path) -> Result<(Side, Side)> {
        let old_side = |sweep| Side { name: old.to_string_lossy().into(), sweep };
        let new_side = |sweep| Side { name: "this build".into(), sweep };
        let mismatch = || format!("cannot compare with {:?}", old.to_string_lossy());

        // A first pair that does not count sets the time limit, and shows a mismatch at once.
        let start = Instant::now();
        let first = self.run_this()?;
        let limit = PATIENCE + 10 * start.elapsed();
        Changes::between_builds(old_side(self.run_old(old, limit)?), new_side(first))
            .with_context(mismatch)?;

        // Each goes first in half of the pairs, so that a drift of the machine favours neither.
        let pairs = self.repeat(
            PAIRED,
            start,
            |_| false,
            |done| {
                if done.is_multiple_of(2) {
                    let new = self.run_this()?;
                    Ok((self.run_old(old, limit)?, new))
                } else {
                    Ok((self.run_old(old, limit)?, self.run_this()?))
                }
            },
        )?;
        let (old_runs, new_runs): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        let old_sweep = Report::of_runs(&old_runs).with_context(mismatch)?;
        Ok((old_side(old_sweep), new_side(Report::of_runs(&new_runs)?)))
    }

    /// What `make` gives, again and again. It is told how many it has made.
    ///
    /// After Ctrl-C, this is what was finished by then, if that is enough for a report.
    #[expect(clippy::cast_precision_loss, reason = "there are at most 1,000 runs")]
    fn repeat<T>(
        &self,
        default: Budget,
        start: Instant,
        is_unsettled: impl Fn(&[T]) -> bool,
        make: impl Fn(usize) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut may_extend = self.count.is_none();
        let mut budget = self.count.map_or(default, |runs| Budget { runs, time: Duration::ZERO });
        let mut progress = Progress::new();
        let mut finished = Vec::new();
        while finished.len() < MAX_RUNS {
            if finished.len() >= budget.runs && start.elapsed() >= budget.time {
                if !may_extend || !is_unsettled(&finished) {
                    break;
                }
                may_extend = false;
                budget.runs = MORE_IF_UNSETTLED * finished.len();
            }
            match make(finished.len()) {
                Ok(run) => finished.push(run),
                Err(error) if is_interrupt(&error) => {
                    drop(progress);
                    return if tell_of_interrupt(finished.len()) {
                        Ok(finished)
                    } else {
                        Err(error)
                    };
                }
                Err(error) => return Err(error),
            }
            let by_count = finished.len() as f64 / budget.runs as f64;
            progress.show(by_count.min(start.elapsed().div_duration_f64(budget.time)));
        }
        Ok(finished)
    }

    fn run_this(&self) -> Result<Vec<Report>> {
        let run = self.run(&self.launcher.this, self.limit)?;
        run.map_err(|fault| anyhow!("a run of this program {fault}"))
    }

    fn run_old(&self, old: &Path, limit: Duration) -> Result<Vec<Report>> {
        self.run(old, limit)?.map_err(|fault| {
            let kind = match self.launcher.program.subcommand {
                Some(_) => "a `hanoi`",
                None => "a copy of this program",
            };
            anyhow!(
                "the old program {:?} {fault}. Name {kind} that can run `{}`, or save \
                 `--format json` from each build and give both files to --reports",
                old.to_string_lossy(),
                self.launcher.arguments(&self.plan.flags())
            )
        })
    }

    /// One run. The inner error completes a sentence about the program, and says how it failed.
    fn run(&self, path: &Path, limit: Duration) -> Result<Result<Vec<Report>, String>> {
        let finished = match self.launcher.run(path, &self.plan.flags(), limit) {
            Err(hanoi_process::Error::Start(why)) => {
                return Ok(Err(format!("cannot be started ({why})")));
            }
            finished => finished?,
        };
        let fault = match failure(&finished) {
            Some(fault) => fault,
            None => match read_sweep(finished.output.open()?) {
                Ok(sweep) => return Ok(Ok(sweep)),
                Err(why) => format!("printed something else ({why})"),
            },
        };
        Ok(Err(with_last_words(fault, &finished)?))
    }
}

fn is_interrupt(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(hanoi_process::Error::Interrupted))
}

/// Says what becomes of the `finished` runs, and returns whether they are enough for a report.
fn tell_of_interrupt(finished: usize) -> bool {
    let is_enough = finished >= ENOUGH_RUNS;
    let outcome = if is_enough {
        "the report is of those".into()
    } else {
        format!("a report needs {ENOUGH_RUNS}, so none is written")
    };
    say("note", &format!("interrupted after {}: {outcome}", words::counted(finished, "run")));
    is_enough
}
