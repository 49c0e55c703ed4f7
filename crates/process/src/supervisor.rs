//! Starting a program, watching it, and clearing up after it.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::capture::{Capture, PIPE_BYTES, Sink};
use crate::group::Group;
use crate::signals::{HeldInterrupts, Signals};
use crate::system::{Orphans, processor_time_of_children};

/// What a program is allowed.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The time on the wall clock, not counting a pause by Ctrl-Z.
    pub time: Duration,
    /// The most bytes on standard output, and as many on standard error.
    pub bytes: u64,
    /// Where those bytes go.
    pub sink: Sink,
    /// How often the program is looked at. This is also how exact its time is.
    pub poll: Duration,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The program ended by itself.
    Exited(ExitStatus),
    /// It was killed for taking too long.
    TimedOut,
    /// It was killed for writing too much.
    Flooded,
}

/// What a program has left behind.
#[derive(Debug)]
pub struct Finished {
    /// How it ended.
    pub end: End,
    /// Its time on the wall clock, not counting a pause.
    pub time: Duration,
    /// Its processor time on Linux, over all its threads and children. Elsewhere this is `time`.
    pub processor_time: Duration,
    /// Whether Ctrl-Z paused it. Any time that the program measured itself is then too long.
    pub was_paused: bool,
    /// Its standard output.
    pub output: Capture,
    /// Its standard error.
    pub errors: Capture,
}

/// A run that could not be made. A program that merely fails is no error.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The system cannot start the program.
    #[error(transparent)]
    Start(io::Error),
    /// The program's output cannot be kept.
    #[error("cannot keep the program's output: {0}. Set TMPDIR to a folder that you may write in")]
    Output(io::Error),
    /// Ctrl-C, or another signal to end, came while interrupts were
    /// [held](Supervisor::hold_interrupts).
    #[error("interrupted")]
    Interrupted,
}

/// Runs programs, and kills all that each has started once it ends.
///
/// Several threads may each run one at once, if the caller [holds](Self::hold_interrupts) interrupts
/// meanwhile. Their processor times are then mixed up, and Ctrl-Z pauses only one of the programs.
#[derive(Debug)]
pub struct Supervisor {
    signals: Signals,
    orphans: Orphans,
    /// How many programs are running.
    running: Mutex<usize>,
}

impl Supervisor {
    /// A supervisor that changes this process for good, so a command makes only one.
    ///
    /// Ctrl-C and the other signals to end then kill the program first, and Ctrl-Z pauses it too.
    /// On Linux, a descendant cannot outlive a run even by leaving its process group.
    ///
    /// # Errors
    ///
    /// If the system refuses the handlers of those signals.
    pub fn of_this_process() -> io::Result<Self> {
        Ok(Self { signals: Signals::install()?, orphans: Orphans::adopt(), running: Mutex::new(0) })
    }

    /// Puts off the effect of Ctrl-C until the result is dropped, so that the caller can first save
    /// what it has. Meanwhile Ctrl-C makes [`run`](Self::run) fail with [`Error::Interrupted`].
    pub fn hold_interrupts(&self) -> HeldInterrupts<'_> {
        self.signals.hold()
    }

    /// Whether the interrupt that is being held is Ctrl-C (`SIGINT`), by which a person stops a run.
    /// The others, such as `SIGTERM` and `SIGHUP`, mostly come from a time limit or a lost terminal.
    pub fn is_interrupted_by_ctrl_c(&self) -> bool {
        self.signals.is_interrupted_by_ctrl_c()
    }

    /// Runs `command` to its end, or to one of its `limits`. The caller sets its standard input.
    ///
    /// # Errors
    ///
    /// If the program cannot be started, or its output cannot be kept.
    pub fn run(&self, mut command: Command, limits: Limits) -> Result<Finished, Error> {
        let (output, stdout) = Capture::new(limits.sink).map_err(Error::Output)?;
        let (errors, stderr) = Capture::new(limits.sink).map_err(Error::Output)?;
        command.stdout(stdout).stderr(stderr);

        let _held = self.hold_interrupts();
        let used_before = processor_time_of_children();
        let running = Running::start(self);
        let mut group = Group::spawn(command).map_err(Error::Start)?;
        let mut stopwatch = Stopwatch::start(&self.signals);
        let end = self.watch(&mut group, [&output, &errors], limits, &mut stopwatch);
        let time = stopwatch.read();
        drop(group);
        drop(running);

        if self.signals.is_interrupted() {
            return Err(Error::Interrupted);
        }
        let processor_time = match (used_before, processor_time_of_children()) {
            (Some(before), Some(after)) => after.saturating_sub(before),
            _ => time,
        };
        let end = end.map_err(Error::Output)?;
        Ok(Finished { end, time, processor_time, was_paused: stopwatch.was_paused, output, errors })
    }

    /// Keeps the program's output until it ends, passes a limit, or is interrupted.
    fn watch(
        &self,
        group: &mut Group,
        [output, errors]: [&Capture; 2],
        limits: Limits,
        stopwatch: &mut Stopwatch<'_>,
    ) -> io::Result<End> {
        let mut written_before = 0;
        while stopwatch.read() < limits.time && !self.signals.is_interrupted() {
            // The status comes first, so that nothing written before the end is left in a pipe.
            let status = group.try_wait()?;
            let written = output.drain()?.max(errors.drain()?);
            if written > limits.bytes {
                return Ok(End::Flooded);
            }
            if let Some(status) = status {
                return Ok(End::Exited(status));
            }
            // A fast writer must not wait for room in its pipe.
            let is_fast = limits.sink == Sink::Pipe && written >= written_before + PIPE_BYTES;
            if !is_fast {
                sleep(limits.poll);
            }
            written_before = written;
            #[cfg(unix)]
            self.signals.pause_if_asked(group)?;
        }
        Ok(End::TimedOut)
    }
}

/// Counts a program as running. The last to end kills the orphans, since until then they cannot be
/// told from the other programs.
struct Running<'a>(&'a Supervisor);

impl<'a> Running<'a> {
    fn start(supervisor: &'a Supervisor) -> Self {
        *supervisor.running.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        Self(supervisor)
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let mut running = self.0.running.lock().unwrap_or_else(PoisonError::into_inner);
        *running -= 1;
        if *running == 0 {
            self.0.orphans.kill();
        }
    }
}

/// The time on the wall clock, less the time for which this process was paused.
struct Stopwatch<'a> {
    signals: &'a Signals,
    last_reading: Instant,
    /// How often this process had been resumed by then.
    resumptions: usize,
    elapsed: Duration,
    was_paused: bool,
}

impl<'a> Stopwatch<'a> {
    fn start(signals: &'a Signals) -> Self {
        Self {
            signals,
            last_reading: Instant::now(),
            resumptions: signals.resumptions(),
            elapsed: Duration::ZERO,
            was_paused: false,
        }
    }

    /// Readings are frequent, so the whole gap between two is left out if a pause fell into it.
    fn read(&mut self) -> Duration {
        let now = Instant::now();
        let resumptions = self.signals.resumptions();
        if resumptions > self.resumptions {
            self.resumptions = resumptions;
            self.was_paused = true;
            self.last_reading = Instant::now();
        } else {
            self.elapsed += now - self.last_reading;
            self.last_reading = now;
        }
        self.elapsed
    }
}
