//! Runs in fresh processes, until there are enough.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use hanoi_terminal::{Progress, say};

use super::cores;
use super::evidence::ENOUGH_RUNS;
use super::json::read_sweep;
use super::plan::Plan;
use super::ranking::Ranking;
use super::report::{Report, row_names};
use crate::launcher::{Launcher, failure, with_last_words};
use crate::{names, words};

/// The most runs, whether asked for or made by default.
pub(crate) const MAX_RUNS: usize = 1000;

/// Runs go on until there are this many, and this much time has passed.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub(crate) runs: usize,
    pub(crate) time: Duration,
}

/// With 21 runs, the ranking of a dozen rows survives two runs that a slow spell has spoilt.
const ALONE: Budget = Budget { runs: 21, time: Duration::from_secs(5) };

/// If the default runs leave the question unsettled, this many times as many are made in all. That
/// is asked only once, since asking after every run would sooner or later find an answer by chance.
const MORE_IF_UNSETTLED: usize = 3;

pub(crate) struct Runs<'a> {
    pub(crate) launcher: &'a Launcher<'a>,
    /// How many were asked for.
    pub(crate) count: Option<usize>,
    /// How long one run of this program may take.
    pub(crate) limit: Duration,
}

impl Runs<'_> {
    /// The reports of this program alone.
    pub(crate) fn alone(&self, plan: &Plan) -> Result<Vec<Report>> {
        let mut looks = Vec::new();
        let runs = self.repeat(ALONE, Instant::now(), is_lead_unsettled, |_| {
            let run = self.of_this_program(plan)?;
            if row_names(&run).into_iter().any(names::may_use_threads) {
                looks.extend(cores::is_one_taken(plan.most_threads()));
            }
            Ok(run)
        })?;
        let mut sweep = Report::of_runs(&runs)?;
        for report in &mut sweep {
            report.origin.core_was_taken = cores::was_one_taken(&looks);
        }
        Ok(sweep)
    }

    /// What `make` gives, again and again. It is told how many it has made.
    ///
    /// After Ctrl-C, this is what was finished by then, if that is enough for a report.
    #[expect(clippy::cast_precision_loss, reason = "there are at most 1,000 runs")]
    pub(crate) fn repeat<T>(
        &self,
        default: Budget,
        start: Instant,
        is_unsettled: impl Fn(&[T]) -> bool,
        mut make: impl FnMut(usize) -> Result<T>,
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
                // Any other signal is from a program that gave up, and expects no file to change.
                Err(error) if self.launcher.supervisor.is_interrupted_by_ctrl_c() => {
                    drop(progress);
                    return if tell_of_ctrl_c(finished.len()) { Ok(finished) } else { Err(error) };
                }
                Err(error) => return Err(error),
            }
            let by_count = finished.len() as f64 / budget.runs as f64;
            progress.show(by_count.min(start.elapsed().div_duration_f64(budget.time)));
        }
        Ok(finished)
    }

    pub(crate) fn of_this_program(&self, plan: &Plan) -> Result<Vec<Report>> {
        let run = self.of_program(&self.launcher.this, plan, self.limit)?;
        run.map_err(|fault| anyhow!("a run of this program {fault}"))
    }

    /// One run. The inner error completes a sentence about the program, and says how it failed.
    pub(crate) fn of_program(
        &self,
        path: &Path,
        plan: &Plan,
        limit: Duration,
    ) -> Result<Result<Vec<Report>, String>> {
        let finished = match self.launcher.run(path, &plan.flags(), limit) {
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

/// A sweep is never unsettled, since one of its many sizes would nearly always be.
fn is_lead_unsettled(runs: &[Vec<Report>]) -> bool {
    match Report::of_runs(runs).as_deref() {
        Ok([report]) => Ranking::of(report).is_unsettled(),
        _ => false,
    }
}

/// Says what becomes of the `finished` runs, and returns whether they are enough for a report.
fn tell_of_ctrl_c(finished: usize) -> bool {
    let is_enough = finished >= ENOUGH_RUNS;
    let outcome = if is_enough {
        "the report is of those".into()
    } else {
        format!("a report needs {ENOUGH_RUNS}, so none is written")
    };
    say("note", &format!("interrupted after {}: {outcome}", words::counted(finished, "run")));
    is_enough
}
