//! `hanoi trace`.

use anyhow::Result;
use clap::Args;
use hanoi_explain::MAX_TRACE_DISKS;
use hanoi_terminal::output;

use crate::flags::{StrategyFlag, disks};
use crate::puzzle::TowerFlags;

const EXAMPLES: &str = "\
Examples:
  hanoi trace 3 --strategy recursive              each call, move and return
  hanoi trace 4 --strategy binary --labels A,B,C  how each step's bits give its move

A trace ends with that strategy's reason why N disks take 2^N - 1 moves.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Trace {
    /// The number of disks, 0 to 16
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = disks::<MAX_TRACE_DISKS>)]
    disks: u8,

    #[command(flatten)]
    strategy: StrategyFlag,

    #[command(flatten)]
    tower: TowerFlags,
}

impl Trace {
    pub(crate) fn run(self) -> Result<()> {
        let (tower, labels) = self.tower.tower(self.disks)?;
        let trace = hanoi_explain::Trace::new(self.strategy.strategy, tower, &labels)?;
        output::write_to(None, |out| trace.write_to(out))
    }
}
