//! `hanoi check`.

use std::env;
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Args;
use hanoi_check::{Check, Program, Run, Summary, Supervisor};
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

    /// The numbers of disks [default: 3 to 8, and on until a run takes a second, or to 24]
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
        let program = Program::new(&self.program[0], &self.program[1..]);
        let summary = self.check(program.clone())?.run(&supervisor, || start.elapsed(), show)?;
        written?;
        output::tell(&if self.json {
            serde_json::to_string(&summary)? + "\n"
        } else {
            format!("\n{summary}{}", next_commands(&summary, &program))
        })?;
        Ok(if summary.passes() { Status::Done } else { Status::Rejected })
    }

    fn check(&self, program: Program) -> Result<Check> {
        let TowerFlags { labels, from, to } = &self.tower;
        let pegs = Labels::agreed_pegs(labels.as_ref(), self.pegs)
            .context("--pegs and --labels disagree")?;
        let options =
            Options::new().pegs(pegs).labels(labels.clone()).template(self.template.clone());
        let options = options.source(from.as_deref()).target(to.as_deref());
        let solve = ["solve", "{n}", "--pegs", &pegs.unwrap_or(3).to_string()].map(String::from);
        Ok(Check::new(program, options, self.timeout)
            .sizes(self.disks.clone())
            .require_optimal(self.require_optimal)
            .beside(env::current_exe().ok().map(|hanoi| Program::new(hanoi, solve))))
    }
}

/// What to run after a failure, a line each.
fn next_commands(summary: &Summary, program: &Program) -> String {
    let Some(failed) = summary.runs().last().filter(|_| !summary.passes()) else {
        return String::new();
    };
    let commands = [
        summary.fixed_disks().map(|disks| ("mark it on that size", command(Some(disks), program))),
        summary.other_call().map(|better| {
            ("make it print its moves, with {n} for the disks (untried)", command(None, better))
        }),
        Some(("repeat it", command(Some(failed.disks()), program))),
    ];
    commands.iter().flatten().map(|(aim, command)| format!("\nTo {aim}: {command}")).join("") + "\n"
}

/// This very command as it is typed in a shell, but for `program`, and perhaps for one size.
fn command(disks: Option<u8>, program: &Program) -> String {
    let mut flags = env::args_os().skip(2).take_while(|word| word != "--").collect_vec();
    if let Some(disks) = disks {
        if let Some(at) = flags.iter().position(|it| it.as_encoded_bytes().starts_with(b"--disks"))
        {
            flags.drain(at..=at + usize::from(flags[at] == "--disks"));
        }
        flags.splice(..0, ["--disks".into(), disks.to_string().into()]);
    }
    let words = flags.iter().map(OsString::as_os_str).chain(["--".as_ref()]).chain(program.words());
    format!("hanoi check {}", words.map(quote).join(" "))
}

/// Line breaks and tabs stay, or a script given with `-c` would no longer run.
fn quote(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let quoted = shlex::try_quote(&word).unwrap_or_default();
    quoted.split('\n').map(|line| line.split('\t').map(printable).join("\t")).join("\n")
}
