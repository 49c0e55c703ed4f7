//! Figures as CSV. In each function, the first of the `lines` is the header.

use hanoi_notation::{csv_cell, printable};
use itertools::Itertools;

pub(crate) fn text(lines: &[Vec<String>]) -> String {
    let cell = |text: &String| csv_cell(&printable(text));
    lines.iter().map(|line| line.iter().map(cell).join(",") + "\n").collect()
}

/// The text of `lines` that start with a column of disks, which one size does not need.
pub(crate) fn by_size(mut lines: Vec<Vec<String>>, sizes: usize) -> String {
    if sizes == 1 {
        for line in &mut lines {
            line.remove(0);
        }
    }
    text(&lines)
}

pub(crate) fn four_decimals(value: f64) -> String {
    format!("{value:.4}")
}
