//! The command line of `hanoi compare`, and of any program that calls [`main`].

mod flags;
mod mode;
mod outcome;
mod saved;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use hanoi_core::Solver;
use hanoi_process::Supervisor;
use hanoi_terminal::Status;
use hanoi_terminal::output::{self, Output};

use crate::changes::{Changes, pairs};
use crate::launcher::{Launcher, file_of};
use crate::program::{Program, as_it_was_run};
use crate::rows::{self, Kind};
use crate::timing::plan::Plan;
use crate::timing::runs::Runs;
use crate::{counts, trial};
pub use flags::Compare;
use mode::Mode;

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
/// says so. Where it is very slow, the default tower is made smaller, or it is left out with a note.
pub fn main(added: &[(&str, &dyn Solver)]) -> ExitCode {
    hanoi_terminal::main(|Standalone { flags, moves }| {
        Compare { moves, ..flags }.run_as(&Program::with(added))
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
        let mode = Mode::of(self, program)?;
        let mut plan = self.plan(program);
        // A file that must not or cannot be written is found out before the work, not after it.
        output::refuse_if_input(self.output.as_deref(), self.inputs())?;
        let out = Output::open(self.output.as_deref())?;
        match mode {
            Mode::Saved => self.show_saved(out),
            Mode::Counts => with_children(program, |launcher| {
                let counts = counts::of_plan(launcher, plan)?;
                outcome::write_counts(out, &counts, self.format)
            }),
            Mode::Moves => {
                with_children(program, |launcher| trial::moves::show(launcher, &plan.sizes))
            }
            Mode::Runs => with_children(program, |launcher| {
                let runs = self.prepare_runs(launcher, &mut plan)?;
                trial::suggest_smaller_towers(program, &plan);
                outcome::write_sweep(out, &runs.alone(&plan)?, self.format)
            }),
            Mode::Pairs { old_program } => with_children(program, |launcher| {
                let runs = self.prepare_runs(launcher, &mut plan)?;
                let changes = pairs::against(old_program, &runs, plan, self.fail_if_slower)?;
                outcome::write_changes(out, &changes, self.format, self.fail_if_slower)
            }),
            Mode::OneRun => {
                let sweep = plan.run_here(&plan.rows(program.added)?)?;
                outcome::write_sweep(out, &sweep, self.format)
            }
            Mode::Trial { row } => {
                trial::child::solve_and_tell(&rows::named(row, program.added)?, *plan.sizes.end())?;
                Ok(Status::Done)
            }
            Mode::ToldMoves { row } => {
                trial::moves::child::solve_and_tell(
                    &rows::named(row, program.added)?,
                    *plan.sizes.end(),
                )?;
                Ok(Status::Done)
            }
            Mode::CountedSolves { row, solves } => {
                let row = rows::named(row, program.added)?;
                counts::child::solve_repeatedly(&row, *plan.sizes.end(), solves)?;
                Ok(Status::Done)
            }
        }
    }

    /// The files that the command reads or runs, its own included.
    fn inputs(&self) -> Vec<PathBuf> {
        let standard_input = Path::new("/dev/stdin");
        let reports = self.reports.iter().map(|file| {
            if file == Path::new("-") { standard_input.to_owned() } else { file.clone() }
        });
        reports.chain(self.against.as_deref().map(file_of)).chain(env::current_exe()).collect()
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

    /// Tries out the rows that need it, and fits `plan` to what that shows.
    fn prepare_runs<'a>(&self, launcher: &'a Launcher<'a>, plan: &mut Plan) -> Result<Runs<'a>> {
        let rows = plan.rows(launcher.program.added)?;
        trial::try_out(launcher, plan, &rows, trial::LONGEST_SOLVE)?;
        let limit = if rows.iter().any(|row| row.kind == Kind::Added) {
            TIME_FOR_A_ROW * u32::try_from(rows.len() * plan.sizes.len())?
        } else {
            Duration::MAX
        };
        Ok(Runs { launcher, count: self.runs, limit })
    }
}

/// Does `work`, which starts child processes.
fn with_children(
    program: &Program<'_>,
    work: impl FnOnce(&Launcher<'_>) -> Result<Status>,
) -> Result<Status> {
    let supervisor = Supervisor::of_this_process()?;
    // Ctrl-C takes effect when this is dropped, after the finished runs have been written.
    let _held = supervisor.hold_interrupts();
    work(&Launcher::new(program, &supervisor)?)
}
