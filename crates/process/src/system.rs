//! What Linux tells of this process and its children.

use std::fs;
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

/// Whether the caller has told this process to ignore `signal`, as `nohup` does.
pub(crate) fn ignores(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
    u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & (1 << (signal - 1)) != 0)
}

/// The processor time of all the children that have ended, and of their children.
pub(crate) fn processor_time_of_children() -> Option<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    micros.try_into().ok().map(Duration::from_micros)
}

/// Finds the descendants of a program that have left its process group.
#[derive(Debug)]
pub(crate) struct Orphans {
    /// The groups of this process, and of the children that it was started with, such as the `tee`
    /// of `> >(tee log)`. Their members are not a program's.
    own_groups: Vec<Pid>,
}

impl Orphans {
    /// From now on, a descendant whose parent ends becomes a child of this process.
    pub(crate) fn adopt() -> Self {
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let inherited = children().filter_map(group_of);
        Self { own_groups: inherited.chain([process::getpgrp()]).collect() }
    }

    /// Kills one generation after another, until none is left.
    pub(crate) fn kill(&self) {
        let is_orphan =
            |&child: &Pid| group_of(child).is_some_and(|group| !self.own_groups.contains(&group));
        while children().filter(is_orphan).filter(|&orphan| kill_and_wait(orphan)).count() > 0 {}
    }
}

fn children() -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let all = entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
    // Only a child can be waited for. These options ask without waiting, and change nothing.
    let only_ask = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    all.filter(move |&pid| process::waitid(WaitId::Pid(pid), only_ask).is_ok())
}

fn group_of(pid: Pid) -> Option<Pid> {
    process::getpgid(Some(pid)).ok()
}

fn kill_and_wait(child: Pid) -> bool {
    process::kill_process(child, Signal::KILL).is_ok()
        && process::waitpid(Some(child), WaitOptions::empty()).is_ok()
}
