//! The subcommands, a file each.

mod at;
mod check;
mod completions;
mod count;
mod explore;
mod locate;
mod solve;
mod trace;
mod verify;

use anyhow::Result;
use clap::Subcommand;
use hanoi_terminal::Status;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Print the moves that solve a puzzle
    Solve(solve::Solve),
    /// Print the exact number of moves
    Count(count::Count),
    /// Print one move, and the position after it
    At(at::At),
    /// Print the step at which the shortest solution reaches a position
    Locate(locate::Locate),
    /// Time the strategies against each other or an older build, or count their work
    Compare(hanoi_compare::Compare),
    /// Print each move beside what a strategy is doing
    Trace(trace::Trace),
    /// Write a web page on which to step through each strategy, or play yourself
    Explore(explore::Explore),
    /// Check lists of moves, as programs, people and models write them
    Verify(verify::Verify),
    /// Test and time a program that solves the puzzle, in any language
    Check(check::CheckCommand),
    /// Print a completion script for a shell
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Self::Solve(command) => command.run()?,
            Self::Count(command) => command.run()?,
            Self::At(command) => command.run()?,
            Self::Locate(command) => return command.run(),
            Self::Compare(command) => return command.run(),
            Self::Trace(command) => command.run()?,
            Self::Explore(command) => command.run()?,
            Self::Verify(command) => return command.run(),
            Self::Check(command) => return command.run(),
            Self::Completions(command) => command.run()?,
        }
        Ok(Status::Done)
    }
}
