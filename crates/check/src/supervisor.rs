//! Running a program so that it ends in time, and leaves nothing behind.
//!
//! Its output goes to files without names. So nobody has to keep up with it, its time is its own,
//! and the files vanish however this process ends.

use std::fs::File;
use std::io;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread::sleep;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::{consts, flag, low_level};

/// How often a running program is looked at. This is also how exact its time is.
const POLL: Duration = Duration::from_micros(500);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    /// For standard output and standard error, each.
    pub(crate) bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// Runs programs, one at a time, each in a process group of its own that is killed afterwards.
#[derive(Debug, Default)]
pub struct Supervisor {
    /// While no program runs, a signal has its usual effect at once.
    is_idle: Arc<AtomicBool>,
    /// The signal that has asked this process to stop, or 0.
    signal: Arc<AtomicUsize>,
    adopts_orphans: bool,
}

impl Supervisor {
    /// A supervisor that changes this process for good, as suits a command. The default does not.
    ///
    /// Ctrl-C and the other signals to stop then kill the program first. On Linux, so that a child
    /// cannot outlive a run by leaving its group, every child of this process in another session is
    /// killed after each run.
    ///
    /// # Errors
    ///
    /// If the system refuses the handlers of those signals.
    pub fn of_this_process() -> io::Result<Self> {
        let supervisor = Self { adopts_orphans: true, ..Self::default() };
        supervisor.is_idle.store(true, SeqCst);
        #[cfg(unix)]
        let hang_up = [consts::SIGHUP];
        #[cfg(not(unix))]
        let hang_up = [];
        for &signal in consts::TERM_SIGNALS.iter().chain(&hang_up) {
            flag::register_conditional_default(signal, supervisor.is_idle.clone())?;
            flag::register_usize(
                signal,
                supervisor.signal.clone(),
                signal.unsigned_abs() as usize,
            )?;
        }
        orphans::adopt();
        Ok(supervisor)
    }

    /// Runs `command` into `outputs`, which are its standard output and error. The time is the
    /// difference of two readings of `clock`.
    pub(crate) fn run(
        &self,
        mut command: Command,
        outputs: &[File; 2],
        limits: Limits,
        clock: &mut impl FnMut() -> Duration,
    ) -> io::Result<(End, Duration)> {
        command.stdout(outputs[0].try_clone()?).stderr(outputs[1].try_clone()?);
        self.is_idle.store(false, SeqCst);
        let start = clock();
        let outcome = spawn(command).and_then(|mut child| {
            let end = self.watch(child.inner_mut(), outputs, limits);
            let time = clock().saturating_sub(start);
            // This fails if the whole group has ended by itself.
            let _ = child.start_kill();
            child.inner_mut().wait()?;
            Ok((end?, time))
        });
        if self.adopts_orphans {
            orphans::kill();
        }
        self.is_idle.store(true, SeqCst);
        if let Ok(signal @ 1..) = self.signal.load(SeqCst).try_into() {
            low_level::emulate_default_handler(signal)?;
        }
        outcome
    }

    fn watch(
        &self,
        child: &mut dyn ChildWrapper,
        outputs: &[File; 2],
        limits: Limits,
    ) -> io::Result<End> {
        let start = Instant::now();
        while start.elapsed() < limits.time && self.signal.load(SeqCst) == 0 {
            let status = child.try_wait()?;
            if outputs[0].metadata()?.len().max(outputs[1].metadata()?.len()) > limits.bytes {
                return Ok(End::Flooded);
            }
            match status {
                Some(status) => return Ok(End::Exited(status)),
                None => sleep(POLL),
            }
        }
        Ok(End::TimedOut)
    }
}

fn spawn(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    // A session is a group that has no terminal either.
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessSession);
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::new(consts::SIGKILL)?);
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

#[cfg(target_os = "linux")]
mod orphans {
    use rustix::process::{self, Pid, Signal, WaitOptions};
    use sysinfo::{ProcessRefreshKind, RefreshKind, System};

    /// From now on, a descendant whose parent ends becomes a child of this process.
    pub(super) fn adopt() {
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    /// Kills one generation after another. Children in this session are not the program's.
    pub(super) fn kill() {
        let this = sysinfo::Pid::from_u32(std::process::id());
        let processes = ProcessRefreshKind::nothing().without_tasks();
        loop {
            let system =
                System::new_with_specifics(RefreshKind::nothing().with_processes(processes));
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
}

#[cfg(not(target_os = "linux"))]
mod orphans {
    pub(super) fn adopt() {}
    pub(super) fn kill() {}
}
