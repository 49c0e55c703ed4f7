//! Starting this program again, or an older build of it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use hanoi_notation::printable;
use hanoi_process::{End, Finished, Limits, Sink, Supervisor};
use itertools::Itertools;

use super::program::{Program, quoted};

/// Far more than a run of 128 sizes prints.
const MOST_BYTES: u64 = 16 << 20;

/// Each look at a run takes a core from it for a moment, which slows a solver that uses them all.
const POLL: Duration = Duration::from_millis(10);

/// How many of the last lines of a program's error text are passed on.
const LAST_LINES: usize = 10;

pub(super) struct Launcher<'a> {
    pub(super) program: &'a Program<'a>,
    /// The file of the program that is running.
    pub(super) this: PathBuf,
    supervisor: &'a Supervisor,
}

impl<'a> Launcher<'a> {
    pub(super) fn new(program: &'a Program<'a>, supervisor: &'a Supervisor) -> Result<Self> {
        let this = env::current_exe().context("cannot find this program to run it again")?;
        Ok(Self { program, this, supervisor })
    }

    /// Runs the program at `path` with `flags`, for at most `time`.
    pub(super) fn run(
        &self,
        path: &Path,
        flags: &[String],
        time: Duration,
    ) -> Result<Finished, hanoi_process::Error> {
        // A file of that name in this folder is meant, rather than a program on the `PATH`.
        let file = if path.is_file() { &Path::new(".").join(path) } else { path };
        loop {
            let mut command = Command::new(file);
            command.args(self.program.subcommand).args(flags).stdin(Stdio::null());
            let finished = self.supervisor.run(command, limits(time))?;
            // A pause by Ctrl-Z has spoilt the times, so that run is made again.
            if !finished.was_paused {
                return Ok(finished);
            }
        }
    }

    /// What [`run`](Self::run) gives a program after its name, as it would be typed.
    pub(super) fn arguments(&self, flags: &[String]) -> String {
        let words = self.program.subcommand.into_iter().chain(flags.iter().map(String::as_str));
        words.map(quoted).join(" ")
    }
}

/// The limits of a child process that may take this much `time`.
pub(super) fn limits(time: Duration) -> Limits {
    Limits { time, bytes: MOST_BYTES, sink: Sink::Pipe, poll: POLL }
}

/// What went wrong, such as "failed (exit status: 3)", unless the program ended well.
pub(super) fn failure(finished: &Finished) -> Option<String> {
    match finished.end {
        End::Exited(status) if status.success() => None,
        End::Exited(status) => Some(format!("failed ({status})")),
        End::TimedOut => Some(format!("did not end within {} s", finished.time.as_secs())),
        End::Flooded => Some("printed without end".into()),
    }
}

/// `fault`, followed by the end of the program's error text if it has any.
pub(super) fn with_last_words(fault: String, finished: &Finished) -> Result<String> {
    let lines = finished.errors.last_lines()?;
    Ok(match lines[lines.len().saturating_sub(LAST_LINES)..].join(" ") {
        words if words.is_empty() => fault,
        words => format!("{fault}, and its error text ends: {}", printable(&words)),
    })
}
