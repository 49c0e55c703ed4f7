//! `hanoi explore`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use hanoi_explain::{MAX_PAGE_DISKS, page};
use hanoi_terminal::output;

use crate::flags::disks;
use crate::puzzle::TowerFlags;

const EXAMPLES: &str = "\
Examples:
  hanoi explore 4 -o hanoi.html
  hanoi explore 10 --labels A,B,C -o hanoi.html

Open the file in a browser; it needs no network. There you can step through each
strategy, watch all five side by side, or move the disks yourself.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Explore {
    /// The number of disks, 0 to 10; the page also offers every smaller tower
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = disks::<MAX_PAGE_DISKS>)]
    disks: u8,

    /// The HTML file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    #[command(flatten)]
    tower: TowerFlags,
}

impl Explore {
    pub(crate) fn run(self) -> Result<()> {
        let (tower, labels) = self.tower.tower(self.disks)?;
        let html = page(tower, &labels)?;
        output::write_to(Some(&self.output), |out| out.write_all(html.as_bytes()))
    }
}
