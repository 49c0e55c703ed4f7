//! `hanoi completions`.

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::{Shell, generate};
use hanoi_terminal::output;

use crate::Cli;

const EXAMPLES: &str = "\
Examples:
  source <(hanoi completions bash)
  hanoi completions fish > ~/.config/fish/completions/hanoi.fish";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Completions {
    /// The shell to write the script for
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<()> {
        // `generate` panics on a write error, so it never gets the real output.
        let mut script = Vec::new();
        generate(self.shell, &mut Cli::command(), "hanoi", &mut script);
        output::print(&String::from_utf8_lossy(&script))
    }
}
