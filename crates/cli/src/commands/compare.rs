//! `hanoi compare`.

use std::fs::File;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Args;
use hanoi_compare::{Changes, Comparison, Format, Report, Saved, render};
use hanoi_strategies::{Strategy, Tower};
use itertools::Itertools;

use crate::flags::{ThreadsFlag, one_of, sizes};
use crate::progress::Progress;
use crate::{output, say};

const EXAMPLES: &str = "\
Examples:
  hanoi compare --plain
  hanoi compare 4..20 --strategy binary,memo --format html -o report.html
  hanoi compare --format json -o new.json
  hanoi compare --reports old.json new.json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Compare {
    /// The number of disks, 1 to 128, or a range; above 24, the first 2^24 - 1 moves are timed
    #[arg(value_name = "N | A..B", default_value = "22", allow_negative_numbers = true)]
    #[arg(value_parser = sizes::<1>)]
    disks: RangeInclusive<u8>,

    /// Time only these strategies, beside the two baselines
    #[arg(long, value_name = "S,…", value_delimiter = ',')]
    #[arg(value_parser = one_of(Strategy::all(), Strategy::name))]
    strategy: Option<Vec<Strategy>>,

    /// Time each strategy's plain algorithm too
    #[arg(long)]
    plain: bool,

    /// Time nothing, but set two reports saved as JSON side by side
    #[arg(long, value_names = ["OLD", "NEW"], num_args = 2, action = clap::ArgAction::Set)]
    #[arg(conflicts_with_all = ["disks", "strategy", "plain", "threads"])]
    reports: Option<Vec<PathBuf>>,

    /// How the report is written
    #[arg(long, value_name = "F", default_value = Format::default().name())]
    #[arg(value_parser = one_of(Format::all(), Format::name))]
    format: Format,

    /// Write to FILE, which is replaced only if the run succeeds; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    threads: ThreadsFlag,
}

impl Compare {
    pub(crate) fn run(self) -> Result<()> {
        // A file that cannot be written is found out before the timing, not after it.
        let out = output::Output::open(self.output.as_deref())?;
        let (text, warnings) = if let Some([old, new]) = self.reports.as_deref() {
            let changes = Changes::between(&read(old)?, &read(new)?)?;
            (changes.render(self.format), changes.warnings())
        } else {
            let reports = self.threads.install(usize::MAX, || self.sweep())?;
            let warnings = reports.iter().flat_map(Report::warnings).unique().collect();
            (render(&reports, self.format), warnings)
        };
        // The formats for people carry the warnings themselves.
        if matches!(self.format, Format::Csv | Format::Json) {
            for warning in warnings {
                say("warning", &warning);
            }
        }
        out.write_with(|out| out.write_all(text.as_bytes()))
    }

    fn sweep(&self) -> Result<Vec<Report>> {
        let strategies = self.strategy.clone().unwrap_or_else(|| Strategy::all().collect());
        let comparison = Comparison::new().strategies(strategies).plain(self.plain);
        let (first, last) = self.disks.clone().into_inner();
        let (start, mut progress) = (Instant::now(), Progress::new());
        let run = |disks: u8| -> Result<Report> {
            let share = |part: f64| (f64::from(disks - first) + part) / f64::from(last - first + 1);
            let show = |part: f64| progress.show(share(part));
            Ok(comparison.run_with(Tower::new(disks)?, || start.elapsed(), show)?)
        };
        self.disks.clone().map(run).collect()
    }
}

fn read(path: &Path) -> Result<Saved> {
    let name = path.to_string_lossy();
    let saved = if name == "-" {
        Saved::read(io::stdin())
    } else {
        Saved::read(File::open(path).with_context(|| {
            format!("cannot open {name:?} (name a file saved by `hanoi compare --format json`)")
        })?)
    };
    saved.with_context(|| format!("{name:?} is not a report"))
}
