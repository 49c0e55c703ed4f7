//! One size after another, until one fails.

use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

use hanoi_judge::{Options, Verdict};

use crate::run::Outcome;
use crate::runner::Runner;
use crate::supervisor::End;
use crate::{Program, Run, Summary, Supervisor};

/// A list of three disks is the first to show its shape.
const DEFAULT_SIZES: RangeInclusive<u8> = 3..=24;
/// The default sizes end with the first run that takes this long.
const LONG_ENOUGH: Duration = Duration::from_secs(1);
/// But never before this size: a slow start must not hide a mistake that needs a taller tower.
const ALWAYS_TRIED: u8 = 8;

/// A check that cannot be made. A program that merely fails is no error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The program with this name cannot be started.
    #[error(
        "cannot run {0:?}: {1}. Name a program on the path, or a file such as ./solver, or put its interpreter first"
    )]
    Start(String, io::Error),
    /// The script with this name has a `#!` line that does not work, for this reason.
    #[error("cannot run {0:?}: its first line, {1}")]
    Interpreter(String, String),
    /// The program's output cannot be kept.
    #[error("cannot keep the program's output: {0}. Set TMPDIR to a folder that you may write in")]
    Output(#[from] io::Error),
    /// The options contradict each other.
    #[error(transparent)]
    Options(#[from] hanoi_judge::Error),
}

/// A program, and what is asked of it.
#[derive(Clone, Debug)]
pub struct Check {
    program: Program,
    options: Options,
    sizes: Option<RangeInclusive<u8>>,
    timeout: Duration,
    require_optimal: bool,
    solve: Option<Program>,
}

impl Check {
    /// A check of `program`. `options` give the puzzle but for its disks; unless they name the
    /// ends, the tower must go from the first peg to the last.
    pub fn new(program: Program, options: Options, timeout: Duration) -> Self {
        let options = options.first_to_last(true);
        Self { program, options, sizes: None, timeout, require_optimal: false, solve: None }
    }

    /// The numbers of disks. By default they run from 3 to 8, and on until a run takes a second,
    /// or to 24.
    pub fn sizes(self, sizes: impl Into<Option<RangeInclusive<u8>>>) -> Self {
        Self { sizes: sizes.into(), ..self }
    }

    /// Whether a solution that is not the shortest fails. By default it passes.
    pub fn require_optimal(self, require_optimal: bool) -> Self {
        Self { require_optimal, ..self }
    }

    /// How to run `hanoi solve`, to time it beside a program that passes.
    pub fn beside(self, solve: impl Into<Option<Program>>) -> Self {
        Self { solve: solve.into(), ..self }
    }

    /// Makes the runs, and tells `on_run` of each as it ends. It reads the time from `clock`, before
    /// and after each. After a failure, it may run the program a few more times to find the cause.
    ///
    /// # Errors
    ///
    /// If the options contradict each other, or the program cannot be started.
    pub fn run(
        &self,
        supervisor: &Supervisor,
        mut clock: impl FnMut() -> Duration,
        mut on_run: impl FnMut(&Run),
    ) -> Result<Summary, Error> {
        let (program, options) = (&self.program, &self.options);
        options.clone().judge()?;
        let empty = options.clone().source(None).target(None).disks(0).judge()?.verify_moves([])?;
        let pegs = empty.position().pegs();
        let runner = Runner { supervisor, options, timeout: self.timeout, pegs };
        let (mut runs, mut passes, mut cause, mut other_call) = (Vec::new(), true, None, None);
        for disks in self.sizes.clone().unwrap_or(DEFAULT_SIZES) {
            let (run, output) = runner.run(program, disks, &mut clock)?;
            on_run(&run);
            let is_counted = matches!(run.outcome, Outcome::Counted);
            let is_long = self.sizes.is_none() && disks >= ALWAYS_TRIED && run.time >= LONG_ENOUGH;
            passes = self.accepts(&run) || is_counted && runs.iter().any(Run::has_moves);
            runs.push(run);
            if !passes {
                cause = runner.cause(program, &runs, &output);
                other_call = crate::diagnosis::other_call(program, &runs, cause);
            }
            if !passes || is_counted || is_long {
                break;
            }
        }
        let mut summary = Summary { runs, passes, cause, other_call, solve_time: None, pegs };
        if let Some((solve, last)) = self.solve.as_ref().zip(summary.timed().last()) {
            let ended = supervisor.run(solve, runner.terms(last.disks), &mut clock)?;
            let is_done = matches!(ended.end, End::Exited(status) if status.success());
            summary.solve_time = is_done.then_some(ended.time);
        }
        Ok(summary)
    }

    fn accepts(&self, run: &Run) -> bool {
        let is_optimal = run.report().is_some_and(|report| report.verdict() == Verdict::Optimal);
        is_optimal || run.solves() && !self.require_optimal
    }
}
