//! `hanoi verify`.

mod batch;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi_core::MAX_DISKS;
use hanoi_judge::{Error, Options, ReadError, Report, Verdict};
use hanoi_notation::{Template, counted, printable};
use hanoi_terminal::{Status, output, say};
use serde_json::{Value, json};

use crate::flags::disks;
use crate::puzzle::PuzzleFlags;

const EXAMPLES: &str = "\
Examples:
  hanoi verify answer.txt
  ./my-solver | hanoi verify --disks 5 --require-optimal
  hanoi verify --json answers/*.md
  hanoi verify --batch answers.jsonl --json
  hanoi verify --template '{to} gets disk {disk} of {from}' answer.txt

What no flag gives is worked out from the text, in place of the defaults above, and the report says how.";

const STDIN: &str = "-";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Verify {
    /// The lists to check; - is standard input
    #[arg(value_name = "FILE", default_value = STDIN)]
    files: Vec<PathBuf>,

    /// Check many answers: one JSON object a line, with `text` and perhaps `id`, `disks`, `labels`,
    /// `from`, `to`, `pegs`, `start` and `goal`; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "files")]
    batch: Option<PathBuf>,

    /// The number of disks, 0 to 128
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = disks::<MAX_DISKS>)]
    disks: Option<u8>,

    /// The shape of a move's line; its fields are {step}, {disk}, {from} and {to}
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    template: Option<Template>,

    /// Reject a solution that is not the shortest
    #[arg(long)]
    require_optimal: bool,

    /// Print one JSON object for each file or record, a line each
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    puzzle: PuzzleFlags,
}

/// What became of one list. Verdicts sort from best to worst, and before refusals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Judged(Verdict),
    Refused,
}

/// What tells one list from another in JSON.
#[derive(Clone, Copy)]
struct JsonKey<'a> {
    name: &'a str,
    /// Its value, which is JSON already.
    json: &'a str,
}

/// How many lists had each outcome.
type Tally = BTreeMap<Outcome, usize>;

impl Verify {
    pub(crate) fn run(self) -> Result<Status> {
        let options = self.options()?;
        let mut tally = Tally::new();
        // A batch makes its own judges, but flags that contradict each other are an error at once.
        let judge = options.clone().judge()?;
        if let Some(path) = &self.batch {
            self.run_batch(path, &options, &mut tally)?;
        } else {
            for path in &self.files {
                let result = open(path)
                    .map_err(ReadError::from)
                    .map_err(Error::from)
                    .and_then(|input| judge.verify(input));
                let file = path.to_string_lossy();
                let name = if file == STDIN { "standard input" } else { &file };
                let json = json!(file).to_string();
                let key = JsonKey { name: "file", json: &json };
                self.show(name, key, result.map_err(Into::into), &mut tally)?;
            }
        }
        if self.has_several() && !self.json {
            output::tell(&self.summary(&tally))?;
        }
        Ok(tally.keys().map(|&outcome| self.status(outcome)).max().unwrap_or(Status::Done))
    }

    fn run_batch(&self, path: &Path, options: &Options, tally: &mut Tally) -> Result<()> {
        let unreadable =
            || format!("cannot read {:?} (name a file that exists)", path.to_string_lossy());
        let mut decoder = DecodeReaderBytesBuilder::new();
        let input =
            decoder.utf8_passthru(true).strip_bom(true).build(open(path).with_context(unreadable)?);
        let mut input = BufReader::new(input);
        let mut line = 0_u64;
        while !input.fill_buf().with_context(unreadable)?.is_empty() {
            line += 1;
            let Some(record) = batch::next_record(&mut input, options).with_context(unreadable)?
            else {
                continue;
            };
            let result = record
                .task
                .and_then(|(text, options)| Ok(options.judge()?.verify(text.as_bytes())?));
            let name = if record.id == "null" {
                format!("record {line}")
            } else {
                serde_json::from_str(&record.id).unwrap_or_else(|_| record.id.clone())
            };
            self.show(&name, JsonKey { name: "id", json: &record.id }, result, tally)?;
        }
        anyhow::ensure!(!tally.is_empty(), "the batch has no records: give one JSON object a line");
        Ok(())
    }

    fn options(&self) -> Result<Options> {
        let puzzle = &self.puzzle;
        let options = puzzle.tower.judge_options(puzzle.pegs()?).template(self.template.clone());
        Ok(options.disks(self.disks).start(puzzle.start.clone()).goal(puzzle.goal.clone()))
    }

    fn has_several(&self) -> bool {
        self.batch.is_some() || self.files.len() > 1
    }

    /// Counts and prints one outcome. People know it by `name`, and JSON by `key`.
    ///
    /// A closed pipe stops nothing, so that the exit status is always the one that was earned.
    fn show(
        &self,
        name: &str,
        key: JsonKey<'_>,
        result: Result<Report>,
        tally: &mut Tally,
    ) -> Result<()> {
        let outcome =
            result.as_ref().map_or(Outcome::Refused, |report| Outcome::Judged(report.verdict()));
        *tally.entry(outcome).or_insert(0) += 1;
        if let Err(error) = &result {
            say("error", &format!("{name}: {}", message(error)));
        }
        let name = printable(name);
        output::tell(&match result {
            Ok(report) if self.json => json_line(&json!(report), key),
            Err(error) if self.json => json_line(&refusal(&error), key),
            Ok(report) if self.has_several() => {
                format!("{name}: {}{}\n", report.headline(), assumed(&report))
            }
            Err(_) if self.has_several() => format!("{name}: refused\n"),
            Ok(report) => report.to_string(),
            Err(_) => String::new(),
        })
    }

    fn status(&self, outcome: Outcome) -> Status {
        match outcome {
            Outcome::Judged(Verdict::Solved) if self.require_optimal => Status::Rejected,
            Outcome::Judged(verdict) if verdict.is_solution() => Status::Done,
            Outcome::Judged(_) => Status::Rejected,
            Outcome::Refused => Status::Trouble,
        }
    }

    fn summary(&self, tally: &Tally) -> String {
        let counts = tally.iter().map(|(outcome, count)| match outcome {
            Outcome::Judged(verdict) => format!("{count} {verdict}"),
            Outcome::Refused => format!("{count} refused"),
        });
        let counts = counts.collect::<Vec<_>>().join(", ");
        let all: usize = tally.values().sum();
        match self.batch {
            Some(_) => format!("\n{}: {counts}\n", counted(all, "record")),
            None => format!(
                "\n{all} files: {counts}\nName one file alone for its full report, and the flags that override what was assumed.\n"
            ),
        }
    }
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path != Path::new(STDIN) {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        say("note", "type the moves, then press Ctrl-D; or name a file instead");
    }
    Ok(Box::new(io::stdin().lock()))
}

/// The judge's errors already hold their causes.
fn message(error: &anyhow::Error) -> String {
    if error.is::<Error>() { error.to_string() } else { format!("{error:#}") }
}

fn refusal(error: &anyhow::Error) -> Value {
    let cause = error.downcast_ref::<Error>();
    let mut object =
        json!({"error": message(error), "kind": cause.map_or("bad-record", Error::kind)});
    if let Some(line) = cause.and_then(Error::line) {
        object["line"] = line.into();
    }
    object
}

/// `object` with one more `key`, and with the control characters escaped that JSON would allow raw.
fn json_line(object: &Value, key: JsonKey<'_>) -> String {
    let mut line = object.to_string();
    line.insert_str(line.len() - 1, &format!(r#","{}":{}"#, key.name, key.json));
    let escaped =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    line.chars().map(escaped).chain(["\n".into()]).collect()
}

fn assumed(report: &Report) -> String {
    let topics: Vec<&str> =
        report.assumptions().iter().map(|assumed| assumed.topic().name()).collect();
    if topics.is_empty() { String::new() } else { format!(" [assumed: {}]", topics.join(", ")) }
}
