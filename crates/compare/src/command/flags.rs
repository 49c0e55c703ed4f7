//! The flags of `hanoi compare`.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{NonEmptyStringValueParser, PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgGroup, Args, Command};
use hanoi_terminal::flags::{one_of, sizes, whole};
use hanoi_terminal::threads;
use itertools::Itertools;

use crate::Format;
use crate::program::Program;
use crate::rows::{self, Choice};
use crate::timing::plan::Plan;
use crate::timing::report::Reach;
use crate::timing::runs::MAX_RUNS;

/// The moves of this tower fit in a large cache, and are enough to give threads their due.
const DEFAULT_DISKS: u8 = 22;

/// The smallest tower on which `parallel` forks. Short runs make room for many pairs.
const DEFAULT_DISKS_IN_PAIRS: u8 = 19;

/// Valgrind is about fifty times slower than the processor.
const DEFAULT_DISKS_TO_COUNT: u8 = 16;

/// Seven moves can be followed by eye.
const DEFAULT_DISKS_TO_SHOW: u8 = 3;

/// The flags of `hanoi compare`
#[derive(Debug, Args)]
#[command(after_help = examples("hanoi compare", "./hanoi-old"))]
#[command(group = ArgGroup::new("old").args(["against", "reports"]))]
pub struct Compare {
    /// The number of disks, 1 to 128, or a range; above 24, the first 2^24 - 1 moves are timed
    /// [default: 22, 19 with --against, or 16 with --counts]
    #[arg(value_name = "N | A..B", allow_negative_numbers = true, value_parser = sizes::<1>)]
    pub(super) disks: Option<RangeInclusive<u8>>,

    /// Show only these rows, beside the baselines textbook and memory
    #[arg(long, value_name = "ROW,…", value_delimiter = ',', value_parser = RowName)]
    pub(super) strategy: Vec<String>,

    /// Time each strategy's plain form too
    #[arg(long)]
    pub(super) plain: bool,

    /// Threads for the parallel strategy, 1 to 1024; with a list, each number gets a row
    /// [default: one for each core]
    #[arg(long, value_name = "T,…", value_delimiter = ',', allow_negative_numbers = true)]
    #[arg(value_parser = threads::parse)]
    pub(super) threads: Vec<usize>,

    /// How many runs to make, each in a fresh process, 1 to 1000 [default: as many as fit in 5
    /// seconds, or in 28 with --against]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole::<usize>(text, 1, MAX_RUNS as u128))]
    pub(super) runs: Option<usize>,

    /// Time this build and an older one in pairs of runs, and say what has changed
    #[arg(long, value_name = "OLD_PROGRAM")]
    pub(super) against: Option<PathBuf>,

    /// Time nothing: show a report that was saved as JSON, or what changed from it to a NEW one
    #[arg(long, value_names = ["FILE", "NEW"], num_args = 1..=2, action = ArgAction::Set)]
    #[arg(conflicts_with_all = ["disks", "plain", "threads", "runs"])]
    pub(super) reports: Vec<PathBuf>,

    /// Time nothing: count the instructions, branches, heap and stack of one solve of up to 20 disks,
    /// with Valgrind
    #[arg(long, conflicts_with_all = ["old", "threads", "runs", "fail_if_slower"])]
    pub(super) counts: bool,

    /// Exit with 1 if a strategy is shown to take over this much more time, and with 2 if the two
    /// sides cannot show that
    #[arg(long, value_name = "PERCENT", requires = "old", allow_negative_numbers = true)]
    #[arg(value_parser = percent)]
    pub(super) fail_if_slower: Option<f64>,

    /// How the report is written
    #[arg(long, value_name = "F", default_value = Format::default().name())]
    #[arg(value_parser = one_of(Format::ALL.into_iter(), Format::name))]
    pub(super) format: Format,

    /// Write to FILE, which is replaced only once there is a report; - is standard output
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,

    /// `--moves`, which only a program with added solvers has
    #[arg(skip)]
    pub(super) moves: bool,

    /// For this program's own child processes: solve one tower with this row, and say how it went
    #[arg(long, hide = true, value_name = "ROW")]
    pub(super) trial: Option<String>,

    /// For this program's own child processes: in place of the trial, solve this often in silence
    #[arg(long, hide = true, value_name = "K", requires = "trial")]
    pub(super) solves: Option<u8>,

    /// For this program's own child processes: what the trials of a row have shown
    #[arg(long, hide = true, value_name = "ROW=DISKS", value_parser = reach)]
    pub(super) reach: Vec<Reach>,
}

impl Compare {
    /// The sizes and the rows that the flags ask of `program`.
    pub(super) fn plan(&self, program: &Program<'_>) -> Plan {
        let default = if self.moves {
            DEFAULT_DISKS_TO_SHOW
        } else if self.counts {
            DEFAULT_DISKS_TO_COUNT
        } else if self.against.is_some() {
            DEFAULT_DISKS_IN_PAIRS
        } else {
            DEFAULT_DISKS
        };
        // A learner's function is a plain form, so its fair rivals are the other plain forms.
        let is_plain_by_default =
            self.strategy.is_empty() && (self.counts || !program.added.is_empty());
        Plan {
            sizes: self.disks.clone().unwrap_or(default..=default),
            is_default_size: self.disks.is_none(),
            choice: Choice {
                names: self.strategy.clone(),
                plain: self.plain || self.against.is_some() || is_plain_by_default,
                threads: self.threads.iter().copied().unique().collect(),
            },
            reaches: self.reach.clone(),
        }
    }
}

/// The end of the help, for a program that is run as `command`.
pub(super) fn examples(command: &str, old_program: &str) -> String {
    format!(
        "Examples:
  {command} --plain
  {command} --strategy binary-plain,memo-plain
  {command} 4..20 --format html -o report.html
  {command} --strategy parallel --threads 1,2,4
  {command} --counts
  {command} 4..16 --counts --format svg -o space.svg
  {command} --against {old_program} --fail-if-slower 5
  {command} --format json -o new.json
  {command} --reports new.json --format svg -o slide.svg
  {command} --reports old.json new.json"
    )
}

fn percent(text: &str) -> Result<f64, &'static str> {
    match text.trim().trim_end_matches('%').parse() {
        Ok(number) if (0.0..f64::INFINITY).contains(&number) => Ok(number),
        _ => Err("use a number from 0 up, such as 5"),
    }
}

fn reach(text: &str) -> Result<Reach, String> {
    let (name, disks) = text.rsplit_once('=').ok_or("use ROW=DISKS")?;
    Ok(Reach { name: name.to_owned(), most_disks: whole(disks, 0, u8::MAX.into())? })
}

/// Offers the usual names to the help and to shell completions, but takes any: which rows there are
/// depends on the added solvers, or on the saved report.
#[derive(Clone)]
struct RowName;

impl TypedValueParser for RowName {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        let name = NonEmptyStringValueParser::new().parse_ref(command, flag, value)?;
        Ok(name.trim().to_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(rows::known_names(&[]).into_iter().map(PossibleValue::new)))
    }
}
