//! Reports as Markdown tables.

use anyhow::{Context, Result};
use hanoi_compare::{Report, Timing};
use hanoi_strategies::Strategy;
use itertools::Itertools;

/// A row of a table: the name of a contender, and its figures.
fn row(name: &str, cells: &[String]) -> String {
    format!("| `{name}` | {} |\n", cells.join(" | "))
}

/// The top of a table whose first column holds names, and the others figures.
fn header(headings: &[&str]) -> String {
    format!("| | {} |\n|---|{}\n", headings.join(" | "), "--:|".repeat(headings.len()))
}

/// Three significant digits, which is more than the noise leaves.
fn figure(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0, 0.1].into_iter().filter(|&bound| value < bound).count();
    format!("{value:.decimals$}")
}

pub(crate) fn times(ratio: f64) -> String {
    figure(ratio) + "×"
}

pub(crate) fn time(report: &Report, name: &str) -> Result<f64> {
    let timing = report.timings().iter().find(|timing| timing.name() == name);
    timing.map(Timing::ns_per_move).with_context(|| format!("{name} was not timed"))
}

fn plain_time(report: &Report, name: &str) -> Result<f64> {
    time(report, &format!("{name}-plain")).or_else(|_| time(report, name))
}

/// The plain and the tuned form of each strategy, between the baselines.
pub(crate) fn plain_and_tuned(report: &Report) -> Result<String> {
    let textbook = time(report, "textbook")?;
    let cell = |time: f64| format!("{} ns, {}", figure(time), times(textbook / time));
    let mut table = header(&["plain", "tuned", "threads"]);
    table += &row("textbook", &[cell(textbook), String::new(), "1".into()]);
    for strategy in Strategy::all() {
        let plain = plain_time(report, strategy.name())?;
        let tuned = time(report, strategy.name())?;
        let threads = if strategy.uses_threads() { rayon::current_num_threads() } else { 1 };
        table += &row(strategy.name(), &[cell(plain), cell(tuned), threads.to_string()]);
    }
    table += &row("memory", &[cell(time(report, "memory")?), String::new(), "1".into()]);
    Ok(table)
}

/// Each strategy's speed against `textbook`, as a product of three causes.
///
/// The times in between cancel, so the product is the headline's figure.
pub(crate) fn causes(on_one_thread: &Report, report: &Report) -> Result<String> {
    let textbook = time(report, "textbook")?;
    let mut table = header(&["method", "tuning", "threads", "product"]);
    for strategy in Strategy::all() {
        let name = strategy.name();
        let alone = if strategy.uses_threads() { on_one_thread } else { report };
        let plain = plain_time(alone, name)?;
        let tuned = time(alone, name)?;
        let shipped = time(report, name)?;
        let threads = if strategy.uses_threads() { times(tuned / shipped) } else { String::new() };
        let cells =
            [times(textbook / plain), times(plain / tuned), threads, times(textbook / shipped)];
        table += &row(name, &cells);
    }
    Ok(table)
}

/// The speed against `textbook` at each of `sizes`, from a sweep that starts at one disk.
pub(crate) fn sizes(sweep: &[Report], sizes: &[usize]) -> Result<String> {
    let headings = sizes.iter().map(|disks| format!("{disks} disks")).collect_vec();
    let mut table = header(&headings.iter().map(String::as_str).collect_vec());
    for name in Strategy::all().map(Strategy::name).chain(["memory"]) {
        let mut cells = Vec::new();
        for report in sizes.iter().map(|disks| &sweep[disks - 1]) {
            cells.push(times(time(report, "textbook")? / time(report, name)?));
        }
        table += &row(name, &cells);
    }
    Ok(table)
}

/// The table in a page of Markdown, without the sentences around it.
pub(crate) fn of_page(page: &str) -> String {
    page.lines().filter(|line| line.starts_with('|')).join("\n") + "\n"
}
