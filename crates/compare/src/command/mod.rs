//! The command line of `hanoi compare`, and of any program that calls [`main`].

mod counts;
mod flags;
mod launcher;
mod outcome;
mod plan;
mod program;
mod runs;
mod saved;
mod trial;

use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use hanoi_core::Solver;
use hanoi_process::Supervisor;
use hanoi_terminal::output::Output;
use hanoi_terminal::{Status, say};
use itertools::Itertools;

use crate::changes::Changes;
use crate::report::{self, Reach};
use crate::rows::{Choice, Kind, Row};
pub use flags::Compare;
use launcher::Launcher;
use plan::Plan;
use program::{Program, as_it_was_run, quoted};
use runs::Runs;

/// The moves of this tower fit in a large cache, and are enough to give threads their due.
const DEFAULT_DISKS: u8 = 22;

/// The smallest tower on which `parallel` forks. Short runs make room for many pairs.
const DEFAULT_DISKS_IN_PAIRS: u8 = 19;

/// How long a run may take for each row and size, where an added solver might hang after its trial.
const TIME_FOR_A_ROW: Duration = Duration::from_secs(5);

#[derive(Parser)]
#[command(about = "Time your own solver beside the five strategies", max_term_width = 100)]
#[command(bin_name = as_it_was_run())]
#[command(after_help = flags::examples(&as_it_was_run(), "./old-copy"))]
struct Standalone {
    #[command(flatten)]
    flags: Compare,

    /// Time nothing: run each added solver once on N disks, 1 to 10, let it print, and show its
    /// moves beside those that are due [default: 3 disks]
    #[arg(long, conflicts_with_all = ["strategy", "plain", "threads", "runs", "old", "counts"])]
    #[arg(conflicts_with_all = ["fail_if_slower", "format", "output"])]
    moves: bool,
}

/// The whole of `hanoi compare`, with a row for each of the `added` solvers, and the plain forms.
///
/// It reads this program's flags, and runs this program again for each fresh process. So call it
/// from `main`, and print nothing before it.
///
/// An added solver is tried out before it is timed. If it is wrong, panics or never ends, an error
/// says so. Where it is very slow, it is left out with a note.
pub fn main(added: &[(&str, &dyn Solver)]) -> ExitCode {
    hanoi_terminal::main(|Standalone { flags, moves }| {
        if !moves {
            return flags.run_as(&Program::with(added));
        }
        let is_one_size = flags.disks.as_ref().is_none_or(|sizes| sizes.len() == 1);
        ensure!(is_one_size, "--moves shows one tower: give one number of disks, such as 3");
        crate::trial::moves::show(added, flags.disks.map(|sizes| *sizes.end()))
    })
}

impl Compare {
    /// Does what the flags ask, as the subcommand `compare` of the running program.
    ///
    /// # Errors
    ///
    /// If the rows cannot be timed, a file cannot be read or written, or the gate has no answer.
    pub fn run(&self) -> Result<Status> {
        self.run_as(&Program::hanoi())
    }

    fn run_as(&self, program: &Program<'_>) -> Result<Status> {
        // `--trial` marks a child process that is to run just one row.
        if let Some(name) = &self.trial {
            return self.run_trial(program, name);
        }
        // A file that cannot be written is found out before the timing, not after it.
        let out = Output::open(self.output.as_deref())?;
        if !self.reports.is_empty() {
            return self.show_saved(out);
        }
        if self.counts {
            let choice = self.choice(program);
            return counts::run(program, self.disks.clone(), &choice, self.format, out);
        }

        let plan =
            Plan { sizes: self.sizes(), choice: self.choice(program), reaches: self.reach.clone() };
        let rows = plan.choice.rows(program.added)?;
        ensure!(
            plan.choice.threads.len() < 2 || rows.iter().any(Row::uses_threads),
            "none of these rows uses threads: add parallel to --strategy"
        );
        // A row that might hang or panic is first tried out in a child process.
        let needs_child = self.against.is_some() || !plan.untried(&rows).is_empty();
        if self.runs == Some(1) && !needs_child {
            return outcome::write_sweep(out, &plan.run_here(&rows)?, self.format);
        }

        let supervisor = Supervisor::of_this_process()?;
        // Ctrl-C takes effect when this is dropped, after the finished runs have been written.
        let _held = supervisor.hold_interrupts();
        self.time_in_fresh_processes(out, &Launcher::new(program, &supervisor)?, plan, &rows)
    }

