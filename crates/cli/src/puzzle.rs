//! The flags that describe the puzzle. They mean the same in every subcommand.

use anyhow::{Context, Result, anyhow};
use clap::Args;
use hanoi_core::{Board, Peg, Tower};
use hanoi_judge::Options;
use hanoi_notation::{Labels, normalise};
use hanoi_planner::{Error, Puzzle, Setup};

use crate::flags::pegs;

/// The flags for a whole tower.
#[derive(Debug, Args)]
#[command(next_help_heading = "The puzzle")]
pub(crate) struct TowerFlags {
    /// Names for the pegs, from left to right, such as A,B,C [default: 1,2,3]
    #[arg(long, value_name = "LABELS", allow_hyphen_values = true)]
    pub(crate) labels: Option<Labels>,

    /// The peg that the tower starts on [default: the first]
    #[arg(long, value_name = "PEG", allow_hyphen_values = true)]
    pub(crate) from: Option<String>,

    /// The peg that the tower must end on [default: the last]
    #[arg(long, value_name = "PEG", allow_hyphen_values = true)]
    pub(crate) to: Option<String>,
}

/// The flags for any puzzle.
#[derive(Debug, Args)]
#[command(next_help_heading = "The puzzle")]
pub(crate) struct PuzzleFlags {
    #[command(flatten)]
    pub(crate) tower: TowerFlags,

    /// The number of pegs, 3 to 16; the solution is optimal for 3 or 4, presumed optimal for more
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = pegs)]
    pegs: Option<usize>,

    // Not a doc comment, since rustdoc would take the brackets for links.
    #[arg(help = "The position to start from, each peg from bottom to top: '[3, 2]/[]/[1]'")]
    #[arg(long, value_name = "POSITION", value_parser = position)]
    pub(crate) start: Option<Board>,

    /// The position to reach [default: the whole tower on --to]
    #[arg(long, value_name = "POSITION", value_parser = position)]
    pub(crate) goal: Option<Board>,
}

/// A position as people type it, full-width characters included.
pub(crate) fn position(text: &str) -> Result<Board, hanoi_core::Error> {
    normalise(text).parse()
}

impl TowerFlags {
    pub(crate) fn tower(&self, disks: u8) -> Result<(Tower, Labels)> {
        let pegs = self.labels.as_ref().map(Labels::pegs);
        let (setup, labels) = self.complete(Setup::new().disks(u32::from(disks)).pegs(pegs))?;
        Ok((setup.tower().map_err(|error| self.name_the_flags(error))?, labels))
    }

    /// The number of pegs, if `--labels` or the flag `--pegs` gives it.
    pub(crate) fn agreed_pegs(&self, pegs: Option<usize>) -> Result<Option<usize>> {
        Labels::agreed_pegs(self.labels.as_ref(), pegs).context("--pegs and --labels disagree")
    }

    /// What these flags tell a judge.
    pub(crate) fn judge_options(&self, pegs: Option<usize>) -> Options {
        let options = Options::new().pegs(pegs).labels(self.labels.clone());
        options.source(self.from.as_deref()).target(self.to.as_deref())
    }

    /// Adds these flags to `setup`.
    fn complete(&self, setup: Setup) -> Result<(Setup, Labels)> {
        let labels = match &self.labels {
            Some(labels) => labels.clone(),
            None => Labels::numbered(setup.peg_count()?)?,
        };
        let peg = |name: &Option<String>, flag: &'static str| -> Result<Option<Peg>> {
            name.as_ref().map(|name| labels.peg(name).context(flag)).transpose()
        };
        Ok((setup.source(peg(&self.from, "--from")?).target(peg(&self.to, "--to")?), labels))
    }

    /// The planner knows no flags, so this says which ones its error is about.
    fn name_the_flags(&self, error: Error) -> anyhow::Error {
        let flags = match error {
            Error::NoDisks => "N or --start",
            Error::SamePeg if self.to.is_none() => {
                return anyhow!(
                    "--from names the last peg, where the tower must end: add --to with another"
                );
            }
            Error::SamePeg if self.from.is_none() => {
                return anyhow!(
                    "--to names the first peg, where the tower starts: add --from with another"
                );
            }
            Error::SamePeg => "--from and --to",
            Error::StartOffSource => "--start and --from",
            Error::GoalOffTarget => "--goal and --to",
            _ => return error.into(),
        };
        anyhow!("{error} ({flags})")
    }
}

impl PuzzleFlags {
    /// The number of pegs, if `--pegs` or `--labels` gives it.
    pub(crate) fn pegs(&self) -> Result<Option<usize>> {
        self.tower.agreed_pegs(self.pegs)
    }

    pub(crate) fn puzzle(&self, disks: Option<u32>) -> Result<(Puzzle, Labels)> {
        let setup = Setup::new().disks(disks).pegs(self.pegs()?);
        let (setup, labels) =
            self.tower.complete(setup.start(self.start.clone()).goal(self.goal.clone()))?;
        Ok((setup.puzzle().map_err(|error| self.tower.name_the_flags(error))?, labels))
    }
}
