//! What came of all the sizes, for people and as JSON.

use std::fmt;
use std::time::Duration;

use hanoi_judge::Mistake;
use hanoi_notation::{counted, printable};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::Offer;
use crate::diagnosis::{Cause, Diagnosis, Task};
use crate::growth::{Meaning, growth, meaning};
use crate::run::{Run, timed};

const NOT_CALLED: &str = "\
It printed nothing, and its moves must go to standard output. If it only defines a function, add a
line that calls it, such as Python's `print(solution(int(input())))`. The number of disks comes on
standard input, or in place of {n} in an argument.";

const NUMBER_ON_INPUT: &str = "\
The number of disks comes on standard input. If the program takes it as an argument instead, write
{n} there.";

/// The outcome of a [`Check`](crate::Check). It prints as what follows the lines of the runs, and
/// serialises as the object that `hanoi check --json` prints.
#[derive(Debug)]
pub struct Summary {
    passed_runs: Vec<Run>,
    ending: Result<Passed, Failed>,
}

#[derive(Debug)]
pub(crate) struct Passed {
    pub(crate) pegs: usize,
    /// The time of `hanoi solve` on the last size with moves.
    pub(crate) solve_time: Option<Duration>,
}

#[derive(Debug)]
pub(crate) struct Failed {
    pub(crate) run: Run,
    pub(crate) diagnosis: Diagnosis,
    pub(crate) offers: Vec<Offer>,
    /// Whether the program was given its number in an argument.
    pub(crate) has_placeholder: bool,
}

impl Summary {
    pub(crate) fn of_pass(passed_runs: Vec<Run>, passed: Passed) -> Self {
        Self { passed_runs, ending: Ok(passed) }
    }

    pub(crate) fn of_failure(passed_runs: Vec<Run>, failed: Failed) -> Self {
        Self { passed_runs, ending: Err(failed) }
    }

    /// Whether every size passed.
    pub fn passes(&self) -> bool {
        self.ending.is_ok()
    }

    /// The commands to try after a failure.
    pub fn offers(&self) -> &[Offer] {
        self.ending.as_ref().err().map_or(&[], |failed| &failed.offers)
    }

    /// The factor by which a passing program's work grows with each disk, if the runs can tell.
    fn growth(&self) -> Option<f64> {
        let passed = self.ending.as_ref().ok()?;
        let times: Vec<Duration> = timed(&self.passed_runs).map(|run| run.processor_time).collect();
        growth(&times).filter(|&growth| passed.pegs > 3 || meaning(growth) != Meaning::WarmingUp)
    }

    fn write_pass(&self, passed: &Passed, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(last) = timed(&self.passed_runs).last() else { return Ok(()) };
        if let Some(remark) = &last.remark {
            writeln!(f, "{remark}\n")?;
        }
        write!(f, "Pass. {} took {:.3} s", counted(last.disks, "disk"), last.time.as_secs_f64())?;
        if let Some(time) = passed.solve_time {
            write!(f, "; `hanoi solve` takes {:.3} s", time.as_secs_f64())?;
        }
        writeln!(f, ".")?;
        let Some(growth) = self.growth() else {
            return writeln!(
                f,
                "The runs were too few, too short or too uneven to tell how the time grows."
            );
        };
        write!(f, "The time grows {growth:.1} times with each disk.")?;
        if passed.pegs > 3 {
            // With more pegs the moves do not double, so there is no figure to hold it against.
            return writeln!(f);
        }
        let comment = match meaning(growth) {
            Meaning::WarmingUp | Meaning::Doubling => {
                "The moves double, so about 2 is the best possible."
            }
            Meaning::Unclear => {
                "The moves double, and these runs cannot tell whether the rest is noise."
            }
            Meaning::Scanning => {
                "The moves only double, so each one costs more than the last.\nLook for a scan of \
                 the moves so far, such as a search for the next free slot, or a copy of them all."
            }
        };
        writeln!(f, " {comment}")
    }

    fn write_failure(&self, failed: &Failed, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = &failed.run;
        if let Some(remark) = &run.remark {
            writeln!(f, "{remark}\n")?;
        }
        writeln!(f, "Fail, at {}:\n{}", counted(run.disks, "disk"), self.explain(failed))?;
        if !run.error_lines.is_empty() {
            writeln!(f, "\nThe end of its standard error:\n  {}", run.error_lines.join("\n  "))?;
        }
        Ok(())
    }

