//! How a command starts and ends: its flags are parsed, and its result becomes an exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use hanoi_notation::printable;

use crate::output;

/// The exit status. Of several, the highest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// The work is done.
    Done = 0,
    /// The thing that was checked falls short.
    Rejected = 1,
    /// Bad usage, unreadable input, an I/O error, or no answer.
    Trouble = 2,
}

/// The body of a command's `main`: parses the command line, hands it to `run`, and reports an error.
pub fn main<Flags: Parser>(run: impl FnOnce(Flags) -> Result<Status>) -> ExitCode {
    let result = match Flags::try_parse() {
        Ok(flags) => run(flags),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => print_help(&help),
    };
    let status = match result {
        Ok(status) => status,
        Err(error) if output::is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            say("error", &format!("{error:#}"));
            Status::Trouble
        }
    };
    ExitCode::from(status as u8)
}

/// Left to itself, clap would ignore a failure to write the help or the version.
fn print_help(help: &clap::Error) -> Result<Status> {
    output::write_to(None, |_| help.print().and_then(|()| io::stdout().flush()))?;
    Ok(Status::Done)
}

/// Writes one line to standard error. If that fails too, there is nobody left to tell.
pub fn say(level: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{level}: {}", printable(message));
}
