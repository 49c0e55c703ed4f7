//! The part of a trial that runs in the child process.

use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::process;
use std::time::{Duration, Instant};

use anyhow::Result;
use hanoi_core::Tower;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::watchdog;
use crate::bench::Bench;
use crate::rows::Row;
use crate::words;

/// A solve that takes this long is too slow to be timed, however the machine stalled.
const CERTAINLY_SLOW: Duration = Duration::from_secs(1);

/// All that a child prints.
#[derive(Serialize, Deserialize)]
pub(super) enum Outcome {
    /// The moves were right, and one solve took this long.
    Right(Duration),
    /// A sentence on what went wrong.
    Fault(String),
}

/// Solves `disks` with `row`, and prints the [`Outcome`].
pub(crate) fn solve_and_tell(row: &Row<'_>, disks: u8) -> Result<()> {
    let mut bench = Bench::new(Tower::new(disks)?)?;
    let name = row.name.clone();
    panic::set_hook(Box::new(move |panic| {
        tell(&Outcome::Fault(describe_panic(panic, &name, disks)));
        process::exit(0);
    }));

    if disks <= watchdog::MOST_DISKS {
        watchdog::start(disks);
    }

    // A second solve finds a solver that keeps state, and outvotes a stall of the machine.
    let mut shortest = Duration::MAX;
    for _ in 0..2 {
        bench.clear();
        let start = Instant::now();
        bench.run(row.contender);
        shortest = shortest.min(start.elapsed());
        if let Err(wrong) = bench.check_moves(row) {
            tell(&Outcome::Fault(wrong.to_string()));
            return Ok(());
        }
        if shortest > CERTAINLY_SLOW {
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
