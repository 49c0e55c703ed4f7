//! What went wrong in a trial, and which command helps with it.

use std::io::BufReader;
use std::time::Duration;

use anyhow::{Result, bail};
use hanoi_process::{End, Finished};

use super::child::Outcome;
use super::watchdog;
use crate::launcher::{failure, with_last_words};
use crate::program::Program;
use crate::words;

/// What Rust prints before it ends a process that is out of stack.
pub(super) const OVERFLOW: &str = "has overflowed its stack";

/// The conformance suite gives a learner's function no taller tower than this.
const MOST_TESTED_DISKS: u8 = 20;

/// How long `name` took for `disks`, by what its child process has left behind.
///
/// If anything went wrong, the error says what, and gives the next step.
pub(super) fn time_unless_faulty(
    program: &Program<'_>,
    finished: &Finished,
    name: &str,
    disks: u8,
) -> Result<Duration> {
    if let Some(fault) = bad_end(finished, name, disks)? {
        bail!("{fault}. Nothing was timed{}", next_step(program, disks));
    }
    let has_no_errors = finished.errors.bytes()? == 0;
    match serde_json::from_reader(BufReader::new(finished.output.open()?)) {
        Ok(Outcome::Right(time)) if has_no_errors => Ok(time),
        Ok(Outcome::Fault(fault)) if has_no_errors => {
            bail!("{fault}. Nothing was timed{}", next_step(program, disks))
        }
        _ => bail!(
            "{name} prints text on {}, which would be timed too: remove its println! or dbg! before \
             you time it. To see what it prints, and its moves, run: {} --moves",
            words::disks(&[disks]),
            program.command
        ),
    }
}

/// How the child ended, unless it returned from its solves or only printed too much.
fn bad_end(finished: &Finished, name: &str, disks: u8) -> Result<Option<String>> {
    let size = words::disks(&[disks]);
    let never_ends = |limit: String| {
        format!("{name} did not finish {size} within {limit}: look for a loop that never ends")
    };
    Ok(if finished.end == End::Flooded {
        None
    } else if finished.errors.start()?.contains(OVERFLOW) {
        // This comes before the limits, since ending such a process can use up its time too.
        Some(format!(
            "{name} ran out of stack on {size}: look for a recursion that never reaches its base case"
        ))
    } else if finished.end == End::TimedOut {
        Some(never_ends(format!("{} s", finished.time.as_secs())))
    } else if watchdog::has_stopped(finished.end) {
        Some(never_ends(watchdog::limit_in_words(disks)))
    } else if let Some(failure) = failure(finished) {
        Some(with_last_words(format!("on {size}, {name} {failure}"), finished)?)
    } else if finished.output.bytes()? == 0 {
        Some(format!("{name} ended the whole program on {size}: make it return instead"))
    } else {
        None
    })
}

/// The sentence to add after a fault on so many `disks`, with its command last, if there is one.
fn next_step(program: &Program<'_>, disks: u8) -> String {
    let command = &program.command;
    if disks > MOST_TESTED_DISKS {
        let right = disks - 1;
        return format!(
            ". The tests stop at {MOST_TESTED_DISKS} disks, so they cannot show this. Make it work \
             on {disks}, or time the {right} that it solves by running: {command} {right}"
        );
    }
    match Program::test_command() {
        Some(test) => format!(". To test it, run: {test}"),
        None if disks <= watchdog::MOST_DISKS => {
            format!(". To see its moves, run: {command} {disks} --moves")
        }
        None => String::new(),
    }
}
