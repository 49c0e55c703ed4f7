//! Running a program on one size, and judging what it prints.

use std::time::Duration;

use hanoi_judge::{Judge, Options, ReadError};
use hanoi_planner::Setup;

use crate::capture::Capture;
use crate::run::Outcome;
use crate::supervisor::{End, Ended, PIPE_BYTES, Terms};
use crate::{Error, Program, Run, Supervisor, count};

/// Output is a flood beyond this much, and this much more for each move of the shortest solution.
const SPARE_BYTES: u128 = 1 << 20;
const BYTES_A_MOVE: u128 = 1 << 12;
/// No output may take more of the disk than this.
const MOST_BYTES: u64 = 1 << 32;

type Clock<'a> = &'a mut dyn FnMut() -> Duration;
/// A run, and its standard output.
type Ran = (Run, Capture);

#[derive(Debug)]
pub(crate) struct Runner<'a> {
    pub(crate) supervisor: &'a Supervisor,
    pub(crate) options: &'a Options,
    pub(crate) timeout: Duration,
    pub(crate) pegs: usize,
}

impl Runner<'_> {
    pub(crate) fn run(&self, program: &Program, disks: u8, clock: Clock<'_>) -> Result<Ran, Error> {
        let terms = self.terms(disks);
        let piped = self.run_on(program, terms, clock)?;
        let has_ended = !matches!(piped.0.outcome, Outcome::TimedOut(_) | Outcome::Flooded(_));
        if has_ended && !piped.0.solves() && piped.1.open()?.metadata()?.len() >= PIPE_BYTES {
            // At `process.exit()`, Node.js drops what a full pipe has not taken. A file takes all.
            let filed = self.run_on(program, Terms { is_piped: false, ..terms }, clock)?;
            return Ok(if filed.0.solves() { filed } else { piped });
        }
        Ok(piped)
    }

    /// A run that is neither timed nor reported. One that cannot be made shows nothing.
    pub(crate) fn trial(&self, program: &Program, disks: u8) -> Option<Ran> {
        self.run(program, disks, &mut || Duration::ZERO).ok()
    }

    pub(crate) fn judge(&self, disks: u8) -> Result<Judge, hanoi_judge::Error> {
        let options = self.options.clone().disks(disks);
        // With no moves, nothing shows the labels that the names of the ends are among.
        if disks == 0 { options.source(None).target(None) } else { options }.judge()
    }

    pub(crate) fn terms(&self, disks: u8) -> Terms {
        let bytes = self.count(disks).saturating_mul(BYTES_A_MOVE).saturating_add(SPARE_BYTES);
        let bytes = u64::try_from(bytes).map_or(MOST_BYTES, |bytes| bytes.min(MOST_BYTES));
        Terms { disks, is_piped: true, time: self.timeout, bytes }
    }

    /// The moves of the shortest solution.
    fn count(&self, disks: u8) -> u128 {
        let puzzle = Setup::new().disks(u32::from(disks)).pegs(self.pegs).puzzle();
        puzzle.and_then(|it| it.plan()).map_or(u128::MAX, |plan| plan.move_count())
    }

    fn run_on(&self, program: &Program, terms: Terms, clock: Clock<'_>) -> Result<Ran, Error> {
        let (disks, judge) = (terms.disks, self.judge(terms.disks)?);
        let Ended { end, time, work, output, errors } =
            self.supervisor.run(program, terms, clock)?;
        let (start, count, last_words) = (output.start()?, self.count(disks), errors.last_lines()?);
        let outcome = match end {
            End::TimedOut => Outcome::TimedOut(terms.time),
            End::Flooded => Outcome::Flooded(terms.bytes),
            End::Exited(status) if !status.success() => Outcome::Crashed(status),
            End::Exited(_) if count::is_answer(&start, disks, count) => Outcome::Counted,
            // The reader would take the parts of `2.09715e+06` for pegs.
            End::Exited(_) if start.contains('.') && start.parse::<f64>().is_ok() => {
                Outcome::Unreadable(ReadError::NoMoves.into())
            }
            End::Exited(_) => match judge.verify(output.open()?) {
                Ok(report) => Outcome::Judged(report.into()),
                Err(error) => Outcome::Unreadable(error),
            },
        };
        let remark = match (&outcome, &last_words[..]) {
            // This is how `#!/usr/bin/env` ends when it finds no interpreter.
            (Outcome::Crashed(status), [first, ..])
                if status.code() == Some(127) && first.contains("env: ") =>
            {
                program.script_fault().map(|fault| format!("Its first line, {fault}."))
            }
            (Outcome::Judged(_) | Outcome::Unreadable(_), _) => count::remark(&start, disks, count),
            _ => None,
        };
        Ok((Run { disks, time, work, outcome, remark, last_words }, output))
    }
}
