//! The part of `--moves` that runs in the child process.
//!
//! It writes each move to standard output as it is made, on a marked line among the solver's own prints.

use std::io::{self, Write};
use std::process;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use hanoi_core::{RawMove, Tower, most_moves};
use serde::{Deserialize, Serialize};

use crate::rows::{Contender, Row};
use crate::trial::watchdog;

/// What comes before each [`Event`] in the output.
pub(super) const MARK: &str = "\0hanoi-moves ";

/// What a child tells its parent.
#[derive(Serialize, Deserialize)]
pub(super) enum Event {
    Move(Option<u32>, i128, i128),
    Returned,
    CutOff,
}

pub(crate) fn solve_and_tell(row: &Row<'_>, disks: u8) -> Result<()> {
    let Contender::Solver(solver) = row.contender else { return Ok(()) };
    let tower = Tower::new(disks)?;
    watchdog::start(disks);
    let made = AtomicUsize::new(0);
    solver.raw_moves(tower, &|RawMove { disk, from, to }| {
        tell(&Event::Move(disk, from, to));
        let count = made.fetch_add(1, Ordering::Relaxed) + 1;
        if count == most_moves((1 << disks) - 1) {
            tell(&Event::CutOff);
            process::exit(0);
        }
    });
    tell(&Event::Returned);
    Ok(())
}

/// If this fails, the parent has gone, and there is nobody left to tell.
fn tell(event: &Event) {
    let json = serde_json::to_string(event).expect("an event is plain data");
    let _ = writeln!(io::stdout(), "{MARK}{json}");
}
