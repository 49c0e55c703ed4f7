//! What the name of a row says about it. A saved report has nothing else to go by.

use hanoi_strategies::Strategy;

pub(crate) const TEXTBOOK: &str = "textbook";
pub(crate) const MEMORY: &str = "memory";
pub(crate) const SCAN: &str = "scan";
pub(crate) const PLAIN_SUFFIX: &str = "-plain";

/// A baseline only gives the scale: it is never a leader, and never fails the gate.
pub(crate) fn is_baseline(name: &str) -> bool {
    [TEXTBOOK, MEMORY, SCAN].contains(&name)
}

/// Splits `parallel@2` into `parallel` and 2.
pub(crate) fn split_threads(name: &str) -> Option<(&str, usize)> {
    let (solver, threads) = name.rsplit_once('@')?;
    Some((solver, threads.parse().ok()?))
}

fn without_threads(name: &str) -> &str {
    split_threads(name).map_or(name, |(solver, _)| solver)
}

pub(crate) fn is_plain(name: &str) -> bool {
    without_threads(name).ends_with(PLAIN_SUFFIX)
}

/// What all the forms of one solver share: `parallel`, for `parallel-plain@2`.
pub(crate) fn family(name: &str) -> &str {
    let solver = without_threads(name);
    solver.strip_suffix(PLAIN_SUFFIX).unwrap_or(solver)
}

/// Whether the row is somebody's own solver.
pub(crate) fn is_added(name: &str) -> bool {
    !is_baseline(name) && family(name).parse::<Strategy>().is_err()
}
