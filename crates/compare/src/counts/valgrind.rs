//! Running this program under one of Valgrind's tools.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, bail};
use hanoi_process::Error;

use crate::launcher::{Launcher, failure, limits, text_of, with_last_words};

const TIME_LIMIT: Duration = Duration::from_secs(300);

const HOW_TO_INSTALL: &str = "On Debian or Ubuntu, run `sudo apt-get install valgrind`, and on \
    Fedora `sudo dnf install valgrind`. On Windows or macOS, use Linux in WSL or in a container";

const COMMON_FLAGS: [&str; 4] = [
    // The user's own settings for Valgrind, such as `--quiet`, could hide the summary.
    "--command-line-only=yes",
    // A debugger's server and the names of inlined functions would only slow its start.
    "--vgdb=no",
    "--read-inline-info=no",
    // It runs one thread at a time, and one that spins must not keep the others waiting for ever.
    "--fair-sched=try",
];

/// Valgrind poses as an older processor, on which the C library copies up to 8 KiB in a loop. That would
/// double the count of `memo`. This is the library's own setting for a processor of today.
const COPY_AS_TODAY: &str = "glibc.cpu.x86_rep_movsb_threshold=2112";

/// Valgrind, set up for one row and one size.
pub(super) struct Valgrind<'a> {
    pub(super) launcher: &'a Launcher<'a>,
    pub(super) row: &'a str,
    pub(super) disks: u8,
}

impl Valgrind<'_> {
    /// Has `tool` watch so many `solves`, and returns what `read` finds in its summary.
    pub(super) fn run<T>(
        &self,
        tool: &str,
        flags: &[OsString],
        solves: u8,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        let Self { launcher, row, disks } = self;
        let mut command = Command::new("valgrind");
        command.args(COMMON_FLAGS).arg(format!("--tool={tool}")).args(flags);
        command.arg(&launcher.this).args(launcher.program.subcommand);
        command.args([disks.to_string(), format!("--trial={row}"), format!("--solves={solves}")]);
        command.env("GLIBC_TUNABLES", COPY_AS_TODAY).stdin(Stdio::null());

        let finished = match launcher.supervisor.run(command, limits(TIME_LIMIT)) {
            Err(Error::Start(why)) if why.kind() == ErrorKind::NotFound => {
                bail!("--counts needs Valgrind, which is not installed. {HOW_TO_INSTALL}")
            }
            Err(Error::Start(why)) => bail!("cannot start Valgrind ({why}). {HOW_TO_INSTALL}"),
            finished => finished?,
        };
        let fault = match (failure(&finished), read(&text_of(&finished.errors)?)) {
            (None, Some(figures)) => return Ok(figures),
            (None, None) => "printed no counts".to_owned(),
            (Some(failure), _) => failure,
        };
        bail!(
            "while counting {row}, `valgrind --tool={tool}` {}. Build without `target-cpu=native`, \
             or install a newer Valgrind. {HOW_TO_INSTALL}",
            with_last_words(fault, &finished)?
        )
    }
}

/// The number after each `label` in `text`. Valgrind writes commas between the thousands.
pub(super) fn numbers_after<'a>(label: &'a str, text: &'a str) -> impl Iterator<Item = u64> + 'a {
    let rests = text.split(label).skip(1);
    rests.filter_map(|rest| rest.split_whitespace().next()?.replace(',', "").parse().ok())
}
