//! The two things that a test does with a solver, and how each can fail.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use hanoi_core::{Form, Solver};

use crate::request::{Request, TALLEST};
use crate::watch::{Limits, Stop, WithSolver, supervise};
use crate::{failure, trial};

/// In a check, a window may take this much for each move and each disk. That leaves room for
/// unoptimised code that seeks every move afresh.
const TIME_PER_MOVE_AND_DISK: Duration = Duration::from_micros(1);

/// The processor time by which a task may overrun in all.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// The [`trial`], which a suite runs once, before its first check.
    Trial,
    Check,
    /// A check in a suite that has failed already. It gets a tenth of the patience.
    HurriedCheck,
}

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub(crate) kind: Kind,
    /// The usual towers are right up to this height.
    pub(crate) right_up_to: u8,
    pub(crate) report: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The solver made a wrong move, or panicked.
    Mistake,
    /// It does not return from a small tower, and may be taking ever more memory.
    Stuck,
    TooSlow,
    /// It ended the process.
    Crash,
}

/// What a test is about.
#[derive(Clone, Copy)]
pub(crate) struct Subject {
    pub(crate) check: fn(&dyn Solver),
    pub(crate) with_solver: WithSolver,
}

/// The process in which a task runs.
#[derive(Clone, Copy)]
pub(crate) enum Process {
    /// It runs other tests too.
    Shared,
    /// It runs nothing else. The function is told what to report if the solver should now crash.
    Own(fn(&Failure)),
}

impl Process {
    fn in_case_of_a_crash(self, right_up_to: u8, work: String) {
        if let Self::Own(note) = self {
            note(&Failure { kind: Kind::Crash, right_up_to, report: work });
        }
    }
}

impl Task {
    pub(crate) fn run(self, subject: Subject, process: Process) -> Result<(), Failure> {
        match self {
            Self::Trial => run_trial(subject.with_solver, process),
            Self::Check => run_check(subject, process, PATIENCE),
            Self::HurriedCheck => run_check(subject, process, PATIENCE / 10),
        }
    }
}

fn run_trial(with_solver: WithSolver, process: Process) -> Result<(), Failure> {
    let is_strict = match process {
        Process::Own(_) => |_| true,
        // Beside other tests, a strategy such as `parallel` may have to wait for its threads.
        Process::Shared => |form| form != Form::Fill,
    };
    let limits = Limits { time_per_move_and_disk: Duration::ZERO, patience: PATIENCE, is_strict };
    let timings = Arc::new(Mutex::new(Vec::new()));
    let announce = {
        let timings = Arc::clone(&timings);
        move |request: Request| {
            let right_up_to = trial::right_up_to(&timings.lock().unwrap());
            process.in_case_of_a_crash(right_up_to, request.to_string());
        }
    };
    let work = {
        let timings = Arc::clone(&timings);
        move |solver: &dyn Solver| trial::run(solver, |timing| timings.lock().unwrap().push(timing))
    };
    supervise(limits, with_solver, announce, work).map_err(|stop| {
        let timings = timings.lock().unwrap();
        let (kind, report) = match stop {
            Stop::Mistake(report) => (Kind::Mistake, report),
            Stop::Stuck(request, time) => (Kind::Stuck, failure::describe_stuck(request, time)),
            Stop::Timeout(request) => (Kind::TooSlow, trial::report(request, &timings, PATIENCE)),
        };
        Failure { kind, right_up_to: trial::right_up_to(&timings), report }
    })
}

fn run_check(subject: Subject, process: Process, patience: Duration) -> Result<(), Failure> {
    let limits =
        Limits { time_per_move_and_disk: TIME_PER_MOVE_AND_DISK, patience, is_strict: |_| false };
    // A check's failure is reported only if the trial has found every usual tower right.
    let right_up_to = TALLEST;
    process.in_case_of_a_crash(right_up_to, "In this check".into());
    supervise(limits, subject.with_solver, |_| {}, subject.check).map_err(|stop| {
        let (kind, report) = match stop {
            Stop::Mistake(report) => (Kind::Mistake, report),
            Stop::Stuck(request, _) | Stop::Timeout(request) => {
                (Kind::TooSlow, failure::describe_timeout(request))
            }
        };
        Failure { kind, right_up_to, report }
    })
}

#[cfg(test)]
mod tests {
    use std::thread;

    use hanoi_core::Window;

    use super::*;
    use crate::{checks, oracle};

    /// Right, but it never returns from the windows that its function picks.
    struct HangsOn(fn(&Window<'_>) -> bool);

    impl Solver for HangsOn {
        fn fill(&self, window: Window<'_>) {
            while self.0(&window) {
                thread::park();
            }
            let wanted = window.first()..window.first() + window.len() as u128;
            let moves = oracle::moves(window.tower(), wanted);
            window.into_moves().copy_from_slice(&moves);
        }
    }

    fn report(check: fn(&dyn Solver), with_solver: WithSolver) -> String {
        Task::HurriedCheck.run(Subject { check, with_solver }, Process::Shared).unwrap_err().report
    }

    #[test]
    fn a_solver_that_cannot_reach_a_far_step_is_told_to_seek() {
        let check = checks::windows_across_word_boundaries_are_right;
        let report = report(check, |check| check(&HangsOn(|window| window.first() > 1 << 30)));
        assert!(report.contains("If it counts up from the first move, it cannot get this far."));
    }

    #[test]
    fn an_endless_loop_is_shown_on_the_smallest_tower() {
        let check = checks::every_move_is_legal;
        let report = report(check, |check| check(&HangsOn(|window| window.len() == 1)));
        assert!(report.starts_with("1 disk from peg 1 to peg 3: the solver does not return."));
    }

    #[test]
    fn a_check_that_fails_is_passed_on() {
        let check = |_: &dyn Solver| failure::fail("its own words".into());
        assert_eq!(report(check, |check| check(&HangsOn(|_| true))), "its own words");
    }
}
