//! What came of all the sizes, for people and as JSON.

use std::fmt;
use std::time::Duration;

use hanoi_judge::Mistake;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::diagnosis::Cause;
use crate::growth::growth;
use crate::run::Outcome;
use crate::{Program, Run};

/// A growth nearer to 4 than to 2 points to a scan.
const SCAN_GROWTH: f64 = 3.0;

const NOT_CALLED: &str = "\
It printed nothing. If it only defines a function, add a line that calls it, such as Python's
`print(solution(int(input())))`. The number comes on standard input, or in place of {n}.";

/// The outcome of a [`Check`](crate::Check). It prints as what follows the lines of the runs, and
/// serialises as the object that `hanoi check --json` prints.
#[derive(Debug)]
pub struct Summary {
    pub(crate) runs: Vec<Run>,
    pub(crate) passes: bool,
    pub(crate) cause: Option<Cause>,
    pub(crate) other_call: Option<Program>,
    /// The time of `hanoi solve` on the last size with moves.
    pub(crate) solve_time: Option<Duration>,
    pub(crate) pegs: usize,
}

impl Summary {
    /// Whether every size passed.
    pub fn passes(&self) -> bool {
        self.passes
    }

    /// The runs, in order. Only the last can have failed.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The classic mistake that explains the failure, if one does.
    pub fn diagnosis(&self) -> Option<Mistake> {
        if let Cause::Classic(mistake) = self.cause? { Some(mistake) } else { None }
    }

    /// The number of disks that the program solves whatever it is given, if that is why it fails.
    pub fn fixed_disks(&self) -> Option<u8> {
        if let Cause::Fixed(disks, _) = self.cause? { Some(disks) } else { None }
    }

    /// Another way to call a program that fails, which has not been tried.
    pub fn other_call(&self) -> Option<&Program> {
        self.other_call.as_ref()
    }

    /// The factor by which a passing program's time grows with each disk, once start-up is taken
    /// off. `None` if the runs were too few, too short or too uneven to tell.
    pub fn growth(&self) -> Option<f64> {
        growth(&self.timed().iter().map(|run| run.work).collect::<Vec<_>>())
    }

    /// The runs whose times tell something: those of a passing program, but for a count alone.
    pub(crate) fn timed(&self) -> &[Run] {
        if self.passes { &self.runs[..self.runs.partition_point(Run::solves)] } else { &[] }
    }

    /// The report on the `last` run, which failed.
    fn explain(&self, last: &Run, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_called = self.runs.iter().any(Run::has_moves);
        let words = match self.cause {
            Some(Cause::Fixed(disks, _)) => {
                format!("It always solves {}, whatever it is given.", plural(disks))
            }
            Some(Cause::PrintsNothing) if !is_called && last.last_words.is_empty() => {
                NOT_CALLED.into()
            }
            Some(Cause::PrintsNothing) => "It printed nothing on standard output.".into(),
            Some(Cause::Classic(mistake)) => {
                format!("{}\nA classic mistake fits: {mistake}.", last.fault())
            }
            None => last.fault(),
        };
        writeln!(f, "Fail, at {}:\n{}", plural(last.disks), words.trim_end())?;
        if !last.last_words.is_empty() {
            writeln!(f, "\nThe end of its standard error:\n  {}", last.last_words.join("\n  "))?;
        }
        if last.disks == 1 && self.cause.is_none() && matches!(last.outcome, Outcome::Unreadable(_))
        {
            writeln!(f, "\nOne move may be too few to show a notation: start at 3 disks.")?;
        }
        Ok(())
    }
}

fn plural(disks: u8) -> String {
    format!("{disks} disk{}", if disks == 1 { "" } else { "s" })
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(last) = self.timed().last().or(self.runs.last()) else { return Ok(()) };
        if let Some(remark) = &last.remark {
            writeln!(f, "{remark}\n")?;
        }
        if !self.passes {
            return self.explain(last, f);
        }
        write!(f, "Pass. {} took {:.3} s", plural(last.disks), last.time.as_secs_f64())?;
        if let Some(time) = self.solve_time {
            write!(f, "; `hanoi solve` takes {:.3} s", time.as_secs_f64())?;
        }
        let Some(growth) = self.growth() else {
            return writeln!(
                f,
                ".\nThe runs were too few, too short or too uneven to tell how the time grows."
            );
        };
        write!(f, ".\nThe time grows {growth:.1} times with each disk.")?;
        f.write_str(match growth {
            // There the moves do not double with each disk.
            _ if self.pegs > 3 => "\n",
            ..SCAN_GROWTH => " The moves double, so about 2 is the best possible.\n",
            _ => {
                " The moves only double, so each one costs more than the last.\nLook for a scan of \
                 the moves so far, such as a search for the next free slot, or a copy of them all.\n"
            }
        })
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let run = |run: &Run| json!({"disks": run.disks, "outcome": run.outcome(), "seconds": run.time.as_secs_f64()});
        let object = json!({
            "verdict": if self.passes { "pass" } else { "fail" },
            "runs": self.runs.iter().map(run).collect::<Vec<_>>(),
            "diagnosis": self.cause.and_then(Cause::name),
            "growth": self.growth(),
            "solve_seconds": self.solve_time.map(|time| time.as_secs_f64()),
        });
        object.serialize(serializer)
    }
}
