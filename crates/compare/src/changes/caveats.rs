//! What, besides the code, may lie behind the changes, or may hide one.

use itertools::Itertools;

use super::sides::{Basis, Changes, Side};
use crate::names::is_baseline;
use crate::timing::Report;
use crate::timing::origin::Origin;
use crate::timing::warnings::left_out;
use crate::words;

/// On an idle machine, the intervals of `--against` allow about a tenth more time. One that allows
/// this many percent more shows that the machine was not idle.
pub(super) const WIDE_PERCENT: f64 = 30.0;

/// What a reader must know to trust the verdicts.
pub(crate) fn warnings(changes: &Changes) -> Vec<String> {
    let mut warnings = Vec::new();
    let machines = machine_differences(changes).join("; ");
    if !machines.is_empty() {
        warnings.push(format!("The reports are from different machines: {machines}."));
    }
    let compilers = differences(changes, "the compiler", |origin| origin.rustc.clone());
    let builds = [setting_differences(changes), compilers].concat().join("; ");
    if !builds.is_empty() {
        warnings.push(format!("The two sides were not made alike: {builds}."));
    }
    warnings.extend(only_in("old", &changes.old, &changes.new, &changes.sizes_only_in_old));
    warnings.extend(only_in("new", &changes.new, &changes.old, &changes.sizes_only_in_new));
    for (age, side) in changes.sides() {
        warnings.extend(on_side(changes, age, side));
    }
    warnings.extend(on_baselines(changes));
    warnings.extend(on_few_pairs(changes));
    warnings.extend(on_wide_pairs(changes));
    warnings
}

/// `None` if a side does not say where it was made.
pub(super) fn is_same_machine(changes: &Changes) -> Option<bool> {
    if !machine_differences(changes).is_empty() {
        return Some(false);
    }
    (names_its_machine(&changes.old) && names_its_machine(&changes.new)).then_some(true)
}

/// The differences that change the times of the same code, so that no verdict is about the code.
pub(super) fn mismatches(changes: &Changes) -> Vec<String> {
    [machine_differences(changes), setting_differences(changes)].concat()
}

pub(super) fn moved_baselines(changes: &Changes) -> Vec<&str> {
    let names = changes.shown().map(|change| change.name.as_str());
    names.filter(|name| is_baseline(name)).unique().collect()
}

fn machine_differences(changes: &Changes) -> Vec<String> {
    let differences = [
        differences(changes, "the processor", |origin| origin.cpu.clone()),
        differences(changes, "the number of cores", |origin| Some(origin.cores?.to_string())),
        differences(changes, "the system", |origin| origin.os.clone()),
        differences(changes, "the architecture", |origin| origin.arch.clone()),
    ];
    differences.concat()
}

fn setting_differences(changes: &Changes) -> Vec<String> {
    let differences = [
        differences(changes, "the number of threads", |origin| Some(origin.threads?.to_string())),
        differences(changes, "the build", build),
    ];
    differences.concat()
}

/// How `what` has changed, at any size where both sides give its `value`.
fn differences(changes: &Changes, what: &str, value: fn(&Origin) -> Option<String>) -> Vec<String> {
    let differences = changes.reports().filter_map(|(old, new)| {
        let old = value(&old.origin)?;
        let new = value(&new.origin)?;
        (old != new).then(|| format!("{what} was {old}, and is now {new}"))
    });
    differences.unique().collect()
}

/// The sizes and rows that the `side` called `age` has, and the `other` lacks.
fn only_in(age: &str, side: &Side, other: &Side, own_sizes: &[u8]) -> Vec<String> {
    let mut warnings = Vec::new();
    if !own_sizes.is_empty() {
        warnings.push(format!("Only the {age} report has {}.", words::disks(own_sizes)));
    }
    let mut own_rows = side.rows_missing_from(other);
    // A row that the other side left out has a warning that says why.
    own_rows.retain(|name| other.left_out().all(|reach| reach.name != *name));
    if !own_rows.is_empty() {
        warnings.push(format!("Only the {age} report has {}.", words::list(own_rows)));
    }
    warnings
}

/// The warnings on how the `side` called `age` was made.
fn on_side(changes: &Changes, age: &str, side: &Side) -> Vec<String> {
    let mut warnings = Vec::new();
    if !names_its_machine(side) {
        warnings.push(format!("The {age} report does not say which machine made it."));
    }
    if side.sweep.iter().any(|report| report.origin.debug_build == Some(true)) {
        warnings.push(format!("The {age} report is of a debug build, whose times mislead."));
    }
    warnings
        .extend(side.left_out().map(|reach| format!("In the {age} report, {}", left_out(reach))));
    if side.lacked_a_core() {
        warnings.push(format!(
            "Other work took a core from the threads of the {age} report, which alone can change a \
             row that uses them."
        ));
    }
    // Pairs are made to withstand noise, and their intervals show what is left of it.
    if changes.basis != Basis::Pairs && side.sweep.iter().any(Report::is_noisy) {
        warnings
            .push(format!("The machine was noisy for the {age} report, which may hide a change."));
    }
    if !changes.is_paired && side.runs() < changes.enough_runs {
        warnings.push(format!(
            "The {age} report has only {}, so only a large change can show: use --runs {} or more.",
            words::counted(side.runs(), "run"),
            changes.enough_runs
        ));
    }
    warnings
}

fn on_baselines(changes: &Changes) -> Option<String> {
    let sizes = changes.disagreeing_baselines().iter().map(|memory| memory.disks).collect_vec();
    if !sizes.is_empty() {
        return Some(format!(
            "At {}, memory has moved against textbook, so neither can stand for the machine's pace, \
             and no strategy is judged. Make the reports again, or compare the builds with --against.",
            words::disks(&sizes)
        ));
    }
    let moved = words::list(moved_baselines(changes));
    (!moved.is_empty()).then(|| {
        format!(
            "The baselines moved ({moved}), so the machine or the compiler may be behind other \
             changes too."
        )
    })
}

fn on_few_pairs(changes: &Changes) -> Option<String> {
    let pairs = changes.old.runs();
    (changes.is_paired && pairs < changes.enough_runs).then(|| {
        format!(
            "With only {}, only a large change can show: use --runs {} or more.",
            words::counted(pairs, "pair"),
            changes.enough_runs
        )
    })
}

fn on_wide_pairs(changes: &Changes) -> Option<String> {
    // The interval of a real slowdown allows much extra time too, so it is the width that counts.
    let is_wide = changes
        .of_solvers()
        .any(|change| change.speed_up.value / change.speed_up.low > 1.0 + WIDE_PERCENT / 100.0);
    (changes.basis == Basis::Pairs && is_wide).then(|| {
        "The times varied so much that a large change may be hidden: close other programs, or ask \
         for more pairs with --runs."
            .into()
    })
}

fn names_its_machine(side: &Side) -> bool {
    side.sweep.iter().all(|report| report.origin.cpu.is_some())
}

fn build(origin: &Origin) -> Option<String> {
    Some(if origin.debug_build? { "a debug build" } else { "a release build" }.to_owned())
}
