//! `hanoi at`.

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use hanoi_core::MAX_DISKS;
use hanoi_notation::JsonCount;
use hanoi_terminal::output;
use serde_json::json;

use crate::flags::{disks, steps};
use crate::puzzle::PuzzleFlags;

const EXAMPLES: &str = "\
Examples:
  hanoi at 3 5
  hanoi at 64 1000000000000 --json
  hanoi at --start '[3]/[2, 1]/[]' 1";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, override_usage = "hanoi at [OPTIONS] [N] <K>")]
pub(crate) struct At {
    /// The number of disks, 0 to 128; may be left out with --start or --goal
    #[arg(value_name = "N", allow_negative_numbers = true)]
    first: Option<String>,

    /// The step, counting from 1; step 0 is the start
    #[arg(value_name = "K", allow_negative_numbers = true)]
    second: Option<String>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl At {
    pub(crate) fn run(self) -> Result<()> {
        let (disks, step) = self.numbers()?;
        let (puzzle, labels) = self.puzzle.puzzle(disks.map(u32::from))?;
        let plan = puzzle.plan()?;
        let position =
            plan.position_after(step).with_context(|| format!("step {step} is past the end"))?;
        let made = plan.move_at(step).and_then(|made| labels.label(made));
        if self.json {
            let stacks: Vec<&[u8]> = position.stacks().collect();
            let object = json!({"step": JsonCount::from(step), "move": made, "position": stacks});
            return output::print(&format!("{object}\n"));
        }
        match made {
            Some(made) => output::print(&format!("{made}\n{position}\n")),
            None => output::print(&format!("{position}\n")),
        }
    }

    /// N and K. A lone number is K, if a position makes N needless.
    fn numbers(&self) -> Result<(Option<u8>, u128)> {
        let has_position = self.puzzle.start.is_some() || self.puzzle.goal.is_some();
        let (count, step) = match (&self.first, &self.second) {
            (count @ Some(_), Some(step)) => (count.as_ref(), step),
            (Some(step), None) if has_position => (None, step),
            _ => {
                bail!("a number is missing: give the disks and then the step, as in `hanoi at 3 5`")
            }
        };
        let invalid =
            |what: &str, text: &str, why: String| anyhow!("invalid {what} '{text}': {why}");
        let count = count.map(|text| {
            disks::<MAX_DISKS>(text).map_err(|why| invalid("number of disks", text, why))
        });
        Ok((count.transpose()?, steps(step).map_err(|why| invalid("step", step, why))?))
    }
}
