//! Reports as text.

use itertools::{Itertools, chain};
use serde_json::{Value, json};

use crate::{Report, Timing, report_page, table};

const KEYS: [&str; 4] = ["ns_per_move", "spread_ns", "moves_per_second", "ratio_to_textbook"];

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
/// column of `disks`, the tables have a row for each size, and HTML charts the time against it.
pub fn render(reports: &[Report], format: Format) -> String {
    match format {
        Format::Json => reports.iter().map(|report| report.json().to_string() + "\n").collect(),
        Format::Csv => csv(reports),
        Format::Table | Format::Markdown | Format::Html => {
            let warnings = reports.iter().flat_map(Report::warnings).unique().collect();
            table::page(report_page::blocks(reports, format), warnings, format)
        }
    }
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

    /// The values of [`KEYS`].
    fn figures(&self, timing: &Timing) -> [f64; 4] {
        [timing.ns_per_move(), timing.spread_ns(), 1e9 / timing.ns_per_move(), self.ratio(timing)]
    }

    fn json(&self) -> Value {
        let results = self.timings().iter().map(|timing| {
            let figures = KEYS.into_iter().zip(self.figures(timing).map(Value::from));
            let [low, high] = timing.figures.range.unwrap_or([timing.ns_per_move(); 2]);
            let range = [("low_ns", json!(low)), ("high_ns", json!(high))];
            chain!([("name", json!(timing.name()))], figures, range).collect::<Value>()
        });
        let mut report = json!({
            "disks": self.tower.disks(),
            "threads": self.threads,
            "runs": self.runs,
            "moves": self.moves(),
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
