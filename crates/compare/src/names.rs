//! What the name of a row says about it. A saved report has nothing else to go by.

use hanoi_strategies::Strategy;
use itertools::Itertools;

pub(crate) const TEXTBOOK: &str = "textbook";
pub(crate) const MEMORY: &str = "memory";
pub(crate) const SCAN: &str = "scan";
pub(crate) const PLAIN_SUFFIX: &str = "-plain";

/// What a row is to a reader, from the most interesting to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Role {
    /// The reader's own solver, added in the playground.
    Own,
    /// A strategy as it ships.
    Tuned,
    /// A strategy as it is taught.
    Plain,
    /// It only gives the scale: it is never a leader, and never fails the gate.
    Baseline,
}

pub(crate) fn role(name: &str) -> Role {
    if [TEXTBOOK, MEMORY, SCAN].contains(&name) {
        Role::Baseline
    } else if strategy(name).is_none() {
        Role::Own
    } else if without_threads(name).ends_with(PLAIN_SUFFIX) {
        Role::Plain
    } else {
        Role::Tuned
    }
}

pub(crate) fn is_baseline(name: &str) -> bool {
    role(name) == Role::Baseline
}

pub(crate) fn is_own(name: &str) -> bool {
    role(name) == Role::Own
}

/// The strategy of which the row is a form: `parallel`, for `parallel-plain@2`.
pub(crate) fn strategy(name: &str) -> Option<Strategy> {
    let solver = without_threads(name);
    solver.strip_suffix(PLAIN_SUFFIX).unwrap_or(solver).parse().ok()
}

pub(crate) fn uses_threads(name: &str) -> bool {
    strategy(name).is_some_and(Strategy::uses_threads)
}

/// Whether a row uses threads, or is an added solver, whose name does not say if it uses any.
pub(crate) fn may_use_threads(name: &str) -> bool {
    uses_threads(name) || is_own(name)
}

/// Splits `parallel@2` into `parallel` and 2.
pub(crate) fn split_threads(name: &str) -> Option<(&str, usize)> {
    let (solver, threads) = name.rsplit_once('@')?;
    Some((solver, threads.parse().ok()?))
}

fn without_threads(name: &str) -> &str {
    split_threads(name).map_or(name, |(solver, _)| solver)
}

/// Each of `names` once, as a page lists them: the reader's own first, and the baselines last.
pub(crate) fn in_reading_order<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    names.unique().sorted_by_key(|name| (!is_own(name), is_baseline(name))).collect()
}
