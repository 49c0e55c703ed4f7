//! `hanoi locate`.

use anyhow::{Result, ensure};
use clap::Args;
use hanoi_core::{Board, Error};
use hanoi_notation::JsonCount;
use serde_json::json;

use crate::puzzle::{TowerFlags, position};
use crate::{Status, output};

const EXAMPLES: &str = "\
Examples:
  hanoi locate '[1]/[2]/[3]'
  hanoi locate '3//2 1' --labels A,B,C --to B --json

The exit status is 1 if the shortest solution never reaches the position.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Locate {
    // Not a doc comment, since rustdoc would take the brackets for links.
    #[arg(help = "Three pegs, each from bottom to top: '[3, 2]/[]/[1]'", value_parser = position)]
    position: Board,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    tower: TowerFlags,
}

impl Locate {
    pub(crate) fn run(self) -> Result<Status> {
        let pegs = self.position.pegs();
        ensure!(pegs == 3, "the position has {pegs} pegs: give one on three pegs");
        let (tower, _) = self.tower.tower(self.position.disks())?;
        let (status, words, object) = match tower.locate(&self.position) {
            Ok(step) => {
                let (count, remaining) = (tower.move_count(), tower.move_count() - step);
                let object =
                    json!({"step": JsonCount::from(step), "remaining": JsonCount::from(remaining)});
                (Status::Done, format!("Step {step} of {count}, with {remaining} to go"), object)
            }
            Err(Error::OutOfPlace(disk)) => (
                Status::Rejected,
                format!("Not on the shortest solution: disk {disk} is out of place"),
                json!({"step": null, "remaining": null, "disk": disk}),
            ),
            Err(error) => return Err(error.into()),
        };
        output::tell(&format!("{}\n", if self.json { object.to_string() } else { words }))?;
        Ok(status)
    }
}
