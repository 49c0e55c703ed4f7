//! Reports for people: the finding, the charts, and one table.

use itertools::{Itertools, chain};

use crate::figures::short;
use crate::names::{ABOUT_BASELINES, is_baseline};
use crate::table::Block;
use crate::{Chart, Format, Report, Timing};

const BAR_WIDTH: f64 = 24.0;

pub(crate) fn blocks(reports: &[Report], format: Format) -> Vec<Block> {
    let Some(last) = reports.last() else { return Vec::new() };
    let (charts, rows) = match reports {
        [report] => (vec![Chart::Bars], one_size(report, format)),
        _ => (vec![Chart::TimeAMove, Chart::TotalTime], sweep(reports)),
    };
    let basis = match last.runs {
        1 => {
            "This is one run in one process, so each is taken to span 0.8 to 1.25 of itself".into()
        }
        runs => format!("Each is the median of {runs} runs, in a process each"),
    };
    let legend = format!(
        "Times are nanoseconds a move. {basis}. ≈ marks a tie: the ranges overlap. Threads: {}.",
        last.threads
    );
    let mut blocks = vec![Block::Finding(last.finding())];
    if format == Format::Html {
        blocks.push(Block::Charts(charts.into_iter().map(|chart| chart.draw(reports)).collect()));
    }
    blocks.push(Block::Table(rows));
    blocks.extend([legend, ABOUT_BASELINES.into(), last.origin()].map(Block::Paragraph));
    blocks
}

/// A row for each contender.
fn one_size(report: &Report, format: Format) -> Vec<Vec<String>> {
    let has_bars = format != Format::Html;
    let last = if has_bars { "speed" } else { "notes" };
    let headings = ["name", "ns a move", "range", "vs textbook", last].map(String::from).into();
    let rows = report.for_people().map(|timing| {
        let (name, [low, high]) = (timing.name(), timing.figures.span().map(short));
        let ties = report.ties().filter(|pair| pair.contains(&name)).flatten();
        let ties = ties.filter(|&other| other != name).join(", ");
        let notes = match ties {
            _ if is_baseline(name) => "baseline".into(),
            ties if ties.is_empty() => ties,
            ties => format!("≈ {ties}"),
        };
        let bar = if has_bars && !is_baseline(name) { bar(report, timing) } else { String::new() };
        let (time, ratio) = (short(timing.ns_per_move()), short(report.ratio(timing)));
        vec![name.into(), time, format!("{low}–{high}"), ratio + "×", bar + &notes]
    });
    chain([headings], rows).collect()
}

/// A bar as long as the solver is fast.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 1 to 24")]
fn bar(report: &Report, timing: &Timing) -> String {
    let best = report.solvers().map(Timing::ns_per_move).fold(f64::INFINITY, f64::min);
    "█".repeat((BAR_WIDTH * best / timing.ns_per_move()).round().max(1.0) as usize) + " "
}

/// A row for each size, and a column for each contender.
fn sweep(reports: &[Report]) -> Vec<Vec<String>> {
    let names =
        reports.iter().flat_map(Report::for_people).map(Timing::name).unique().collect_vec();
    let headings = chain!(["disks"], names.iter().copied(), ["fastest"]);
    let rows = reports.iter().map(|report| {
        let times = names.iter().map(|&name| {
            let timing = report.timings().iter().find(|timing| timing.name() == name);
            timing.map(|timing| short(timing.ns_per_move())).unwrap_or_default()
        });
        let leaders = report.leaders().into_iter().map(Timing::name).join(" ≈ ");
        chain!([report.tower.disks().to_string()], times, [leaders]).collect()
    });
    chain([headings.map(String::from).collect()], rows).collect()
}