    fn sizes(&self) -> RangeInclusive<u8> {
        let default = if self.against.is_some() { DEFAULT_DISKS_IN_PAIRS } else { DEFAULT_DISKS };
        self.disks.clone().unwrap_or(default..=default)
    }

    fn choice(&self, program: &Program<'_>) -> Choice {
        // A learner's function is a plain form, so its fair rivals are the other plain forms.
        let is_plain_by_default = !program.added.is_empty() && self.strategy.is_empty();
        Choice {
            names: self.strategy.clone(),
            plain: self.plain || self.against.is_some() || is_plain_by_default,
            threads: self.threads.iter().copied().unique().collect(),
        }
    }

    fn run_trial(&self, program: &Program<'_>, name: &str) -> Result<Status> {
        let choice = Choice { names: vec![name.to_owned()], ..Choice::default() };
        for row in choice.rows(program.added)?.iter().filter(|row| row.name == name) {
            let disks = *self.sizes().end();
            match self.solves {
                Some(solves) => counts::solve_repeatedly(row, disks, solves)?,
                None => trial::solve_and_tell(row, disks)?,
            }
        }
        Ok(Status::Done)
    }

    fn show_saved(&self, out: Output) -> Result<Status> {
        let mut sides = saved::read(&self.reports, &self.strategy)?;
        let first = sides.remove(0);
        let Some(second) = sides.pop() else {
            ensure!(
                self.fail_if_slower.is_none(),
                "--fail-if-slower needs two sides: give --reports an old file and a new one"
            );
            return outcome::write_sweep(out, &first.sweep, self.format);
        };
        let changes = Changes::between_reports(first, second)?;
        outcome::write_changes(out, &changes, self.format, self.fail_if_slower)
    }

    fn time_in_fresh_processes(
        &self,
        out: Output,
        launcher: &Launcher<'_>,
        mut plan: Plan,
        rows: &[Row<'_>],
    ) -> Result<Status> {
        for row in plan.untried(rows) {
            let reach = trial::find_reach(launcher, &row.name, *plan.sizes.end())?;
            if reach.most_disks < *plan.sizes.start() {
                suggest_smaller_towers(launcher.program, &reach);
            }
            plan.reaches.push(reach);
        }
        let limit = if rows.iter().any(|row| row.kind == Kind::Added) {
            TIME_FOR_A_ROW * u32::try_from(rows.len() * plan.sizes.len())?
        } else {
            Duration::MAX
        };
        let runs = Runs { launcher, plan, count: self.runs, limit };
        match &self.against {
            None => outcome::write_sweep(out, &runs.alone()?, self.format),
            Some(old) => {
                let changes = changes_against(old, runs, rows)?;
                outcome::write_changes(out, &changes, self.format, self.fail_if_slower)
            }
        }
    }
}

/// How `rows` have changed since `old_program`.
fn changes_against(old_program: &Path, mut runs: Runs<'_>, rows: &[Row<'_>]) -> Result<Changes> {
    // An old build may not take a name such as `binary-plain`. So both builds time both forms of
    // the strategy, and the rows that nobody asked for are dropped afterwards.
    let names = &mut runs.plan.choice.names;
    let are_named = !names.is_empty();
    for name in names {
        if let Some(Kind::Plain(tuned)) =
            rows.iter().find(|row| row.name == *name).map(|row| row.kind)
        {
            tuned.name().clone_into(name);
        }
    }
    let (mut old, mut new) = runs.in_pairs_with(old_program)?;
    if are_named {
        for side in [&mut old, &mut new] {
            report::keep_rows(&mut side.sweep, |name| rows.iter().any(|row| row.name == name));
        }
    }
    Ok(Changes::between_builds(old, new)?)
}

/// For a row that is too slow for every size that was asked for.
fn suggest_smaller_towers(program: &Program<'_>, reach: &Reach) {
    let Reach { name, most_disks } = reach;
    if *most_disks > 0 {
        let command = format!("{} 1..{most_disks} --strategy {}", program.command, quoted(name));
        say(
            "note",
            &format!("{name} is too slow for this size. To see how it grows, run: {command}"),
        );
    }
}
