//! Bytes to clean text, a window at a time.

use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::str::Utf8Error;
use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use foldhash::HashMap;
use hanoi_notation::{ReadError, normalise};
use regex::{Captures, Regex};

/// This much of a text is held, and studied as a whole.
pub(super) const HEAD_BYTES: usize = 1 << 20;

/// The input is read in blocks of this size, and the first settles the encoding.
const BLOCK_BYTES: usize = 1 << 16;

/// This much of it shows whether it is text at all.
const SNIFFED_BYTES: usize = 1 << 10;

/// A longer line is quoted only in part.
const QUOTED_BYTES: usize = 160;

/// Wide commas and quotes are text in CSV, so cleaning must not make them punctuation.
const KEPT_WIDE: [char; 4] = ['，', '﹐', '︐', '＂'];

/// The input, from the first byte that has not been consumed.
pub(super) struct Text<'a> {
    input: Box<dyn Read + 'a>,
    /// Consumed bytes, then clean ones from `start`, then from `end` those still to be cleaned.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Whether a block has come since the last cleaning.
    is_fresh: bool,
    has_ended: bool,
    line: u64,
    /// Whether the encoding is a guess, and so may have garbled the words.
    pub(super) is_guessed: bool,
}

/// A stretch of clean text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Window<'a> {
    pub(super) text: &'a str,
    /// The line that it starts on.
    pub(super) line: u64,
    /// Whether the input ends with it.
    pub(super) is_last: bool,
    pub(super) is_guessed: bool,
}

impl<'a> Text<'a> {
    pub(super) fn new(mut input: impl Read + 'a) -> Result<Self, ReadError> {
        let mut first = Vec::new();
        let is_all = input.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut first)? < BLOCK_BYTES;
        // The detector is never told of the end, so a last character that is cut leaves UTF-8 open.
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&first, false);
        let guess = Some(detector.guess(None, Utf8Detection::Allow)).filter(|&it| it != UTF_8);
        let is_guessed = guess.is_some() && Encoding::for_bom(&first).is_none();
        // A terminal would wait for a second Ctrl-D if it were asked again.
        let input = Cursor::new(first).chain(input.take(if is_all { 0 } else { u64::MAX }));
        let input = DecodeReaderBytesBuilder::new().encoding(guess).bom_override(true).build(input);
        let (input, buffer, start, end) = (Box::new(input), Vec::new(), 0, 0);
        let (is_fresh, has_ended) = (false, false);
        let mut text = Self { input, buffer, start, end, is_fresh, has_ended, line: 1, is_guessed };
        // Workbooks and archives are full of control characters that no text has.
        let start = text.window(SNIFFED_BYTES)?.text;
        let controls = start.bytes().filter(|byte| matches!(byte, 1..=6 | 0xe..=0x19)).count();
        if controls > 1 + start.len() / 64 { Err(ReadError::NotText) } else { Ok(text) }
    }

    /// More than `len` bytes, or all that are left; and the line that they start on.
    ///
    /// The last may not be clean yet. Those that match a clean move need no cleaning.
    pub(super) fn bytes(&mut self, len: usize) -> Result<(&[u8], u64), ReadError> {
        while self.buffer.len() - self.start <= len && !self.has_ended {
            self.read_block()?;
        }
        Ok((&self.buffer[self.start..], self.line))
    }

    /// Up to `len` bytes of clean text.
    pub(super) fn window(&mut self, len: usize) -> Result<Window<'_>, ReadError> {
        while self.end - self.start <= len && (self.is_fresh || !self.has_ended) {
            if !self.clean() {
                self.read_block()?;
            }
        }
        let (bytes, line) = (&self.buffer[self.start..self.end], self.line);
        let start = &bytes[..len.min(bytes.len())];
        let whole = |cut: Utf8Error| str::from_utf8(&start[..cut.valid_up_to()]);
        let text = str::from_utf8(start).or_else(whole).unwrap_or_default();
        Ok(Window { text, line, is_last: bytes.len() <= len, is_guessed: self.is_guessed })
    }

    pub(super) fn consume(&mut self, len: usize) {
        self.line += count_lines(&self.buffer[self.start..][..len]);
        self.start += len;
        self.end = self.end.max(self.start);
    }

    fn read_block(&mut self) -> io::Result<()> {
        self.buffer.drain(..self.start);
        (self.start, self.end) = (0, self.end - self.start);
        let mut block = self.input.by_ref().take(BLOCK_BYTES as u64);
        self.has_ended = block.read_to_end(&mut self.buffer)? < BLOCK_BYTES;
        self.is_fresh = true;
        Ok(())
    }

    /// Cleans what has come since the last time, and returns whether anything had.
    pub(super) fn clean(&mut self) -> bool {
        if !std::mem::take(&mut self.is_fresh) {
            return false;
        }
        let fresh = &self.buffer[self.end..];
        let fresh = if self.has_ended { fresh } else { &fresh[..safe_cut(fresh)] };
        // Normalising is slow, and a list has few different lines.
        let ends = memchr::memchr_iter(b'\n', if fresh.is_ascii() { &[] } else { fresh });
        let (mut known, mut cleaned, mut at) = (HashMap::default(), String::new(), 0);
        let decode = |bytes: &&[u8]| clean(&String::from_utf8_lossy(bytes));
        for end in ends.map(|end| end + 1).chain([fresh.len()]) {
            cleaned += known.entry(&fresh[at..end]).or_insert_with_key(decode);
            at = end;
        }
        let raw = self.buffer.split_off(self.end);
        self.buffer.extend([cleaned.as_bytes(), &raw[at..]].concat());
        self.end += cleaned.len();
        true
    }
}

