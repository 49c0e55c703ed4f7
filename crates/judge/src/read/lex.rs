//! Text to tokens, a line at a time, without what is never a move: markup, comments and positions.

use std::ops::Range;

use super::brief::Brief;
use super::choose::learn_names;
use super::facts::lone_number;
use super::positions::{is_caption, is_drawing, lists_stacks};
use super::table::{Cells, Table};
use super::text::line_at;
use super::token::Kind::{Break, Foreign, Heading, Moves, Name, Number};
use super::token::{Token, Tokens, lines};
use super::words::{Words, settle};

/// How one text is being read. It carries over from one window to the next.
#[derive(Debug)]
pub(super) struct Lexer<'a> {
    pub(super) words: Words<'a>,
    table: Option<Table>,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(brief: &'a Brief, reads_comments: bool) -> Self {
        Self { words: Words { brief, reads_comments, names: Vec::new() }, table: None }
    }

    /// The tokens of a head, from which it learns the names of the pegs.
    pub(super) fn learn(&mut self, text: &str, span: Range<usize>) -> Vec<Token> {
        let mut tokens = self.tokens(text, span);
        self.table = None;
        let brief = self.words.brief;
        if brief.options.labels.is_none() {
            self.words.names = learn_names(&tokens, brief.pegs).unwrap_or_default();
        }
        let is_name =
            |token: &&mut Token| token.kind == Foreign && self.words.names.contains(&token.id);
        tokens.iter_mut().filter(is_name).for_each(|token| token.kind = Name);
        tokens
    }

    /// The tokens of `text[span]`.
    pub(super) fn tokens(&mut self, text: &str, span: Range<usize>) -> Vec<Token> {
        let (text, mut at, mut table) = (&text[..span.end], span.start, self.table.take());
        let (mut tokens, mut cells, mut is_under_drawing) = (Vec::new(), Cells::new(text), false);
        let (words, brief, last_closer) =
            (&self.words, self.words.brief, text.rfind("*/").unwrap_or(0));
        while at < text.len() {
            let (line, first) = (line_at(text, at), tokens.len());
            let (spelled, mut end) = (&text[line.clone()], line.end);
            let row = |cells: &mut Cells<'_>| table.as_ref()?.row(words, cells, line.clone());
            if is_under_drawing && is_caption(spelled, brief) {
                is_under_drawing = false;
            } else if let Some((prompt, fields)) = brief.patterns.line(text, line.clone()) {
                tokens.extend(words.of(text, prompt).into_iter().chain(fields));
            } else if let Some((fields, _)) = row(&mut cells) {
                end = fields.span().end;
                tokens.extend(fields);
            } else if let Some(header) = Table::new(words, &mut cells, line.clone(), first == 0) {
                table = Some(header);
                tokens.push(Token::with_id(Heading, 0, line));
            } else if let Some((_, span)) = lone_number(spelled) {
                tokens.push(Token::new(Number, text, at + span.start..at + span.end));
            } else if is_drawing(spelled) {
                is_under_drawing |= spelled.contains('|');
            } else {
                end = words.scan_line(text, at, last_closer, &mut tokens);
                if lists_stacks(&tokens[first..]) {
                    tokens.truncate(first);
                }
                settle(&mut tokens, first, &words.names);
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
}

/// Whether `tokens` are no more than an empty list, a count or a header.
pub(super) fn is_blank(tokens: &[Token]) -> bool {
    let is_blank = |line: &[Token]| match line {
        [only] if only.is(&[Number, Heading]) => true,
        _ => line.iter().all(|token| token.is_punctuation() || token.kind == Moves),
    };
    tokens.slots() <= 2 && lines(tokens).all(is_blank)
}
