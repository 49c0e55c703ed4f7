//! Reports as text.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::table::{self, Block};
use crate::{Chart, Report, Timing};

const HEADINGS: [&str; 6] =
    ["name", "ns a move", "spread", "million moves/s", "vs textbook", "speed"];
const KEYS: [&str; 4] = ["ns_per_move", "spread_ns", "moves_per_second", "ratio_to_textbook"];
const BAR_WIDTH: f64 = 24.0;

/// A way to write a [`Report`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns and bars, for a terminal.
    #[default]
    Table,
    /// The same table in Markdown.
    Markdown,
    /// A header, then a row for each contender.
    Csv,
    /// One object on one line.
    Json,
    /// A page that stands alone, with the table and charts.
    Html,
}

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Table, Self::Markdown, Self::Csv, Self::Json, Self::Html].into_iter()
    }

    /// The name that `hanoi compare --format` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Markdown => "markdown",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Html => "html",
        }
    }
}

/// The reports of a sweep over sizes, as one text. With several, JSON has one a line, CSV gains a
/// column of `disks`, and HTML charts the time against the size.
pub fn render(reports: &[Report], format: Format) -> String {
    match format {
        Format::Json => reports.iter().map(|report| report.json().to_string() + "\n").collect(),
        Format::Csv => csv(reports),
        Format::Table | Format::Markdown | Format::Html => table::page(&blocks(reports), format),
    }
}

fn blocks(reports: &[Report]) -> Vec<Block> {
    let mut blocks = Vec::new();
    if reports.len() > 1 {
        let charts = [Chart::TotalTime, Chart::TimeAMove];
        blocks.extend(charts.map(|chart| Block::Chart(chart.draw(reports))));
    }
    for report in reports {
        let (disks, moves, threads) = (report.tower.disks(), report.moves, report.threads);
        let title = format!("disks: {disks}, moves a run: {moves}, threads: {threads}");
        let rows = report.timings().iter().map(|timing| report.cells(timing));
        let rows = [HEADINGS.map(String::from).into()].into_iter().chain(rows);
        blocks.extend([Block::Paragraph(title), Block::Table(rows.collect())]);
    }
    blocks.push(Block::Chart(Chart::Bars.draw(reports)));
    let has_ties = reports.iter().any(|report| report.ties().next().is_some());
    let legend =
        has_ties.then(|| "≈ marks a tie: the times differ by less than their spreads.".into());
    let notes = legend.into_iter().chain(reports.first().map(Report::origin));
    let warnings = reports.iter().flat_map(Report::warnings).unique();
    blocks.extend(notes.chain(warnings).map(Block::Paragraph));
    blocks
}

fn csv(reports: &[Report]) -> String {
    let if_sweep = |cell: String| if reports.len() > 1 { cell + "," } else { String::new() };
    let mut lines = vec![format!("{}name,{}", if_sweep("disks".into()), KEYS.join(","))];
    for report in reports {
        for timing in report.timings() {
            let disks = if_sweep(report.tower.disks().to_string());
            let figures = report.figures(timing).map(|value| format!("{value:.4}"));
            lines.push(format!("{disks}{},{}", table::csv(timing.name()), figures.join(",")));
        }
    }
    lines.join("\n") + "\n"
}

impl Report {
    /// The report as text that ends with a newline. Tables end with the [warnings](Self::warnings).
    pub fn render(&self, format: Format) -> String {
        render(std::slice::from_ref(self), format)
    }

    fn cells(&self, timing: &Timing) -> Vec<String> {
        let name = timing.name();
        let ties = self.ties().filter(|pair| pair.contains(&name));
        let others = ties.flatten().filter(|&other| other != name).join(", ");
        vec![
            name.to_owned(),
            format!("{:.3}", timing.ns_per_move()),
            format!("±{:.3}", timing.spread_ns()),
            format!("{:.0}", 1e3 / timing.ns_per_move()),
            format!("{:.2}×", self.ratio(timing)),
            self.bar(timing) + if others.is_empty() { "" } else { " ≈ " } + &others,
        ]
    }

    /// A bar as long as the contender is fast.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 1 to 24")]
    fn bar(&self, timing: &Timing) -> String {
        let best = self.timings().iter().map(Timing::ns_per_move).fold(f64::INFINITY, f64::min);
        "█".repeat((BAR_WIDTH * best / timing.ns_per_move()).round().max(1.0) as usize)
    }

    /// The values of [`KEYS`].
    fn figures(&self, timing: &Timing) -> [f64; 4] {
        [timing.ns_per_move(), timing.spread_ns(), 1e9 / timing.ns_per_move(), self.ratio(timing)]
    }

    fn json(&self) -> Value {
        let results = self.timings().iter().map(|timing| {
            let figures = KEYS.into_iter().zip(self.figures(timing).map(Value::from));
            [("name", json!(timing.name()))].into_iter().chain(figures).collect::<Value>()
        });
        let mut report = json!({
            "disks": self.tower.disks(),
            "threads": self.threads,
            "moves": self.moves,
            "window": self.is_window(),
            "debug_build": Self::DEBUG_BUILD,
            "results": results.collect::<Value>(),
            "ties": self.ties().collect_vec(),
            "warnings": self.warnings(),
        });
        self.origin.sign(&mut report);
        report
    }
}
