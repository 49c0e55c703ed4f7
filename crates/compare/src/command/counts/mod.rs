//! `--counts`: what one solve costs in instructions, branches, heap and stack.
//!
//! Each of Valgrind's figures holds more than one solve's cost. So this program runs itself under
//! Valgrind with different numbers of solves, and takes the difference:
//!
//! | count | Valgrind's tool | difference |
//! |---|---|---|
//! | instructions and branches | Callgrind | two solves less one, so that first-time costs drop out too |
//! | allocations and heap bytes | DHAT | the same |
//! | stack bytes | DRD | one solve less none |

mod child;
mod table;
mod valgrind;

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};
use hanoi_process::Supervisor;
use hanoi_terminal::output::Output;
use hanoi_terminal::{Progress, Status};

use super::launcher::Launcher;
use super::program::{Program, quoted};
use super::{outcome, trial};
use crate::names::MEMORY;
use crate::rows::{Choice, Row};
use crate::{Format, words};
pub(super) use child::solve_repeatedly;
use table::{Count, Counts};
use valgrind::{CALLGRIND, DHAT, DRD, Valgrind};

const DEFAULT_DISKS: u8 = 16;

/// Valgrind is about fifty times slower than the processor, and a taller tower shows nothing new.
const MOST_DISKS: u8 = 20;

/// For that reason too, a slow solver is counted on this many disks fewer than it could be timed on.
const SLOW_MARGIN: u8 = 2;

/// Counts the rows that `choice` names, or else both forms of every strategy, and writes the table.
pub(super) fn run(
    program: &Program<'_>,
    sizes: Option<RangeInclusive<u8>>,
    choice: &Choice,
    format: Format,
    out: Output,
) -> Result<Status> {
    ensure!(format != Format::Svg, "--counts draws no chart: use --format html for a page");
    let disks = one_size(sizes)?;
    let rows = chosen_rows(program, choice)?;

    let supervisor = Supervisor::of_this_process()?;
    let launcher = Launcher::new(program, &supervisor)?;
    let valgrind = Valgrind { supervisor: &supervisor, launcher: &launcher, disks };
    let mut counts = Counts::new(disks);
    let mut progress = Progress::new();
    for (done, row) in (1..).zip(&rows) {
        match reason_to_leave_out(&launcher, row, disks)? {
            Some(note) => counts.warnings.push(note),
            None => counts.rows.push(count(&valgrind, &row.name, disks)?),
        }
        progress.show(f64::from(done) / f64::from(u32::try_from(rows.len())?));
    }
    drop(progress);

    outcome::write(out, &counts.render(format), &counts.warnings, format)?;
    Ok(Status::Done)
}

fn one_size(sizes: Option<RangeInclusive<u8>>) -> Result<u8> {
    match sizes.map(RangeInclusive::into_inner) {
        None => Ok(DEFAULT_DISKS),
        Some((first, last)) if first == last && last <= MOST_DISKS => Ok(last),
        Some(_) => bail!("--counts takes one number of disks, from 1 to {MOST_DISKS}, such as 16"),
    }
}

fn chosen_rows<'a>(program: &Program<'a>, choice: &Choice) -> Result<Vec<Row<'a>>> {
    let plain = choice.plain || choice.names.is_empty();
    let mut rows = Choice { plain, ..choice.clone() }.rows(program.added)?;
    rows.retain(|row| row.name != MEMORY || choice.names.contains(&row.name));
    if let Some(row) = rows.iter().find(|row| row.threads.is_some()) {
        bail!("--counts uses one thread: leave the @ and its number out of {}", row.name);
    }
    Ok(rows)
}

/// Tries out a solver that might be wrong or slow. A wrong one is an error, and a slow one gets a note.
fn reason_to_leave_out(
    launcher: &Launcher<'_>,
    row: &Row<'_>,
    disks: u8,
) -> Result<Option<String>> {
    if !row.needs_trial() {
        return Ok(None);
    }
    let reach = trial::find_reach(launcher, &row.name, disks + SLOW_MARGIN)?;
    let most_disks = reach.most_disks.saturating_sub(SLOW_MARGIN);
    if disks <= most_disks {
        return Ok(None);
    }
    let name = &row.name;
    let note =
        format!("{name} is left out, since it is too slow to count on {}.", words::disks(&[disks]));
    // One disk fewer, so that the command still works if the machine is busier by then.
    Ok(Some(match most_disks.saturating_sub(1) {
        0 => note,
        fewer => {
            let command = &launcher.program.command;
            format!(
                "{note} To count it, run: {command} {fewer} --counts --strategy {}",
                quoted(name)
            )
        }
    }))
}

fn count(valgrind: &Valgrind<'_>, name: &str, disks: u8) -> Result<Count> {
    let [instructions, branches] = valgrind.one_more_solve(&CALLGRIND, name, 1)?;
    let [heap_bytes, allocations] = valgrind.one_more_solve(&DHAT, name, 1)?;
    let [stack_bytes] = valgrind.one_more_solve(&DRD, name, 0)?;
    #[expect(clippy::cast_precision_loss, reason = "the counts are far below 2⁵³")]
    let per_move = |count: u64| count as f64 / (2_f64.powi(disks.into()) - 1.0);
    Ok(Count {
        name: name.to_owned(),
        instructions_per_move: per_move(instructions),
        branches_per_move: per_move(branches),
        allocations,
        heap_bytes,
        stack_bytes,
    })
}
