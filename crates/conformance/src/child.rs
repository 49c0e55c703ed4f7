//! Running a [`Task`] in a child process: the same test binary, told to run just the same test.
//!
//! Only a process can be stopped, and only a process can overflow its stack and leave someone to
//! report that. What the solver prints ends with the child too, so it cannot bury the report.
//!
//! The child writes notes to its standard error, and the last one counts. So before the solver
//! runs, it notes a crash, and afterwards it notes what really happened.

use std::env;
use std::io::{self, Write};
use std::process::{self, Command, Stdio};

use crate::failure::{OVERFLOW, describe_crash};
use crate::task::{Failure, Kind, Process, Subject, Task};

/// In a child, this environment variable names the task.
const TASK: &str = "HANOI_SUITE_TASK";

/// What starts a note. Each of the fields that follow ends with a NUL.
const MARK: &str = "\0hanoi-suite\0";

const PASSED: &str = "Passed";

/// If this process is a child, does its task and ends it, with any solver that still runs.
pub(crate) fn serve(subject: Subject) {
    let Ok(name) = env::var(TASK) else { return };
    let tasks = [Task::Trial, Task::Check, Task::HurriedCheck];
    let Some(task) = tasks.into_iter().find(|task| format!("{task:?}") == name) else { return };
    match task.run(subject, Process::Own(note_failure)) {
        Ok(()) => note(&format!("{PASSED}\0")),
        Err(failure) => note_failure(&failure),
    }
    process::exit(0);
}

/// Has a child do `task` within `test`. `None` if none would start, as under some emulators.
pub(crate) fn run(test: &str, task: Task) -> Option<Result<(), Failure>> {
    let mut child = Command::new(env::current_exe().ok()?);
    child.args([test, "--exact"]).env(TASK, format!("{task:?}")).stdout(Stdio::null());
    // Nobody would see a backtrace, and it would use up the solver's time.
    child.env("RUST_BACKTRACE", "0");
    let ended = child.output().ok()?;

    let errors = String::from_utf8_lossy(&ended.stderr);
    // A system may be slow to end a process whose stack has overflowed. Later notes count for nothing.
    let errors = errors.split_inclusive(OVERFLOW).next()?;
    let (_, note) = errors.rsplit_once(MARK)?;
    let mut fields = note.splitn(4, '\0');
    let name = fields.next()?;
    if name == PASSED {
        return Some(Ok(()));
    }
    let kinds = [Kind::Mistake, Kind::Stuck, Kind::TooSlow, Kind::Crash];
    let kind = kinds.into_iter().find(|kind| format!("{kind:?}") == name)?;
    let right_up_to = fields.next()?.parse().ok()?;
    let noted = fields.next()?;
    let report = match kind {
        Kind::Crash => describe_crash(noted, ended.status, fields.next()?),
        _ => noted.to_owned(),
    };
    Some(Err(Failure { kind, right_up_to, report }))
}

fn note_failure(Failure { kind, right_up_to, report }: &Failure) {
    note(&format!("{kind:?}\0{right_up_to}\0{}\0", report.replace('\0', "")));
}

/// The test harness captures `eprint!`, but not this. If it fails, the parent has gone.
fn note(fields: &str) {
    let _ = io::stderr().write_all(format!("{MARK}{fields}").as_bytes());
}
