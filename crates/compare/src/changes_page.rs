//! Changes for people: what has changed, a chart, and one table.

use itertools::Itertools;
use serde_json::Value;

use crate::change::{Change, Evidence};
use crate::figures::short;
use crate::names::{ABOUT_BASELINES, disks, is_baseline};
use crate::table::Block;
use crate::{Format, plot};

/// `across` adds the ratios to `textbook`, for reports that may be from different machines.
pub(crate) fn blocks(
    all: &[Change],
    sources: &[Value; 2],
    across: bool,
    format: Format,
) -> Vec<Block> {
    let is_sweep = !all.iter().map(|change| change.disks).all_equal();
    let all = all.iter().sorted_by_key(|change| (change.disks, is_baseline(&change.name)));
    let all = all.collect_vec();
    let mut blocks = vec![Block::Finding(finding(&all, is_sweep))];
    if format == Format::Html {
        blocks.push(Block::Charts(vec![chart(&all, is_sweep)]));
    }
    let headings = ["name", "disks", "old ns", "new ns", "vs textbook", "change (old ÷ new)"];
    let rows = [headings.map(String::from)].into_iter().chain(all.iter().copied().map(cells));
    let is_shown = [true, is_sweep, true, true, across, true];
    let rows =
        rows.map(|row| row.into_iter().zip(is_shown).filter(|cell| cell.1).map(|cell| cell.0));
    blocks.push(Block::Table(rows.map(Iterator::collect).collect()));
    let legend = "Times are for one move. The true ratio is thought to lie within the brackets.";
    let notes = [format!("{legend} {ABOUT_BASELINES}")].into_iter();
    let notes = notes.chain(["Old", "New"].into_iter().zip(sources).map(source));
    blocks.extend(notes.map(Block::Paragraph));
    blocks
}

fn finding(all: &[&Change], is_sweep: bool) -> String {
    let shown =
        all.iter().filter(|each| each.evidence.verdict != "same" && !is_baseline(&each.name));
    let shown = shown.sorted_by_key(|each| (each.evidence.verdict, &each.name));
    let groups = shown.chunk_by(|each| (each.evidence.verdict, &each.name));
    let mut clauses = groups.into_iter().map(|((verdict, name), mut sizes)| {
        if is_sweep {
            format!("{name} is {verdict} at {} disks", sizes.map(|each| each.disks).join(", "))
        } else {
            format!("{name} is {}", sizes.next().map(|each| how(each.evidence)).unwrap_or_default())
        }
    });
    let at =
        if is_sweep { "Across the sizes".into() } else { format!("At {}", disks(all[0].disks)) };
    let is_moved = |each: &&Change| is_baseline(&each.name) && each.evidence.verdict != "same";
    match clauses.join("; ") {
        _ if all.iter().all(|each| is_baseline(&each.name)) => "No strategy is in both.".into(),
        none if none.is_empty() => format!("{at}, no strategy is shown to have changed."),
        clauses if all.iter().any(is_moved) => {
            format!(
                "{at}, {clauses}. But the baselines moved too, so the code may not be the cause."
            )
        }
        clauses => format!("{at}, {clauses}. No other strategy is shown to have changed."),
    }
}

fn how(Evidence { ratio, verdict, .. }: Evidence) -> String {
    match verdict {
        "same" => "no change shown".into(),
        _ => format!("{:.2}× {verdict}", ratio.max(ratio.recip())),
    }
}

fn cells(change: &Change) -> [String; 6] {
    let ratios = change.to_textbook.map(|[old, new]| format!("{old:.1}× → {new:.1}×"));
    let [low, high] = change.evidence.interval;
    [
        change.name.clone(),
        change.disks.to_string(),
        short(change.old.time),
        short(change.new.time),
        ratios.unwrap_or_default(),
        format!("{} ({low:.2} to {high:.2})", how(change.evidence)),
    ]
}

/// Such as "Old: old.json, 2026-01-02T03:04:05Z, runs: 9."
fn source((age, about): (&str, &Value)) -> String {
    let name = about["name"].as_str().unwrap_or("a report");
    let date = about["date"].as_str().unwrap_or("undated");
    format!("{age}: {name}, {date}, runs: {}.", about["runs"].as_u64().unwrap_or(1))
}

fn chart(all: &[&Change], is_sweep: bool) -> String {
    if is_sweep {
        let points = all.iter().map(|each| (&*each.name, each.disks, each.evidence.ratio));
        let title = "Old ÷ new time (logarithmic; above 1 is faster)";
        return plot::lines(title, &points.collect_vec(), |ratio| format!("{ratio:.2}"));
    }
    let bars = all.iter().flat_map(|each| {
        [(", old", each.old), (", new", each.new)].map(|(age, figures)| (&*each.name, age, figures))
    });
    plot::bars(&bars.collect_vec(), all[0].disks)
}
