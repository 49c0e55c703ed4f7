//! Stands in for `system.rs` outside Linux.

use std::time::Duration;

#[cfg(unix)]
pub(crate) fn ignores(_signal: i32) -> bool {
    false
}

pub(crate) fn processor_time_of_children() -> Option<Duration> {
    None
}

#[derive(Debug)]
pub(crate) struct Orphans;

impl Orphans {
    pub(crate) fn adopt() -> Self {
        Self
    }

    #[expect(clippy::unused_self, reason = "it has the signature of the real one")]
    pub(crate) fn kill(&self) {}
}
