//! Stage 3: text to tokens, a line at a time, without what is never a move: markup, comments and
//! drawn boards.

pub(crate) mod boards;
mod cells;
mod given;
mod scan;
mod settle;
mod table;
pub(crate) mod token;
pub(crate) mod vocabulary;
mod words;

use std::ops::Range;

use crate::text::rest_of_line;
use boards::{is_caption, is_drawing, lists_stacks};
use cells::Cells;
pub(crate) use given::Given;
use settle::settle;
pub(crate) use table::LEAD_ROWS;
use table::Table;
use token::Kind::{Break, Foreign, Heading, Moves, Name, Number};
use token::{Token, Tokens, lines};
use words::Words;

/// How one text is being read. It carries over from one passage to the next.
#[derive(Debug)]
pub(crate) struct Lexer<'a> {
    words: Words<'a>,
    /// The last table whose header was met.
    table: Option<Table>,
}

impl<'a> Lexer<'a> {
    /// A lexer that skips comments.
    pub(crate) fn new(given: &'a Given) -> Self {
        Self { words: Words { given, reads_comments: false, names: Vec::new() }, table: None }
    }

    /// The lexers to try on `text`, in turn. Comments are read only if nothing else holds moves.
    pub(crate) fn each_for(text: &str, given: &'a Given) -> Vec<Self> {
        let mut lexers = vec![Self::new(given)];
        if ["#", "/", "-- "].iter().any(|opener| text.contains(opener)) {
            let words = Words { given, reads_comments: true, names: Vec::new() };
            lexers.push(Self { words, table: None });
        }
        lexers
    }

    pub(crate) fn given(&self) -> &'a Given {
        self.words.given
    }

    /// Makes ready to read the same text again.
    pub(crate) fn restart(&mut self) {
        self.table = None;
    }

    /// Takes the unknown words with these `ids` as names of pegs, in `tokens` and from now on.
    pub(crate) fn take_as_names(&mut self, ids: Vec<u32>, tokens: &mut [Token]) {
        for token in tokens.iter_mut().filter(|token| token.kind == Foreign) {
            if ids.contains(&token.id) {
                token.kind = Name;
            }
        }
        self.words.names = ids;
    }

    /// The tokens of a part of a line, as ordinary text: no template or table applies.
    pub(crate) fn plain_tokens(&self, text: &str, span: Range<usize>) -> Vec<Token> {
        self.words.of(text, span)
    }

    /// Whether the line at `span`, which is no move, is still a row of the current table.
    pub(crate) fn is_broken_row(&self, text: &str, span: Range<usize>) -> bool {
        let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let line = rest_of_line(text, start);
        self.table.as_ref().is_some_and(|table| table.claims(&self.words, text, line))
    }

    /// The tokens of `text[span]`.
    pub(crate) fn tokens(&mut self, text: &str, span: Range<usize>) -> Vec<Token> {
        let text = &text[..span.end];
        let words = &self.words;
        let given = words.given;
        let last_comment_end = text.rfind("*/").unwrap_or(0);
        let mut cells = Cells::new(text);
        let mut tokens = Vec::new();
        let mut is_under_drawing = false;
        let mut at = span.start;
        while at < text.len() {
            let line = rest_of_line(text, at);
            let spelled = &text[line.clone()];
            let first = tokens.len();
            // A comment, a position or a quoted cell can run on past the line.
            let mut end = line.end;
            if is_under_drawing && is_caption(spelled, given) {
                is_under_drawing = false;
            } else if let Some(fitted) = given.line(text, line.clone()) {
                tokens.extend(words.of(text, fitted.prompt));
                tokens.extend(fitted.fields);
            } else if let Some(table) = &self.table
                && let Some(row) = table.row(words, &mut cells, line.clone())
            {
                end = row.fields.span().end;
                tokens.extend(row.fields);
            } else if let Some(table) = Table::new(words, &mut cells, line.clone(), first == 0) {
                self.table = Some(table);
                tokens.push(Token::with_id(Heading, 0, line));
            } else if let Some(number) = lone_number(spelled) {
                tokens.push(Token::new(Number, text, at + number.span.start..at + number.span.end));
            } else if is_drawing(spelled) {
                is_under_drawing |= spelled.contains('|');
            } else {
                end = words.scan_line(text, at, last_comment_end, &mut tokens);
                // The piles may follow a move, in cells of their own.
                if let Some(arrow) = tokens[first..].iter().rfind(|token| token.is_pointer())
                    && let Some(piles) = cells.piles(line, given.pegs)
                    && arrow.span().start < piles
                {
                    tokens.truncate(tokens.count_before(piles));
                }
                if lists_stacks(&tokens[first..]) {
                    tokens.truncate(first);
                }
                settle(&mut tokens, first, text, &words.names);
            }
            if tokens.len() > first {
                is_under_drawing = false;
                tokens.push(Token::with_id(Break, 0, end..end));
            }
            at = end + 1;
        }
        tokens
    }
}

/// Whether `tokens` are no more than an empty list, a count or a header.
///
/// If they are the inside of a tag, as in `<answer>7</answer>`, a number is the answer and no
/// count.
pub(crate) fn is_blank(tokens: &[Token], is_tagged: bool) -> bool {
    let is_blank = |line: &[Token]| match line {
        [only] if only.is(&[Number, Heading]) => true,
        _ => line.iter().all(|token| token.is_punctuation() || token.kind == Moves),
    };
    let most_numbers = if is_tagged { 0 } else { 2 };
    tokens.slots() <= most_numbers && lines(tokens).all(is_blank)
}

pub(crate) struct LoneNumber {
    pub(crate) value: u128,
    span: Range<usize>,
}

/// `7` or `1,023`, if it is alone in `line` but for a spreadsheet's empty cells.
pub(crate) fn lone_number(line: &str) -> Option<LoneNumber> {
    let number = line.trim().trim_end_matches([',', ';']).trim_matches('"');
    let mut groups = number.split(',');
    let first = groups.next().filter(|first| !first.is_empty())?;
    let is_grouped = number == first || first.len() < 3 && groups.all(|group| group.len() == 3);
    if !is_grouped || !number.bytes().all(|byte| byte.is_ascii_digit() || byte == b',') {
        return None;
    }
    let start = line.find(number)?;
    let value = number.replace(',', "").parse().unwrap_or(u128::MAX);
    Some(LoneNumber { value, span: start..start + number.len() })
}
