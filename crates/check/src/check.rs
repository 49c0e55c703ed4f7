//! One size after another, until one fails.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::RangeInclusive;
use std::time::Duration;

use hanoi_judge::{Judge, Options, Verdict};
use hanoi_notation::printable;
use hanoi_planner::Setup;

use crate::run::Outcome;
use crate::supervisor::{End, Limits};
use crate::{Program, Run, Summary, Supervisor};

/// A list of three disks is the first to show its shape.
const DEFAULT_SIZES: RangeInclusive<u8> = 3..=24;
/// The default sizes end with the first run that takes this long.
const LONG_ENOUGH: Duration = Duration::from_secs(1);

/// Output is a flood beyond this much, and this much more for each move of the shortest solution.
const SPARE_BYTES: u128 = 1 << 20;
const BYTES_A_MOVE: u128 = 1 << 12;
/// No output may take more of the disk than this.
const MOST_BYTES: u64 = 1 << 32;

/// How much of a program's standard error is shown.
const LAST_BYTES: u64 = 2000;
const LAST_LINES: usize = 10;

/// A check that cannot be made. A program that merely fails is no error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The program with this name cannot be started.
    #[error(
        "cannot run {0:?}: {1}. Name a program on the path, or a file such as ./solver, or put its interpreter first"
    )]
    Start(String, io::Error),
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

    /// The numbers of disks. By default they run from 3 until a run takes a second, or to 24.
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
    /// and after each.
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
        let pegs = self.options.clone().disks(0).judge()?.verify_moves([])?.position().pegs();
        let mut execute = |program: &Program, disks: u8| -> Result<_, Error> {
            let outputs = [tempfile::tempfile()?, tempfile::tempfile()?];
            let limits = Limits { time: self.timeout, bytes: flood(disks, pegs) };
            let ran = supervisor.run(program.command(disks)?, &outputs, limits, &mut clock);
            let name = || program.name.to_string_lossy().into_owned();
            let (end, time) = ran.map_err(|error| Error::Start(name(), error))?;
            Ok((end, time, outputs))
        };
        let (mut runs, mut passes, mut diagnosis) = (Vec::new(), true, None);
        for disks in self.sizes.clone().unwrap_or(DEFAULT_SIZES) {
            let judge: Judge = self.options.clone().disks(disks).judge()?;
            let (end, time, [output, errors]) = execute(&self.program, disks)?;
            let from_the_start = || (&output).rewind().map(|()| &output);
            let outcome = match end {
                End::TimedOut => Outcome::TimedOut(self.timeout),
                End::Flooded => Outcome::Flooded(flood(disks, pegs)),
                End::Exited(status) if !status.success() => Outcome::Crashed(status),
                End::Exited(_) => match judge.verify(from_the_start()?) {
                    Ok(report) => Outcome::Judged(report.into()),
                    Err(error) => Outcome::Unreadable(error),
                },
            };
            let run = Run { disks, time, outcome, last_words: last_words(&errors)? };
            on_run(&run);
            passes = run.verdict().is_some_and(|verdict| self.accepts(verdict));
            if !passes && matches!(run.outcome, Outcome::Judged(_) | Outcome::Unreadable(_)) {
                diagnosis = judge.diagnose(from_the_start);
            }
            runs.push(run);
            if !passes || self.sizes.is_none() && time >= LONG_ENOUGH {
                break;
            }
        }
        let mut solve_time = None;
        if let Some((solve, last)) = self.solve.as_ref().zip(runs.last()).filter(|_| passes) {
            let (end, time, _) = execute(solve, last.disks)?;
            solve_time = matches!(end, End::Exited(status) if status.success()).then_some(time);
        }
        Ok(Summary { runs, passes, diagnosis, solve_time, moves_double: pegs == 3 })
    }

    fn accepts(&self, verdict: Verdict) -> bool {
        verdict == Verdict::Optimal || verdict.is_solution() && !self.require_optimal
    }
}

/// The most bytes that a program may write.
fn flood(disks: u8, pegs: usize) -> u64 {
    let plan = Setup::new().disks(u32::from(disks)).pegs(pegs).puzzle().and_then(|it| it.plan());
    let moves = plan.map_or(u128::MAX, |plan| plan.move_count());
    let bytes = moves.saturating_mul(BYTES_A_MOVE).saturating_add(SPARE_BYTES);
    u64::try_from(bytes).map_or(MOST_BYTES, |bytes| bytes.min(MOST_BYTES))
}

fn last_words(mut errors: &File) -> io::Result<Vec<String>> {
    errors.seek(SeekFrom::Start(errors.metadata()?.len().saturating_sub(LAST_BYTES)))?;
    let mut bytes = Vec::new();
    errors.take(LAST_BYTES).read_to_end(&mut bytes)?;
    let mut lines: Vec<String> =
        String::from_utf8_lossy(&bytes).trim_end().lines().map(printable).collect();
    Ok(lines.split_off(lines.len().saturating_sub(LAST_LINES)))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// The recursion, in the shell.
    const SOLVER: &str = r#"f() { [ $1 = 0 ] || { f $(($1-1)) $2 $4 $3; echo "$2 $4"; f $(($1-1)) $3 $2 $4; }; }
        f {n} 1 2 3"#;

    /// Checks the solver by a clock on which run k takes 300 ms to start, and `growth`ᵏ × 10 ms more.
    fn timed(growth: u32) -> Summary {
        let (mut now, mut readings) = (Duration::ZERO, 0);
        let clock = || {
            now +=
                Duration::from_millis(300) + Duration::from_millis(10) * growth.pow(readings / 2);
            readings += 1;
            now
        };
        let check = Check::new(Program::new("sh", ["-c", SOLVER]), Options::new(), Duration::MAX);
        check.run(&Supervisor::default(), clock, |_| {}).unwrap()
    }

    #[test]
    fn sizes_run_from_three_until_one_takes_a_second() {
        assert!(timed(2).runs().iter().map(Run::disks).eq(3..=10));
    }

    #[test]
    fn only_a_growth_of_about_four_gets_a_pointer_to_the_scan() {
        let [doubling, scanning] = [2, 4].map(timed);
        assert_eq!([doubling.growth(), scanning.growth()], [Some(2.0), Some(4.0)]);
        assert!(
            doubling.to_string().contains("best possible")
                && !doubling.to_string().contains("scan")
        );
        assert!(scanning.to_string().contains("Look for a scan"));
    }
}
