//! Starting this program again, or an older build of it.

use std::env;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use hanoi_notation::printable;
use hanoi_process::{Capture, End, Finished, Limits, Sink, Supervisor};
use itertools::Itertools;

use crate::program::{Program, quoted};

/// Far more than a run of 128 sizes prints.
const MOST_BYTES: u64 = 16 << 20;

/// Each look at a run takes a core from it for a moment, which slows a solver that uses them all.
const POLL: Duration = Duration::from_millis(10);

/// How many of the last lines of a program's error text are passed on.
const LAST_LINES: usize = 10;

pub(crate) struct Launcher<'a> {
    pub(crate) program: &'a Program<'a>,
    /// The file of the program that is running.
    pub(crate) this: PathBuf,
    pub(crate) supervisor: &'a Supervisor,
}

impl<'a> Launcher<'a> {
    pub(crate) fn new(program: &'a Program<'a>, supervisor: &'a Supervisor) -> Result<Self> {
        let this = env::current_exe().context("cannot find this program to run it again")?;
        Ok(Self { program, this, supervisor })
    }

    /// Runs the program at `path` with `flags`, for at most `time`.
    pub(crate) fn run(
        &self,
        path: &Path,
        flags: &[String],
        time: Duration,
    ) -> Result<Finished, hanoi_process::Error> {
        loop {
            let mut command = Command::new(path);
            command.args(self.program.subcommand).args(flags).stdin(Stdio::null());
            let finished = self.supervisor.run(command, limits(time))?;
            // A pause by Ctrl-Z has spoilt the times, so that run is made again.
            if !finished.was_paused {
                return Ok(finished);
            }
        }
    }

    /// What [`run`](Self::run) gives a program after its name, as it would be typed.
    pub(crate) fn arguments(&self, flags: &[String]) -> String {
        let words = self.program.subcommand.into_iter().chain(flags.iter().map(String::as_str));
        words.map(quoted).join(" ")
    }
}

/// The file that a user means by `program`: one of that name in this folder, or else on the `PATH`.
pub(crate) fn file_of(program: &Path) -> PathBuf {
    if program.is_file() {
        return Path::new(".").join(program).components().collect();
    }
    which::which(program).unwrap_or_else(|_| program.to_owned())
}

/// The limits of a child process that may take this much `time`.
pub(crate) fn limits(time: Duration) -> Limits {
    Limits { time, bytes: MOST_BYTES, sink: Sink::Pipe, poll: POLL }
}

/// What went wrong, such as "failed (exit status: 3)", unless the program ended well.
pub(crate) fn failure(finished: &Finished) -> Option<String> {
    match finished.end {
        End::Exited(status) if status.success() => None,
        End::Exited(status) => Some(format!("failed ({status})")),
        End::TimedOut => Some(format!("did not end within {} s", finished.time.as_secs())),
        End::Flooded => Some("printed without end".into()),
    }
}

/// All that a program wrote to one of its streams.
pub(crate) fn text_of(capture: &Capture) -> io::Result<String> {
    let mut bytes = Vec::new();
    capture.open()?.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// `fault`, followed by the end of the program's error text if it has any.
pub(crate) fn with_last_words(fault: String, finished: &Finished) -> Result<String> {
    let lines = finished.errors.last_lines()?;
    Ok(match lines[lines.len().saturating_sub(LAST_LINES)..].join(" ") {
        words if words.is_empty() => fault,
        words => format!("{fault}, and its error text ends: {}", printable(&words)),
    })
}
