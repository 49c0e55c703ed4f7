//! The counts for programs, as JSON and as CSV.

use serde_json::json;

use super::count::Counts;
use crate::csv;

const HEADINGS: [&str; 8] = [
    "disks",
    "name",
    "instructions_per_move",
    "branches_per_move",
    "allocations",
    "heap_bytes",
    "stack_bytes",
    "peak_heap_bytes",
];

pub(super) fn json(sweep: &[Counts]) -> String {
    sweep.iter().map(|counts| json!(counts).to_string() + "\n").collect()
}

pub(super) fn csv(sweep: &[Counts]) -> String {
    let mut lines = vec![HEADINGS.map(String::from).to_vec()];
    for counts in sweep {
        for count in &counts.rows {
            lines.push(vec![
                counts.disks.to_string(),
                count.name.clone(),
                format!("{:.3}", count.instructions_per_move),
                format!("{:.3}", count.branches_per_move),
                count.allocations.to_string(),
                count.heap_bytes.to_string(),
                count.stack_bytes.to_string(),
                count.peak_heap_bytes.to_string(),
            ]);
        }
    }
    csv::by_size(lines, sweep.len())
}
