//! `hanoi compare`.

mod runs;

use std::fs::File;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use hanoi_compare::{Changes, Comparison, Format, Report, Saved, render};
use hanoi_strategies::{Strategy, Tower};
use itertools::Itertools;

use hanoi_terminal::flags::{one_of, sizes, whole};
use hanoi_terminal::{Progress, Status, output, say, threads};
use runs::Runs;

const EXAMPLES: &str = "\
Examples:
  hanoi compare --plain
  hanoi compare 4..20 --strategy binary,memo --format html -o report.html
  hanoi compare --against ./hanoi-old --fail-if-slower 5
  hanoi compare --format json -o new.json
  hanoi compare --reports old.json new.json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("old").args(["against", "reports"]))]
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

    /// How many fresh processes to sum up, 1 to 1000; 1 times in this one [default: 5 seconds' worth, or
    /// 28 with --against]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole::<u32>(text, 1, 1000))]
    runs: Option<u32>,

    /// Time this build and an older one in pairs of runs, and say what has changed
    #[arg(long, value_name = "OLD_HANOI")]
    against: Option<PathBuf>,

    /// Time nothing, but set two reports saved as JSON side by side
    #[arg(long, value_names = ["OLD", "NEW"], num_args = 2, action = clap::ArgAction::Set)]
    #[arg(conflicts_with_all = ["disks", "strategy", "plain", "threads", "runs"])]
    reports: Option<Vec<PathBuf>>,

    /// Exit with 1 if a strategy is shown to be slower, and takes over this much more time
    #[arg(long, value_name = "PERCENT", requires = "old", allow_negative_numbers = true)]
    #[arg(value_parser = percent)]
    fail_if_slower: Option<f64>,

    /// How the report is written
    #[arg(long, value_name = "F", default_value = Format::default().name())]
    #[arg(value_parser = one_of(Format::all(), Format::name))]
    format: Format,

    /// Write to FILE, which is replaced only if the run succeeds; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Threads for the parallel strategy, 1 to 1024 [default: `RAYON_NUM_THREADS`, or one for each core]
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = threads::parse)]
    threads: Option<usize>,
}

impl Compare {
    pub(crate) fn run(self) -> Result<Status> {
        // A file that cannot be written is found out before the timing, not after it.
        let out = output::Output::open(self.output.as_deref())?;
        let changes = self.changes()?;
        let (text, warnings) = if let Some(changes) = &changes {
            (changes.render(self.format), changes.warnings())
        } else {
            let reports = match self.runs {
                Some(1) => threads::pool(self.threads.unwrap_or_else(threads::default_count))?
                    .install(|| self.one_run())?,
                _ => self.runs()?.reports()?,
            };
            let warnings = reports.iter().flat_map(Report::warnings).unique().collect();
            (render(&reports, self.format), warnings)
        };
        // The formats for people carry the warnings themselves.
        if matches!(self.format, Format::Csv | Format::Json) {
            for warning in warnings {
                say("warning", &warning);
            }
        }
        let written = out.write_with(|out| out.write_all(text.as_bytes()));
        if let Some((changes, percent)) = changes.zip(self.fail_if_slower) {
            let slower = changes.slower_by_over(percent)?.join(", ");
            // A reader that stops early must not turn a failure into a pass.
            if !slower.is_empty() && written.as_ref().err().is_none_or(output::is_closed_pipe) {
                say("error", &format!("slower by over {percent}%: {slower}"));
                return Ok(Status::Rejected);
            }
        }
        written.map(|()| Status::Done)
    }

    fn changes(&self) -> Result<Option<Changes>> {
        Ok(match (self.reports.as_deref(), &self.against) {
            (Some([old, new]), _) => Some(Changes::between(&read(old)?, &read(new)?)?),
            (_, Some(old)) => Some(self.runs()?.against(old)?),
            _ => None,
        })
    }

    /// Runs in fresh processes, of what the flags ask for.
    fn runs(&self) -> Result<Runs> {
        let sizes = [self.disks.start(), self.disks.end()].into_iter().dedup().join("..");
        let mut line = format!("compare {sizes} --runs 1 --format json");
        line.extend(
            self.strategy.iter().map(|all| format!(" --strategy {}", all.iter().join(","))),
        );
        line.extend(self.plain.then_some(" --plain"));
        line.extend(self.threads.map(|threads| format!(" --threads {threads}")));
        Runs::new(line, self.runs)
    }

    fn one_run(&self) -> Result<Vec<Report>> {
        let strategies = self.strategy.clone().unwrap_or_else(|| Strategy::all().collect());
        let comparison = Comparison::new().strategies(strategies).plain(self.plain).brief();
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

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches('%').parse().ok();
    number
        .filter(|number| (0.0..f64::INFINITY).contains(number))
        .ok_or("use a number from 0 up, such as 5")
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
    Ok(saved.with_context(|| format!("{name:?} is not a report"))?.named(name))
}
