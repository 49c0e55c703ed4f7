//! The charts of the counts: work and space at one size, or space against the number of disks.

use itertools::Itertools;

use super::count::{Count, Counts, row_names, space_by_size};
use crate::charts::{Axis, Content, Figure, Key, Line, Look, Row};
use crate::words::{self, bytes, short, with_commas};

/// An even axis shows steady growth as a straight line. But beside a row with over this many times
/// the space of the least, it would press all the others flat.
const MOST_SPREAD_ON_EVEN_AXIS: f64 = 100.0;

/// The charts of `sweep`, which must not be empty.
pub(super) fn of_sweep(sweep: &[Counts]) -> Vec<Figure> {
    match sweep {
        [counts] => vec![work(counts), space(counts)],
        _ => vec![growth(sweep)],
    }
}

fn work(counts: &Counts) -> Figure {
    let rows = rows(counts, |count| count.instructions_per_move, short);
    Figure {
        title: format!("Instructions for one move, {}", words::disks(&[counts.disks])),
        subtitle: "logarithmic; left is less work",
        caption: "Less work is not always less time.".into(),
        key: key(counts),
        axis: Axis::logarithmic(rows.iter().map(|row| row.value), words::round_number),
        content: Content::Rows(rows),
    }
}

fn space(counts: &Counts) -> Figure {
    let rows = rows(counts, Count::space, with_commas);
    Figure {
        title: format!("Bytes of stack and heap, {}", words::disks(&[counts.disks])),
        subtitle: "logarithmic; left is less space",
        caption: "The buffer that holds the moves is not counted.".into(),
        key: key(counts),
        axis: Axis::logarithmic(rows.iter().map(|row| row.value), words::round_number),
        content: Content::Rows(rows),
    }
}

fn rows(counts: &Counts, cost: fn(&Count) -> f64, label: fn(f64) -> String) -> Vec<Row> {
    let names = row_names(std::slice::from_ref(counts));
    let rows = counts.in_reading_order().map(|count| Row {
        name: count.name.clone(),
        look: Look::of_mark(&count.name, &names),
        value: cost(count),
        interval: None,
        label: label(cost(count)),
    });
    rows.collect()
}

fn key(counts: &Counts) -> Key {
    Key::of_marks(&row_names(std::slice::from_ref(counts)))
}

fn growth(sweep: &[Counts]) -> Figure {
    let names = row_names(sweep);
    let lines = names.iter().map(|name| Line::of_row(name, &names, space_by_size(sweep, name)));
    let lines = lines.collect_vec();
    let spaces = lines.iter().flat_map(Line::values);
    let (least, most) = spaces.minmax().into_option().unwrap_or_default();

    let label = |space: f64| bytes(space.round());
    let (subtitle, caption, axis) = if most > MOST_SPREAD_ON_EVEN_AXIS * least {
        (
            "logarithmic; without the buffer of moves",
            "A straight line that rises multiplies its space by the same factor with each disk.",
            Axis::logarithmic([least, most].into_iter(), label),
        )
    } else {
        (
            "without the buffer of moves; lower is less",
            "A straight line that rises adds the same space with each disk.",
            Axis::linear(most, label),
        )
    };
    Figure {
        title: "Space for one solve: stack and heap".into(),
        subtitle,
        caption: caption.into(),
        key: Key::of_lines(&names),
        axis,
        content: Content::Lines(lines),
    }
}