    fn explain(&self, failed: &Failed) -> String {
        let Failed { run, diagnosis, has_placeholder, .. } = failed;
        let Some(cause) = &diagnosis.cause else { return run.fault() };
        match cause {
            Cause::FixedSize(task) => fixed_size(task, *has_placeholder),
            Cause::OtherPegs(task) => other_pegs(task),
            Cause::PrintsNothing => {
                let has_run =
                    !run.error_lines.is_empty() || self.passed_runs.iter().any(Run::has_moves);
                if has_run { "It printed nothing on standard output." } else { NOT_CALLED }.into()
            }
            Cause::Mistake(mistake) => self.slip_of_parity(*mistake, failed).unwrap_or_else(|| {
                format!("{}\n\nA classic mistake fits: {mistake}.", run.fault())
            }),
        }
    }

    /// The words for a tower that ends on the spare peg, if the sizes of the other parity are right.
    fn slip_of_parity(&self, mistake: Mistake, failed: &Failed) -> Option<String> {
        let wrong = &failed.run;
        let others = self.passed_runs.iter().chain(&failed.diagnosis.trial);
        let right: Vec<&Run> = others.filter(|run| run.solves() && run.has_moves()).collect();
        let follows_parity = right.iter().all(|run| run.disks % 2 != wrong.disks % 2);
        if mistake != Mistake::EndsOnSpare || !follows_parity {
            return None;
        }
        Some(format!(
            "The tower ends on {}, but on {}.\n\
             Look at how odd and even heights differ: the first move must go to the target for an \
             odd height, and to the spare for an even one.",
            where_it_ends(wrong)?,
            where_it_ends(right.last()?)?,
        ))
    }
}

fn fixed_size(task: &Task, has_placeholder: bool) -> String {
    let disks = counted(task.disks, "disk");
    let mut lines = vec![format!("It always solves {disks}, whatever it is given.")];
    if !has_placeholder {
        lines.push(NUMBER_ON_INPUT.into());
    }
    if task.has_other_pegs() {
        lines.push(other_pegs(task));
    }
    lines.join("\n")
}

fn other_pegs(task: &Task) -> String {
    let differences = [
        task.pegs.map(|pegs| format!("uses {pegs} pegs")),
        task.source.as_ref().map(|peg| format!("starts on {peg}")),
        task.target.as_ref().map(|peg| format!("ends on {peg}")),
    ];
    let differences =
        printable(&differences.into_iter().flatten().collect::<Vec<_>>().join(" and "));
    let place_to_look = match task.pegs {
        Some(_) => "how it works out a peg's number",
        None => "the order of the pegs in the first call",
    };
    format!(
        "The moves are legal, but the tower {differences}, which is not what was asked.\n\
         If that was not meant, look at {place_to_look}."
    )
}

/// Such as `B with 4 disks`.
fn where_it_ends(run: &Run) -> Option<String> {
    let report = run.report()?;
    let peg = report.labels().get(report.position().stacked_on()?)?;
    Some(format!("{} with {}", printable(peg.as_str()), counted(run.disks, "disk")))
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.ending {
            Ok(passed) => self.write_pass(passed, f),
            Err(failed) => self.write_failure(failed, f),
        }
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let failed = self.ending.as_ref().err();
        let runs: Vec<&Run> =
            self.passed_runs.iter().chain(failed.map(|failed| &failed.run)).collect();
        let trials: Vec<&Run> =
            failed.into_iter().flat_map(|failed| &failed.diagnosis.trial).collect();
        let solve_time = self.ending.as_ref().ok().and_then(|passed| passed.solve_time);
        let object = json!({
            "verdict": if self.passes() { "pass" } else { "fail" },
            "runs": runs,
            "diagnosis": failed.and_then(|failed| failed.diagnosis.name()),
            "growth": self.growth(),
            "solve_seconds": solve_time.map(|time| time.as_secs_f64()),
            "trials": trials,
        });
        object.serialize(serializer)
    }
}
