//! Ending a child process whose solver does not return from a small tower.
//!
//! The limit is short, since an endless loop that fills a `Vec` takes a gigabyte in a second. It is
//! of processor time, so that a busy machine does not make a right solver miss it.

use std::time::Duration;
use std::{process, thread};

use hanoi_process::End;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// The tallest tower that counts as small.
pub(super) const MOST_DISKS: u8 = 10;

/// The exit status of a child that has used up its processor time.
const OUT_OF_TIME: i32 = 124;

/// The processor time for a tower of so many `disks`.
fn limit(disks: u8) -> Duration {
    Duration::from_millis(250 + (2 << disks))
}

/// Such as "0.25 s of processor time".
pub(super) fn limit_in_words(disks: u8) -> String {
    format!("{:.2} s of processor time", limit(disks).as_secs_f64())
}

/// From now on, this process ends once it has used its [`limit`].
pub(super) fn start(disks: u8) {
    let this = Pid::from_u32(process::id());
    let wanted = ProcessRefreshKind::nothing().with_cpu();
    thread::spawn(move || {
        let mut system = System::new();
        let mut used = Duration::ZERO;
        while used < limit(disks) {
            // A look costs processor time too, so it waits until one thread could have used the rest.
            thread::sleep(limit(disks).saturating_sub(used));
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&[this]), false, wanted);
            let millis = system.process(this).map_or(0, sysinfo::Process::accumulated_cpu_time);
            used = Duration::from_millis(millis);
        }
        process::exit(OUT_OF_TIME);
    });
}

/// Whether a child came to this `end` by its watchdog.
pub(super) fn has_stopped(end: End) -> bool {
    matches!(end, End::Exited(status) if status.code() == Some(OUT_OF_TIME))
}
