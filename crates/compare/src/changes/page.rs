//! The page of changes: the finding, a chart, and a table with the changed rows first.

use itertools::Itertools;

use super::finding::{self, either_way};
use super::sides::{Basis, Change, Changes, Side};
use super::{caveats, figure};
use crate::Format;
use crate::names;
use crate::pages::{Block, Cell, Column, Page, Table, glossary};
use crate::timing::evidence::{DRIFT, Estimate, MEDIAN_RISK, RISK, Verdict};
use crate::words::{self, short};

pub(super) fn of_changes(changes: &Changes, format: Format) -> Page {
    let rows = names::in_reading_order(changes.rows.iter().map(|change| change.name.as_str()));
    let table = table(changes, &rows);
    let legend = legend(changes, &table, format);

    let mut blocks = vec![Block::Finding(finding::of_changes(changes))];
    blocks.extend(caveats::warnings(changes).into_iter().map(Block::Caveat));
    blocks.extend([
        Block::Chart(figure::of_changes(changes)),
        // The table of a sweep is long, so what it takes to read it comes first.
        Block::Paragraph(legend),
        Block::Table(table),
        Block::Paragraph(method(changes)),
        glossary::of_rows(&rows),
        Block::Paragraph(source("Old", &changes.old)),
        Block::Paragraph(source("New", &changes.new)),
    ]);
    let title =
        format!("Tower of Hanoi: what changed from {} to {}", changes.old.name, changes.new.name);
    Page { title, blocks }
}

/// The rows that changed come first, and otherwise they are in the order of their `names`.
fn table(changes: &Changes, names: &[&str]) -> Table {
    let columns = vec![
        Column::words("name"),
        Column::figures("disks"),
        Column::words("change"),
        Column::words("interval"),
        Column::figures("old ns"),
        Column::figures("new ns"),
        Column::figures("speed vs textbook"),
    ];
    let rows = changes.rows.iter().sorted_by_key(|change| {
        (change.verdict(), names.iter().position(|name| *name == change.name), change.disks)
    });
    let rows = rows.map(|change| {
        let disks = changes.is_sweep().then(|| change.disks.to_string());
        let ratios = change.old.ratio_to_textbook.zip(change.new.ratio_to_textbook);
        let ratios = ratios.filter(|_| shows_ratios(changes));
        let ratios = ratios.map(|(old, new)| format!("{}× → {}×", short(old), short(new)));
        let has_changed = change.verdict() != Verdict::Same;
        vec![
            Cell::new(&change.name),
            Cell::new(disks.unwrap_or_default()),
            Cell::new(amount(change)).marked_if(has_changed),
            Cell::new(if change.is_judged { interval(change.speed_up) } else { String::new() }),
            Cell::new(short(change.old.ns_per_move)),
            Cell::new(short(change.new.ns_per_move)),
            Cell::new(ratios.unwrap_or_default()),
        ]
    });
    Table::with_a_row_each(columns, rows.collect())
}

/// The speeds against `textbook` matter where the verdicts rest on them, or the times cannot be compared.
fn shows_ratios(changes: &Changes) -> bool {
    let has_ratios = changes.rows.iter().any(|change| change.name == names::TEXTBOOK);
    has_ratios
        && (changes.basis == Basis::RelativeTimes
            || caveats::is_same_machine(changes) != Some(true))
}

fn amount(change: &Change) -> String {
    match change.verdict() {
        Verdict::Faster | Verdict::Slower => either_way(change.speed_up.value),
        Verdict::Same if change.is_judged => "none shown".into(),
        Verdict::Same => "not judged".into(),
    }
}

/// The interval in the same terms as the change, so that the one lies within the other.
fn interval(speed_up: Estimate) -> String {
    let Estimate { low, high, .. } = speed_up;
    if low >= 1.0 {
        format!("{}× to {}", short(low), either_way(high))
    } else if high < 1.0 {
        format!("{}× to {}", short(high.recip()), either_way(low))
    } else {
        format!("{} to {}", either_way(low), either_way(high))
    }
}

/// How to read `table`. It explains only what is there.
fn legend(changes: &Changes, table: &Table, format: Format) -> String {
    let mut legend =
        "The true change very likely lies in its interval, and is shown only if all of \
                      that is on one side."
            .to_owned();
    if table.has_marks() {
        legend = format!("{legend} The rows that show a change come first, {}.", format.mark());
    }
    legend += " Times are nanoseconds (ns) for one move.";
    if shows_ratios(changes) {
        legend += " Against textbook, higher is faster.";
    }
    legend
}

/// What the changes were worked out from, and how sure the intervals are.
fn method(changes: &Changes) -> String {
    let drift = 100.0 * (DRIFT - 1.0);
    let method = match changes.basis {
        Basis::Pairs => format!(
            "The two builds ran in {} pairs, one right after the other. A change is the median of \
             the pairs' ratios, so it can differ from the ratio of the two times shown. With {:.0}% \
             confidence, every true change lies within its interval. One under 2% is not counted.",
            changes.old.runs(),
            100.0 - 100.0 * RISK
        ),
        Basis::RelativeTimes => format!(
            "A machine's pace drifts, so a change is worked out from the speed against textbook in \
             the same run, and not from the two times. The row of textbook shows the pace itself. \
             An interval joins those of the two sides ({:.1}% confidence, given enough runs), and \
             allows {drift:.0}% more for drift.",
            100.0 - 100.0 * MEDIAN_RISK
        ),
        Basis::Ranges => format!(
            "A change is the ratio of the two times. An interval covers each side's fastest and \
             slowest run, or 0.8 to 1.25 times its time if it has few runs, and allows {drift:.0}% \
             more for drift."
        ),
    };
    format!("Each time is the median of its runs. {method}")
}

/// Such as "Old: old.json, 9 runs. Measured at …".
fn source(age: &str, side: &Side) -> String {
    let runs = words::counted(side.runs(), "run");
    format!("{age}: {}, {runs}. {}", side.name, side.sweep[0].origin)
}
