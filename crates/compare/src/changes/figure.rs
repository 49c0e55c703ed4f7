//! The chart of changes. Only a change that is shown gets a filled mark.

use itertools::Itertools;

use super::sides::{Change, Changes};
use crate::charts::{Axis, Content, Figure, Key, Line, Look, Marks, Row};
use crate::timing::evidence::Verdict;
use crate::{names, words};

pub(super) fn of_changes(changes: &Changes) -> Figure {
    let names = names::in_reading_order(changes.rows.iter().map(|change| change.name.as_str()));
    let mut key = Key::default();
    if changes.shown().next().is_some() {
        key = key.with_mark(Look::NEUTRAL, "a change is shown");
    }
    if changes.is_sweep() {
        by_size(changes, &names, key)
    } else {
        at_one_size(changes, &names, key)
    }
}

fn is_shown(change: &Change) -> bool {
    change.verdict() != Verdict::Same
}

fn at_one_size(changes: &Changes, names: &[&str], mut key: Key) -> Figure {
    let unproven = Look::NEUTRAL.hollow();
    let in_order =
        names.iter().filter_map(|name| changes.rows.iter().find(|change| change.name == *name));
    let rows = in_order.map(|change| Row {
        name: change.name.clone(),
        look: if is_shown(change) {
            Look::NEUTRAL.in_colour_of(&change.name, names)
        } else {
            unproven
        },
        value: change.speed_up.value,
        interval: change.is_judged.then_some([change.speed_up.low, change.speed_up.high]),
        label: if change.is_judged { String::new() } else { "not judged".into() },
    });
    let rows = rows.collect_vec();
    if !changes.rows.iter().all(is_shown) {
        key = key.with_mark(unproven, "no change is shown");
    }
    Figure {
        title: format!("Change in speed, {}", words::disks(&changes.old.sizes())),
        subtitle: "logarithmic; left is slower, right is faster",
        caption: "Equal distances are equal ratios of speed.".into(),
        key: key.with_interval("interval of the change"),
        axis: Axis::of_speed_ups(rows.iter().flat_map(Row::ends), ["×", "×"]),
        content: Content::Rows(rows),
    }
}

fn by_size(changes: &Changes, names: &[&str], mut key: Key) -> Figure {
    let unproven = Look::NEUTRAL.faint();
    let lines = names.iter().map(|&name| {
        let own = changes.rows.iter().filter(|change| change.name == name);
        let shown = own.clone().filter(|change| is_shown(change));
        let shown_sizes = shown.map(|change| change.disks).collect_vec();
        let has_changed = !shown_sizes.is_empty();
        Line {
            label: has_changed.then(|| name.to_owned()),
            look: if has_changed { unproven.in_colour_of(name, names) } else { unproven },
            points: own.map(|change| (change.disks, change.speed_up.value)).collect(),
            marks: Marks::At(shown_sizes),
        }
    });
    // The named lines come first, so that they lie on top.
    let lines = lines.sorted_by_key(|line| line.label.is_none()).collect_vec();
    if !changes.rows.iter().all(is_shown) {
        key = key.with_line(unproven, "no mark: no change is shown");
    }
    Figure {
        title: "Change in speed".into(),
        subtitle: "logarithmic; higher is faster",
        caption: "Only a line with a change at some size has a name.".into(),
        key,
        axis: Axis::of_speed_ups(lines.iter().flat_map(Line::values), ["× slower", "× faster"]),
        content: Content::Lines(lines),
    }
}
