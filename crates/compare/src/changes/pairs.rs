//! `--against`: runs of this program in pairs with an older build.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use hanoi_core::MAX_DISKS;
use hanoi_terminal::say;
use itertools::Itertools;

use super::gate::{self, NoAnswer};
use super::sides::{Changes, Side};
use crate::Error;
use crate::launcher::file_of;
use crate::names::{self, SCAN};
use crate::timing::plan::Plan;
use crate::timing::report::{Reach, Report, row_names};
use crate::timing::runs::{Budget, Runs};
use crate::trial::{self, LONGEST_SOLVE};

const PAIRED: Budget = Budget { runs: 20, time: Duration::from_secs(28) };

/// An old program hangs if it takes this long, and ten times as long as this one besides.
const PATIENCE: Duration = Duration::from_secs(10);

/// A run of each build.
struct Pair {
    old: Vec<Report>,
    new: Vec<Report>,
}

/// The older build, and what it is asked to do.
struct Old<'a> {
    path: &'a Path,
    plan: Plan,
    /// How long one of its runs may take.
    limit: Duration,
}

/// What has changed since the program at `old_path`. `gate` is the percentage of `--fail-if-slower`.
pub(crate) fn against(
    old_path: &Path,
    runs: &Runs<'_>,
    mut plan: Plan,
    gate: Option<f64>,
) -> Result<Changes> {
    // A first pair that does not count sets the time limit, and shows a mismatch at once. The old
    // build is told no reaches, and so tries out its own solvers.
    let start = Instant::now();
    let first_new = runs.of_this_program(&plan)?;
    let limit = PATIENCE + 10 * start.elapsed();
    let mut old = Old { path: old_path, plan: Plan { reaches: Vec::new(), ..plan.clone() }, limit };
    let first = Pair { old: old.run(runs)?, new: first_new };
    let old_reaches = reaches_in(&first.old);
    old.changes_in(&[first])?;

    if let Some(note) = plan.shrink_to(&old_reaches) {
        say("note", &format!("in the old build, {note}"));
    }
    try_again_where_old_reaches(runs, &mut plan, &old_reaches)?;
    trial::suggest_smaller_towers(runs.launcher.program, &plan);
    old.plan = Plan { reaches: old_reaches, ..plan.clone() };

    let is_too_noisy = |pairs: &[Pair]| {
        let answer = gate
            .zip(old.changes_in(pairs).ok())
            .map(|(percent, changes)| gate::answer(&changes, percent));
        matches!(answer, Some(Err(NoAnswer::TooNoisy { .. })))
    };
    // Each goes first in half of the pairs, so that a drift of the machine favours neither.
    let pairs = runs.repeat(PAIRED, start, is_too_noisy, |done| {
        if done.is_multiple_of(2) {
            Ok(Pair { new: runs.of_this_program(&plan)?, old: old.run(runs)? })
        } else {
            Ok(Pair { old: old.run(runs)?, new: runs.of_this_program(&plan)? })
        }
    })?;
    old.changes_in(&pairs)
}

/// What the trials have shown to the build that made `sweep`.
fn reaches_in(sweep: &[Report]) -> Vec<Reach> {
    let left_out = sweep.iter().flat_map(|report| report.left_out.clone());
    let tried = row_names(sweep).into_iter().filter(|&name| names::is_own(name) || name == SCAN);
    let timed = tried.map(|name| Reach { name: name.to_owned(), most_disks: MAX_DISKS });
    left_out.chain(timed).unique_by(|reach| reach.name.clone()).collect()
}

/// Gives a solver twice the usual time on any tower that the old build reaches. If it is still left
/// out, that shows it to be slower, and is not the luck of two trials near the limit.
fn try_again_where_old_reaches(
    runs: &Runs<'_>,
    plan: &mut Plan,
    old_reaches: &[Reach],
) -> Result<()> {
    for reach in &mut plan.reaches {
        let Some(old) = old_reaches.iter().find(|old| old.name == reach.name) else { continue };
        let wanted = old.most_disks.min(*plan.sizes.end());
        if reach.most_disks < wanted {
            let again = trial::find_reach(runs.launcher, &reach.name, wanted, 2 * LONGEST_SOLVE)?;
            reach.most_disks = again.most_disks.clamp(reach.most_disks, wanted);
        }
    }
    Ok(())
}

impl Old<'_> {
    fn run(&self, runs: &Runs<'_>) -> Result<Vec<Report>> {
        runs.of_program(&file_of(self.path), &self.plan, self.limit)?.map_err(|fault| {
            let kind = match runs.launcher.program.subcommand {
                Some(_) => "a `hanoi`",
                None => "a copy of this program",
            };
            anyhow!(
                "the old program {:?} {fault}. Name {kind} that can run `{}`, or save \
                 `--format json` from each build and give both files to --reports",
                self.path.to_string_lossy(),
                runs.launcher.arguments(&self.plan.flags())
            )
        })
    }

    fn changes_in(&self, pairs: &[Pair]) -> Result<Changes> {
        let name = self.path.to_string_lossy();
        let side = |name: &str, run: fn(&Pair) -> Vec<Report>| -> Result<Side, Error> {
            let sweep = Report::of_runs(&pairs.iter().map(run).collect_vec())?;
            Ok(Side { name: name.to_owned(), sweep })
        };
        let new = side("this build", |pair| pair.new.clone())?;
        let changes =
            side(&name, |pair| pair.old.clone()).and_then(|old| Changes::between_builds(old, new));
        changes.with_context(|| format!("cannot compare with {name:?}"))
    }
}
