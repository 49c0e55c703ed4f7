//! The page of a report or a sweep: the finding, the charts, and one table.

use itertools::Itertools;

use super::{Block, Cell, Column, Page, Table, finding, glossary};
use crate::evidence::{ENOUGH_RUNS, Estimate, MEDIAN_RISK, Ranking, enough_pairs};
use crate::names::is_baseline;
use crate::words::{self, short};
use crate::{Format, Report, Timing, charts, report};

/// The length of the fastest solver's bar, in characters.
const BAR_WIDTH: f64 = 24.0;

/// The page of `sweep`, which must not be empty.
pub(crate) fn of_sweep(sweep: &[Report], format: Format) -> Page {
    let last = &sweep[sweep.len() - 1];
    let timings = sweep.iter().flat_map(|report| &report.timings);
    let rows = timings.map(Timing::name).unique().sorted_by_key(|name| is_baseline(name));
    let rows = rows.collect_vec();

    let mut blocks = vec![Block::Finding(finding::of_sweep(sweep))];
    blocks.extend(report::warnings(sweep).into_iter().map(Block::Caveat));
    blocks.extend(charts::of_sweep(sweep).into_iter().map(Block::Chart));
    let mut legend = vec![about_times(last, format)];
    if let [report] = sweep {
        // HTML has a chart in place of the bars.
        blocks.push(Block::Table(table_of_one_size(report, format != Format::Html)));
        legend.push(about_intervals(report));
    } else {
        blocks.push(Block::Table(table_of_sizes(sweep, &rows)));
    }
    legend.push(about_ties(last).into());
    blocks.push(Block::Paragraph(legend.join(" ")));
    blocks.push(glossary::of_rows(&rows));
    blocks.push(Block::Paragraph(last.origin()));

    let sizes = words::disks(&sweep.iter().map(|report| report.disks).collect_vec());
    Page { title: format!("Tower of Hanoi: strategies timed on {sizes}"), blocks }
}

fn about_times(report: &Report, format: Format) -> String {
    let source = match report.runs() {
        1 => "from a single run".into(),
        runs => format!("each the median of {runs} runs in fresh processes"),
    };
    let mark = if format == Format::Table { "starred" } else { "in bold" };
    format!("Times are nanoseconds (ns) for one move, {source}. The leaders are {mark}.")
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
    if report.has_each_run() && report.runs() >= enough_pairs(Ranking::comparisons_in(report)) {
        "≈ marks a tie: compared run by run, the two differ by under 2%, or by what could be chance."
    } else {
        "≈ marks a tie: the two are closer than their runs can tell apart."
    }
}

/// A row for each contender.
fn table_of_one_size(report: &Report, has_bars: bool) -> Table {
    let ranking = Ranking::of(report);
    let columns = vec![
        Column::words("name"),
        Column::figures("ns a move"),
        Column::figures("interval"),
        Column::figures("vs textbook"),
        Column::figures("speed-up"),
        Column::words(if has_bars { "speed" } else { "notes" }),
    ];
    let rows = report.solvers_then_baselines().map(|timing| {
        let time = Estimate::of_time(timing);
        let ratio = report.ratio_to_textbook(timing).map(|ratio| short(ratio) + "×");
        let gain = report.thread_gain(timing).map(|gain| format!("{:.2}×", gain.speed_up));
        let notes = if is_baseline(&timing.name) {
            "baseline".into()
        } else if has_bars {
            format!("{} {}", bar(report, timing), ties(&ranking, timing)).trim_end().into()
        } else {
            ties(&ranking, timing)
        };
        vec![
            Cell::new(&timing.name),
            Cell::new(short(time.value)).marked_if(ranking.leaders.contains(&timing)),
            Cell::new(format!("{}–{}", short(time.low), short(time.high))),
            Cell::new(ratio.unwrap_or_default()),
            Cell::new(gain.unwrap_or_default()),
            Cell::new(notes),
        ]
    });
    Table { columns, rows: rows.collect() }.without_empty_columns()
}

/// Such as "≈ memo, memory", or nothing.
fn ties(ranking: &Ranking<'_>, timing: &Timing) -> String {
    let pairs = ranking.ties.iter().filter(|pair| pair.contains(&timing.name()));
    let others = pairs.flatten().filter(|&&name| name != timing.name).join(", ");
    if others.is_empty() { others } else { format!("≈ {others}") }
}

/// A bar as long as the solver is fast.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 1 to 24")]
fn bar(report: &Report, timing: &Timing) -> String {
    let best = report.solvers().map(Timing::ns_per_move).fold(f64::INFINITY, f64::min);
    "█".repeat((BAR_WIDTH * best / timing.ns_per_move).round().max(1.0) as usize)
}

/// A row for each size, with its leaders and then a column for each of `names`.
fn table_of_sizes(sweep: &[Report], names: &[&str]) -> Table {
    let mut columns = vec![Column::figures("disks"), Column::words("fastest")];
    columns.extend(names.iter().map(|name| Column::figures(name)));
    let rows = sweep.iter().map(|report| {
        let ranking = Ranking::of(report);
        // In the order of the columns, so that the same leaders read the same in every row.
        let leaders = report.solvers().filter(|solver| ranking.leaders.contains(solver));
        let leaders = leaders.collect_vec();
        let mut cells = vec![
            Cell::new(report.disks.to_string()),
            Cell::new(leaders.iter().map(|leader| leader.name()).join(" ≈ ")),
        ];
        cells.extend(names.iter().map(|name| match report.timing(name) {
            Some(timing) => {
                Cell::new(short(timing.ns_per_move)).marked_if(leaders.contains(&timing))
            }
            None => Cell::new("left out"),
        }));
        cells
    });
    Table { columns, rows: rows.collect() }
}
