//! Reports as Markdown tables.

use anyhow::{Context, Result};
use hanoi_compare::{Report, Timing};
use hanoi_strategies::Strategy;
use itertools::Itertools;

const NS_A_YEAR: f64 = 365.25 * 24.0 * 3600.0 * 1e9;

/// A table with a row for each name.
pub(crate) fn table<'a>(
    headings: impl IntoIterator<Item = impl ToString>,
    rows: impl IntoIterator<Item = (&'a str, Vec<String>)>,
) -> String {
    let headings = headings.into_iter().map(|heading| heading.to_string()).collect_vec();
    let rows =
        rows.into_iter().map(|(name, cells)| format!("| `{name}` | {} |\n", cells.join(" | ")));
    let (rule, rows) = ("--:|".repeat(headings.len()), rows.collect::<String>());
    format!("| | {} |\n|---|{rule}\n{rows}", headings.join(" | "))
}

/// About three significant digits, which is more than the noise leaves.
pub(crate) fn figure(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0].into_iter().filter(|&bound| value < bound).count();
    format!("{value:.decimals$}")
}

fn times(ratio: f64) -> String {
    format!("{ratio:.0$}×", usize::from(ratio < 10.0))
}

fn time(report: &Report, name: &str) -> Result<f64> {
    let timing = report.timings().iter().find(|timing| timing.name() == name);
    timing.map(Timing::ns_per_move).with_context(|| format!("{name} was not timed"))
}

fn plain_time(report: &Report, name: &str) -> Result<f64> {
    time(report, &format!("{name}-plain")).or_else(|_| time(report, name))
}

/// The plain and the tuned form of each strategy, between the baselines.
pub(crate) fn headline(report: &Report) -> Result<String> {
    let textbook = time(report, "textbook")?;
    let cell = |time: f64| format!("{} ns, {}", figure(time), times(textbook / time));
    let mut rows = vec![("textbook", vec![cell(textbook), String::new(), "1".into()])];
    for strategy in Strategy::all() {
        let threads = if strategy.uses_threads() { rayon::current_num_threads() } else { 1 };
        let (plain, tuned) = (plain_time(report, strategy.name())?, time(report, strategy.name())?);
        rows.push((strategy.name(), vec![cell(plain), cell(tuned), threads.to_string()]));
    }
    rows.push(("memory", vec![cell(time(report, "memory")?), String::new(), "1".into()]));
    Ok(table(["plain", "tuned", "threads"], rows))
}

/// How long 64 disks would take at each contender's pace.
pub(crate) fn legend(report: &Report) -> Result<String> {
    let years = |name: &str| time(report, name).map(|time| time * 64_f64.exp2() / NS_A_YEAR);
    let (textbook, memory) = (years("textbook")?, years("memory")?);
    Ok(format!(
        "At this pace 64 disks would take `textbook` {textbook:.0} years, and merely writing their \
         moves {memory:.0} years.\n"
    ))
}

/// Each strategy's speed against `textbook`, as a product of three causes.
pub(crate) fn causes(on_one_thread: &Report, report: &Report) -> Result<String> {
    let textbook = time(on_one_thread, "textbook")?;
    let mut rows = Vec::new();
    for strategy in Strategy::all() {
        let name = strategy.name();
        let (plain, tuned) = (plain_time(on_one_thread, name)?, time(on_one_thread, name)?);
        let threads = if strategy.uses_threads() {
            times(tuned / time(report, name)?)
        } else {
            String::new()
        };
        rows.push((name, vec![times(textbook / plain), times(plain / tuned), threads]));
    }
    Ok(table(["method", "tuning", "threads"], rows))
}
