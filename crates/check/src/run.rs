//! What came of one size.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use hanoi_judge::Report;
use hanoi_notation::printable;

/// One run of the program. It prints as one line.
#[derive(Debug)]
pub struct Run {
    pub(crate) disks: u8,
    pub(crate) time: Duration,
    /// Its processor time where that is known, and otherwise `time`.
    pub(crate) work: Duration,
    pub(crate) outcome: Outcome,
    /// A sentence on something amiss that the outcome does not show.
    pub(crate) remark: Option<String>,
    /// The last lines of its standard error, made safe for a terminal.
    pub(crate) last_words: Vec<String>,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Judged(Box<Report>),
    /// The right number of moves alone, for a tower too tall to list them.
    Counted,
    Unreadable(hanoi_judge::Error),
    Crashed(ExitStatus),
    TimedOut(Duration),
    Flooded(u64),
}

impl Run {
    /// The number of disks.
    pub fn disks(&self) -> u8 {
        self.disks
    }

    /// How long the program ran.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// A verdict of `verify`, or `counted`, `unreadable`, `crashed`, `timed-out` or `flooded`.
    pub fn outcome(&self) -> String {
        match &self.outcome {
            Outcome::Judged(report) => report.verdict().to_string(),
            Outcome::Counted => "counted".into(),
            Outcome::Unreadable(_) => "unreadable".into(),
            Outcome::Crashed(_) => "crashed".into(),
            Outcome::TimedOut(_) => "timed-out".into(),
            Outcome::Flooded(_) => "flooded".into(),
        }
    }

    pub(crate) fn report(&self) -> Option<&Report> {
        if let Outcome::Judged(report) = &self.outcome { Some(report) } else { None }
    }

    pub(crate) fn solves(&self) -> bool {
        self.report().is_some_and(|report| report.verdict().is_solution())
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.report().is_some_and(|report| report.moves() > 0)
    }

    /// What is wrong with the run, as lines.
    pub(crate) fn fault(&self) -> String {
        match &self.outcome {
            Outcome::Judged(report) => report.to_string(),
            Outcome::Counted => {
                "The count is right, but no size has shown its moves: leave out --disks.\n".into()
            }
            Outcome::Unreadable(error) if error.kind() == "several-lists" => {
                "It printed several lists of moves. Print one, for the number it is given.\n".into()
            }
            Outcome::Unreadable(error) => {
                format!("Its output cannot be read: {}\n", printable(&error.to_string()))
            }
            Outcome::Crashed(status) => format!("The program ended with {status}.\n"),
            Outcome::TimedOut(limit) => format!(
                "The program was still running after {limit:?}. Look for a loop that never ends, a \
                 pause, or a wait for more input; or raise --timeout.\n"
            ),
            Outcome::Flooded(limit) => format!(
                "The program wrote more than {} MiB. Look for a loop or a recursion that never ends, \
                 or a large number of disks that is fixed in the code.\n",
                limit >> 20
            ),
        }
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (disks, noun) = (self.disks, if self.disks == 1 { "disk " } else { "disks" });
        write!(f, "{disks:>3} {noun}  {:<10} {:>7.3} s", self.outcome(), self.time.as_secs_f64())
    }
}
