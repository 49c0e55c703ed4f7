//! What came of one size.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use hanoi_judge::{Report, Verdict};
use hanoi_notation::printable;
use serde::{Serialize, Serializer};
use serde_json::json;

/// One run of the program. It prints as one line.
#[derive(Debug)]
pub struct Run {
    pub(crate) disks: u8,
    pub(crate) purpose: Purpose,
    pub(crate) time: Duration,
    pub(crate) processor_time: Duration,
    pub(crate) outcome: Outcome,
    /// A sentence on something amiss that the outcome does not show.
    pub(crate) remark: Option<String>,
    /// The last lines of its standard error, made safe for a terminal.
    pub(crate) error_lines: Vec<String>,
}

/// Why a size is run, which decides what it takes to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The output must be a solution.
    Judge,
    /// The same, with the labels and the pegs that taller towers have shown. An output that cannot
    /// be read is excused, since one move or three cannot show an unknown notation.
    BaseCase,
    /// It helps to explain another size's failure, and is not marked itself.
    Trial,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Judged(Box<Report>),
    /// The right number of moves alone, for a tower too tall to list them.
    Counted,
    /// Any other number alone, and what is wrong with it.
    NumberAlone(String),
    Unreadable(hanoi_judge::Error),
    /// Any status but 0, and whether the output is a solution all the same.
    Crashed {
        status: ExitStatus,
        solves: bool,
    },
    TimedOut(Duration),
    Flooded(u64),
}

impl Run {
    /// The outcome's name: a verdict of `verify`, or one of five others.
    fn outcome_name(&self) -> String {
        match &self.outcome {
            Outcome::Judged(report) => report.verdict().to_string(),
            Outcome::Counted => "counted".into(),
            Outcome::NumberAlone(_) | Outcome::Unreadable(_) => "unreadable".into(),
            Outcome::Crashed { .. } => "crashed".into(),
            Outcome::TimedOut(_) => "timed-out".into(),
            Outcome::Flooded(_) => "flooded".into(),
        }
    }

    pub(crate) fn report(&self) -> Option<&Report> {
        if let Outcome::Judged(report) = &self.outcome { Some(report) } else { None }
    }

    pub(crate) fn is_excused(&self) -> bool {
        self.purpose == Purpose::BaseCase && matches!(self.outcome, Outcome::Unreadable(_))
    }

    pub(crate) fn solves(&self) -> bool {
        self.report().is_some_and(|report| report.verdict().is_solution())
    }

    pub(crate) fn is_optimal(&self) -> bool {
        self.report().is_some_and(|report| report.verdict() == Verdict::Optimal)
    }

    pub(crate) fn is_counted(&self) -> bool {
        matches!(self.outcome, Outcome::Counted)
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.report().is_some_and(|report| report.moves() > 0 || report.fault().is_some())
    }

    /// What is wrong with a run that has failed.
    pub(crate) fn fault(&self) -> String {
        match &self.outcome {
            Outcome::Judged(report) => report.to_string().trim_end().into(),
            Outcome::Counted => {
                "The count is right, but no size has shown its moves: leave out --disks.".into()
            }
            Outcome::NumberAlone(fault) => fault.clone(),
            Outcome::Unreadable(error) if error.kind() == "several-lists" => {
                "It printed several lists of moves. Print one, for the number it is given.".into()
            }
            Outcome::Unreadable(error) => {
                format!("Its output cannot be read: {}", printable(&error.to_string()))
            }
            Outcome::Crashed { status, solves: false } => {
                format!("The program ended with {status}.")
            }
            Outcome::Crashed { status, solves: true } => {
                let fault = format!("The moves are right, but the program ended with {status}.");
                // With a signal or a message, the status is no accident.
                if status.code().is_none() || !self.error_lines.is_empty() {
                    return fault;
                }
                format!(
                    "{fault}\nMake it return 0: in C, write `int main` and end it with `return 0;`."
                )
            }
            Outcome::TimedOut(limit) => format!(
                "The program was still running after {limit:?}. Look for a loop that never ends, a \
                 pause, or a wait for more input; or raise --timeout."
            ),
            Outcome::Flooded(limit) => format!(
                "The program wrote more than {} MiB. Look for a loop or a recursion that never ends, \
                 or a large number of disks that is fixed in the code.",
                limit >> 20
            ),
        }
    }
}

/// The timed sizes among `runs`: those that were judged, and solved with a list of moves.
pub(crate) fn timed(runs: &[Run]) -> impl Iterator<Item = &Run> {
    runs.iter().filter(|run| run.purpose == Purpose::Judge && run.solves())
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.disks == 1 { "disk " } else { "disks" };
        let seconds = self.time.as_secs_f64();
        write!(f, "{:>3} {noun}  {:<10} {seconds:>7.3} s", self.disks, self.outcome_name())?;
        match self.purpose {
            Purpose::Trial => f.write_str("  (a trial, to find the cause)"),
            Purpose::BaseCase if self.is_excused() => {
                f.write_str("  (not marked: a list this short is not always readable)")
            }
            _ => Ok(()),
        }
    }
}

impl Serialize for Run {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seconds = self.time.as_secs_f64();
        json!({"disks": self.disks, "outcome": self.outcome_name(), "seconds": seconds})
            .serialize(serializer)
    }
}
