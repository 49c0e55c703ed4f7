//! Stage 2: the part of a text that holds its answer, as its markers show.
//!
//! Tags cut the text down: only what follows `</think>` counts, and then only the inside of the
//! last `<answer>`. Phrases such as `Final answer` divide what is left into *sections*.

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Match, Regex};
use serde_json::Value;

use crate::error::ReadError;
use crate::text::{Passage, regex};

/// No marker is longer than this.
pub(crate) const MARKER_BYTES: usize = 64;

/// Only the last so many sections, and lists in brackets, are weighed.
pub(crate) const MAX_LISTS: usize = 64;

/// A JSON record of a reply is no longer than this.
const REPLY_BYTES: usize = 1 << 18;

/// A second such record is looked for in this many lines.
const REPLY_LINES: usize = 16;

static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    let markers = [
        "</?think(?:ing)?>",
        "</?answer>",
        "final answer",
        "my answer is",
        r"final solution[ *]{0,4}[:\n]",
        r"^[ *#]{0,8}(?:my |the )?answer(?: is)?[ *]{0,4}[:\n]",
        r"moves {0,8}= {0,8}\[",
    ];
    regex(&format!("(?im-u){}", markers.join("|")))
});

/// Finds the markers in a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Markers {
    are_ignored: bool,
}

impl Markers {
    /// If the given labels or template, `own_text`, hold a marker, then markers are only text.
    pub(crate) fn except_in(own_text: &str) -> Self {
        Self { are_ignored: !own_text.is_empty() && MARKER.is_match(own_text) }
    }

    pub(crate) fn all(self, text: &str) -> impl Iterator<Item = Match<'_>> {
        MARKER.find_iter(if self.are_ignored { "" } else { text })
    }

    /// Where the first is.
    pub(crate) fn first(self, text: &str) -> Option<usize> {
        self.all(text).next().map(|marker| marker.start())
    }

    /// Where the first is that could announce another answer, as `</answer>` cannot.
    pub(crate) fn first_opening(self, text: &str) -> Option<usize> {
        let opens = |marker: &Match<'_>| !marker.as_str().eq_ignore_ascii_case("</answer>");
        self.all(text).find(opens).map(|marker| marker.start())
    }
}

#[derive(Debug)]
pub(crate) struct Answer {
    /// Where it is in the head.
    pub(crate) span: Range<usize>,
    /// Whether it is the inside of `<answer>`.
    pub(crate) is_tagged: bool,
    /// Where each section but the first starts.
    pub(crate) sections: Vec<usize>,
}

impl Answer {
    pub(crate) fn find(head: Passage<'_>, markers: Markers) -> Result<Self, ReadError> {
        let text = head.text;
        let mut answer = Self { span: 0..text.len(), is_tagged: false, sections: Vec::new() };
        let mut open_reasoning = None;
        let mut open_tag = None;
        for marker in markers.all(text) {
            match marker.as_str().to_ascii_lowercase().as_str() {
                "<think>" | "<thinking>" => {
                    open_reasoning = open_reasoning.or(Some(marker.start()));
                }
                "</think>" | "</thinking>" => {
                    answer.span = marker.end()..text.len();
                    answer.is_tagged = false;
                    open_reasoning = None;
                    open_tag = None;
                }
                "<answer>" => open_tag = Some(marker.range()),
                "</answer>" => {
                    if let Some(tag) = open_tag.take()
                        && !is_placeholder(&text[tag.end..marker.start()])
                    {
                        answer.span = tag.end..marker.start();
                        answer.is_tagged = true;
                        open_reasoning = None;
                    }
                }
                _ => answer.sections.push(marker.start()),
            }
        }
        if let Some(start) = open_reasoning {
            let refusal = if head.is_last { ReadError::NoAnswer } else { ReadError::PastTheHead };
            return Err(refusal(head.line_at(start)));
        }
        // A tag that is never closed starts an answer that was cut off.
        if let Some(tag) = open_tag.filter(|tag| !is_only_mentioned(text, tag)) {
            answer.span = tag.end..text.len();
            answer.is_tagged = true;
        }
        answer.sections.retain(|start| answer.span.contains(start));
        answer.sections.drain(..answer.sections.len().saturating_sub(MAX_LISTS));
        Ok(answer)
    }
}

/// Whether a pair of tags only speaks of them, as `<answer>...</answer>` does.
fn is_placeholder(inside: &str) -> bool {
    let inside = inside.trim_matches(|c: char| c.is_whitespace() || "`.".contains(c));
    inside.is_empty() || inside.eq_ignore_ascii_case("and")
}

/// Whether `tag` is a word in a sentence, as in `use <answer> tags`.
fn is_only_mentioned(text: &str, tag: &Range<usize>) -> bool {
    text[..tag.start].ends_with([' ', '`']) && text[tag.end..].starts_with([' ', '`'])
}

/// The reply, if the text is a JSON record of one. A record that `is_move` is no reply.
pub(crate) fn reply_in_json(
    head: Passage<'_>,
    is_move: impl Fn(&str) -> bool,
) -> Result<Option<String>, ReadError> {
    let reply_in = |json: &str| {
        if !json.trim_start().starts_with(['{', '"']) || is_move(json.trim_end()) {
            return None;
        }
        longest_reply(&serde_json::from_str(json).ok()?).map(String::from)
    };
    let lines = (head.line..).zip(head.text.lines()).take(REPLY_LINES);
    let mut records = lines.filter(|(_, text)| reply_in(text).is_some());
    if let Some((line, _)) = records.nth(1) {
        return Err(ReadError::SeveralLists(line));
    }
    let is_short = head.is_last && head.text.len() <= REPLY_BYTES;
    Ok(if is_short { reply_in(head.text) } else { None })
}

/// The longest string in `value` that has several lines or a marker.
fn longest_reply(value: &Value) -> Option<&str> {
    let length = |reply: &&str| reply.len();
    match value {
        Value::String(text) if text.trim().contains('\n') || MARKER.is_match(text) => Some(text),
        Value::Array(values) => values.iter().filter_map(longest_reply).max_by_key(length),
        // Beside a list of moves, a long string is only the reasoning.
        Value::Object(keys) if keys.get("moves").is_some_and(Value::is_array) => None,
        Value::Object(keys) => keys.values().filter_map(longest_reply).max_by_key(length),
        _ => None,
    }
}
