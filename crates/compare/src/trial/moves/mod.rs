//! `--moves`: the moves that each added solver makes, beside those that are due.
//!
//! The solver runs in a [`child`] process, so that its [`attempt`] can be shown however it ends: by a
//! panic, by overflowing its stack, or by being stopped.

mod attempt;
pub(crate) mod child;

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, ensure};
use hanoi_core::Tower;
use hanoi_notation::printable;
use hanoi_terminal::{Status, output};

use super::watchdog::MOST_DISKS;
use crate::launcher::Launcher;
use crate::words;
use attempt::Attempt;

/// The limit for a solver that waits, and so uses little processor time.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Runs each added solver once, and shows its moves. The status says whether they are all right.
pub(crate) fn show(launcher: &Launcher<'_>, sizes: &RangeInclusive<u8>) -> Result<Status> {
    let disks = *sizes.end();
    let solvers = launcher.program.added;
    ensure!(sizes.len() == 1, "--moves shows one tower: give one number of disks, such as 3");
    ensure!(disks <= MOST_DISKS, "--moves shows at most {MOST_DISKS} disks: use 1 to {MOST_DISKS}");
    ensure!(!solvers.is_empty(), "--moves needs a solver: give one to `hanoi_compare::main`");

    let mut status = Status::Done;
    for (index, &(name, solver)) in solvers.iter().enumerate() {
        let flags = [disks.to_string(), "--moves".into(), format!("--trial={name}")];
        let finished = launcher.run(&launcher.this, &flags, TIME_LIMIT)?;
        let attempt = Attempt::read(&finished, Tower::new(disks)?, solver.form())?;
        if !attempt.is_right() {
            status = Status::Rejected;
        }
        let gap = if index == 0 { "" } else { "\n" };
        let size = words::disks(&[disks]);
        let heading = format!("{gap}{}, on {size} from peg 1 to peg 3:", printable(name));
        match output::write_to(None, |out| attempt.write(&heading, out)) {
            // A reader that stops early must not turn wrong moves into a pass.
            Err(error) if output::is_closed_pipe(&error) => {}
            written => written?,
        }
    }
    Ok(status)
}
