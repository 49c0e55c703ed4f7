//! Trying out a solver that might be wrong, panic, never end, or be very slow, before it is timed.
//!
//! It solves 1 disk, then 2, and so on, each in a child process with a time limit. So a fault is
//! reported on the smallest tower that shows it, and a slow solver is stopped while it is still quick.

use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::process;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use hanoi_core::{MAX_DISKS, Tower};
use hanoi_process::{End, Finished};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::launcher::{Launcher, failure, with_last_words};
use super::program::Program;
use crate::bench::Bench;
use crate::report::{Reach, WHOLE_DISKS};
use crate::rows::Row;
use crate::words;

/// The longest solve that is timed. A report makes about 100 of them.
const LONGEST_SOLVE: Duration = Duration::from_millis(250);

/// A child that takes this long is stopped.
const TIME_LIMIT: Duration = Duration::from_secs(3);

/// If the time limit is reached after a solve shorter than this, no steady growth explains it.
const QUICK_SOLVE: Duration = Duration::from_millis(30);

/// All that a child prints.
#[derive(Serialize, Deserialize)]
enum Outcome {
    /// The moves were right, and one solve took this long.
    Right(Duration),
    /// A sentence on what went wrong.
    Fault(String),
}

/// Finds how tall a tower the row called `name` can be timed on, where `most_disks` are wanted.
pub(super) fn find_reach(launcher: &Launcher<'_>, name: &str, most_disks: u8) -> Result<Reach> {
    let reach = |most_disks: u8| Reach { name: name.to_owned(), most_disks };
    let mut last_solve = Duration::ZERO;
    // Any taller tower is timed on no more moves than this.
    for disks in 1..=most_disks.min(WHOLE_DISKS) {
        // One more disk at least doubles the time.
        if 2 * last_solve > LONGEST_SOLVE {
            return Ok(reach(disks - 1));
        }
        let flags = [disks.to_string(), format!("--trial={name}")];
        let finished = launcher.run(&launcher.this, &flags, TIME_LIMIT)?;
        if finished.end == End::TimedOut && last_solve > QUICK_SOLVE {
            return Ok(reach(disks - 1));
        }
        match outcome(&finished, name, disks)? {
            Outcome::Right(time) if time > LONGEST_SOLVE => return Ok(reach(disks - 1)),
            Outcome::Right(time) => last_solve = time,
            Outcome::Fault(fault) => match Program::test_command() {
                Some(command) => bail!("{fault}. Nothing was timed. To test it, run: {command}"),
                None => bail!("{fault}. Nothing was timed"),
            },
        }
    }
    Ok(reach(MAX_DISKS))
}

/// How the trial of `name` on `disks` went, by what its child process has left behind.
fn outcome(finished: &Finished, name: &str, disks: u8) -> Result<Outcome> {
    let size = words::disks(&[disks]);
    let errors = finished.errors.start()?;
    let fault = if finished.end == End::TimedOut {
        format!(
            "{name} did not finish {size} within {} s: look for a loop that never ends",
            TIME_LIMIT.as_secs()
        )
    } else if errors.contains("has overflowed its stack") {
        format!(
            "{name} ran out of stack on {size}: look for a recursion that never reaches its base \
             case"
        )
    } else if let Some(failure) = failure(finished).filter(|_| finished.end != End::Flooded) {
        with_last_words(format!("on {size}, {name} {failure}"), finished)?
    } else if finished.output.bytes()? == 0 {
        format!("{name} ended the whole program on {size}: make it return instead")
    } else {
        match serde_json::from_reader(io::BufReader::new(finished.output.open()?)) {
            Ok(outcome) if errors.is_empty() => return Ok(outcome),
            _ => format!(
                "{name} prints text on {size}, which would be timed too: remove its println! or \
                 dbg!, and give each move to `out.push`"
            ),
        }
    };
    Ok(Outcome::Fault(fault))
}

/// The child's part: solves `disks` with `row`, and prints the [`Outcome`].
pub(super) fn solve_and_tell(row: &Row<'_>, disks: u8) -> Result<()> {
    let mut bench = Bench::new(Tower::new(disks)?)?;
    let name = row.name.clone();
    panic::set_hook(Box::new(move |panic| {
        tell(&Outcome::Fault(describe_panic(panic, &name, disks)));
        process::exit(0);
    }));

    // A second solve finds a solver that keeps state, and outvotes a stall of the machine.
    let mut shortest = Duration::MAX;
    for _ in 0..2 {
        bench.clear();
        let start = Instant::now();
        bench.run(row.contender);
        shortest = shortest.min(start.elapsed());
        if let Err(wrong) = bench.check_moves(&row.name) {
            tell(&Outcome::Fault(wrong.to_string()));
            return Ok(());
        }
        if shortest > 3 * LONGEST_SOLVE {
            break;
        }
    }
    tell(&Outcome::Right(shortest));
    Ok(())
}

/// If this fails, the parent has gone, and there is nobody left to tell.
fn tell(outcome: &Outcome) {
    let _ = serde_json::to_writer(io::stdout(), outcome);
    let _ = io::stdout().flush();
}

fn describe_panic(panic: &PanicHookInfo<'_>, name: &str, disks: u8) -> String {
    let payload = panic.payload();
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    let message = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
    let mut lines = message.lines().map(|line| line.split_whitespace().join(" "));
    let headline = lines.next().unwrap_or_default();
    let headline = headline.trim_end_matches('.');
    let details = lines.join(", ");
    let message =
        if details.is_empty() { headline.to_owned() } else { format!("{headline} ({details})") };

    let size = words::disks(&[disks]);
    match panic.location() {
        // `Whole` reports a wrong count of moves by a panic, and its own line would help nobody.
        Some(place) if !place.file().ends_with("whole.rs") => {
            format!("{name} panicked on {size}, at {place}: {message}")
        }
        _ => format!("{name} is wrong on {size}. {message}"),
    }
}
