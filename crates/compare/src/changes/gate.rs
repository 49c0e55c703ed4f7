//! `--fail-if-slower`. A failure says that a slowdown was seen, and a pass that one would have been.
//! Where the two sides earn neither, the gate has no answer.

use itertools::Itertools;

use super::caveats::{self, WIDE_PERCENT};
use super::sides::{Basis, Changes};
use crate::names::{self, TEXTBOOK, is_baseline};
use crate::timing::evidence::{DRIFT, Verdict};
use crate::words;

#[derive(Debug, PartialEq)]
pub(crate) enum Answer {
    Pass,
    /// The text names the solvers that fail.
    Slower(String),
}

/// Why the gate has no answer, and what to do about it.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum NoAnswer {
    #[error(
        "{0}: make both sides on one machine, with the same threads and the same kind of build"
    )]
    Mismatch(String),
    #[error("the {age} side has only {}: use --runs {enough} or more", words::counted(*runs, "run"))]
    TooFewRuns { age: &'static str, runs: usize, enough: usize },
    #[error(
        "the machine's pace has changed, and a report lacks the runs that would correct for that: \
         compare the two builds with --against"
    )]
    PaceChanged,
    #[error(
        "memory has moved against textbook, so neither can stand for the machine's pace: make the \
         reports again, or compare the two builds with --against"
    )]
    BaselinesDisagree,
    #[error(
        "{name} is too slow to be timed on the {age} side: time a smaller tower, or choose other \
         rows with --strategy"
    )]
    TooSlow { name: String, age: &'static str },
    #[error(
        "the new side does not time {0}: time the same rows on both sides, or choose among them \
         with --strategy"
    )]
    MissingRows(String),
    #[error("the new side does not time {0}: time the same sizes on both")]
    MissingSizes(String),
    #[error("only baselines are on both sides: time a strategy too")]
    OnlyBaselines,
    #[error(
        "other work took a core from the threads of the {0} side: close other programs and make \
         that report again, or leave out the rows with threads by --strategy"
    )]
    CoreTaken(&'static str),
    #[error(
        "the times varied so much that {name} may take {percent:.0}% more time: close other \
         programs, or ask for more pairs with --runs"
    )]
    TooNoisy { name: String, percent: f64 },
}

/// Whether a solver takes over `percent` more time at some size.
pub(crate) fn answer(changes: &Changes, percent: f64) -> Result<Answer, NoAnswer> {
    check_same_conditions(changes)?;
    if changes.is_paired {
        answer_on_pairs(changes, percent)
    } else {
        answer_on_reports(changes, percent)
    }
}

/// Each row of the pairs is evidence by itself, so one that fails decides, whatever the others show.
fn answer_on_pairs(changes: &Changes, percent: f64) -> Result<Answer, NoAnswer> {
    let out_of_reach = words::list(changes.newly_out_of_reach().iter().map(|reach| &reach.name));
    if !out_of_reach.is_empty() {
        return Ok(Answer::Slower(format!("now too slow to be timed: {out_of_reach}")));
    }
    check_enough_runs(changes)?;
    if let Some(failure) = failure(&slower_by_over(changes, percent), percent) {
        return Ok(failure);
    }
    check_all_are_timed(changes)?;
    match changes.least_sure(|change| change.most_extra_percent() > percent + WIDE_PERCENT) {
        Some(change) => Err(NoAnswer::TooNoisy {
            name: change.name.clone(),
            percent: change.most_extra_percent(),
        }),
        None => Ok(Answer::Pass),
    }
}

/// Two reports were made at different moments, so they must first show that they are comparable.
fn answer_on_reports(changes: &Changes, percent: f64) -> Result<Answer, NoAnswer> {
    check_all_are_timed(changes)?;
    check_enough_runs(changes)?;
    check_pace(changes)?;
    let mut slower = slower_by_over(changes, percent);
    let has_threads = changes.of_solvers().any(|change| names::may_use_threads(&change.name));
    let mut sides = changes.sides().into_iter();
    let Some((age, _)) = sides.find(|(_, side)| has_threads && side.lacked_a_core()) else {
        return Ok(failure(&slower, percent).unwrap_or(Answer::Pass));
    };
    // A lost core can fake a slowdown of the rows with threads, or hide one.
    slower.retain(|name| !names::may_use_threads(name));
    failure(&slower, percent).ok_or(NoAnswer::CoreTaken(age))
}

/// The solvers that are shown to be slower, and take over `percent` more time at some size.
fn slower_by_over(changes: &Changes, percent: f64) -> Vec<&str> {
    let slower = changes.of_solvers().filter(|change| change.verdict() == Verdict::Slower);
    let by_enough = slower.filter(|change| change.extra_percent() > percent);
    by_enough.map(|change| change.name.as_str()).unique().collect()
}

fn failure(slower: &[&str], percent: f64) -> Option<Answer> {
    let message = format!("slower by over {percent}%: {}", slower.join(", "));
    (!slower.is_empty()).then_some(Answer::Slower(message))
}

fn check_same_conditions(changes: &Changes) -> Result<(), NoAnswer> {
    let mismatches = caveats::mismatches(changes).join("; ");
    if mismatches.is_empty() { Ok(()) } else { Err(NoAnswer::Mismatch(mismatches)) }
}

fn check_all_are_timed(changes: &Changes) -> Result<(), NoAnswer> {
    for (age, side) in changes.sides() {
        if let Some(reach) = side.left_out().find(|reach| !is_baseline(&reach.name)) {
            return Err(NoAnswer::TooSlow { name: reach.name.clone(), age });
        }
    }
    let mut missing = changes.old.rows_missing_from(&changes.new);
    missing.retain(|name| !is_baseline(name));
    if !missing.is_empty() {
        return Err(NoAnswer::MissingRows(words::list(missing)));
    }
    if !changes.sizes_only_in_old.is_empty() {
        return Err(NoAnswer::MissingSizes(words::disks(&changes.sizes_only_in_old)));
    }
    if changes.of_solvers().next().is_none() {
        return Err(NoAnswer::OnlyBaselines);
    }
    Ok(())
}

fn check_enough_runs(changes: &Changes) -> Result<(), NoAnswer> {
    let enough = changes.enough_runs;
    match changes.sides().into_iter().find(|(_, side)| side.runs() < enough) {
        Some((age, side)) => Err(NoAnswer::TooFewRuns { age, runs: side.runs(), enough }),
        None => Ok(()),
    }
}

fn check_pace(changes: &Changes) -> Result<(), NoAnswer> {
    if !changes.disagreeing_baselines().is_empty() {
        return Err(NoAnswer::BaselinesDisagree);
    }
    // Ranges are of absolute times, so they cannot tell a slower machine from slower code.
    let steady = DRIFT.recip()..=DRIFT;
    let mut textbook = changes.rows.iter().filter(|change| change.name == TEXTBOOK);
    let has_moved = textbook.any(|change| !steady.contains(&change.speed_up.value));
    if changes.basis == Basis::Ranges && has_moved { Err(NoAnswer::PaceChanged) } else { Ok(()) }
}
