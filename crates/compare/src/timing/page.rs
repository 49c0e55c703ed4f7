//! The page of a report or a sweep: the finding, the charts, and one table.

use itertools::Itertools;

use super::evidence::{ENOUGH_RUNS, Estimate, MEDIAN_RISK};
use super::ranking::Ranking;
use super::report::{Report, row_names};
use super::time::Timing;
use super::{figures, finding, warnings};
use crate::Format;
use crate::names::{self, TEXTBOOK, is_baseline};
use crate::pages::{Block, Cell, Column, Page, Table, glossary};
use crate::words::{self, short};

/// The length of the fastest solver's bar, in characters.
const BAR_WIDTH: f64 = 24.0;

/// The page of `sweep`, which must not be empty.
pub(super) fn of_sweep(sweep: &[Report], format: Format) -> Page {
    let last = &sweep[sweep.len() - 1];
    let rows = row_names(sweep);
    let table = match sweep {
        // HTML has a chart in place of the bars.
        [report] => table_of_one_size(report, format != Format::Html),
        _ => table_of_sizes(sweep, &rows),
    };
    let legend = legend(sweep, &table, format);

    let mut blocks = vec![Block::Finding(finding::of_sweep(sweep))];
    blocks.extend(warnings::on_sweep(sweep).into_iter().map(Block::Caveat));
    blocks.extend(figures::of_sweep(sweep).into_iter().map(Block::Chart));
    blocks.extend([
        Block::Table(table),
        Block::Paragraph(legend),
        glossary::of_rows(&rows),
        Block::Paragraph(last.origin()),
    ]);
    let sizes = words::disks(&sweep.iter().map(|report| report.disks).collect_vec());
    Page { title: format!("Tower of Hanoi: strategies timed on {sizes}"), blocks }
}

/// How to read `table`. It explains only what is there.
fn legend(sweep: &[Report], table: &Table, format: Format) -> String {
    let last = &sweep[sweep.len() - 1];
    let source = match last.runs() {
        1 => "from a single run".into(),
        runs => format!("each the median of {runs} runs in fresh processes"),
    };
    let mut sentences = vec![format!("Times are nanoseconds (ns) for one move, {source}.")];
    if table.has_marks() {
        sentences.push(format!("The leaders are {}.", format.mark()));
    }
    if let [report] = sweep {
        if report.timing(TEXTBOOK).is_some() {
            sentences.push("Against textbook, higher is faster: 2× takes half its time.".into());
        }
        sentences.push(about_intervals(report));
    }
    if table.shows('≈') {
        sentences.push(about_ties(last).into());
    }
    sentences.join(" ")
}

fn about_intervals(report: &Report) -> String {
    if report.runs() < ENOUGH_RUNS {
        "With so few runs, an interval is at least 0.8 to 1.25 times the time.".into()
    } else if report.has_each_run() {
        format!(
            "An interval holds the true median with {:.1}% confidence.",
            100.0 - 100.0 * MEDIAN_RISK
        )
    } else {
        "An interval goes from the fastest run to the slowest.".into()
    }
}

fn about_ties(report: &Report) -> &'static str {
    if report.has_each_run() && report.runs() >= Ranking::of(report).enough_runs() {
        "≈ marks a tie: compared run by run, the two differ by under 2%, or by what could be chance."
    } else {
        "≈ marks a tie: the two are closer than their runs can tell apart."
    }
}

/// A row for each contender.
fn table_of_one_size(report: &Report, has_bars: bool) -> Table {
    let ranking = Ranking::of(report);
    let leaders = ranking.leaders();
    let ties = ranking.ties();
    let columns = vec![
        Column::words("name"),
        Column::figures("ns a move"),
        Column::figures("speed vs textbook"),
        Column::figures("speed-up by threads"),
        Column::figures("interval"),
        Column::words(if has_bars { "speed" } else { "notes" }),
    ];
    let rows = report.in_reading_order().map(|timing| {
        let time = Estimate::of_time(timing);
        let factor = |ratio: Option<f64>| ratio.map(|ratio| short(ratio) + "×").unwrap_or_default();
        let notes = if is_baseline(&timing.name) {
            "baseline".into()
        } else {
            let bar = has_bars.then(|| bar(report, timing));
            let own = names::is_own(&timing.name).then(|| "yours".into());
            [bar, own, ties_of(timing, &ties)].into_iter().flatten().join(" ")
        };
        vec![
            Cell::new(&timing.name),
            Cell::new(short(time.value)).marked_if(leaders.contains(&timing)),
            Cell::new(factor(report.ratio_to_textbook(timing))),
            Cell::new(factor(ranking.thread_gain(timing))),
            Cell::new(format!("{}–{}", short(time.low), short(time.high))),
            Cell::new(notes),
        ]
    });
    Table::with_a_row_each(columns, rows.collect())
}

/// Such as "≈ memo, memory".
fn ties_of(timing: &Timing, ties: &[[&str; 2]]) -> Option<String> {
    let pairs = ties.iter().filter(|pair| pair.contains(&timing.name()));
    let others = pairs.flatten().filter(|&&name| name != timing.name).join(", ");
    (!others.is_empty()).then(|| format!("≈ {others}"))
}

/// A bar as long as the solver is fast.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 1 to 24")]
fn bar(report: &Report, timing: &Timing) -> String {
    let best = report.solvers().map(Timing::ns_per_move).fold(f64::INFINITY, f64::min);
    "█".repeat((BAR_WIDTH * best / timing.ns_per_move).round().max(1.0) as usize)
}

/// A row for each size, with a column for each of `rows`, and then its leaders.
fn table_of_sizes(sweep: &[Report], rows: &[&str]) -> Table {
    // A narrow screen shows only the first columns.
    let names = rows.iter().sorted_by_key(|name| names::role(name)).collect_vec();
    let mut columns = vec![Column::figures("disks")];
    columns.extend(names.iter().map(|name| Column::of_contender(name)));
    columns.push(Column::words("fastest"));
    let rows = sweep.iter().map(|report| {
        let leaders = Ranking::of(report).leaders();
        let mut cells = vec![Cell::new(report.disks.to_string())];
        cells.extend(names.iter().map(|name| match report.timing(name) {
            Some(timing) => {
                Cell::new(short(timing.ns_per_move)).marked_if(leaders.contains(&timing))
            }
            None => Cell::new("left out"),
        }));
        // In the order of the report, so that the same leaders read the same in every row.
        let leaders = report.solvers().filter(|solver| leaders.contains(solver));
        cells.push(Cell::new(leaders.map(Timing::name).join(" ≈ ")));
        cells
    });
    Table::new(columns, rows.collect())
}
