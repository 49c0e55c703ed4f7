//! Timing and ranking: which contender is the fastest?
//!
//! Follow a time from the clock to the page. [`measure`] makes one run, [`runs`] makes many in fresh
//! processes, and [`report`] sums them up. [`ranking`] decides who is faster by the rules in
//! [`evidence`], and [`finding`], [`page`] and [`figures`] say so.

mod cores;
pub(crate) mod evidence;
pub(crate) mod figures;
pub(crate) mod finding;
pub(crate) mod json;
pub(crate) mod measure;
pub(crate) mod origin;
mod page;
pub(crate) mod plan;
pub(crate) mod ranking;
pub(crate) mod report;
pub(crate) mod runs;
mod time;
pub(crate) mod warnings;

pub use report::Report;
pub use time::Timing;

use crate::csv::{self, four_decimals};
use crate::{Format, charts};

/// The reports of a sweep, which must not be empty, as one text.
pub(crate) fn render(sweep: &[Report], format: Format) -> String {
    match format {
        Format::Json => {
            sweep.iter().map(|report| json::of_report(report).to_string() + "\n").collect()
        }
        Format::Csv => to_csv(sweep),
        Format::Svg => charts::slide(&figures::of_sweep(sweep)),
        Format::Table | Format::Markdown | Format::Html => {
            page::of_sweep(sweep, format).render(format)
        }
    }
}

fn to_csv(sweep: &[Report]) -> String {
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
    csv::by_size(lines, sweep.len())
}
