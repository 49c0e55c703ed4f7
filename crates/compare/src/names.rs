//! What the contenders are called.

use std::sync::LazyLock;

use hanoi_strategies::Strategy;

pub(crate) const BASELINES: [&str; 2] = ["textbook", "memory"];

pub(crate) const ABOUT_BASELINES: &str = "The baselines are not strategies, and only give the scale: \
    textbook is the recursion that most people write first, and memory fills the buffer without \
    solving anything.";

pub(crate) const PLAIN_SUFFIX: &str = "-plain";

/// The name of each strategy's plain form, in the order of the list.
pub(crate) static PLAIN: LazyLock<Vec<String>> =
    LazyLock::new(|| Strategy::all().map(|each| format!("{each}{PLAIN_SUFFIX}")).collect());

pub(crate) fn is_baseline(name: &str) -> bool {
    BASELINES.contains(&name)
}

/// `name`, if this build has such a contender.
pub(crate) fn listed(name: &str) -> Option<&'static str> {
    let solvers = Strategy::all().map(Strategy::name).chain(PLAIN.iter().map(String::as_str));
    solvers.chain(BASELINES).find(|&each| each == name)
}
