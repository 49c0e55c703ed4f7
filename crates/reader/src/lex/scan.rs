//! What the next few characters are: a number, a word, an arrow, a mark, or only markup.

use std::sync::LazyLock;

use regex::Regex;

use super::token::Kind;
use super::vocabulary::{self, known_phrase, known_prefix};
use crate::text::regex;

/// The characters that can form the shaft of an arrow.
const SHAFTS: &str = "-=–—─−";
const MARKUP: &str = "\"'`*_$“”‘’«»「」＂";

/// A terminal's escape sequence, or a tag of HTML.
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    let tags = "p|b|i|br|li|ol|ul|pre|code|div|span|strong|em|td|tr|answer|moves|solution";
    regex(&format!(r"^(?i-u:\x1b\[[0-9;]*[A-Za-z]?|</?(?:{tags})(?: ?/)?>)"))
});
static ARROW: LazyLock<Regex> = LazyLock::new(|| {
    regex(&format!(
        "^(?:[<←⇐⟵⬅][{SHAFTS}]+|[←⇐⟵⬅]|[{SHAFTS}]*(?:(?i-u:&gt;|&rarr;)|[>→⇒↦⇨⟶⟹➔-➾⮕▶►]+))"
    ))
});

/// The kind and the length of what `rest` starts with. Space and markup have no kind.
pub(super) fn scan(rest: &str) -> (Option<Kind>, usize) {
    let Some(first) = rest.chars().next() else { return (None, 0) };
    let one = first.len_utf8();
    let (kind, len) = match first {
        '0'..='9' => number(rest),
        '(' | '[' | '{' => (Kind::Open, 1),
        ')' | ']' | '}' => (Kind::Close, 1),
        '\u{1b}' | '<' if CODE.is_match(rest) => {
            return (None, CODE.find(rest).map_or(1, |code| code.len()));
        }
        '\\' => return latex(rest),
        char::REPLACEMENT_CHARACTER => (Kind::Foreign, one),
        _ if first.is_whitespace() || first.is_control() => return (None, one),
        _ if first.is_alphabetic() => word(rest),
        _ if MARKUP.contains(first) => return (None, one),
        '.' if rest.starts_with("...") => (Kind::Omission, run(rest, |c| c == '.')),
        // A spreadsheet may write a whole number as `2.0`.
        '.' if rest.strip_prefix(".0").is_some_and(ends_cell) => return (None, 2),
        '⋮' | '⋯' => (Kind::Omission, one),
        ',' | '.' | ':' | '/' => (Kind::Mark, 1),
        _ => symbol(rest, first),
    };
    (Some(kind), len)
}

/// The kinds in `rest`, each word's as the vocabulary has it.
pub(super) fn kinds(mut rest: &str) -> Vec<Kind> {
    let mut kinds = Vec::new();
    while !rest.is_empty() {
        let (kind, len) = scan(rest);
        kinds.extend(kind);
        rest = &rest[len..];
    }
    kinds
}

/// A number, unless stars follow that are no emphasis, as in `2**3`.
fn number(rest: &str) -> (Kind, usize) {
    let len = run(rest, |c| c.is_ascii_digit());
    let is_product = rest[len..].trim_start_matches('*').starts_with(|c: char| c.is_ascii_digit());
    (if is_product { Kind::Foreign } else { Kind::Number }, len)
}

fn ends_cell(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with([',', ';', '\t', '\n', '"', ']', ')'])
}

/// The length of the run of characters that `passes` accepts.
fn run(text: &str, passes: impl Fn(char) -> bool) -> usize {
    text.find(|c| !passes(c)).unwrap_or(text.len())
}

