//! Charts with a row for each contender: a mark, its interval, and its figure.

use super::canvas::{Anchor, Canvas, TOP};
use super::look::Look;
use super::scale::Axis;
use crate::names;

const ROW_HEIGHT: i32 = 28;

/// The room below the rows, for the labels of the axis.
const BOTTOM: i32 = 28;

/// The room between a row's mark and its label.
const LABEL_GAP: i32 = 12;

pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) look: Look,
    pub(crate) value: f64,
    /// Its low and its high end. An exact figure has none.
    pub(crate) interval: Option<[f64; 2]>,
    /// What is written to the right of it, if anything.
    pub(crate) label: String,
}

impl Row {
    /// The lowest and the highest value that it draws.
    pub(crate) fn ends(&self) -> [f64; 2] {
        self.interval.unwrap_or([self.value; 2])
    }
}

pub(super) fn height(rows: &[Row]) -> i32 {
    TOP + ROW_HEIGHT * i32::from(u16::try_from(rows.len()).unwrap_or(u16::MAX)) + BOTTOM
}

/// Draws `rows` above the level `bottom`.
pub(super) fn draw(canvas: &mut Canvas, bottom: i32, axis: &Axis, rows: &[Row]) {
    let size = canvas.size;
    let name_widths = rows.iter().map(|row| size.width_of(&size.fitted(&row.name)));
    let left = name_widths.max().unwrap_or(0) + 12;
    // The axis is as long as it can be, while each label still fits after its row.
    let label_start = |row: &Row, right: i32| axis.pixel(row.ends()[1], left, right) + LABEL_GAP;
    let fits = |&right: &i32| {
        rows.iter().all(|row| label_start(row, right) + size.width_of(&row.label) <= size.width)
    };
    let right = (left..size.width - 24).rev().find(fits).unwrap_or(left);

    draw_axis(canvas, axis, [left, right], bottom - BOTTOM);
    for (place, row) in (0..).zip(rows) {
        let top = TOP + ROW_HEIGHT * place;
        let y = top + ROW_HEIGHT / 2;
        if names::is_own(&row.name) {
            canvas.stripe(top, ROW_HEIGHT, row.look);
        }
        canvas.grid_line((0, top + ROW_HEIGHT), (size.width, top + ROW_HEIGHT));
        canvas.text(&size.fitted(&row.name), (0, y), Anchor::Start);
        if let Some(ends) = row.interval {
            canvas.interval(ends.map(|end| axis.pixel(end, left, right)), y, row.look);
        }
        canvas.mark((axis.pixel(row.value, left, right), y), row.look);
        if !row.label.is_empty() {
            canvas.text(&row.label, (label_start(row, right), y), Anchor::Start);
        }
    }
}

/// A grid line at each tick that has room for its label.
fn draw_axis(canvas: &mut Canvas, axis: &Axis, [left, right]: [i32; 2], bottom: i32) {
    let mut free_from = 0;
    for tick in &axis.ticks {
        let x = axis.pixel(tick.value, left, right);
        let half_width = canvas.size.width_of(&tick.label) / 2;
        if x - half_width >= free_from && x + half_width <= canvas.size.width {
            canvas.grid_line((x, TOP), (x, bottom));
            canvas.text(&tick.label, (x, bottom + 14), Anchor::Middle);
            free_from = x + half_width + 2;
        }
    }
}
