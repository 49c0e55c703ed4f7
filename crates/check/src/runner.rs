//! Running the program on one size, and judging what it prints.

use std::time::Duration;

use hanoi_judge::{Judge, Options};
use hanoi_notation::printable;
use hanoi_planner::Setup;
use hanoi_process::{Capture, End, Finished, Limits, Sink, Supervisor};

use crate::run::{Outcome, Purpose, Run};
use crate::{Error, Program, count, dropped};

/// Output is a flood beyond this much, and this much more for each move of the shortest solution.
const SPARE_BYTES: u128 = 1 << 20;
const BYTES_A_MOVE: u128 = 1 << 12;
/// No output may take more of the disk than this.
const MOST_BYTES: u64 = 1 << 32;

/// Times are shown to the millisecond, so the program is looked at more often than that.
const POLL: Duration = Duration::from_micros(500);

/// How `#!/usr/bin/env` ends when it finds no interpreter.
const NOT_FOUND_STATUS: i32 = 127;

/// What stays the same from one size to the next.
#[derive(Debug)]
pub(crate) struct Runner<'a> {
    pub(crate) supervisor: &'a Supervisor,
    pub(crate) program: &'a Program,
    pub(crate) options: &'a Options,
    pub(crate) timeout: Duration,
    pub(crate) pegs: usize,
}

impl Runner<'_> {
    /// A run on this many disks, and its standard output.
    pub(crate) fn run(&self, disks: u8, purpose: Purpose) -> Result<(Run, Capture), Error> {
        let (run, output) = self.run_into(Sink::Pipe, disks, purpose)?;
        if dropped::is_possible(&run, &output)? {
            let (again, whole_output) = self.run_into(Sink::File, disks, purpose)?;
            if again.solves() && dropped::explains(&run, &output, &whole_output)? {
                return Ok((again, whole_output));
            }
        }
        Ok((run, output))
    }

    /// Runs `program`, which need not be the one that is checked, within the limits for its size.
    pub(crate) fn execute(
        &self,
        program: &Program,
        disks: u8,
        sink: Sink,
    ) -> Result<Finished, Error> {
        let limits = Limits { time: self.timeout, bytes: self.most_bytes(disks), sink, poll: POLL };
        self.supervisor.run(program.command(disks)?, limits).map_err(|error| match error {
            hanoi_process::Error::Start(why) => program.cannot_start(why),
            other => Error::Process(other),
        })
    }

    pub(crate) fn judge(&self, disks: u8) -> Result<Judge, hanoi_judge::Error> {
        let options = self.options.clone().disks(disks);
        if disks == 0 {
            // There are no moves to show the labels, so the names of the ends cannot be looked up.
            return options.source(None).target(None).judge();
        }
        options.judge()
    }

    fn run_into(&self, sink: Sink, disks: u8, purpose: Purpose) -> Result<(Run, Capture), Error> {
        let judge = self.judge(disks)?;
        let Finished { end, time, processor_time, output, errors, .. } =
            self.execute(self.program, disks, sink)?;
        let outcome = match end {
            End::TimedOut => Outcome::TimedOut(self.timeout),
            End::Flooded => Outcome::Flooded(self.most_bytes(disks)),
            End::Exited(status) if !status.success() => {
                let report = judge.verify(output.open()?);
                let solves =
                    report.is_ok_and(|report| report.moves() > 0 && report.verdict().is_solution());
                Outcome::Crashed { status, solves }
            }
            End::Exited(_) => self.read(&judge, &output, disks)?,
        };
        let error_lines: Vec<_> = errors.last_lines()?.iter().map(|line| printable(line)).collect();
        let is_from_env = error_lines.first().is_some_and(|line| line.contains("env: "));
        let remark = match &outcome {
            Outcome::Crashed { status, .. }
                if status.code() == Some(NOT_FOUND_STATUS) && is_from_env =>
            {
                self.program.script_fault().map(|fault| format!("Its first line, {fault}."))
            }
            Outcome::Judged(_) | Outcome::Unreadable(_) => {
                count::float_remark(&output.start()?, self.fewest_moves(disks))
            }
            _ => None,
        };
        Ok((Run { disks, purpose, time, processor_time, outcome, remark, error_lines }, output))
    }

    /// The outcome for a program that has ended well.
    fn read(&self, judge: &Judge, output: &Capture, disks: u8) -> Result<Outcome, Error> {
        let text = output.start()?;
        let count = self.fewest_moves(disks);
        if count::is_answer(&text, disks, count) {
            return Ok(Outcome::Counted);
        }
        if count::is_number_alone(&text, disks) {
            return Ok(Outcome::NumberAlone(count::fault(&text, disks, count)));
        }
        Ok(match judge.verify(output.open()?) {
            Ok(report) => Outcome::Judged(report.into()),
            Err(error) => Outcome::Unreadable(error),
        })
    }

    fn most_bytes(&self, disks: u8) -> u64 {
        let for_moves = self.fewest_moves(disks).saturating_mul(BYTES_A_MOVE);
        let bytes = u64::try_from(for_moves.saturating_add(SPARE_BYTES)).unwrap_or(u64::MAX);
        bytes.min(MOST_BYTES)
    }

    fn fewest_moves(&self, disks: u8) -> u128 {
        let puzzle = Setup::new().disks(u32::from(disks)).pegs(self.pegs).puzzle();
        puzzle.and_then(|puzzle| puzzle.plan()).map_or(u128::MAX, |plan| plan.move_count())
    }
}
