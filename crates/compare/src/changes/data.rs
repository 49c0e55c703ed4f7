//! The changes for programs, as JSON and as CSV.

use itertools::Itertools;
use serde_json::{Value, json};

use super::caveats;
use super::sides::{Basis, Change, Changes, Side};
use crate::csv::{self, four_decimals};

pub(super) fn csv(changes: &Changes) -> String {
    let headings = ["name", "disks", "ratio", "verdict", "old_ns_per_move", "new_ns_per_move"];
    let mut lines = vec![headings.map(String::from).to_vec()];
    for change in &changes.rows {
        lines.push(vec![
            change.name.clone(),
            change.disks.to_string(),
            four_decimals(change.speed_up.value),
            change.verdict().name().to_owned(),
            four_decimals(change.old.ns_per_move),
            four_decimals(change.new.ns_per_move),
        ]);
    }
    csv::text(&lines)
}

pub(super) fn json(changes: &Changes) -> Value {
    let basis = match changes.basis {
        Basis::Pairs => "pairs",
        Basis::RelativeTimes => "relative",
        Basis::Ranges => "ranges",
    };
    json!({
        "changes": changes.rows.iter().map(change_json).collect_vec(),
        "basis": basis,
        "same_machine": caveats::is_same_machine(changes),
        "warnings": caveats::warnings(changes),
        "old": side_json(&changes.old),
        "new": side_json(&changes.new),
    })
}

fn change_json(change: &Change) -> Value {
    json!({
        "name": change.name,
        "disks": change.disks,
        "ratio": change.speed_up.value,
        "verdict": change.verdict().name(),
        "old_ns_per_move": change.old.ns_per_move,
        "new_ns_per_move": change.new.ns_per_move,
        "old_ratio_to_textbook": change.old.ratio_to_textbook,
        "new_ratio_to_textbook": change.new.ratio_to_textbook,
        "low_ratio": change.speed_up.low,
        "high_ratio": change.speed_up.high,
    })
}

fn side_json(side: &Side) -> Value {
    json!({"name": side.name, "date": side.sweep[0].origin.date, "runs": side.runs()})
}
