//! What came of all the sizes, for people and as JSON.

use std::fmt;
use std::time::Duration;

use hanoi_judge::Mistake;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::Run;
use crate::growth::growth;
use crate::run::Outcome;

/// A growth nearer to 4 than to 2 points to a scan.
const SCAN_GROWTH: f64 = 3.0;

/// The outcome of a [`Check`](crate::Check). It prints as what follows the lines of the runs, and
/// serialises as the object that `hanoi check --json` prints.
#[derive(Debug)]
pub struct Summary {
    pub(crate) runs: Vec<Run>,
    pub(crate) passes: bool,
    pub(crate) diagnosis: Option<Mistake>,
    /// The time of `hanoi solve` on the last size.
    pub(crate) solve_time: Option<Duration>,
    /// On more than three pegs the moves do not double with each disk.
    pub(crate) moves_double: bool,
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
        self.diagnosis
    }

    /// The factor by which a passing program's time grows with each disk, once start-up is taken
    /// off. `None` if the runs were too few or too short to tell.
    pub fn growth(&self) -> Option<f64> {
        growth(&self.runs.iter().map(Run::time).collect::<Vec<_>>()).filter(|_| self.passes)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(last) = self.runs.last() else { return Ok(()) };
        let disks = format!("{} disk{}", last.disks, if last.disks == 1 { "" } else { "s" });
        if !self.passes {
            write!(f, "Fail, at {disks}:\n{}", last.fault())?;
            return match (self.diagnosis, &last.outcome) {
                (Some(mistake), _) => writeln!(f, "\nA classic mistake fits: {mistake}."),
                (None, Outcome::Crashed(_)) if self.runs.len() == 1 => {
                    writeln!(f, "\nTo pass the number of disks as an argument, write {{n}} there.")
                }
                (None, Outcome::Unreadable(_)) if last.disks == 1 => {
                    writeln!(f, "\nOne move may be too few to show a notation: start at 3 disks.")
                }
                (None, _) => Ok(()),
            };
        }
        write!(f, "Pass. {disks} took {:.3} s", last.time.as_secs_f64())?;
        if let Some(time) = self.solve_time {
            write!(f, "; `hanoi solve` takes {:.3} s", time.as_secs_f64())?;
        }
        let Some(growth) = self.growth() else {
            return writeln!(
                f,
                ".\nThe runs were too few or too short to tell how the time grows."
            );
        };
        write!(f, ".\nThe time grows {growth:.1} times with each disk.")?;
        f.write_str(match growth {
            _ if !self.moves_double => "\n",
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
            "diagnosis": self.diagnosis.map(Mistake::name),
            "growth": self.growth(),
            "solve_seconds": self.solve_time.map(|time| time.as_secs_f64()),
        });
        object.serialize(serializer)
    }
}
