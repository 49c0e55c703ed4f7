//! What to run after a failure. Each offer is one whole command, and none of them is run here.

use std::ops::RangeInclusive;

use hanoi_judge::{Label, Report};
use hanoi_process::Capture;

use crate::diagnosis::{Cause, Task};
use crate::driver::driver;
use crate::run::{Outcome, Run};
use crate::{Program, sizes};

/// Output of more lines than this is not a usage message.
const USAGE_LINES: usize = 4;

/// Another `hanoi check` to try: the user's own, with these flags and this program instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What it is for, as in `To repeat it`.
    pub purpose: &'static str,
    /// Each flag, such as `--to`, and its value.
    pub flags: Vec<(&'static str, String)>,
    /// The program to check.
    pub program: Program,
}

/// What is known about a check that has failed.
#[derive(Debug)]
pub(crate) struct Failure<'a> {
    pub(crate) program: &'a Program,
    /// The sizes that the user asked for, if any.
    pub(crate) asked: Option<&'a RangeInclusive<u8>>,
    pub(crate) passed: &'a [Run],
    pub(crate) failed: &'a Run,
    pub(crate) output: &'a Capture,
    pub(crate) cause: Option<&'a Cause>,
    /// The report on a taller tower, if the run was judged with the pegs that it had shown.
    pub(crate) shown: Option<&'a Report>,
}

impl Failure<'_> {
    /// The one command that is most likely to do better, if any, and the one that repeats the failure.
    pub(crate) fn offers(&self) -> Vec<Offer> {
        let better = self
            .for_the_task_it_solves()
            .or_else(|| self.for_fewer_sizes())
            .or_else(|| self.for_larger_sizes())
            .or_else(|| self.for_another_call());
        let mut flags = vec![("--disks", self.failed.disks.to_string())];
        if let Some(shown) = self.shown.filter(|_| self.failed.report().is_some()) {
            flags.extend(flags_for_pegs_of(shown));
        }
        better.into_iter().chain([self.offer("To repeat it", flags)]).collect()
    }

    fn for_the_task_it_solves(&self) -> Option<Offer> {
        match self.cause? {
            Cause::FixedSize(task) => {
                let mut flags = vec![("--disks", task.disks.to_string())];
                flags.extend(peg_flags(task));
                Some(self.offer("To mark it on that task alone", flags))
            }
            Cause::OtherPegs(task) => Some(self.offer("To mark it on those pegs", peg_flags(task))),
            Cause::Mistake(_) | Cause::PrintsNothing => None,
        }
    }

    /// A right program may pause after each move, or refuse a tall tower.
    fn for_fewer_sizes(&self) -> Option<Offer> {
        let first = self.passed.first()?.disks;
        let disks = self.failed.disks;
        let is_too_slow = matches!(self.failed.outcome, Outcome::TimedOut(_));
        let is_optional = self.asked.is_none() && disks > *sizes::ALWAYS.end();
        let may_be_a_limit = is_too_slow || is_optional && !self.failed.has_moves();
        if !may_be_a_limit || disks < first || disks > sizes::TALLEST_LISTED {
            return None;
        }
        let flags = vec![("--disks", format!("{first}..{}", disks - 1))];
        Some(self.offer("To mark it only on the sizes that passed", flags))
    }

    fn for_larger_sizes(&self) -> Option<Offer> {
        let first = *sizes::ALWAYS.start();
        let is_unreadable = matches!(self.failed.outcome, Outcome::Unreadable(_));
        if !is_unreadable || self.failed.disks >= first || self.cause.is_some() {
            return None;
        }
        let last = first.max(*self.asked?.end());
        let flags = vec![("--disks", format!("{first}..{last}"))];
        Some(self.offer("To give it enough moves to show their notation (untried)", flags))
    }

    /// A program that has shown no move may never have got its number.
    fn for_another_call(&self) -> Option<Offer> {
        if self.passed.iter().chain([self.failed]).any(Run::has_moves) {
            return None;
        }
        if self.cause == Some(&Cause::PrintsNothing)
            && let Some(program) = driver(self.program)
        {
            return Some(Offer {
                purpose: "To call its solution(n) (untried)",
                flags: vec![],
                program,
            });
        }
        // One that ends without a word may be writing its moves to its last argument.
        let is_silent =
            self.cause == Some(&Cause::PrintsNothing) && self.failed.error_lines.is_empty();
        let output_lines = self.output.start().ok()?.lines().count();
        let has_its_number = self.program.has_placeholder()
            || matches!(
                self.failed.outcome,
                Outcome::Counted | Outcome::NumberAlone(_) | Outcome::Crashed { solves: true, .. }
            )
            || output_lines > USAGE_LINES;
        if is_silent || has_its_number || matches!(self.failed.outcome, Outcome::TimedOut(_)) {
            return None;
        }
        let purpose = "To give it the number of disks as an argument (untried)";
        Some(Offer { purpose, flags: vec![], program: self.program.with_placeholder() })
    }

    fn offer(&self, purpose: &'static str, flags: Vec<(&'static str, String)>) -> Offer {
        Offer { purpose, flags, program: self.program.clone() }
    }
}

fn flags_for_pegs_of(report: &Report) -> Vec<(&'static str, String)> {
    let labels = report.labels();
    let names: Vec<&str> = labels.iter().map(Label::as_str).collect();
    let ends = [("--from", report.source()), ("--to", report.target())];
    let ends =
        ends.into_iter().filter_map(|(flag, peg)| Some((flag, labels.get(peg?)?.to_string())));
    [("--labels", names.join(","))].into_iter().chain(ends).collect()
}

fn peg_flags(task: &Task) -> Vec<(&'static str, String)> {
    let values = [
        ("--pegs", task.pegs.map(|pegs| pegs.to_string())),
        ("--from", task.source.clone()),
        ("--to", task.target.clone()),
    ];
    values.into_iter().filter_map(|(flag, value)| Some((flag, value?))).collect()
}
