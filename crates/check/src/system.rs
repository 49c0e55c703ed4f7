//! What Linux tells of this process and its children.

use std::fs;
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use rustix::process::{self, Pid, Signal, WaitOptions};
use sysinfo::{ProcessRefreshKind, RefreshKind, System};

pub(crate) fn ignores(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
    u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & (1 << (signal - 1)) != 0)
}

/// The processor time of all the children that have ended, and of theirs.
pub(crate) fn work_of_children() -> Option<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    micros.try_into().ok().map(Duration::from_micros)
}

/// From now on, a descendant whose parent ends becomes a child of this process.
pub(crate) fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Kills one generation after another. Children in this session are not the program's.
pub(crate) fn kill_orphans() {
    let this = sysinfo::Pid::from_u32(std::process::id());
    let processes = ProcessRefreshKind::nothing().without_tasks();
    loop {
        let system = System::new_with_specifics(RefreshKind::nothing().with_processes(processes));
        let session = system.process(this).and_then(sysinfo::Process::session_id);
        let killed = system
            .processes()
            .values()
            .filter(|each| each.parent() == Some(this) && each.session_id() != session)
            .filter_map(|each| Pid::from_raw(each.pid().as_u32().try_into().ok()?))
            .filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok())
            .filter(|&pid| process::waitpid(Some(pid), WaitOptions::empty()).is_ok());
        if killed.count() == 0 {
            return;
        }
    }
}
