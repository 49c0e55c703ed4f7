//! Counts: what does one solve cost in work and in space?
//!
//! This program runs itself under [`valgrind`], as a [`child`] that only solves. [`callgrind`] and
//! [`space`] each take one solve's share out of Valgrind's figures, which makes a [`count`].
//! [`finding`], [`page`] and [`figures`] show them.

mod callgrind;
pub(crate) mod child;
pub(crate) mod count;
mod data;
mod figures;
mod finding;
mod page;
mod space;
mod valgrind;

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use hanoi_terminal::{Progress, threads};
use itertools::Itertools;
use rayon::prelude::*;

use crate::launcher::Launcher;
use crate::names::MEMORY;
use crate::program::{Program, quoted};
use crate::rows::Row;
use crate::timing::plan::Plan;
use crate::timing::report::Reach;
use crate::{Format, charts, trial, words};
use count::Count;
pub(crate) use count::{Counts, warnings};
use valgrind::Valgrind;

/// Valgrind is about fifty times slower than the processor, and a taller tower shows nothing new.
const MOST_DISKS: u8 = 20;

/// For that reason too, a solver must be four times as quick to be counted as to be timed.
const LONGEST_SOLVE: Duration = trial::LONGEST_SOLVE.checked_div(4).unwrap();

const DEBUG_BUILD: &str =
    "This is a debug build, which does more work than the one that ships: build with --release.";

/// The counts of the rows of `plan`, at each of its sizes.
pub(crate) fn of_plan(launcher: &Launcher<'_>, mut plan: Plan) -> Result<Vec<Counts>> {
    ensure!(*plan.sizes.end() <= MOST_DISKS, "--counts takes from 1 to {MOST_DISKS} disks");
    let rows = chosen_rows(launcher.program, &plan)?;
    trial::try_out(launcher, &mut plan, &rows, LONGEST_SOLVE)?;

    let mut jobs = Vec::new();
    for disks in plan.sizes.clone() {
        let counted =
            rows.iter().filter(|row| plan.left_out(disks).all(|reach| reach.name != row.name));
        jobs.extend(counted.map(|row| Valgrind { launcher, row: &row.name, disks }));
    }
    let counts = count_on_every_core(&jobs)?;

    let at_size = |disks: u8| {
        let own = jobs.iter().zip(&counts).filter(|(job, _)| job.disks == disks);
        let mut warnings = Vec::from_iter(cfg!(debug_assertions).then(|| DEBUG_BUILD.to_owned()));
        warnings.extend(plan.left_out(disks).map(|reach| left_out(launcher.program, &plan, reach)));
        Counts { disks, rows: own.map(|(_, count)| count.clone()).collect(), warnings }
    };
    Ok(plan.sizes.clone().map(at_size).collect())
}

/// The counts of `sweep`, which must not be empty, as one text.
pub(crate) fn render(sweep: &[Counts], format: Format) -> String {
    match format {
        Format::Json => data::json(sweep),
        Format::Csv => data::csv(sweep),
        Format::Svg => charts::slide(&figures::of_sweep(sweep)),
        Format::Table | Format::Markdown | Format::Html => page::of_sweep(sweep).render(format),
    }
}

fn chosen_rows<'a>(program: &Program<'a>, plan: &Plan) -> Result<Vec<Row<'a>>> {
    let mut rows = plan.rows(program.added)?;
    rows.retain(|row| row.name != MEMORY || plan.choice.names.contains(&row.name));
    if let Some(row) = rows.iter().find(|row| row.threads.is_some()) {
        bail!(
            "--counts gives a strategy one thread: leave the @ and its number out of {}",
            row.name
        );
    }
    Ok(rows)
}

/// Other work changes no count, so there is no reason to leave a core idle.
#[expect(clippy::cast_precision_loss, reason = "there are a few hundred jobs at most")]
fn count_on_every_core(jobs: &[Valgrind<'_>]) -> Result<Vec<Count>> {
    let progress = Mutex::new((Progress::new(), 0.0));
    let count = |job: &Valgrind<'_>| {
        let count = count_one(job)?;
        let (bar, done) = &mut *progress.lock().unwrap_or_else(PoisonError::into_inner);
        *done += 1.0;
        bar.show(*done / jobs.len() as f64);
        Ok(count)
    };
    threads::pool(threads::default_count())?
        .install(|| jobs.par_iter().with_max_len(1).map(count).collect())
}

#[expect(clippy::cast_precision_loss, reason = "the counts are far below 2⁵³")]
fn count_one(job: &Valgrind<'_>) -> Result<Count> {
    let (work, (heap, stack)) = rayon::join(
        || callgrind::work(job),
        || rayon::join(|| space::heap(job), || space::stack(job)),
    );
    let work = work?;
    let heap = heap?;
    let moves = 2_f64.powi(job.disks.into()) - 1.0;
    Ok(Count {
        name: job.row.to_owned(),
        instructions_per_move: work.instructions as f64 / moves,
        branches_per_move: work.branches as f64 / moves,
        allocations: heap.allocations,
        heap_bytes: heap.bytes,
        stack_bytes: stack?,
        peak_heap_bytes: heap.peak_bytes,
    })
}

/// The note on a row that is too slow for some size of `plan`.
fn left_out(program: &Program<'_>, plan: &Plan, reach: &Reach) -> String {
    let Reach { name, most_disks } = reach;
    let sizes = plan.sizes.clone().filter(|disks| disks > most_disks).collect_vec();
    let note =
        format!("{name} is left out, since it is too slow to count on {}.", words::disks(&sizes));
    // One disk fewer, so that the command still works if the machine is busier by then.
    let fewer = most_disks.saturating_sub(1);
    if fewer == 0 || plan.sizes.contains(most_disks) {
        return note;
    }
    format!(
        "{note} To count it, run: {} {fewer} --counts --strategy {}",
        program.command,
        quoted(name)
    )
}
