//! The part of a text that holds its answer, as its markers show.

use std::ops::Range;
use std::sync::LazyLock;

use hanoi_notation::ReadError;
use regex::{Match, Regex};
use serde_json::Value;

use super::brief::Brief;
use super::text::{HEAD_BYTES, Text, Window, regex};

/// No marker is longer, so one that a window cuts lies within this many bytes of its end.
const MARKER_BYTES: usize = 64;

/// Only the last so many markers, and lists in brackets, are weighed.
pub(super) const MAX_LISTS: usize = 64;

/// A JSON record of a reply is no longer than this, and a second is looked for in this many lines.
const REPLY_BYTES: usize = 1 << 18;
const REPLY_LINES: usize = 16;

static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?i-u)</?think(?:ing)?>|</?answer>|final answer|final solution[ *]{0,4}[:\n]|moves {0,8}= {0,8}\[",
    )
});

#[derive(Debug, Default)]
pub(super) struct Cut {
    /// Whether `</think>` comes before the answer. Nothing before that counts.
    pub(super) follows_reasoning: bool,
    /// What follows it, or else the inside of the last `<answer>`.
    pub(super) answer: Range<usize>,
    pub(super) is_tagged: bool,
    /// Where `Final answer` or `moves = [` stands in that.
    pub(super) markers: Vec<usize>,
}

/// The markers in `text`. None counts if the given labels or template hold one.
fn markers<'a>(text: &'a str, brief: &Brief) -> impl Iterator<Item = Match<'a>> {
    MARKER.find_iter(if MARKER.is_match(&brief.patterns.own_text) { "" } else { text })
}

pub(super) fn first_marker(text: &str, brief: &Brief) -> Option<usize> {
    markers(text, brief).next().map(|marker| marker.start())
}

/// How much of `window` can be dropped without losing a marker that its end cuts.
pub(super) fn clear_of_markers(window: Window<'_>) -> usize {
    window.first(window.text.len().saturating_sub(MARKER_BYTES)).text.len()
}

/// Drops the text up to the next marker, but not one that it starts with. Returns whether one
/// comes.
pub(super) fn skip_to_marker(text: &mut Text<'_>, brief: &Brief) -> Result<bool, ReadError> {
    loop {
        let window = text.window(HEAD_BYTES)?;
        let found = markers(window.text, brief).map(|it| it.start()).find(|&at| at > 0);
        if found.is_none() && window.is_last {
            return Ok(false);
        }
        let len = found.unwrap_or_else(|| clear_of_markers(window));
        text.consume(len);
        if found.is_some() {
            return Ok(true);
        }
    }
}

pub(super) fn cut(head: Window<'_>, brief: &Brief) -> Result<Cut, ReadError> {
    let (text, mut cut) = (head.text, Cut { answer: 0..head.text.len(), ..Cut::default() });
    let (mut thinking, mut opened) = (None, None);
    for marker in markers(text, brief) {
        let (start, end) = (marker.start(), marker.end());
        match &*marker.as_str().to_ascii_lowercase() {
            "<think>" | "<thinking>" => thinking = thinking.or(Some(start)),
            "</think>" | "</thinking>" => {
                cut = Cut { follows_reasoning: true, answer: end..text.len(), ..Cut::default() };
                (thinking, opened) = (None, None);
            }
            "<answer>" => opened = Some(start..end),
            // A pair such as `<answer>...</answer>` only speaks of the tags.
            "</answer>" => {
                let inside = opened.take().map(|tag| tag.end..start);
                if let Some(inside) = inside.filter(|it| !is_placeholder(&text[it.clone()])) {
                    (cut.answer, cut.is_tagged, thinking) = (inside, true, None);
                }
            }
            _ => cut.markers.push(start),
        }
    }
    // A tag that is never closed starts an answer that was cut off, unless a sentence names it.
    let is_named = |tag: &Range<usize>| {
        text[..tag.start].ends_with([' ', '`']) && text[tag.end..].starts_with([' ', '`'])
    };
    if let Some(tag) = opened.filter(|tag| !is_named(tag)) {
        (cut.answer, cut.is_tagged) = (tag.end..text.len(), true);
    }
    cut.markers.retain(|marker| cut.answer.contains(marker));
    cut.markers.drain(..cut.markers.len().saturating_sub(MAX_LISTS));
    thinking.map_or(Ok(cut), |start| Err(ReadError::NoAnswer(head.line_at(start))))
}

fn is_placeholder(inside: &str) -> bool {
    ["", "and"].contains(&inside.trim_matches(|c: char| c.is_whitespace() || "`.".contains(c)))
}

/// The reply in a text that is a JSON record of one: its longest string of several lines.
pub(super) fn reply(head: Window<'_>, brief: &Brief) -> Result<Option<String>, ReadError> {
    let reply = |json: &str| {
        let is_record = json.trim_start().starts_with(['{', '"'])
            && brief.patterns.line(json, 0..json.trim_end().len()).is_none();
        longest_reply(&is_record.then(|| serde_json::from_str(json).ok())??).map(String::from)
    };
    let records = (head.line..).zip(head.text.lines()).take(REPLY_LINES);
    match records.filter(|(_, line)| reply(line).is_some()).nth(1) {
        Some((line, _)) => Err(ReadError::SeveralLists(line)),
        None if head.text.len() > REPLY_BYTES || !head.is_last => Ok(None),
        None => Ok(reply(head.text)),
    }
}

fn longest_reply(value: &Value) -> Option<&str> {
    let is_reply = |text: &&str| text.trim().contains('\n') || MARKER.is_match(text);
    match value {
        Value::String(text) => Some(&**text).filter(is_reply),
        Value::Array(values) => values.iter().filter_map(longest_reply).max_by_key(|it| it.len()),
        // Beside a list of moves, a long string is only the reasoning.
        Value::Object(keys) if keys.get("moves").is_some_and(Value::is_array) => None,
        Value::Object(keys) => keys.values().filter_map(longest_reply).max_by_key(|it| it.len()),
        _ => None,
    }
}
