//! The tokens of a line of ordinary text, without its markup, comments and positions.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::boards::position;
use super::given::Given;
use super::scan::{is_unspaced, scan};
use super::settle::settle;
use super::token::Kind::{
    Disk, Heading, Junk, Mark, Move, Name, Number, Omission, Open, Peg, Step,
};
use super::token::{Token, Tokens};
use crate::text::{regex, rest_of_line};

/// A `#` that starts no comment: `#1` or `#A`.
static NOT_A_COMMENT: LazyLock<Regex> = LazyLock::new(|| regex(r"^#(?i-u:[0-9]|[a-z]\b)"));

/// What a spreadsheet shows for a formula that has failed.
static CELL_ERROR: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^#(?i-u:n/a|(?:div/0|name|null|num|ref|value)[!?])"));

/// How the words of one text are taken.
#[derive(Debug)]
pub(super) struct Words<'a> {
    pub(super) given: &'a Given,
    pub(super) reads_comments: bool,
    /// The ids of unknown words that have turned out to name pegs.
    pub(super) names: Vec<u32>,
}

/// The lengths of a comment's opener, such as `//`, and of the whole comment.
struct Comment {
    opener_len: usize,
    len: usize,
}

impl Words<'_> {
    /// The settled tokens of a part of a line.
    pub(super) fn of(&self, text: &str, span: Range<usize>) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.scan_line(&text[..span.end], span.start, 0, &mut tokens);
        settle(&mut tokens, 0, text, &self.names);
        tokens
    }

    /// Adds the tokens from `at` to the end of the line, and returns where that is.
    ///
    /// `last_comment_end` is where the text's last `*/` is, so that no later `/*` searches for one.
    pub(super) fn scan_line(
        &self,
        text: &str,
        mut at: usize,
        last_comment_end: usize,
        tokens: &mut Vec<Token>,
    ) -> usize {
        let first = tokens.len();
        while at < text.len() && text.as_bytes()[at] != b'\n' {
            let rest = &text[at..];
            let previous = tokens[first..].last().copied();
            if let Some(element) = self.given.element(text, at) {
                at = element.span().end;
                tokens.extend(element);
            } else if let Some(len) = position(rest.as_bytes(), self.given.pegs, |_, _| ()) {
                at += len + drop_lead_of_position(tokens, first, &rest[..len], &rest[len..]);
            } else if rest.starts_with('#')
                && let Some(error) = CELL_ERROR.find(rest)
            {
                tokens.push(Token::new(Junk, text, at..at + error.len()));
                at += error.len();
            } else if let Some(comment) = comment(rest, previous, at < last_comment_end) {
                let len = if self.reads_comments { comment.opener_len } else { comment.len };
                let body = rest[comment.opener_len..len].trim_start_matches([' ', '(']);
                let fills_line = previous.is_none() && rest_of_line(text, at + len).is_empty();
                if body.starts_with("...") {
                    tokens.push(Token::with_id(Omission, 0, at..at + len));
                } else if fills_line {
                    tokens.push(Token::with_id(Heading, 0, at..at + len));
                }
                at += len;
            } else if let Some(len) = step_with_commas(rest, &tokens[first..]) {
                tokens.push(Token::new(Number, text, at..at + len));
                at += len;
            } else {
                at += self.push_next(text, at, previous, tokens);
            }
        }
        at
    }

    /// Adds the word, number or mark at `at`, unless it is decoration. Returns its length.
    fn push_next(
        &self,
        text: &str,
        at: usize,
        previous: Option<Token>,
        tokens: &mut Vec<Token>,
    ) -> usize {
        let rest = &text[at..];
        let (kind, len) =
            self.given.label(rest).map_or_else(|| scan(rest), |len| (Some(Name), len));
        let Some(kind) = kind else { return len };
        // An empty mark joins two names that touch, so that `AC` has another shape than `A C`.
        let touches_name = previous.is_some_and(|name| name.kind == Name && name.span().end == at);
        if kind == Name && touches_name && !rest.starts_with(is_unspaced) {
            tokens.push(Token::with_id(Mark, 0, at..at));
        }
        let token = Token::new(kind, text, at..at + len);
        if !is_decoration(&token, previous, text) {
            tokens.push(token);
        }
        len
    }
}

