//! `hanoi locate`.

use anyhow::{Result, ensure};
use clap::Args;
use hanoi_core::{Board, Error};
use hanoi_notation::JsonCount;
use hanoi_terminal::{Status, output};
use serde_json::{Value, json};

use crate::puzzle::{TowerFlags, position};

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
        match tower.locate(&self.position) {
            Ok(step) => {
                let count = tower.move_count();
                let remaining = count - step;
                self.answer(
                    &format!("Step {step} of {count}, with {remaining} to go"),
                    &json!({"step": JsonCount::from(step), "remaining": JsonCount::from(remaining)}),
                )?;
                Ok(Status::Done)
            }
            Err(Error::OutOfPlace(disk)) => {
                self.answer(
                    &format!("Not on the shortest solution: disk {disk} is out of place"),
                    &json!({"step": null, "remaining": null, "disk": disk}),
                )?;
                Ok(Status::Rejected)
            }
            Err(error) => Err(error.into()),
        }
    }

    fn answer(&self, words: &str, object: &Value) -> Result<()> {
        output::tell(&if self.json { format!("{object}\n") } else { format!("{words}\n") })
    }
}
