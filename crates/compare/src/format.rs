//! Reports and changes in each format.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::changes::{Basis, Change, Changes, Side};
use crate::pages::{self, csv};
use crate::{Report, charts};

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
    /// The charts alone, as one picture.
    Svg,
}

impl Format {
    pub(crate) const ALL: [Self; 6] =
        [Self::Table, Self::Markdown, Self::Csv, Self::Json, Self::Html, Self::Svg];

    /// The name that `--format` takes.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Markdown => "markdown",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Html => "html",
            Self::Svg => "svg",
        }
    }

    /// Whether it is a page for people, which shows the warnings itself.
    pub(crate) fn is_page(self) -> bool {
        matches!(self, Self::Table | Self::Markdown | Self::Html)
    }
}

impl Report {
    /// The report as text that ends with a newline.
    pub fn render(&self, format: Format) -> String {
        render_sweep(std::slice::from_ref(self), format)
    }
}

/// The reports of a sweep, which must not be empty, as one text.
pub(crate) fn render_sweep(sweep: &[Report], format: Format) -> String {
    match format {
        Format::Json => sweep.iter().map(|report| report.to_json().to_string() + "\n").collect(),
        Format::Csv => sweep_csv(sweep),
        Format::Svg => charts::side_by_side(&charts::of_sweep(sweep)),
        Format::Table | Format::Markdown | Format::Html => {
            pages::of_sweep(sweep, format).render(format)
        }
    }
}

fn sweep_csv(sweep: &[Report]) -> String {
    let headings =
        ["disks", "name", "ns_per_move", "spread_ns", "moves_per_second", "ratio_to_textbook"];
    let mut lines = vec![headings.map(String::from).to_vec()];
    for report in sweep {
        for timing in &report.timings {
            lines.push(vec![
                report.disks.to_string(),
                timing.name.clone(),
                four_decimals(timing.ns_per_move),
                four_decimals(timing.spread_ns),
                four_decimals(1e9 / timing.ns_per_move),
                report.ratio_to_textbook(timing).map(four_decimals).unwrap_or_default(),
            ]);
        }
    }
    // One size needs no column of disks.
    if sweep.len() == 1 {
        for line in &mut lines {
            line.remove(0);
        }
    }
    csv(&lines)
}

impl Changes {
    /// The changes as text that ends with a newline.
    pub(crate) fn render(&self, format: Format) -> String {
        match format {
            Format::Json => self.to_json().to_string() + "\n",
            Format::Csv => self.to_csv(),
            Format::Svg => charts::side_by_side(&[charts::of_changes(self)]),
            Format::Table | Format::Markdown | Format::Html => {
                pages::of_changes(self).render(format)
            }
        }
    }

    fn to_csv(&self) -> String {
        let headings = ["name", "disks", "ratio", "verdict", "old_ns_per_move", "new_ns_per_move"];
        let mut lines = vec![headings.map(String::from).to_vec()];
        for change in &self.rows {
            lines.push(vec![
                change.name.clone(),
                change.disks.to_string(),
                four_decimals(change.speed_up.value),
                change.verdict().name().to_owned(),
                four_decimals(change.old.ns_per_move),
                four_decimals(change.new.ns_per_move),
            ]);
        }
        csv(&lines)
    }

    fn to_json(&self) -> Value {
        let basis = match self.basis {
            Basis::Pairs => "pairs",
            Basis::RelativeTimes => "relative",
            Basis::Ranges => "ranges",
        };
        json!({
            "changes": self.rows.iter().map(change_json).collect_vec(),
            "basis": basis,
            "same_machine": self.is_same_machine(),
            "warnings": self.warnings(),
            "old": side_json(&self.old),
            "new": side_json(&self.new),
        })
    }
}

fn change_json(change: &Change) -> Value {
    json!({
        "name": change.name,
        "disks": change.disks,
        "ratio": change.speed_up.value,
        "verdict": change.verdict().name(),
        "old_ns_per_move": change.old.ns_per_move,
        "new_ns_per_move": change.new.ns_per_move,
        "old_ratio_to_textbook": change.old.ratio_to_textbook,
        "new_ratio_to_textbook": change.new.ratio_to_textbook,
        "low_ratio": change.speed_up.low,
        "high_ratio": change.speed_up.high,
    })
}

fn side_json(side: &Side) -> Value {
    json!({"name": side.name, "date": side.sweep[0].origin.date, "runs": side.runs()})
}

fn four_decimals(value: f64) -> String {
    format!("{value:.4}")
}
