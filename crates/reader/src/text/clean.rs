//! One spelling for text that can be saved or typed in several ways.

use std::borrow::Cow;
use std::sync::LazyLock;

use foldhash::HashMap;
use hanoi_notation::normalise;
use regex::{Captures, Regex};

/// Wide commas and quotes are text in CSV, so cleaning must not make them punctuation.
const KEPT_WIDE: [char; 4] = ['，', '﹐', '︐', '＂'];

static ESCAPE: LazyLock<Regex> = LazyLock::new(|| regex(r"\\u([0-9a-fA-F]{4})"));

/// A number as `numpy` or a spreadsheet's scientific format saves it, such as `2.50E+01`.
static SCIENTIFIC: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?-u)\b[0-9](?:\.[0-9]+)?[eE]\+0[0-9]\b"));

/// `text` with one kind of line end, no NUL, `\u` escape or exponent, and ordinary characters for
/// odd ones.
pub(crate) fn clean(text: &str) -> String {
    let text = text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n");
    let text = ESCAPE.replace_all(&text, |escape: &Captures<'_>| {
        let escaped = u32::from_str_radix(&escape[1], 16).ok().and_then(char::from_u32);
        escaped.filter(|c| !matches!(c, '\0' | '\n' | '\r')).map_or(String::new(), String::from)
    });
    let text = without_exponents(&text);
    if text.is_ascii() {
        return text.into();
    }
    let mut cleaned = String::new();
    for part in text.split_inclusive(KEPT_WIDE) {
        let body = part.trim_end_matches(KEPT_WIDE);
        cleaned += &normalise(body);
        cleaned += &part[body.len()..];
    }
    cleaned
}

fn without_exponents(text: &str) -> Cow<'_, str> {
    if !text.contains('+') {
        return text.into();
    }
    SCIENTIFIC.replace_all(text, |number: &Captures<'_>| {
        number[0].parse::<f64>().map_or_else(|_| number[0].to_owned(), |value| value.to_string())
    })
}

/// `bytes` as clean text. Each that is not UTF-8 becomes the replacement character.
pub(super) fn clean_lines(bytes: &[u8]) -> String {
    let decode = |bytes: &[u8]| clean(&String::from_utf8_lossy(bytes));
    if bytes.is_ascii() {
        return decode(bytes);
    }
    // Normalising is slow, and a list has few different lines, so each is done only once.
    let mut known = HashMap::default();
    let mut cleaned = String::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        cleaned += known.entry(line).or_insert_with(|| decode(line));
    }
    cleaned
}

/// A late place to cut `bytes` that splits no character, escape or line end.
pub(super) fn safe_cut(bytes: &[u8]) -> usize {
    if let Some(separator) = memchr::memrchr3(b' ', b'\n', b',', bytes) {
        return separator + 1;
    }
    let starts_character = |byte: &u8| byte & 0b1100_0000 != 0b1000_0000;
    bytes.iter().rposition(starts_character).filter(|&at| at > 0).unwrap_or(bytes.len())
}

/// Compiles a pattern that is written in this crate.
pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the tests compile every pattern")
}
