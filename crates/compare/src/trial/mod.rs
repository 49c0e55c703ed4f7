//! The trial of an added solver, which might be wrong, panic, never end, or be very slow.
//!
//! Before it is timed, it solves 1 disk, then 2, and so on, each in a [`child`] process with a time
//! limit. So a [`fault`] is reported on the smallest tower that shows it, and a slow solver is stopped
//! while it is still quick. [`moves`] shows its author what it did with one small tower.

pub(crate) mod child;
mod fault;
pub(crate) mod moves;
mod watchdog;

use std::time::Duration;

use anyhow::Result;
use hanoi_core::MAX_DISKS;
use hanoi_process::End;
use hanoi_terminal::say;

use crate::bench::WHOLE_DISKS;
use crate::launcher::Launcher;
use crate::program::{Program, quoted};
use crate::rows::Row;
use crate::timing::plan::Plan;
use crate::timing::report::Reach;

/// The longest solve that is timed. A report makes about 100 of them.
pub(crate) const LONGEST_SOLVE: Duration = Duration::from_millis(250);

/// A child that takes this long is stopped.
const TIME_LIMIT: Duration = Duration::from_secs(3);

/// If a child is stopped after a solve shorter than this, no steady growth explains it.
const QUICK_SOLVE: Duration = Duration::from_millis(30);

/// Finds the reach of each of `rows` that needs a trial, and makes the default tower of `plan` small
/// enough for the added solvers. No solve may take longer than `longest`.
pub(crate) fn try_out(
    launcher: &Launcher<'_>,
    plan: &mut Plan,
    rows: &[Row<'_>],
    longest: Duration,
) -> Result<()> {
    for row in plan.untried(rows) {
        plan.reaches.push(find_reach(launcher, &row.name, *plan.sizes.end(), longest)?);
    }
    if let Some(note) = plan.shrink_to(&plan.reaches.clone()) {
        say("note", &note);
    }
    Ok(())
}

/// Finds the tallest tower that the row called `name` solves within `longest`, where `most_disks` are
/// wanted.
pub(crate) fn find_reach(
    launcher: &Launcher<'_>,
    name: &str,
    most_disks: u8,
    longest: Duration,
) -> Result<Reach> {
    let reach = |most_disks: u8| Reach { name: name.to_owned(), most_disks };
    let mut last_solve = Duration::ZERO;
    // Any taller tower is timed on no more moves than this.
    for disks in 1..=most_disks.min(WHOLE_DISKS) {
        // One more disk at least doubles the time.
        if 2 * last_solve > longest {
            return Ok(reach(disks - 1));
        }
        let flags = [disks.to_string(), format!("--trial={name}")];
        let finished = launcher.run(&launcher.this, &flags, TIME_LIMIT)?;
        let was_stopped = finished.end == End::TimedOut || watchdog::has_stopped(finished.end);
        if was_stopped && last_solve > QUICK_SOLVE {
            return Ok(reach(disks - 1));
        }
        last_solve = fault::time_unless_faulty(launcher.program, &finished, name, disks)?;
        if last_solve > longest {
            return Ok(reach(disks - 1));
        }
    }
    Ok(reach(MAX_DISKS))
}

/// Gives a command for each row that is too slow for every size of `plan`.
pub(crate) fn suggest_smaller_towers(program: &Program<'_>, plan: &Plan) {
    for Reach { name, most_disks } in &plan.reaches {
        if (1..*plan.sizes.start()).contains(most_disks) {
            let command =
                format!("{} 1..{most_disks} --strategy {}", program.command, quoted(name));
            say(
                "note",
                &format!("{name} is too slow for this size. To see how it grows, run: {command}"),
            );
        }
    }
}
