//! Stands in for `system.rs` outside Linux.

pub(crate) fn ignores(_: i32) -> bool {
    false
}

pub(crate) fn work_of_children() -> Option<std::time::Duration> {
    None
}

pub(crate) fn adopt_orphans() {}
pub(crate) fn kill_orphans() {}
