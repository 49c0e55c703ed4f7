//! What the contenders and the sizes are called.

use std::sync::LazyLock;

use hanoi_strategies::Strategy;

pub(crate) const ABOUT_BASELINES: &str = "The baselines are not strategies, and only give the scale: \
    textbook is the recursion that most people write first, and memory fills the buffer without \
    solving anything.";

pub(crate) const PLAIN_SUFFIX: &str = "-plain";

/// The name of each strategy's plain form, in the order of the list.
pub(crate) static PLAIN: LazyLock<Vec<String>> =
    LazyLock::new(|| Strategy::all().map(|each| format!("{each}{PLAIN_SUFFIX}")).collect());

pub(crate) fn is_baseline(name: &str) -> bool {
    matches!(name, "textbook" | "memory")
}

pub(crate) fn disks(count: u8) -> String {
    format!("{count} disk{}", if count == 1 { "" } else { "s" })
}
