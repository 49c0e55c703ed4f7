//! The page of changes: what has changed and by how much, a chart, and one table.

use itertools::Itertools;

use super::{Block, Cell, Column, Page, Table, glossary};
use crate::changes::{Basis, Change, Changes, Side};
use crate::charts;
use crate::evidence::{DRIFT, Estimate, MEDIAN_RISK, RISK, Verdict};
use crate::names::is_baseline;
use crate::words::{self, short};

pub(crate) fn of_changes(changes: &Changes) -> Page {
    let rows = changes.rows.iter().map(|change| change.name.as_str()).unique().collect_vec();
    let mut blocks = vec![Block::Finding(finding(changes))];
    blocks.extend(changes.warnings().into_iter().map(Block::Caveat));
    blocks.extend([
        Block::Chart(charts::of_changes(changes)),
        Block::Table(table(changes)),
        Block::Paragraph(method(changes)),
        glossary::of_rows(&rows),
        Block::Paragraph(source("Old", &changes.old)),
        Block::Paragraph(source("New", &changes.new)),
    ]);
    let title =
        format!("Tower of Hanoi: what changed from {} to {}", changes.old.name, changes.new.name);
    Page { title, blocks }
}

fn finding(changes: &Changes) -> String {
    if changes.rows.iter().all(|change| is_baseline(&change.name)) {
        return "No strategy is in both.".into();
    }
    let sizes = words::disks(&changes.old.sizes());
    let shown = changes.shown().filter(|change| !is_baseline(&change.name));
    let shown = shown.sorted_by_key(|change| (change.verdict(), &change.name)).collect_vec();
    let groups =
        shown.chunk_by(|one, next| one.name == next.name && one.verdict() == next.verdict());
    let clauses = groups.map(|group| clause(group, changes.is_sweep())).join("; ");

    let result = if shown.is_empty() {
        format!("At {sizes}, no strategy is shown to have changed.")
    } else if changes.is_sweep() {
        format!("{clauses}.")
    } else {
        format!("At {sizes}, {clauses}.")
    };
    let doubt = if !changes.mismatches().is_empty() {
        " But the two sides were not timed alike, so this says little about the code."
    } else if shown.is_empty() {
        ""
    } else if !changes.moved_baselines().is_empty() {
        " But the baselines moved too, so the code may not be the cause."
    } else {
        " No other change is shown."
    };
    result + doubt
}

/// Such as "memo is 1.20× to 1.45× slower at 8 to 12 disks", from one solver's like changes.
fn clause(group: &[&Change], is_sweep: bool) -> String {
    let factors = group.iter().map(|change| factor(change.speed_up.value));
    let factors = factors.sorted_by(f64::total_cmp).collect_vec();
    let ends = [factors[0], factors[factors.len() - 1]].map(|factor| format!("{factor:.2}×"));
    let amount = ends.iter().dedup().join(" to ");
    let clause = format!("{} is {amount} {}", group[0].name, group[0].verdict().name());
    if is_sweep {
        let sizes = group.iter().map(|change| change.disks).collect_vec();
        format!("{clause} at {}", words::disks(&sizes))
    } else {
        clause
    }
}

/// A speed-up of 0.25 is "4× slower", so its factor is 4.
fn factor(speed_up: f64) -> f64 {
    speed_up.max(speed_up.recip())
}

/// The change and its interval, in the same terms, so that the one lies within the other.
fn amount(speed_up: Estimate) -> String {
    let Estimate { value, low, high } = speed_up;
    let either_way =
        |end: f64| format!("{:.2}× {}", factor(end), if end < 1.0 { "slower" } else { "faster" });
    match speed_up.verdict() {
        Verdict::Faster => format!("{value:.2}× faster ({low:.2} to {high:.2})"),
        Verdict::Slower => {
            format!("{:.2}× slower ({:.2} to {:.2})", value.recip(), high.recip(), low.recip())
        }
        Verdict::Same => format!("none shown ({} to {})", either_way(low), either_way(high)),
    }
}

fn table(changes: &Changes) -> Table {
    let columns = vec![
        Column::words("name"),
        Column::figures("disks"),
        Column::figures("old ns"),
        Column::figures("new ns"),
        Column::figures("vs textbook"),
        Column::words("change"),
    ];
    let mut rows = changes.rows.iter().collect_vec();
    rows.sort_by_key(|change| (change.disks, is_baseline(&change.name)));
    if changes.is_sweep() {
        // Among so many rows, those that changed would be lost.
        rows.sort_by_key(|change| change.verdict());
    }
    let shows_ratios =
        changes.basis == Basis::RelativeTimes || changes.is_same_machine() != Some(true);
    let rows = rows.into_iter().map(|change| {
        let disks = changes.is_sweep().then(|| change.disks.to_string());
        let ratios = change.old.ratio_to_textbook.zip(change.new.ratio_to_textbook);
        let ratios = ratios.filter(|_| shows_ratios);
        let ratios = ratios.map(|(old, new)| format!("{}× → {}×", short(old), short(new)));
        let has_changed = change.verdict() != Verdict::Same;
        vec![
            Cell::new(&change.name).marked_if(has_changed),
            Cell::new(disks.unwrap_or_default()),
            Cell::new(short(change.old.ns_per_move)),
            Cell::new(short(change.new.ns_per_move)),
            Cell::new(ratios.unwrap_or_default()),
            Cell::new(amount(change.speed_up)).marked_if(has_changed),
        ]
    });
    Table { columns, rows: rows.collect() }.without_empty_columns()
}

/// What the changes were worked out from, and how sure the brackets are.
fn method(changes: &Changes) -> String {
    let drift = 100.0 * (DRIFT - 1.0);
    let method = match changes.basis {
        Basis::Pairs => format!(
            "The two builds ran in {} pairs, one right after the other. A change is the median of \
             the pairs' ratios, so it can differ from the ratio of the two times shown. With {:.0}% \
             confidence, every true change lies within its brackets. One under 2% is not counted.",
            changes.old.runs(),
            100.0 - 100.0 * RISK
        ),
        Basis::RelativeTimes => format!(
            "A machine's pace drifts, so a change is worked out from the speed against textbook in \
             the same run, and not from the two times. The row of textbook shows the pace itself. \
             The brackets join each side's interval ({:.1}% confidence, given enough runs), and \
             allow {drift:.0}% more for drift.",
            100.0 - 100.0 * MEDIAN_RISK
        ),
        Basis::Ranges => format!(
            "A change is the ratio of the two times. The brackets cover each side's fastest and \
             slowest run, or 0.8 to 1.25 times its time if it has few runs, and allow {drift:.0}% \
             more for drift."
        ),
    };
    format!(
        "Times are nanoseconds (ns) for one move, each the median of its runs. Rows that changed \
         are marked. {method}"
    )
}

/// Such as "Old: old.json, 9 runs. Measured at …".
fn source(age: &str, side: &Side) -> String {
    let runs = words::counted(side.runs(), "run");
    format!("{age}: {}, {runs}. {}", side.name, side.sweep[0].origin)
}
