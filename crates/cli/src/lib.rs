//! The `hanoi` command: flags in, calls out. `docs/cli.md` is its manual.
//!
//! It is a library only so that `hanoi-cli-tests` can build the same program.

mod commands;
mod flags;
mod puzzle;

use std::process::ExitCode;

use clap::Parser;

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
#[command(name = "hanoi", bin_name = "hanoi", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Runs the command on the arguments of this process.
pub fn main() -> ExitCode {
    hanoi_terminal::main(|cli: Cli| cli.command.run())
}
