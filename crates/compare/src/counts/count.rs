//! What one solve costs each row. A *sweep* over sizes is a slice of [`Counts`].

use itertools::Itertools;
use serde::Serialize;

use crate::names;

/// What one solve costs one row. The fields are the keys in JSON.
#[derive(Clone, Serialize)]
pub(crate) struct Count {
    pub(crate) name: String,
    pub(crate) instructions_per_move: f64,
    pub(crate) branches_per_move: f64,
    pub(crate) allocations: u64,
    pub(crate) heap_bytes: u64,
    pub(crate) stack_bytes: u64,
    pub(crate) peak_heap_bytes: u64,
}

/// The counts at one size.
#[derive(Serialize)]
pub(crate) struct Counts {
    pub(crate) disks: u8,
    /// There is at least one.
    #[serde(rename = "counts")]
    pub(crate) rows: Vec<Count>,
    pub(crate) warnings: Vec<String>,
}

impl Count {
    /// The bytes that a solve needs beside its output: its stack, and the peak of its heap.
    #[expect(clippy::cast_precision_loss, reason = "the counts are far below 2⁵³")]
    pub(super) fn space(&self) -> f64 {
        (self.stack_bytes + self.peak_heap_bytes) as f64
    }
}

impl Counts {
    pub(super) fn row(&self, name: &str) -> Option<&Count> {
        self.rows.iter().find(|count| count.name == name)
    }

    pub(super) fn in_reading_order(&self) -> impl Iterator<Item = &Count> {
        row_names(std::slice::from_ref(self)).into_iter().filter_map(|name| self.row(name))
    }
}

/// The name of each row that `sweep` has at some size, in the order of a page.
pub(super) fn row_names(sweep: &[Counts]) -> Vec<&str> {
    let rows = sweep.iter().flat_map(|counts| &counts.rows);
    names::in_reading_order(rows.map(|count| count.name.as_str()))
}

/// The space of the row called `name`, at each size that has it.
pub(super) fn space_by_size(sweep: &[Counts], name: &str) -> Vec<(u8, f64)> {
    sweep.iter().filter_map(|counts| Some((counts.disks, counts.row(name)?.space()))).collect()
}

/// The warnings on all the sizes of a sweep, each once.
pub(crate) fn warnings(sweep: &[Counts]) -> Vec<String> {
    sweep.iter().flat_map(|counts| &counts.warnings).unique().cloned().collect()
}

/// Whether two counts are as close as those of two runs of one build.
pub(super) fn are_alike(one: f64, other: f64) -> bool {
    (one - other).abs() <= 0.01 * one.max(other)
}
