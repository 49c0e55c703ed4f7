//! The tokens of a line of ordinary text, without its markup, comments, positions and empty words.

use std::ops::Range;

use super::brief::Brief;
use super::positions::position;
use super::scan::{is_unspaced, scan};
use super::text::line_at;
use super::token::Kind::{
    Close, Disk, Filler, Foreign, From, Heading, Mark, Move, Name, Number, Omission, Open, Peg,
    Place, Source, Step, Target, To, Tower, Whole,
};
use super::token::{Token, Tokens};

/// How the words of one text are taken.
#[derive(Debug)]
pub(super) struct Words<'a> {
    pub(super) brief: &'a Brief,
    pub(super) reads_comments: bool,
    /// The ids of unknown words that have turned out to name pegs.
    pub(super) names: Vec<u32>,
}

impl Words<'_> {
    /// The tokens of a part of a line.
    pub(super) fn of(&self, text: &str, span: Range<usize>) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.scan_line(&text[..span.end], span.start, 0, &mut tokens);
        settle(&mut tokens, 0, &self.names);
        tokens
    }

    /// Adds the tokens from `at` to the end of the line, and returns where that is.
    /// No `/*` after `closer` is closed.
    pub(super) fn scan_line(
        &self,
        text: &str,
        mut at: usize,
        closer: usize,
        out: &mut Vec<Token>,
    ) -> usize {
        let first = out.len();
        while at < text.len() && text.as_bytes()[at] != b'\n' {
            let (rest, last) = (&text[at..], out[first..].last().copied());
            if let Some(element) = self.brief.patterns.element(text, at) {
                at = element.span().end;
                out.extend(element);
            } else if let Some(len) = position(rest.as_bytes(), self.brief.pegs, |_, _| ()) {
                at += len + unwrap_position(out, first, rest.split_at(len));
            } else if let Some((opener, len)) = comment(rest, last, at < closer) {
                let len = if self.reads_comments { opener } else { len };
                let is_alone = last.is_none() && line_at(text, at + len).is_empty();
                if rest[opener..len].trim_start_matches([' ', '(']).starts_with("...") {
                    out.push(Token::with_id(Omission, 0, at..at + len));
                } else if is_alone {
                    out.push(Token::with_id(Heading, 0, at..at + len));
                }
                at += len;
            } else {
                let label = self.brief.patterns.label(rest);
                let (kind, len) = label.map_or_else(|| scan(rest), |len| (Some(Name), len));
                let token = kind.map(|kind| Token::new(kind, text, at..at + len));
                // Glue is a mark, so that `AC` is not written like `A C`.
                let is_glued = last.is_some_and(|last| last.kind == Name && last.span().end == at);
                if is_glued && kind == Some(Name) && !rest.starts_with(is_unspaced) {
                    out.push(Token::with_id(Mark, 0, at..at));
                }
                out.extend(token.filter(|token| !is_decoration(token, last, text)));
                at += len;
            }
        }
        at
    }
}

/// Drops the tokens from `first` on that lead up to a `position`: its first peg's name, its outer
/// brackets and an arrow. Returns how much of the text `after` it closes those brackets.
fn unwrap_position(
    tokens: &mut Vec<Token>,
    first: usize,
    (position, after): (&str, &str),
) -> usize {
    let mut drop =
        |test: fn(&Token) -> bool| tokens.len() > first && tokens.pop_if(|it| test(it)).is_some();
    if position
        .split(['[', ']', '(', ')'])
        .nth(2)
        .is_some_and(|gap| gap.contains(char::is_alphanumeric))
    {
        drop(|token| token.kind == Mark);
        drop(|token| token.is_slot() || token.kind >= Source);
    }
    let mut rest = after;
    while let Some(outside) = rest.trim_start_matches(' ').strip_prefix([']', ')', '}'])
        && drop(|token| token.kind == Open)
    {
        rest = outside;
    }
    drop(Token::is_arrow);
    after.len() - rest.len()
}

