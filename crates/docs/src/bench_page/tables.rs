//! Reports as Markdown tables.

use anyhow::{Context, Result};
use hanoi_compare::{Report, Timing};
use hanoi_strategies::Strategy;
use itertools::Itertools;

/// A table with a row for each name.
fn table<'a>(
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
fn figure(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0].into_iter().filter(|&bound| value < bound).count();
    format!("{value:.decimals$}")
}

fn times(ratio: f64) -> String {
    figure(ratio) + "×"
}

fn time(report: &Report, name: &str) -> Result<f64> {
    let timing = report.timings().iter().find(|timing| timing.name() == name);
    timing.map(Timing::ns_per_move).with_context(|| format!("{name} was not timed"))
}

fn plain_time(report: &Report, name: &str) -> Result<f64> {
    time(report, &format!("{name}-plain")).or_else(|_| time(report, name))
}

/// The plain and the tuned form of each strategy, between the baselines, and the finding.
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
    Ok(format!("{}\n{}\n", table(["plain", "tuned", "threads"], rows), report.finding()))
}

/// Each strategy's speed against `textbook`, as a product of three causes.
///
/// Each time but the first and the last cancels, so the product is the headline's figure.
pub(crate) fn causes(on_one_thread: &Report, report: &Report) -> Result<String> {
    let textbook = time(report, "textbook")?;
    let mut rows = Vec::new();
    for strategy in Strategy::all() {
        let name = strategy.name();
        let alone = if strategy.uses_threads() { on_one_thread } else { report };
        let (plain, tuned, shipped) =
            (plain_time(alone, name)?, time(alone, name)?, time(report, name)?);
        let threads = if strategy.uses_threads() { times(tuned / shipped) } else { String::new() };
        let [method, tuning, all] =
            [textbook / plain, plain / tuned, textbook / shipped].map(times);
        rows.push((name, vec![method, tuning, threads, all]));
    }
    Ok(table(["method", "tuning", "threads", "product"], rows))
}

/// The speed against `textbook` at each of `sizes`, from a sweep that starts at one disk.
pub(crate) fn sizes(sweep: &[Report], sizes: &[usize]) -> Result<String> {
    let mut rows = Vec::new();
    for name in Strategy::all().map(Strategy::name).chain(["memory"]) {
        let reports = sizes.iter().map(|disks| &sweep[disks - 1]);
        let ratios =
            reports.map(|report| Ok(times(time(report, "textbook")? / time(report, name)?)));
        rows.push((name, ratios.collect::<Result<_>>()?));
    }
    Ok(table(sizes.iter().map(|disks| format!("{disks} disks")), rows))
}
