//! Stands in for `group.rs` on Windows, where a job object holds a program and all that it starts.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

/// A running program. Dropping it kills its whole job.
#[derive(Debug)]
pub(crate) struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub(crate) fn spawn(command: Command) -> io::Result<Self> {
        // With `KillOnDrop`, the system ends the job even if this process is killed.
        CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
    }

    pub(crate) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // This fails only if the whole job has ended already.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}
