//! Text to tokens, a line at a time, without what is never a move: markup, comments and positions.

use std::ops::Range;

use super::choose::learn_names;
use super::facts::lone_number;
use super::positions::{blank_positions, is_caption, is_drawing};
use super::scan::{is_unspaced, scan};
use super::table::{Cells, Table};
use super::token::Kind::{
    Break, Close, Disk, Filler, Foreign, From, Heading, Mark, Move, Moves, Name, Number, Omission,
    Open, Peg, Place, Source, Step, Target, To, Tower, Whole,
};
use super::token::{Token, Tokens, lines};
use crate::Judge;

/// How one text is being read. It carries over from one window to the next.
#[derive(Debug)]
pub(super) struct Lexer<'a> {
    pub(super) judge: &'a Judge,
    reads_comments: bool,
    /// The ids of unknown words that have turned out to name pegs.
    names: Vec<u32>,
    table: Option<Table>,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(judge: &'a Judge, reads_comments: bool) -> Self {
        Self { judge, reads_comments, names: Vec::new(), table: None }
    }

    /// The tokens of a head, from which it learns the names of the pegs.
    pub(super) fn learn(&mut self, text: &str, span: Range<usize>) -> Vec<Token> {
        let mut tokens = self.tokens(text, span);
        self.table = None;
        if self.judge.options.labels.is_none() {
            self.names = learn_names(&tokens, self.judge.pegs).unwrap_or_default();
        }
        let is_name = |token: &&mut Token| token.kind == Foreign && self.names.contains(&token.id);
        tokens.iter_mut().filter(is_name).for_each(|token| token.kind = Name);
        tokens
    }

    /// The tokens of `text[span]`.
    pub(super) fn tokens(&mut self, text: &str, span: Range<usize>) -> Vec<Token> {
        let (text, mut at, mut table) = (&text[..span.end], span.start, self.table.take());
        let (mut tokens, mut cells, mut is_under_drawing) = (Vec::new(), Cells::new(text), false);
        let last_closer = text.rfind("*/").unwrap_or(0);
        while at < text.len() {
            let (line, first) = (line_at(text, at), tokens.len());
            let (spelled, mut end) = (&text[line.clone()], line.end);
            let row = |cells: &mut Cells<'_>| table.as_ref()?.row(self, cells, line.clone());
            if is_under_drawing && is_caption(spelled, self.judge) {
                is_under_drawing = false;
            } else if let Some((prompt, fields)) = self.judge.patterns.line(text, line.clone()) {
                tokens.extend(self.words(text, prompt).into_iter().chain(fields));
            } else if let Some((fields, _)) = row(&mut cells) {
                end = fields.span().end;
                tokens.extend(fields);
            } else if let Some(header) = Table::new(self, &mut cells, line.clone(), first == 0) {
                table = Some(header);
                tokens.push(Token::with_id(Heading, 0, line));
            } else if let Some((_, span)) = lone_number(spelled) {
                tokens.push(Token::new(Number, text, at + span.start..at + span.end));
            } else if is_drawing(spelled) {
                is_under_drawing |= spelled.contains('|');
            } else {
                end = self.scan_line(text, at, last_closer, &mut tokens);
                blank_positions(&mut tokens, first, self.judge.pegs);
                settle(&mut tokens, first, &self.names);
            }
            if tokens.len() > first {
                is_under_drawing = false;
                tokens.push(Token::with_id(Break, 0, end..end));
            }
            at = end + 1;
        }
        self.table = table;
        tokens
    }

    /// The tokens of a part of a line.
    pub(super) fn words(&self, text: &str, span: Range<usize>) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.scan_line(&text[..span.end], span.start, 0, &mut tokens);
        settle(&mut tokens, 0, &self.names);
        tokens
    }

    /// Adds the tokens from `at` to the end of the line, and returns where that is.
    /// No `/*` after `closer` is closed.
    fn scan_line(&self, text: &str, mut at: usize, closer: usize, out: &mut Vec<Token>) -> usize {
        let first = out.len();
        while at < text.len() && text.as_bytes()[at] != b'\n' {
            let (rest, last) = (&text[at..], out[first..].last().copied());
            if let Some(element) = self.judge.patterns.element(text, at) {
                at = element.span().end;
                out.extend(element);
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
                let label = self.judge.patterns.label(rest);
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

/// Whether `tokens` are no more than an empty list, a count or a header.
pub(super) fn is_blank(tokens: &[Token]) -> bool {
    let is_blank = |line: &[Token]| match line {
        [only] if only.is(&[Number, Heading]) => true,
        _ => line.iter().all(|token| token.is_punctuation() || token.kind == Moves),
    };
    tokens.slots() <= 2 && lines(tokens).all(is_blank)
}

/// The line that starts at `at`, without its end.
pub(super) fn line_at(text: &str, at: usize) -> Range<usize> {
    at..memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |len| at + len)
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
fn settle(tokens: &mut Vec<Token>, first: usize, names: &[u32]) {
    let next = |tokens: &[Token], at: usize| {
        tokens[at + 1..].iter().take(3).find(|it| !it.is_one_of(":=") && it.kind != Peg).copied()
    };
    // In `source: A, target: C` the two words are keys. In `source -> target` they are pegs.
    let mut ends = (first..tokens.len()).filter(|&at| tokens[at].kind >= Source).take(2);
    let are_keys = ends.all(|at| next(tokens, at).is_some_and(|next| next.is_slot()));
    let (mut kept, mut follows_dropped) = (first, false);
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