/// A late place to cut `bytes` that splits no character, escape or line end.
fn safe_cut(bytes: &[u8]) -> usize {
    let last_start = || bytes.iter().rposition(|&byte| byte & 0xC0 != 0x80).filter(|&at| at > 0);
    memchr::memrchr3(b' ', b'\n', b',', bytes)
        .map(|at| at + 1)
        .or_else(last_start)
        .unwrap_or(bytes.len())
}

/// `text` with one kind of line end, no NUL or `\u` escape, and ordinary characters for odd ones.
pub(super) fn clean(text: &str) -> String {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| regex(r"\\u([0-9a-fA-F]{4})"));
    let text = text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n");
    let text = ESCAPE.replace_all(&text, |found: &Captures<'_>| {
        let code = u32::from_str_radix(&found[1], 16).ok().and_then(char::from_u32);
        code.filter(|c| !matches!(c, '\0' | '\n' | '\r')).map_or(String::new(), String::from)
    });
    if text.is_ascii() {
        return text.into();
    }
    let part = |part: &str| {
        let body = part.trim_end_matches(KEPT_WIDE);
        normalise(body).into_owned() + &part[body.len()..]
    };
    text.split_inclusive(KEPT_WIDE).map(part).collect()
}

impl<'a> Window<'a> {
    /// The line of the byte `at`.
    pub(super) fn line_at(&self, at: usize) -> u64 {
        self.line + count_lines(self.text.as_bytes().get(..at).unwrap_or_default())
    }

    pub(super) fn part(self, span: Range<usize>) -> Self {
        Self { line: self.line_at(span.start), text: &self.text[span], is_last: false, ..self }
    }

    /// Its first `len` bytes, or a few less so as to end with a whole character.
    pub(super) fn first(self, len: usize) -> Self {
        self.part(0..(0..=len).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0))
    }

    /// About its first half, in whole lines unless they are very long.
    pub(super) fn half(self) -> Self {
        let half = self.first(self.text.len() / 2);
        half.text
            .rfind('\n')
            .filter(|&at| at > half.text.len() / 2)
            .map_or(half, |at| self.first(at))
    }

    /// The line that holds `span` if that is short, or else the start of `span`.
    pub(super) fn quote(&self, span: Range<usize>) -> &'a [u8] {
        let bytes = self.text.as_bytes();
        let is_break = |&at: &usize| at == 0 || at > bytes.len() || bytes[at - 1] == b'\n';
        let start = (span.start.saturating_sub(QUOTED_BYTES)..=span.start).rfind(is_break);
        match start.zip((span.end + 1..span.start + QUOTED_BYTES).find(is_break)) {
            Some((start, next)) => &bytes[start..next - 1],
            None => &bytes[span.start..span.end.min(span.start + QUOTED_BYTES)],
        }
    }
}

/// The line that starts at `at`, without its end.
pub(super) fn line_at(text: &str, at: usize) -> Range<usize> {
    at..memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |len| at + len)
}

pub(super) fn count_lines(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}

/// Compiles a pattern that is written in this crate.
pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the tests compile every pattern")
}
