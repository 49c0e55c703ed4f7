//! The charts of a report or a sweep.

use itertools::Itertools;

use super::evidence::Estimate;
use super::ranking::Ranking;
use super::report::{Report, row_names};
use crate::charts::{Axis, Content, Figure, Key, Line, Look, Row};
use crate::words;

/// The charts of `sweep`, which must not be empty.
pub(super) fn of_sweep(sweep: &[Report]) -> Vec<Figure> {
    match sweep {
        [report] => vec![one_size(report)],
        _ => vec![time_a_move(sweep), total_time(sweep)],
    }
}

/// A mark for each contender. On a logarithmic axis, the length of a bar would mean nothing.
pub(crate) fn one_size(report: &Report) -> Figure {
    let fastest = Ranking::of(report).fastest().filter(|_| report.solvers().count() > 1);
    let names = row_names(std::slice::from_ref(report));
    let rows = report.in_reading_order().map(|timing| {
        let time = Estimate::of_time(timing);
        let note = if fastest == Some(timing) { ", fastest" } else { "" };
        Row {
            name: timing.name.clone(),
            look: Look::of_mark(&timing.name, &names),
            value: time.value,
            interval: Some([time.low, time.high]),
            label: format!("{} ns{note}", words::short(time.value)),
        }
    });
    let rows = rows.collect_vec();
    Figure {
        title: format!("Time for one move, {}", words::disks(&[report.disks])),
        subtitle: "logarithmic; left is faster",
        caption: "Equal distances are equal ratios of time.".into(),
        key: Key::of_marks(&names).with_interval("interval of the time"),
        axis: Axis::of_times(rows.iter().flat_map(Row::ends)),
        content: Content::Rows(rows),
    }
}

pub(crate) fn time_a_move(sweep: &[Report]) -> Figure {
    let caption = "Where a line is level, a move costs the same on a taller tower.";
    times_by_size("Time for one move", caption.into(), sweep, |_| 1.0)
}

#[expect(clippy::cast_precision_loss, reason = "a chart shows two digits")]
pub(crate) fn total_time(sweep: &[Report]) -> Figure {
    let mut title = "Time for the whole tower";
    let mut caption = "Each disk doubles the moves. So it doubles the time wherever the time for \
                       one move stays level, however fast the method is."
        .to_owned();
    if sweep.iter().any(Report::is_window) {
        title = "Time for the whole tower, projected";
        caption += " The tallest towers' times are projected from their first moves.";
    }
    times_by_size(title, caption, sweep, |disks| (u128::MAX >> (128 - disks)) as f64)
}

/// A line for each contender: the time that it takes for so many `moves` at each size.
fn times_by_size(title: &str, caption: String, sweep: &[Report], moves: fn(u8) -> f64) -> Figure {
    let names = row_names(sweep);
    let line = |name: &str| {
        let points = sweep.iter().filter_map(|report| {
            Some((report.disks, report.timing(name)?.ns_per_move * moves(report.disks)))
        });
        Line::of_row(name, &names, points.collect())
    };
    let lines = names.iter().map(|name| line(name)).collect_vec();
    Figure {
        title: title.into(),
        subtitle: "logarithmic; lower is faster",
        caption,
        key: Key::of_lines(&names),
        axis: Axis::of_times(lines.iter().flat_map(Line::values)),
        content: Content::Lines(lines),
    }
}
