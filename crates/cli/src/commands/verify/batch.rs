//! `verify --batch`: answers in JSON, a line each, each with its own puzzle.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Read};
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use hanoi_core::Board;
use hanoi_judge::Options;
use hanoi_notation::{Labels, normalise};
use regex::bytes::{Captures, Regex};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

/// A record is held whole, so it has a limit. A longer list can go in a file of its own.
const MAX_RECORD_BYTES: u64 = 1 << 22;
/// A value that is parsed can take sixty times its length. No puzzle needs a longer one than this.
const MAX_VALUE_BYTES: usize = 1 << 16;

/// What Python writes for a number that JSON lacks, or a string, in which it is only text.
static NOT_A_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?-u)"(?:[^"\\]|\\.)*"?|NaN|-?Infinity"#).expect("the pattern is valid")
});

/// The keys that mean nothing here are all `Other`, so they take no memory however many they are.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
enum Key {
    Id,
    Text,
    Disks,
    Pegs,
    Labels,
    From,
    To,
    Start,
    Goal,
    #[serde(other)]
    Other,
}

/// One line of a batch.
#[derive(Debug)]
pub(super) struct Record {
    /// Its `id` in JSON, as it is written: to parse a long number would round it.
    pub(super) id: String,
    /// The answer and its puzzle, or what is wrong with the record.
    pub(super) task: Result<(String, Options)>,
}

/// The next line of `input`, as a record. `flags` fill in what it leaves out. A blank line is
/// `None`.
pub(super) fn next_record(input: &mut impl BufRead, flags: &Options) -> io::Result<Option<Record>> {
    let mut line = Vec::new();
    let is_cut =
        input.take(MAX_RECORD_BYTES).read_until(b'\n', &mut line)? as u64 == MAX_RECORD_BYTES;
    if is_cut && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        let error = anyhow!("the record is over 4 MiB: check its text as a file of its own");
        return Ok(Some(Record { id: "null".into(), task: Err(error) }));
    }
    if line.trim_ascii().is_empty() {
        return Ok(None);
    }
    let line = NOT_A_NUMBER.replace_all(line.trim_ascii_end(), |found: &Captures<'_>| {
        if found[0].starts_with(b"\"") { found[0].to_vec() } else { b"null".to_vec() }
    });
    let values = serde_json::from_slice::<BTreeMap<Key, &RawValue>>(&line)
        .context("the line is not one JSON object, such as {\"text\": \"A -> C\"}");
    let id = values.as_ref().ok().and_then(|values| values.get(&Key::Id));
    // In JSON these can only be blanks between values, which must not be escaped later.
    let id = id.map_or("null", |id| id.get()).replace(['\t', '\r'], " ");
    Ok(Some(Record { id, task: values.and_then(|values| task(&values, flags.clone())) }))
}

fn task(values: &BTreeMap<Key, &RawValue>, mut options: Options) -> Result<(String, Options)> {
    let text = values.get(&Key::Text).and_then(|text| serde_json::from_str(text.get()).ok());
    let text =
        text.context("`text` is missing, or is no valid string: give the answer there, in quotes")?;
    for (&key, value) in values.range(Key::Disks..=Key::Goal) {
        let name = format!("`{key:?}`").to_lowercase();
        let is_short = value.get().len() <= MAX_VALUE_BYTES;
        ensure!(is_short, "{name} is over 64 KiB: give that value another key");
        let value = serde_json::from_str(value.get())?;
        options =
            with(options, key, &value).with_context(|| format!("{name} cannot be {value}"))?;
    }
    Ok((text, options))
}

/// `options` with one key of a record.
fn with(options: Options, key: Key, value: &Value) -> Result<Options> {
    let position = || normalise(&plain(value)).parse::<Board>();
    Ok(match (key, value) {
        (Key::Id | Key::Text | Key::Other, _) | (_, Value::Null) => options,
        (Key::Disks, _) => options.disks(plain(value).parse::<u8>().context("give 0 to 128")?),
        (Key::Pegs, _) => options.pegs(plain(value).parse::<usize>().context("give 3 to 16")?),
        (Key::Labels, Value::Array(names)) => options.labels(Labels::new(names.iter().map(plain))?),
        (Key::Labels, _) => options.labels(plain(value).parse::<Labels>()?),
        (Key::From, _) => options.source(&*plain(value)),
        (Key::To, _) => options.target(&*plain(value)),
        (Key::Start, _) => options.start(position()?),
        (Key::Goal, _) => options.goal(position()?),
    })
}

/// `value` as a flag would give it: a string without its quotes, and a data frame's `3.0` as `3`.
fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string().trim_end_matches(".0").into(), String::from)
}
