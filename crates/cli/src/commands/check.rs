//! `hanoi check`.

use std::env;
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use hanoi_check::{Check, Offer, Program, Run};
use hanoi_notation::{Template, printable};
use hanoi_process::Supervisor;
use hanoi_terminal::flags::sizes;
use hanoi_terminal::{Status, output};
use itertools::Itertools;

use crate::flags::pegs;
use crate::puzzle::TowerFlags;

/// clap takes `{n}` for a line break. A style code, which shows as nothing, hides it from clap.
const EXAMPLES: &str = "\
Examples:
  hanoi check -- python3 solver.py   the number of disks goes to its standard input
  hanoi check -- ./solver {\x1b[0mn}        or in place of {\x1b[0mn}
  hanoi check --disks 0..10 --require-optimal --json -- java Solver

This is not a sandbox: the program may do whatever you may.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct CheckCommand {
    /// The program and its arguments, which go through no shell
    #[arg(value_name = "PROGRAM", last = true, required = true)]
    program: Vec<OsString>,

    /// The numbers of disks [default: 3 to 8, then 1 and 2, then up to 24 while the runs are quick]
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
        let mut written = Ok(());
        let show = |run: &Run| {
            if !self.json && written.is_ok() {
                written = output::tell(&format!("{run}\n"));
            }
        };
        let summary = self.check()?.run(&supervisor, show)?;
        written?;

        if self.json {
            output::tell(&(serde_json::to_string(&summary)? + "\n"))?;
        } else {
            let offers = summary.offers().iter();
            let offers = offers.map(|offer| format!("\n{}: {}\n", offer.purpose, command(offer)));
            output::tell(&format!("\n{summary}{}", offers.collect_vec().concat()))?;
        }
        Ok(if summary.passes() { Status::Done } else { Status::Rejected })
    }

    fn check(&self) -> Result<Check> {
        let pegs = self.tower.agreed_pegs(self.pegs)?;
        let options = self.tower.judge_options(pegs).template(self.template.clone());
        let solve = ["solve", "{n}", "--pegs", &pegs.unwrap_or(3).to_string()].map(String::from);
        Ok(Check {
            program: Program::new(&self.program[0], &self.program[1..]),
            options,
            sizes: self.disks.clone(),
            timeout: self.timeout,
            require_optimal: self.require_optimal,
            hanoi_solve: env::current_exe().ok().map(|hanoi| Program::new(hanoi, solve)),
        })
    }
}

/// The `offer` as it is typed in a shell. It keeps those of the user's flags that it does not set.
fn command(offer: &Offer) -> String {
    let mut given = env::args_os().skip(2).take_while(|word| word != "--").collect_vec();
    let mut words: Vec<OsString> = Vec::new();
    for (flag, value) in &offer.flags {
        remove_flag(&mut given, flag);
        words.extend([flag.into(), value.into()]);
    }
    words.extend(given);
    words.push("--".into());
    words.extend(offer.program.words().map(OsStr::to_owned));
    format!("hanoi check {}", words.iter().map(|word| quote(word)).join(" "))
}

/// Removes `--flag value` or `--flag=value`.
fn remove_flag(words: &mut Vec<OsString>, flag: &str) {
    if let Some(place) = words.iter().position(|word| word == flag) {
        words.drain(place..words.len().min(place + 2));
    }
    words.retain(|word| !word.to_string_lossy().starts_with(&format!("{flag}=")));
}

/// Line breaks and tabs stay, or a script given with `-c` would no longer run.
fn quote(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let quoted = shlex::try_quote(&word).unwrap_or_default();
    quoted.split('\n').map(|line| line.split('\t').map(printable).join("\t")).join("\n")
}
