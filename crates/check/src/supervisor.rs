//! Running a program so that it ends in time, and leaves nothing behind.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread::sleep;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::{consts, flag, low_level};

use crate::capture::Capture;
use crate::{Error, Program, system};

/// How often a running program is looked at. This is also how exact its time is.
const POLL: Duration = Duration::from_micros(500);
/// What even a narrow pipe holds.
pub(crate) const PIPE_BYTES: u64 = 1 << 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub(crate) disks: u8,
    pub(crate) is_piped: bool,
    pub(crate) time: Duration,
    /// The limit for standard output and standard error, each.
    pub(crate) bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// What a program has left behind.
#[derive(Debug)]
pub(crate) struct Ended {
    pub(crate) end: End,
    pub(crate) time: Duration,
    /// Its processor time where that is known, and otherwise `time`.
    pub(crate) work: Duration,
    pub(crate) output: Capture,
    pub(crate) errors: Capture,
}

/// Runs programs, one at a time, each in a process group of its own that is killed afterwards.
#[derive(Debug, Default)]
pub struct Supervisor {
    /// While no program runs, a signal has its usual effect at once.
    is_idle: Arc<AtomicBool>,
    /// The signal that has asked this process to stop, or 0.
    signal: Arc<AtomicUsize>,
    /// Every child of this process is a program's.
    owns_children: bool,
}

impl Supervisor {
    /// A supervisor that changes this process for good, as suits a command. The default does not.
    ///
    /// Ctrl-C and the other signals to stop then kill the program first. On Linux, so that a child
    /// cannot outlive a run by leaving its group, every child of this process in another session is
    /// killed after each run. There it also reads the programs' processor time, and a hang-up that
    /// is ignored, as under `nohup`, stays so.
    ///
    /// # Errors
    ///
    /// If the system refuses the handlers of those signals.
    pub fn of_this_process() -> io::Result<Self> {
        let supervisor = Self { owns_children: true, ..Self::default() };
        supervisor.is_idle.store(true, SeqCst);
        let mut signals = consts::TERM_SIGNALS.to_vec();
        #[cfg(unix)]
        {
            signals.extend(Some(consts::SIGHUP).filter(|&signal| !system::ignores(signal)));
            // While this signal is ignored, the system discards the exit status of every child.
            flag::register(consts::SIGCHLD, Arc::default())?;
        }
        for signal in signals {
            let number = signal.unsigned_abs() as usize;
            flag::register_conditional_default(signal, supervisor.is_idle.clone())?;
            flag::register_usize(signal, supervisor.signal.clone(), number)?;
        }
        system::adopt_orphans();
        Ok(supervisor)
    }

    /// Runs `program`, which is timed by two readings of `clock`.
    pub(crate) fn run(
        &self,
        program: &Program,
        terms: Terms,
        clock: &mut dyn FnMut() -> Duration,
    ) -> Result<Ended, Error> {
        let (output, stdout) = Capture::new(terms.is_piped)?;
        let (errors, stderr) = Capture::new(terms.is_piped)?;
        let mut command = program.command(terms.disks)?;
        command.stdout(stdout).stderr(stderr);
        self.is_idle.store(false, SeqCst);
        let (work_before, start) = (system::work_of_children(), clock());
        let outcome =
            spawn(command).map_err(|why| program.cannot_start(why)).and_then(|mut child| {
                let end = self.watch(child.inner_mut(), [&output, &errors], terms);
                let time = clock().saturating_sub(start);
                // This fails if the whole group has ended by itself.
                let _ = child.start_kill();
                child.inner_mut().wait()?;
                Ok((end?, time))
            });
        if self.owns_children {
            system::kill_orphans();
        }
        self.is_idle.store(true, SeqCst);
        if let Ok(signal @ 1..) = self.signal.load(SeqCst).try_into() {
            low_level::emulate_default_handler(signal)?;
        }
        let (end, time) = outcome?;
        let work = system::work_of_children().zip(work_before).filter(|_| self.owns_children);
        let work = work.map_or(time, |(after, before)| after.saturating_sub(before));
        Ok(Ended { end, time, work, output, errors })
    }

    fn watch(
        &self,
        child: &mut dyn ChildWrapper,
        captures: [&Capture; 2],
        terms: Terms,
    ) -> io::Result<End> {
        let (start, mut written) = (Instant::now(), 0);
        while start.elapsed() < terms.time && self.signal.load(SeqCst) == 0 {
            let (status, before) = (child.try_wait()?, written);
            written = captures[0].drain()?.max(captures[1].drain()?);
            match status {
                _ if written > terms.bytes => return Ok(End::Flooded),
                Some(status) => return Ok(End::Exited(status)),
                // A fast writer must not wait for room in its pipe.
                None if terms.is_piped && written >= before + PIPE_BYTES => {}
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
