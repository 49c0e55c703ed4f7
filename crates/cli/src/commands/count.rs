//! `hanoi count`.

use anyhow::Result;
use clap::Args;
use hanoi_planner::MAX_COUNTED_DISKS;
use hanoi_terminal::flags::whole;
use hanoi_terminal::output;

use crate::puzzle::PuzzleFlags;

const EXAMPLES: &str = "\
Examples:
  hanoi count 64
  hanoi count 1000 --pegs 4
  hanoi count --start '[3]/[]/[2, 1]' --goal '[2, 1]/[]/[3]'";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Count {
    /// The number of disks, 0 to 1000000; may be left out with --start or --goal
    #[arg(value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole::<u32>(text, 0, MAX_COUNTED_DISKS.into()))]
    disks: Option<u32>,

    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl Count {
    pub(crate) fn run(self) -> Result<()> {
        let (puzzle, _) = self.puzzle.puzzle(self.disks)?;
        output::print(&format!("{}\n", puzzle.move_count()))
    }
}