/// A command of LaTeX. All but arrows and dots are markup.
fn latex(rest: &str) -> (Option<Kind>, usize) {
    let name = rest[1..=run(&rest[1..], |c| c.is_ascii_alphabetic())].to_ascii_lowercase();
    let kind = match name.as_str() {
        "to" | "mapsto" => Some(Kind::Arrow),
        _ if name.ends_with("ightarrow") => Some(Kind::Arrow),
        _ if name.ends_with("eftarrow") => Some(Kind::BackArrow),
        _ if name.ends_with("dots") => Some(Kind::Omission),
        _ => None,
    };
    (kind, 1 + name.len())
}

/// An arrow, or else a mark.
fn symbol(rest: &str, first: char) -> (Kind, usize) {
    let kind = if "<←⇐⟵⬅".contains(first) { Kind::BackArrow } else { Kind::Arrow };
    let dashes = run(rest, |c| SHAFTS.contains(c));
    // The last dash of `1--3` is a sign.
    let sign = rest[..dashes].ends_with('-') && rest[dashes..].starts_with(char::is_numeric);
    let mark = (Kind::Mark, (dashes - usize::from(sign)).max(first.len_utf8()));
    ARROW.find(rest).map_or(mark, |arrow| (kind, arrow.len()))
}

/// Chinese, Japanese, Korean and Thai, in which a word need not end at a space.
pub(super) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

fn word(rest: &str) -> (Kind, usize) {
    if rest.starts_with(is_unspaced) {
        return known_prefix(rest).unwrap_or_else(|| (Kind::Foreign, unknown_unspaced(rest)));
    }
    if let Some(phrase) = known_phrase(rest) {
        return phrase;
    }
    let letters = if rest.starts_with("NaN") { "NaN" } else { &rest[..first_word(rest)] };
    let digits = run(&rest[letters.len()..], |c| c.is_ascii_digit());
    let is_single = letters.chars().nth(1).is_none();
    match vocabulary::kind(letters) {
        // `target2` is a name of its own.
        Some(Kind::Source | Kind::Target | Kind::Place) if digits > 0 => {
            (Kind::Foreign, letters.len() + digits)
        }
        Some(kind) => (kind, letters.len()),
        None if digits > 0 && letters.eq_ignore_ascii_case("d") => (Kind::Disk, 1),
        None if is_single => (Kind::Name, letters.len() + digits),
        None => glued(letters).unwrap_or((Kind::Foreign, letters.len())),
    }
}

/// The length of an unknown word in a script without spaces. It ends where a known one starts.
fn unknown_unspaced(rest: &str) -> usize {
    let ends_word =
        |&(at, c): &(usize, char)| !is_unspaced(c) || known_prefix(&rest[at..]).is_some();
    rest.char_indices().skip(1).find(ends_word).map_or(rest.len(), |(at, _)| at)
}

/// The length of the first word of `fromPeg`, `CMove`, or any run of letters.
fn first_word(rest: &str) -> usize {
    let mut was_lower = false;
    for (at, c) in rest.char_indices() {
        let starts_word = || rest[at + c.len_utf8()..].starts_with(char::is_lowercase);
        let is_hump = at > 0 && c.is_uppercase() && (was_lower || starts_word());
        if is_hump || !c.is_alphabetic() || is_unspaced(c) {
            return at;
        }
        was_lower = c.is_lowercase();
    }
    rest.len()
}

/// The first part of `pega`, `Ato` or `AC`.
fn glued(letters: &str) -> Option<(Kind, usize)> {
    let is = |part: Option<&str>, kind: Kind| part.and_then(vocabulary::kind) == Some(kind);
    let last = letters.len() - 1;
    let are_within = |run: &str| letters.len() == 2 && letters.chars().all(|c| run.contains(c));
    if is(letters.get(..last), Kind::Peg) && letters.ends_with(['a', 'b', 'c', 'A', 'B', 'C']) {
        return Some((Kind::Peg, last));
    }
    let is_name_and_to = letters.starts_with(char::is_uppercase) && letters.get(1..) == Some("to");
    let is_two_names = ["ABCDE", "XYZ", "abc", "xyz"].into_iter().any(are_within);
    (is_name_and_to || is_two_names).then_some((Kind::Name, 1))
}
