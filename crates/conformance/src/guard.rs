//! What the tests of one suite share, so that one mistake gets one report.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::{env, panic, process};

use hanoi_core::Solver;

use crate::child;
use crate::request::SMALL;
use crate::task::{Failure, Kind, Process, Subject, Task};
use crate::watch::WithSolver;

/// The only crate whose solvers are known to have a program that takes `--moves`.
const PLAYGROUND: &str = "hanoi_playground";

/// The exit status of a test binary in which a test has failed.
const FAILED: i32 = 101;

/// Runs the checks of one suite. Only [`suite!`](crate::suite) may use it.
#[doc(hidden)]
#[derive(Debug)]
pub struct Guard {
    /// The path of the suite's module, from its crate's name on.
    module: &'static str,
    trial: OnceLock<Result<(), Failure>>,
    /// The first test to fail, which gives the report.
    reporter: OnceLock<String>,
}

impl Guard {
    pub const fn new(module: &'static str) -> Self {
        Self { module, trial: OnceLock::new(), reporter: OnceLock::new() }
    }

    /// The body of the test called `name`: runs `check` on the solver that `with_solver` provides.
    ///
    /// # Panics
    ///
    /// If the check fails, or the solver hangs, crashes or is too slow.
    pub fn run(&self, name: &str, check: fn(&dyn Solver), with_solver: WithSolver) {
        let subject = Subject { check, with_solver };
        child::serve(subject);
        let (_, suite) = self.module.split_once("::").unwrap_or_default();
        let test = format!("{suite}::{name}");
        let run = |task: Task| {
            let in_a_child = if prints_are_wanted() { None } else { child::run(&test, task) };
            in_a_child.unwrap_or_else(|| self.run_here(task, subject))
        };

        match self.trial.get_or_init(|| run(Task::Trial)) {
            Ok(()) => {
                let has_failed = self.reporter.get().is_some();
                if let Err(failure) = run(if has_failed { Task::HurriedCheck } else { Task::Check })
                {
                    self.fail(&test, &failure);
                }
            }
            // The trial has the smallest case, but the solver may still meet this check's claim.
            Err(failure) if failure.kind == Kind::Mistake && run(Task::HurriedCheck).is_ok() => {}
            Err(failure) => self.fail(&test, failure),
        }
    }

    fn run_here(&self, task: Task, subject: Subject) -> Result<(), Failure> {
        task.run(subject, Process::Shared).inspect_err(|failure| {
            if failure.kind == Kind::Stuck {
                let ending = "All the tests end here, since the solver cannot be stopped.";
                let _ = writeln!(io::stderr(), "\n{ending}\n{}", self.report(failure));
                process::exit(FAILED);
            }
        })
    }

    /// Fails `test`, and prints nothing else: a backtrace would show only the suite's code.
    fn fail(&self, test: &str, failure: &Failure) -> ! {
        let reporter = self.reporter.get_or_init(|| test.to_owned());
        let message = if reporter == test {
            self.report(failure)
        } else {
            format!("See the report of {reporter}.")
        };
        eprintln!("{message}");
        panic::resume_unwind(Box::new(message));
    }

    /// The report of `failure`. In the playground, it ends with the command that shows the moves.
    fn report(&self, failure: &Failure) -> String {
        let report = &failure.report;
        if self.module.split("::").next() != Some(PLAYGROUND) {
            return report.clone();
        }
        let command = "cargo run -p hanoi-playground --";
        let disks = failure.right_up_to + 1;
        if disks <= SMALL {
            format!("{report}\nTo see its moves, and what it prints:\n  {command} {disks} --moves")
        } else {
            format!(
                "{report}\n`--moves` will not show this: it runs up to {SMALL} disks from peg 1 to \
                 peg 3, where the moves are right. To see those:\n  {command} --moves"
            )
        }
    }
}

/// Whether the harness was asked to show what tests print. The solver must then run in this process.
fn prints_are_wanted() -> bool {
    let flags = ["--nocapture", "--no-capture", "--show-output"];
    env::args_os().any(|argument| flags.iter().any(|&flag| argument == flag))
        || env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|value| value != "0")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(module: &'static str, right_up_to: u8) -> String {
        let failure = Failure { kind: Kind::Mistake, right_up_to, report: "Wrong.".into() };
        Guard::new(module).report(&failure)
    }

    #[test]
    fn the_playground_is_offered_the_smallest_tower_that_shows_the_mistake() {
        let report = report("hanoi_playground::mine", 1);
        assert!(report.ends_with("\n  cargo run -p hanoi-playground -- 2 --moves"), "{report}");

        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/testing.md");
        let offer = report.strip_prefix("Wrong.").unwrap();
        assert!(std::fs::read_to_string(page).unwrap().contains(offer), "{offer}");
    }

    #[test]
    fn no_tower_is_offered_that_is_too_tall_to_show() {
        let report = report("hanoi_playground::mine", 10);
        assert!(report.contains("will not show") && report.ends_with(" -- --moves"), "{report}");
    }

    #[test]
    fn no_other_crate_is_offered_the_command() {
        assert_eq!(report("suite::binary::plain", 1), "Wrong.");
        assert_eq!(report("my_crate::hanoi_playground", 1), "Wrong.");
    }
}
