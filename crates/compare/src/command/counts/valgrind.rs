//! Running this program under Valgrind, and reading the figures in Valgrind's summary.

use std::io::ErrorKind;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, bail};
use hanoi_process::{Error, Supervisor};

use crate::command::launcher::{Launcher, failure, limits, with_last_words};

const TIME_LIMIT: Duration = Duration::from_secs(300);

const HOW_TO_INSTALL: &str = "On Debian or Ubuntu, run `sudo apt-get install valgrind`, and on \
    Fedora `sudo dnf install valgrind`. On Windows or macOS, use Linux in WSL or in a container";

/// One of Valgrind's tools, which gives `N` figures.
pub(super) struct Tool<const N: usize> {
    flags: &'static [&'static str],
    /// For each figure, the words right before it in the summary.
    labels: [&'static str; N],
}

/// `I refs: 1,234`, and `Branches: 123 (100 cond + 23 ind)`.
///
/// It counts only within `solve_below_pad`. The program's start-up differs by some hundred
/// instructions from run to run, which is over 1% of a fast solve.
pub(super) const CALLGRIND: Tool<2> = Tool {
    flags: &[
        "--tool=callgrind",
        "--toggle-collect=*solve_below_pad*",
        "--branch-sim=yes",
        "--callgrind-out-file=/dev/null",
    ],
    labels: ["refs:", "Branches:"],
};

/// `Total: 1,024 bytes in 3 blocks`.
pub(super) const DHAT: Tool<2> =
    Tool { flags: &["--tool=dhat", "--dhat-out-file=/dev/null"], labels: ["Total:", "bytes in"] };

/// `thread 1 finished and used 1234 bytes out of 8388608 on its stack`.
pub(super) const DRD: Tool<1> = Tool {
    flags: &["--tool=drd", "--show-stack-usage=yes"],
    labels: ["thread 1 finished and used"],
};

impl<const N: usize> Tool<N> {
    fn read(&self, summary: &str) -> Option<[u64; N]> {
        let mut figures = [0; N];
        for (figure, label) in figures.iter_mut().zip(self.labels) {
            let (_, rest) = summary.split_once(label)?;
            *figure = rest.split_whitespace().next()?.replace(',', "").parse().ok()?;
        }
        // Callgrind counts nothing in a program that was stripped of its functions' names.
        figures.iter().all(|&figure| figure > 0).then_some(figures)
    }
}

pub(super) struct Valgrind<'a> {
    pub(super) supervisor: &'a Supervisor,
    pub(super) launcher: &'a Launcher<'a>,
    pub(super) disks: u8,
}

impl Valgrind<'_> {
    /// By how much the figures of `tool` rise if `row` solves once more than `solves` times.
    pub(super) fn one_more_solve<const N: usize>(
        &self,
        tool: &Tool<N>,
        row: &str,
        solves: u8,
    ) -> Result<[u64; N]> {
        let before = self.run(tool, row, solves)?;
        let after = self.run(tool, row, solves + 1)?;
        Ok(std::array::from_fn(|place| after[place].saturating_sub(before[place])))
    }

    fn run<const N: usize>(&self, tool: &Tool<N>, row: &str, solves: u8) -> Result<[u64; N]> {
        let mut command = Command::new("valgrind");
        // The user's own settings for Valgrind, such as `--quiet`, could hide the summary.
        command.arg("--command-line-only=yes");
        // A debugger's server and the names of inlined functions would only slow its start.
        command.args(["--vgdb=no", "--read-inline-info=no"]).args(tool.flags);
        command.arg(&self.launcher.this).args(self.launcher.program.subcommand);
        command.args([
            self.disks.to_string(),
            format!("--trial={row}"),
            format!("--solves={solves}"),
        ]);
        command.stdin(Stdio::null());

        let finished = match self.supervisor.run(command, limits(TIME_LIMIT)) {
            Err(Error::Start(why)) if why.kind() == ErrorKind::NotFound => {
                bail!("--counts needs Valgrind, which is not installed. {HOW_TO_INSTALL}")
            }
            Err(Error::Start(why)) => bail!("cannot start Valgrind ({why}). {HOW_TO_INSTALL}"),
            finished => finished?,
        };
        let summary = finished.errors.last_lines()?.join("\n");
        let fault = match (failure(&finished), tool.read(&summary)) {
            (None, Some(figures)) => return Ok(figures),
            (None, None) => "printed no counts".to_owned(),
            (Some(failure), _) => failure,
        };
        bail!(
            "while counting {row}, `valgrind {}` {}. Install a newer Valgrind, and build without \
             `strip` and `target-cpu=native`. {HOW_TO_INSTALL}",
            tool.flags[0],
            with_last_words(fault, &finished)?
        )
    }
}
