//! What came of one size.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use hanoi_judge::{Report, Verdict};
use hanoi_notation::printable;

/// One run of the program. It prints as one line.
#[derive(Debug)]
pub struct Run {
    pub(crate) disks: u8,
    pub(crate) time: Duration,
    pub(crate) outcome: Outcome,
    /// The last lines of its standard error, made safe for a terminal.
    pub(crate) last_words: Vec<String>,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Judged(Box<Report>),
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

    /// A verdict of `verify`, or `unreadable`, `crashed`, `timed-out` or `flooded`.
    pub fn outcome(&self) -> String {
        match &self.outcome {
            Outcome::Judged(report) => report.verdict().to_string(),
            Outcome::Unreadable(_) => "unreadable".into(),
            Outcome::Crashed(_) => "crashed".into(),
            Outcome::TimedOut(_) => "timed-out".into(),
            Outcome::Flooded(_) => "flooded".into(),
        }
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        if let Outcome::Judged(report) = &self.outcome { Some(report.verdict()) } else { None }
    }

    /// What is wrong with the run, as lines.
    pub(crate) fn fault(&self) -> String {
        let what = match &self.outcome {
            Outcome::Judged(report) => report.to_string(),
            Outcome::Unreadable(error) => {
                format!("Its output cannot be read: {}\n", printable(&error.to_string()))
            }
            Outcome::Crashed(status) => format!("The program ended with {status}.\n"),
            Outcome::TimedOut(limit) => format!(
                "The program was still running after {limit:?}. Look for a loop that never ends, or \
                 a wait for more input; or raise --timeout.\n"
            ),
            Outcome::Flooded(limit) => format!(
                "The program wrote more than {} MiB. Look for a loop or a recursion that never ends.\n",
                limit >> 20
            ),
        };
        match &self.last_words[..] {
            [] => what,
            lines => format!("{what}\nThe end of its standard error:\n  {}\n", lines.join("\n  ")),
        }
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (disks, noun) = (self.disks, if self.disks == 1 { "disk " } else { "disks" });
        write!(f, "{disks:>3} {noun}  {:<10} {:>7.3} s", self.outcome(), self.time.as_secs_f64())
    }
}
