//! Charts with a row for each contender: a bar, or a mark with its interval.

use plotters::style::text_anchor::HPos;

use super::canvas::{Canvas, Drawn, TOP};
use super::look::{GREY, Look};
use super::scale::Axis;
use crate::evidence::Estimate;

const ROW_HEIGHT: i32 = 28;
const HALF_BAR: i32 = 9;

/// The room below the rows, for the labels of the axis.
const BOTTOM: i32 = 28;

pub(super) struct Bar {
    pub(super) name: String,
    pub(super) look: Look,
    pub(super) value: f64,
    pub(super) label: String,
}

pub(super) struct Span {
    pub(super) name: String,
    pub(super) look: Look,
    pub(super) estimate: Estimate,
}

pub(super) fn height(rows: usize) -> i32 {
    TOP + ROW_HEIGHT * i32::from(u16::try_from(rows).unwrap_or(u16::MAX)) + BOTTOM
}

pub(super) fn draw_bars(canvas: &Canvas<'_>, axis: &Axis, bars: &[Bar]) -> Drawn {
    let left = draw_names(canvas, bars.iter().map(|bar| &bar.name))?;
    // The axis is as long as it can be, while each label still fits after its bar.
    let fits = |right: i32| {
        let end = |bar: &Bar| axis.pixel(bar.value, left, right) + 6 + canvas.width_of(&bar.label);
        bars.iter().all(|bar| end(bar) <= canvas.size.width)
    };
    let right = (left..canvas.size.width - 24).rev().find(|&right| fits(right)).unwrap_or(left);
    draw_axis(canvas, axis, left, right)?;
    for (bar, y) in bars.iter().zip(row_middles()) {
        let end = axis.pixel(bar.value, left, right);
        canvas.bar([(left, y - HALF_BAR), (end, y + HALF_BAR)], bar.look)?;
        canvas.text(&bar.label, (end + 6, y), HPos::Left, GREY)?;
    }
    Ok(())
}

pub(super) fn draw_spans(canvas: &Canvas<'_>, axis: &Axis, spans: &[Span]) -> Drawn {
    let left = draw_names(canvas, spans.iter().map(|span| &span.name))? + 8;
    let right = canvas.size.width - 24;
    draw_axis(canvas, axis, left, right)?;
    for (span, y) in spans.iter().zip(row_middles()) {
        let Estimate { value, low, high } = span.estimate;
        let point = |value: f64| (axis.pixel(value, left, right), y);
        canvas.line(vec![point(low), point(high)], Look { dash: None, ..span.look })?;
        canvas.mark(point(value), span.look)?;
    }
    Ok(())
}

fn row_middles() -> impl Iterator<Item = i32> {
    (0..).map(|row| TOP + ROW_HEIGHT * row + ROW_HEIGHT / 2)
}

/// Writes the names down the left side, and returns the first pixel that is free of them.
fn draw_names<'a>(canvas: &Canvas<'_>, names: impl Iterator<Item = &'a String>) -> Drawn<i32> {
    let mut widest = 0;
    for (name, y) in names.zip(row_middles()) {
        let name = canvas.fitted(name);
        widest = widest.max(canvas.width_of(&name));
        canvas.text(&name, (0, y), HPos::Left, GREY)?;
    }
    Ok(widest + 8)
}

/// A grid line at each tick that has room for its label.
fn draw_axis(canvas: &Canvas<'_>, axis: &Axis, left: i32, right: i32) -> Drawn {
    let bottom = canvas.height - BOTTOM;
    let mut free_from = 0;
    for tick in &axis.ticks {
        let x = axis.pixel(tick.value, left, right);
        let half_width = canvas.width_of(&tick.label) / 2;
        if x - half_width >= free_from {
            canvas.grid_line((x, TOP), (x, bottom))?;
            canvas.text(&tick.label, (x, bottom + 14), HPos::Center, GREY)?;
            free_from = x + half_width + 2;
        }
    }
    Ok(())
}
