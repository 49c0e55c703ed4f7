//! `hanoi check`.

use std::env;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Args;
use hanoi_check::{Check, Program, Run, Supervisor};
use hanoi_judge::Options;
use hanoi_notation::{Labels, Template, printable};
use itertools::Itertools;

use crate::flags::{pegs, sizes};
use crate::puzzle::TowerFlags;
use crate::{Status, output};

const EXAMPLES: &str = "\
Examples:
  hanoi check -- python3 solver.py          the number of disks goes to its standard input
  hanoi check -- ./solver {n}               or in place of {n}
  hanoi check --disks 0..10 --require-optimal --json -- java Solver

This is not a sandbox: the program may do whatever you may.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct CheckCommand {
    /// The program and its arguments, which go through no shell
    #[arg(value_name = "PROGRAM", last = true, required = true)]
    program: Vec<OsString>,

    /// The numbers of disks [default: from 3 until a run takes a second, or to 24]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true, value_parser = sizes::<0>)]
    disks: Option<RangeInclusive<u8>>,

    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(allow_negative_numbers = true, value_parser = seconds)]
    timeout: Duration,

    /// Fail a solution that is not the shortest
    #[arg(long)]
    require_optimal: bool,

    /// The shape of a move's line; its fields are {step}, {disk}, {from} and {to}
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    template: Option<Template>,

    /// Print one JSON object, at the end
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    tower: TowerFlags,

    /// The number of pegs, 3 to 16
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = pegs)]
    pegs: Option<usize>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("use a number of seconds above 0, such as 10 or 0.5")
}

impl CheckCommand {
    pub(crate) fn run(self) -> Result<Status> {
        let supervisor = Supervisor::of_this_process().context("cannot watch for Ctrl-C")?;
        let (start, mut written) = (Instant::now(), Ok(()));
        let show = |run: &Run| {
            if !self.json && written.is_ok() {
                written = output::tell(&format!("{run}\n"));
            }
        };
        let summary = self.check()?.run(&supervisor, || start.elapsed(), show)?;
        written?;
        output::tell(&match summary.runs().last() {
            _ if self.json => serde_json::to_string(&summary)? + "\n",
            Some(failed) if !summary.passes() => {
                format!("\n{summary}\nTo repeat it: {}\n", repeat(failed.disks()))
            }
            _ => format!("\n{summary}"),
        })?;
        Ok(if summary.passes() { Status::Done } else { Status::Rejected })
    }

    fn check(&self) -> Result<Check> {
        let TowerFlags { labels, from, to } = &self.tower;
        let pegs = Labels::agreed_pegs(labels.as_ref(), self.pegs)
            .context("--pegs and --labels disagree")?;
        let options =
            Options::new().pegs(pegs).labels(labels.clone()).template(self.template.clone());
        let options = options.source(from.as_deref()).target(to.as_deref());
        let solve = ["solve", "{n}", "--pegs", &pegs.unwrap_or(3).to_string()].map(String::from);
        Ok(Check::new(Program::new(&self.program[0], &self.program[1..]), options, self.timeout)
            .sizes(self.disks.clone())
            .require_optimal(self.require_optimal)
            .beside(env::current_exe().ok().map(|hanoi| Program::new(hanoi, solve))))
    }
}

/// This very command, for one size, as it is typed in a shell.
fn repeat(disks: u8) -> String {
    let mut words =
        env::args_os().skip(2).map(|word| word.to_string_lossy().into_owned()).collect_vec();
    let mut flags = words.iter().take_while(|word| *word != "--");
    if let Some(place) = flags.position(|word| word == "--disks" || word.starts_with("--disks=")) {
        words.drain(place..=place + usize::from(words[place] == "--disks"));
    }
    let mut words = words.iter().map(|word| shlex::try_quote(word).unwrap_or_default());
    printable(&format!("hanoi check --disks {disks} {}", words.join(" ")))
}
