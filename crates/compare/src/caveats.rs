//! What two reports say of themselves, and what that means for their changes.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::Value;

use crate::Saved;
use crate::change::{Change, stray_pairs};
use crate::figures::{ENOUGH_RUNS, are_noisy};
use crate::names::is_baseline;
use crate::saved::SavedReport;

const MACHINE_PARTS: [&str; 4] = ["cpu", "cores", "os", "arch"];

/// Whether two machines are the same, if that can be told, and a warning unless they are.
pub(crate) fn machines(old: &SavedReport, new: &SavedReport) -> (Option<bool>, Option<String>) {
    let (old, new) = (&old.about["machine"], &new.about["machine"]);
    let advice = "Times follow the machine, so compare the ratios to textbook.";
    match MACHINE_PARTS.iter().filter_map(|key| difference(key, old, new)).join("; ") {
        parts if !parts.is_empty() => (
            Some(false),
            Some(format!("The reports are from different machines: {parts}. {advice}")),
        ),
        _ if old["cpu"].is_null() || new["cpu"].is_null() => {
            let which = if old["cpu"].is_null() { "old" } else { "new" };
            (None, Some(format!("The {which} report does not say which machine made it. {advice}")))
        }
        _ => (Some(true), None),
    }
}

/// Every other warning on `changes`, which were judged as `count`.
pub(crate) fn of(old: &Saved, new: &Saved, changes: &[Change], count: usize) -> Vec<String> {
    let mut warnings = Vec::new();
    for (age, one, other) in [("old", old, new), ("new", new, old)] {
        let sizes = one.reports.keys().filter(|disks| !other.reports.contains_key(disks));
        let sizes = sizes.format(", ").to_string();
        warnings.extend(
            (!sizes.is_empty()).then(|| format!("Only the {age} report has {sizes} disks.")),
        );
        for (disks, report) in &one.reports {
            let Some(twin) = other.reports.get(disks) else { continue };
            warnings.extend(of_one(age, report, twin, count));
        }
    }
    let moved = changes.iter().filter(|each| each.evidence.verdict != "same");
    let moved =
        moved.map(|each| &each.name).filter(|name| is_baseline(name)).unique().join(" and ");
    warnings.extend((!moved.is_empty()).then(|| {
        format!("The baselines moved ({moved}), so the machine or the compiler may be behind other changes too.")
    }));
    warnings.into_iter().unique().collect()
}

/// The warnings on the `age` report, `one`.
fn of_one(age: &str, one: &SavedReport, other: &SavedReport, count: usize) -> Vec<String> {
    let mut warnings = Vec::new();
    if age == "old" {
        let settings = ["threads", "debug_build", "rustc"].into_iter();
        let settings = settings.filter_map(|key| difference(key, &one.about, &other.about));
        warnings.extend(settings.map(|how| format!("The runs differ: {how}.")));
    }
    if one.about["debug_build"] == true {
        warnings.push(format!("The {age} report is of a debug build, whose times mislead."));
    }
    let known: HashSet<&String> = other.results.iter().map(|timing| &timing.name).collect();
    let names = one.results.iter().map(|timing| &timing.name);
    let names = names.filter(|name| !known.contains(name)).join(", ");
    warnings.extend((!names.is_empty()).then(|| format!("Only the {age} report has {names}.")));

    let mut figures = one.results.iter().map(|timing| one.figures(timing));
    if are_noisy(figures.clone()) || one.about["warnings"].to_string().contains("noisy") {
        warnings
            .push(format!("The machine was noisy for the {age} report, which may hide a change."));
    }
    let (pairs, runs) = (one.results[0].runs.len(), one.about["runs"].as_u64());
    if pairs > 0 {
        let enough = (1..64).find(|&pairs| stray_pairs(pairs, count).is_some()).unwrap_or(pairs);
        warnings.extend((pairs < enough).then(|| {
            format!("So few pairs can show only a large change: use --runs {enough} or more.")
        }));
    } else if figures.any(|each| each.range.is_none()) {
        warnings.push(format!(
            "The {age} report is one run, so each time is taken to span 0.8 to 1.25 of itself."
        ));
    } else if let Some(runs @ ..ENOUGH_RUNS) = runs {
        warnings.push(format!(
            "The {age} report has only {runs} runs, so a change may be chance: use --runs {ENOUGH_RUNS} or more."
        ));
    }
    warnings
}

/// How the value at `key` has changed, if both give it.
fn difference(key: &str, old: &Value, new: &Value) -> Option<String> {
    let (old, new) = (&old[key], &new[key]);
    let differs = !old.is_null() && !new.is_null() && old != new;
    differs.then(|| format!("{key} was {old}, and is {new}"))
}
