//! What the next few characters are: a number, a word, an arrow, a mark, or only markup.

use super::token::Kind;
use super::vocabulary::{self, is_among, known_phrase, known_prefix};

const SHAFTS: [char; 6] = ['-', '=', '–', '—', '─', '−'];
const MARKUP: &str = "\"'`*_$“”‘’«»「」＂\u{fffd}";
const TAGS: &str = "p b i br li ol ul pre code div span strong em td tr answer moves solution";

/// The longest path that Windows shows in a prompt.
const PATH_BYTES: usize = 260;

/// The kind and the length of what `rest` starts with. Space and markup have no kind.
pub(super) fn scan(rest: &str) -> (Option<Kind>, usize) {
    let Some(first) = rest.chars().next() else { return (None, 0) };
    let one = first.len_utf8();
    let (kind, len) = match first {
        _ if is_path(rest) => (Kind::Foreign, run(rest, |c| !c.is_whitespace())),
        '0'..='9' => (Kind::Number, run(rest, |c| c.is_ascii_digit())),
        '(' | '[' | '{' => (Kind::Open, 1),
        ')' | ']' | '}' => (Kind::Close, 1),
        '\u{1b}' => return (None, colour(rest)),
        '\\' => return latex(rest),
        _ if first.is_whitespace() || first.is_control() => return (None, one),
        _ if first.is_alphabetic() => word(rest),
        _ if MARKUP.contains(first) => return (None, one),
        '.' if rest.starts_with("...") => (Kind::Omission, run(rest, |c| c == '.')),
        // A spreadsheet may write a whole number as `2.0`.
        '.' if rest.strip_prefix(".0").is_some_and(ends_cell) => return (None, 2),
        '⋮' | '⋯' => (Kind::Omission, one),
        '<' if tag(rest).is_some() => return (None, tag(rest).unwrap_or(1)),
        _ => arrow(rest).unwrap_or((Kind::Mark, run(rest, |c| SHAFTS.contains(&c)).max(one))),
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

/// Whether `rest` starts as `./a.out` and `C:\Users>` do, whose lone letters name no peg.
fn is_path(rest: &str) -> bool {
    match rest.as_bytes() {
        [b'.', b'/', next, ..] => next.is_ascii_lowercase(),
        [b'A'..=b'Z', b':', b'\\', folder @ ..] => folder
            .iter()
            .take(PATH_BYTES)
            .take_while(|it| !it.is_ascii_whitespace())
            .any(|&it| it == b'>'),
        _ => false,
    }
}

fn ends_cell(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with([',', ';', '\t', '\n', '"', ']', ')'])
}

/// The length of the run of characters that `passes` accepts.
fn run(text: &str, passes: impl Fn(char) -> bool) -> usize {
    text.find(|c| !passes(c)).unwrap_or(text.len())
}

/// The length of a terminal's escape sequence.
fn colour(rest: &str) -> usize {
    let Some(codes) = rest[1..].strip_prefix('[') else { return 1 };
    let len = run(codes, |c| c.is_ascii_digit() || c == ';');
    2 + len + usize::from(codes[len..].starts_with(|c: char| c.is_ascii_alphabetic()))
}

/// The length of an HTML tag.
fn tag(rest: &str) -> Option<usize> {
    let name = rest[1..].strip_prefix('/').unwrap_or(&rest[1..]);
    let (name, after) = name.split_at(run(name, |c| c.is_ascii_lowercase()));
    let after = [">", "/>", " />"].iter().find_map(|end| after.strip_prefix(end))?;
    is_among(name, TAGS).then_some(rest.len() - after.len())
}

fn latex(rest: &str) -> (Option<Kind>, usize) {
    let name = &rest[1..=run(&rest[1..], |c| c.is_ascii_alphabetic())];
    let kind = match name {
        "to" | "mapsto" => Some(Kind::Arrow),
        _ if name.ends_with("ightarrow") => Some(Kind::Arrow),
        _ if name.ends_with("eftarrow") => Some(Kind::BackArrow),
        _ if name.ends_with("dots") => Some(Kind::Omission),
        _ => None,
    };
    (kind, 1 + name.len())
}

fn arrow(rest: &str) -> Option<(Kind, usize)> {
    let is_shaft = |c: char| SHAFTS.contains(&c);
    let is_head = |c: char| {
        matches!(c, '>' | '→' | '⇒' | '↦' | '⇨' | '⟶' | '⟹' | '➔'..='➾' | '⮕' | '▶' | '►')
    };
    if let Some(shaft) = rest.strip_prefix(['<', '←', '⇐', '⟵', '⬅']) {
        let len = rest.len() - shaft.len() + run(shaft, is_shaft);
        return (len > 1).then_some((Kind::BackArrow, len));
    }
    let shaft = run(rest, is_shaft);
    let entity = ["&gt;", "&rarr;"].iter().find(|entity| rest[shaft..].starts_with(**entity));
    let head = entity.map_or_else(|| run(&rest[shaft..], is_head), |entity| entity.len());
    (head > 0).then_some((Kind::Arrow, shaft + head))
}

/// Chinese, Japanese, Korean and Thai, in which a word need not end at a space.
pub(super) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

fn word(rest: &str) -> (Kind, usize) {
    if rest.starts_with(is_unspaced) {
        let mut places = rest.char_indices().skip(1);
        let end = |&(at, c): &(usize, char)| !is_unspaced(c) || known_prefix(&rest[at..]).is_some();
        let foreign = || (Kind::Foreign, places.find(end).map_or(rest.len(), |(at, _)| at));
        return known_prefix(rest).unwrap_or_else(foreign);
    }
    if let Some(phrase) = known_phrase(rest) {
        return phrase;
    }
    let letters = &rest[..hump(rest)];
    let digits = run(&rest[letters.len()..], |c| c.is_ascii_digit());
    let is_single = letters.chars().nth(1).is_none();
    match vocabulary::kind(letters) {
        Some(Kind::Source | Kind::Target | Kind::Place) if digits > 0 => {
            (Kind::Foreign, letters.len() + digits)
        }
        Some(kind) => (kind, letters.len()),
        None if digits > 0 && letters.eq_ignore_ascii_case("d") => (Kind::Disk, 1),
        None if is_single => (Kind::Name, letters.len() + digits),
        None => glued(letters).unwrap_or((Kind::Foreign, letters.len())),
    }
}

/// The length of the first word of `fromPeg`, `CMove`, or any run of letters.
fn hump(rest: &str) -> usize {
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
    let is_name = letters.starts_with(char::is_uppercase) && letters.get(1..) == Some("to");
    (is_name || ["ABCDE", "XYZ", "abc", "xyz"].into_iter().any(are_within))
        .then_some((Kind::Name, 1))
}
