//! The `hanoi` command: flags in, calls out. `docs/cli.md` is its manual.

mod commands;
mod descriptor;
mod flags;
mod output;
mod progress;
mod puzzle;
mod staged;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use hanoi_notation::printable;

use commands::Command;

const EXAMPLES: &str = "\
Examples:
  hanoi solve 3                      the seven moves, as sentences
  hanoi solve 4 --format boards      every position, drawn
  hanoi count 64                     how many moves the legend takes
  hanoi compare                      which strategy is fastest here
  hanoi trace 3 --strategy binary    why each move is what it is
  hanoi verify answer.txt            check a list of moves
  hanoi check -- python3 solver.py   test and time a program

Exit status: 0 done, 1 what was checked falls short, 2 bad usage, unreadable input or an I/O error.";

/// Solve, follow, compare and check the Tower of Hanoi
#[derive(Debug, Parser)]
#[command(name = "hanoi", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// The exit status. Of several, the highest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Rejected = 1,
    Trouble = 2,
}

fn main() -> ExitCode {
    let status = match run() {
        Ok(status) => status,
        Err(error) if output::is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            say("error", &format!("{error:#}"));
            Status::Trouble
        }
    };
    ExitCode::from(status as u8)
}

fn run() -> Result<Status> {
    match Cli::try_parse() {
        Ok(cli) => cli.command.run(),
        Err(usage) if usage.use_stderr() => usage.exit(),
        // Left to itself, clap would ignore a failure to write the help or the version.
        Err(help) => {
            output::write_to(None, |_| help.print().and_then(|()| io::stdout().flush()))?;
            Ok(Status::Done)
        }
    }
}

/// Writes one line to standard error. If that fails too, there is nobody left to tell.
fn say(level: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{level}: {}", printable(message));
}
