//! `verify --batch`: answers in JSON, a line each, each with its own puzzle.

use std::io::{self, BufRead, Read};

use anyhow::{Context, Result, bail};
use hanoi_core::Board;
use hanoi_judge::Options;
use hanoi_notation::{Labels, Position};
use serde_json::{Map, Value};

/// A record is held whole, so it has a limit. A longer list can go in a file of its own.
const MAX_RECORD_BYTES: u64 = 1 << 22;

/// One line of a batch.
#[derive(Debug)]
pub(super) struct Record {
    pub(super) id: Value,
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
        let error =
            anyhow::anyhow!("the record is over 4 MiB: check its text as a file of its own");
        return Ok(Some(Record { id: Value::Null, task: Err(error) }));
    }
    if line.trim_ascii().is_empty() {
        return Ok(None);
    }
    let keys = serde_json::from_slice::<Map<String, Value>>(line.trim_ascii_end());
    Ok(Some(
        match keys.context("the line is not one JSON object, such as {\"text\": \"A -> C\"}") {
            Ok(keys) => Record {
                id: keys.get("id").cloned().unwrap_or_default(),
                task: task(keys, flags.clone()),
            },
            Err(error) => Record { id: Value::Null, task: Err(error) },
        },
    ))
}

fn task(mut keys: Map<String, Value>, mut options: Options) -> Result<(String, Options)> {
    let Some(Value::String(text)) = keys.remove("text") else {
        bail!("`text` is missing, or is no string: give the answer under that key, in quotes");
    };
    for (key, value) in keys.iter().filter(|(_, value)| !value.is_null()) {
        options =
            with(options, key, value).with_context(|| format!("`{key}` cannot be {value}"))?;
    }
    Ok((text, options))
}

/// `options` with one key of a record, which may be one that means nothing here.
fn with(options: Options, key: &str, value: &Value) -> Result<Options> {
    let position = || plain(value).parse::<Position>().map(Board::from);
    Ok(match (key, value) {
        ("disks", _) => options.disks(plain(value).parse::<u8>().context("give 0 to 128")?),
        ("pegs", _) => options.pegs(plain(value).parse::<usize>().context("give 3 to 16")?),
        ("labels", Value::Array(names)) => options.labels(Labels::new(names.iter().map(plain))?),
        ("labels", _) => options.labels(plain(value).parse::<Labels>()?),
        ("from", _) => options.source(&*plain(value)),
        ("to", _) => options.target(&*plain(value)),
        ("start", _) => options.start(position()?),
        ("goal", _) => options.goal(position()?),
        _ => options,
    })
}

/// `value` as a flag would give it: a string without its quotes, and a data frame's `3.0` as `3`.
pub(super) fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string().trim_end_matches(".0").into(), String::from)
}
