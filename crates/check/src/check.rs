//! One size after another, until one fails.

use std::ops::RangeInclusive;
use std::time::Duration;

use hanoi_judge::Options;
use hanoi_process::{End, Sink, Supervisor};

use crate::advice::Failure;
use crate::diagnosis::diagnose;
use crate::run::{Purpose, Run, timed};
use crate::runner::Runner;
use crate::summary::{Failed, Passed, Summary};
use crate::{Error, Program, sizes};

/// A program, and what is asked of it.
#[derive(Clone, Debug)]
pub struct Check {
    /// The program to check.
    pub program: Program,
    /// The puzzle, but for its disks. Unless they name the ends, the tower must go from the first peg
    /// to the last.
    pub options: Options,
    /// The numbers of disks, or `None` to choose them by how the program does.
    pub sizes: Option<RangeInclusive<u8>>,
    /// How long one run may take.
    pub timeout: Duration,
    /// Whether a solution that is not the shortest fails.
    pub require_optimal: bool,
    /// How to run `hanoi solve`, to time it beside a program that passes.
    pub hanoi_solve: Option<Program>,
}

impl Check {
    /// Makes the runs, and tells `on_run` of each as it ends. After a failure it may try one more
    /// size, to find the cause.
    ///
    /// # Errors
    ///
    /// If the options contradict each other, or the program cannot be started.
    pub fn run(
        &self,
        supervisor: &Supervisor,
        mut on_run: impl FnMut(&Run),
    ) -> Result<Summary, Error> {
        let program = &self.program;
        let options = &self.options.clone().first_to_last(true);
        let pegs = peg_count(options)?;
        let runner = Runner { supervisor, program, options, timeout: self.timeout, pegs };
        let asked = self.sizes.as_ref();

        let mut runs = Vec::new();
        while let Some((disks, purpose)) = sizes::next(asked, &runs, self.timeout) {
            let tallest = runs.iter().max_by_key(|run: &&Run| run.disks).and_then(Run::report);
            let shown = tallest.filter(|_| purpose == Purpose::BaseCase);
            let with_shown = shown.map(|report| options.clone().like(report));
            let runner = Runner { options: with_shown.as_ref().unwrap_or(options), ..runner };
            let (run, output) = runner.run(disks, purpose)?;
            on_run(&run);
            if self.accepts(&run, &runs) {
                runs.push(run);
                continue;
            }
            let diagnosis = diagnose(&runner, &runs, &run, &output);
            diagnosis.trial.iter().for_each(on_run);
            let cause = diagnosis.cause.as_ref();
            let failure = Failure {
                program,
                asked,
                passed: &runs,
                failed: &run,
                output: &output,
                cause,
                shown,
            };
            let offers = failure.offers();
            let has_placeholder = program.has_placeholder();
            return Ok(Summary::of_failure(
                runs,
                Failed { run, diagnosis, offers, has_placeholder },
            ));
        }
        let solve_time = self.time_hanoi_solve(&runner, &runs)?;
        Ok(Summary::of_pass(runs, Passed { pegs, solve_time }))
    }

    fn accepts(&self, run: &Run, earlier: &[Run]) -> bool {
        if run.is_excused() {
            return true;
        }
        if run.is_counted() {
            // The count alone does not show that the program can solve anything.
            return earlier.iter().any(Run::has_moves);
        }
        if self.require_optimal { run.is_optimal() } else { run.solves() }
    }

    /// The time of `hanoi solve` on the last of `runs` that listed its moves.
    fn time_hanoi_solve(
        &self,
        runner: &Runner<'_>,
        runs: &[Run],
    ) -> Result<Option<Duration>, Error> {
        let (Some(solve), Some(last)) = (&self.hanoi_solve, timed(runs).last()) else {
            return Ok(None);
        };
        let finished = runner.execute(solve, last.disks, Sink::Pipe)?;
        let is_done = matches!(finished.end, End::Exited(status) if status.success());
        Ok(is_done.then_some(finished.time))
    }
}

/// The number of pegs that `options` mean. This also shows, before any run, whether they agree.
fn peg_count(options: &Options) -> Result<usize, Error> {
    options.clone().judge()?;
    let no_disks = options.clone().source(None).target(None).disks(0);
    Ok(no_disks.judge()?.verify_moves([])?.position().pegs())
}