/// The length of the number in `Step 1,000` or `1,000:`, which follows the tokens `before` it on
/// its line. Anywhere else, a comma separates two numbers.
fn step_with_commas(rest: &str, before: &[Token]) -> Option<usize> {
    let is_lead = |token: &Token| token.is(&[Step, Move]) || token.is_one_of("#[");
    if !rest.starts_with(|c: char| c.is_ascii_digit()) || before.len() > 2 {
        return None;
    }
    let run = rest.split(|c: char| !c.is_ascii_digit() && c != ',').next()?;
    let (_, thousands) = run.split_once(',')?;
    let after = &rest[run.len()..];
    let is_grouped = thousands.split(',').all(|group| group.len() == 3);
    let ends_label = after.starts_with([':', '.', ')', ' ', '\t', '*']);
    (is_grouped && ends_label && before.iter().all(is_lead)).then_some(run.len())
}

/// Drops the tokens from `first` on that lead up to a `position`: its first peg's name, its outer
/// brackets and an arrow. Returns how much of the text `after` it closes those brackets.
fn drop_lead_of_position(
    tokens: &mut Vec<Token>,
    first: usize,
    position: &str,
    after: &str,
) -> usize {
    let mut drop_if = |test: fn(&Token) -> bool| {
        tokens.len() > first && tokens.pop_if(|token| test(token)).is_some()
    };
    let first_gap = position.split(['[', ']', '(', ')']).nth(2);
    let has_names = first_gap.is_some_and(|gap| gap.contains(char::is_alphanumeric));
    if has_names {
        drop_if(|token| token.kind == Mark);
        drop_if(|token| token.is_slot() || token.is_peg_word());
    }
    let mut rest = after;
    while let Some(outside) = rest.trim_start_matches(' ').strip_prefix([']', ')', '}'])
        && drop_if(|token| token.kind == Open)
    {
        rest = outside;
    }
    drop_if(Token::is_arrow);
    after.len() - rest.len()
}

/// The comment that `rest` starts with. `can_close` says whether a `*/` is still to come.
fn comment(rest: &str, previous: Option<Token>, can_close: bool) -> Option<Comment> {
    // In `disk # 1` the sign stands for "number".
    let follows_noun = previous.is_some_and(|word| word.is(&[Move, Disk, Step, Peg]));
    let opener_len = match rest.as_bytes() {
        [b'/', b'*', ..] if can_close => {
            let len = rest[2..].find("*/").map_or(2, |body| body + 4);
            return Some(Comment { opener_len: 2, len });
        }
        [b'/', b'/' | b'*', ..] => 2,
        [b'-', b'-', b' ', next, ..] if previous.is_none() && next.is_ascii_alphabetic() => 2,
        [b'#', ..] if !follows_noun && !NOT_A_COMMENT.is_match(rest) => 1,
        _ => return None,
    };
    Some(Comment { opener_len, len: rest_of_line(rest, 0).end })
}

/// Whether `token` is a bullet, or dots that only trail off, as in `Solving...`.
fn is_decoration(token: &Token, previous: Option<Token>, text: &str) -> bool {
    if !text[token.span().end..].chars().next().is_none_or(char::is_whitespace) {
        return false;
    }
    let spelled = token.text(text);
    match previous {
        None => token.kind == Mark && !token.is_one_of(",;") || spelled.starts_with('>'),
        Some(previous) => {
            let touches = previous.span().end == token.span().start;
            spelled.starts_with("...") && touches && !previous.is_punctuation()
        }
    }
}
