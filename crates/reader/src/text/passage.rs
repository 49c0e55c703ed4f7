//! A stretch of clean text that knows its line numbers.

use std::ops::Range;

/// A longer line is quoted only in part.
const QUOTED_BYTES: usize = 160;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Passage<'a> {
    pub(crate) text: &'a str,
    /// The line that it starts on.
    pub(crate) line: u64,
    /// Whether the input ends with it.
    pub(crate) is_last: bool,
}

impl<'a> Passage<'a> {
    /// The line of the byte `at`.
    pub(crate) fn line_at(&self, at: usize) -> u64 {
        self.line + count_lines(self.text.as_bytes().get(..at).unwrap_or_default())
    }

    pub(crate) fn part(self, span: Range<usize>) -> Self {
        Self { line: self.line_at(span.start), text: &self.text[span], is_last: false }
    }

    /// Its first `len` bytes, or a few less so as to end with a whole character.
    pub(crate) fn first(self, len: usize) -> Self {
        self.part(0..(0..=len).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0))
    }

    /// The whole line that holds `span` if that line is short, or else the start of `span`.
    pub(crate) fn quote(&self, span: Range<usize>) -> &'a [u8] {
        let bytes = self.text.as_bytes();
        let starts_line = |&at: &usize| at == 0 || at > bytes.len() || bytes[at - 1] == b'\n';
        let this_line = (span.start.saturating_sub(QUOTED_BYTES)..=span.start).rfind(starts_line);
        let next_line = (span.end + 1..span.start + QUOTED_BYTES).find(starts_line);
        match (this_line, next_line) {
            (Some(start), Some(next)) => &bytes[start..next - 1],
            _ => &bytes[span.start..span.end.min(span.start + QUOTED_BYTES)],
        }
    }

    /// The same as text, without blanks around it.
    pub(crate) fn quoted_text(&self, span: Range<usize>) -> String {
        let quote = self.quote(span).utf8_chunks().next();
        quote.map_or("", |whole| whole.valid()).trim().to_owned()
    }
}

/// From `at` to the end of its line, without the line break.
pub(crate) fn rest_of_line(text: &str, at: usize) -> Range<usize> {
    at..memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |len| at + len)
}

pub(crate) fn count_lines(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}
