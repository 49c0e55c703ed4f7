//! A program and all that it starts, as one process group that can be stopped or killed at once.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process_group, setpgid};

/// A running program. Dropping it kills its whole group.
#[derive(Debug)]
pub(crate) struct Group {
    program: Child,
    /// A shell that leads the group, and kills it if this process dies without a chance to do so.
    guard: Option<Child>,
}

impl Group {
    /// Starts `command` in a new group.
    ///
    /// No hook may run between the fork and the program. With one, the standard library would call
    /// `execvp`, which hands any file that the system cannot execute to `/bin/sh` as a script.
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        let mut guard = start_guard();
        // Group 0 means a new one, led by the program itself.
        let leader = guard.as_ref().map_or(0, |guard| guard.id().cast_signed());
        match command.process_group(leader).spawn() {
            Ok(program) => Ok(Self { program, guard }),
            Err(error) => {
                // Waiting closes the guard's input, and so ends it.
                let _ = guard.as_mut().map(Child::wait);
                Err(error)
            }
        }
    }

    pub(crate) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.program.try_wait()
    }

    pub(crate) fn pause(&self) {
        self.signal(Signal::STOP);
    }

    pub(crate) fn resume(&self) {
        self.signal(Signal::CONT);
    }

    fn signal(&self, signal: Signal) {
        let leader = self.guard.as_ref().unwrap_or(&self.program);
        // This fails only if the whole group has ended already.
        let _ = kill_process_group(Pid::from_child(leader), signal);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
        // The program itself may have left the group.
        let _ = self.program.kill();
        let _ = self.program.wait();
        let _ = self.guard.as_mut().map(Child::wait);
    }
}

/// The guard waits for its input to end, which happens when this process does, even by `SIGKILL`.
/// A system without a shell gets no guard.
fn start_guard() -> Option<Child> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let guard = shell.spawn().ok()?;
    // Under an emulator, `spawn` may return before the guard has made its group, which the program
    // is about to join. So make it from this side too. That fails only if the guard was quicker.
    let leader = Some(Pid::from_child(&guard));
    let _ = setpgid(leader, leader);
    Some(guard)
}