/// The length of the opener, and of the whole comment, that `rest` starts with.
fn comment(rest: &str, last: Option<Token>, is_closed: bool) -> Option<(usize, usize)> {
    let opener = match rest.as_bytes() {
        [b'/', b'*', ..] if is_closed => {
            return Some((2, rest[2..].find("*/").map_or(2, |len| len + 4)));
        }
        [b'/', b'/' | b'*', ..] => 2,
        [b'-', b'-', b' ', next, ..] if last.is_none() && next.is_ascii_alphabetic() => 2,
        // `#1`, `#N/A` and `disk # 1` are no comments.
        [b'#', b'0'..=b'9' | b'A'..=b'Z', ..] => return None,
        [b'#', ..] if !last.is_some_and(|last| last.is(&[Move, Disk, Step, Peg])) => 1,
        _ => return None,
    };
    Some((opener, line_at(rest, 0).end))
}

/// Whether `token` is a bullet, or dots that only trail off, as in `Solving...`.
fn is_decoration(token: &Token, last: Option<Token>, text: &str) -> bool {
    let is_before_space = text[token.span().end..].chars().next().is_none_or(char::is_whitespace);
    let spelled = token.text(text);
    let is_bullet = token.kind == Mark && !token.is_one_of(",;") || spelled.starts_with('>');
    let trails = |last: Token| last.span().end == token.span().start && !last.is_punctuation();
    is_before_space && last.map_or(is_bullet, |last| spelled.starts_with("...") && trails(last))
}

/// Settles the words from `first` on that depend on their neighbours, and drops the empty ones.
pub(super) fn settle(tokens: &mut Vec<Token>, first: usize, names: &[u32]) {
    let next = |tokens: &[Token], at: usize| {
        tokens[at + 1..].iter().take(3).find(|it| !it.is_one_of(":=") && it.kind != Peg).copied()
    };
    // In `source: A, target: C` the two words are keys. In `source -> target` they are pegs.
    let mut ends = (first..tokens.len()).filter(|&at| tokens[at].kind >= Source).take(2);
    let are_keys = ends.all(|at| next(tokens, at).is_some_and(|next| next.is_slot()));
    let (mut kept, mut follows_dropped, of) = (first, false, Token::new(Filler, "of", 0..2).id);
    for at in first..tokens.len() {
        let (mut token, last) = (tokens[at], tokens[first..kept].last().copied());
        let is_peg = |it: Option<Token>| it.is_some_and(|it| it.is_slot() || it.kind >= Source);
        let follows_pointer = last.is_some_and(|last| last.is(&[From, To]));
        let after = &tokens[at + 1..tokens.len().min(at + 3)];
        // Nothing but its number comes before the word that opens `7. Finally, move`.
        let opens = kept - first <= 3 && !tokens[first..kept].has(&[Name, Move]);
        let ends_opener = opens && follows_dropped && (last.is_none() || after.has(&[Move]));
        follows_dropped = true;
        token.kind = match token.kind {
            // Without its middle word, the count `1 of 3` would be a move.
            Filler if kept == first + 1 && token.id == of && is_peg(last) => Foreign,
            Filler | Peg => continue,
            Mark if ends_opener && token.is_one_of(",") => continue,
            Tower if is_peg(last) || is_peg(next(tokens, at)) => continue,
            Tower => Whole,
            Source | Target if are_keys && follows_pointer => continue,
            Source if are_keys => From,
            Target if are_keys => To,
            // `First, move` and `the middle disk` name no peg.
            Place if opens && after.has(&[Move]) => continue,
            Place if after.first().is_some_and(|next| next.kind == Disk) => continue,
            Source | Target | Place => Name,
            Foreign if names.contains(&token.id) => Name,
            kind => kind,
        };
        tokens[kept] = token;
        (kept, follows_dropped) = (kept + 1, false);
    }
    tokens.truncate(kept);
    if let Some(aside) = aside(&tokens[first..]) {
        tokens.drain(first + aside.start..first + aside.end);
    }
}

/// Where the brackets of `disk 3 (the largest) from` are in `line`.
fn aside(line: &[Token]) -> Option<Range<usize>> {
    let opens = |three: &[Token]| three.iter().map(|token| token.kind).eq([Disk, Number, Open]);
    let open = line.windows(3).position(opens)? + 2;
    let close = (open + 1..line.len()).find(|&at| !line[at].is(&[Foreign, Disk]))?;
    (line[close].kind == Close && line.get(close + 1)?.kind == From).then_some(open..close + 1)
}
