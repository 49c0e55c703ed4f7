//! How a list is written: all that streaming it needs to know.

use std::ops::Range;

use super::guard::Guard;
use super::head_moves::HeadMoves;
use super::numbering::Numbering;
use super::pegs::Pegs;
use super::sizes::{size_in, size_of_move};
use super::split::{Piece, Sort};
use crate::error::ReadError;
use crate::find::{Choice, Form};
use crate::hints::Hints;
use crate::lex::token::Kind::{Fields, Heading};
use crate::lex::token::{Token, Tokens};
use crate::lex::{LEAD_ROWS, Lexer};
use crate::text::Passage;

/// A line that follows each of this many moves, or all if there are fewer, follows every move.
const MOVES_WITH_LINE: usize = 16;

#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) forms: Vec<Form>,
    pub(crate) pegs: Pegs,
    pub(crate) numbering: Numbering,
    pub(crate) guard: Guard,
    /// The text of its first move.
    pub(crate) example: String,
    /// Whether its first move has a word of size.
    pub(crate) has_sizes: bool,
    /// The line of its opening bracket, if it has one.
    pub(crate) bracket: Option<u64>,
    /// From its start in the head to the start of its last move there.
    pub(crate) seen: Range<usize>,
}

impl Layout {
    pub(super) fn new(
        head: Passage<'_>,
        choice: &Choice<'_>,
        moves: &HeadMoves<'_>,
        lexer: &Lexer<'_>,
        hints: Hints<'_>,
    ) -> Result<Self, ReadError> {
        let given = lexer.given();
        let first = moves.first().tokens.span();
        let names: Vec<&str> = moves.sampled_pegs().map(|peg| peg.text(head.text)).collect();
        if names.iter().any(|name| given.is_garbled(name)) {
            return Err(ReadError::NotText);
        }
        let Some(pegs) = Pegs::new(given, hints, &names) else {
            return Err(ReadError::UnknownLabels(head.line_at(first.start)));
        };
        let bracket = choice.list.is_bracketed.then(|| choice.list.tokens[0].span());
        let start =
            bracket.as_ref().map_or_else(|| start_of_lines(moves, head.text), |span| span.end);
        // A given label or template may have a word of size that names no disk.
        let has_sizes = size_of_move(head.text, choice.preamble, first.clone()).is_some()
            && size_in(&given.own_text).is_none();
        Ok(Self {
            forms: moves.forms.clone(),
            pegs,
            numbering: Numbering::new(&moves.sampled_disks(), hints.variation.disks_rise),
            guard: guard(head, choice, moves, lexer),
            example: head.text[first].to_owned(),
            has_sizes,
            bracket: bracket.map(|span| head.line_at(span.start)),
            seen: start..moves.last().start(),
        })
    }
}

/// Where to start streaming a list of lines: at a table's header, or else at the first move.
fn start_of_lines(moves: &HeadMoves<'_>, text: &str) -> usize {
    let first = moves.first();
    let mut above = moves.pieces[..moves.first_index].iter().rev().take(LEAD_ROWS);
    if first.tokens.has(&[Fields])
        && let Some(header) = above.find(|piece| piece.tokens.has(&[Heading]))
    {
        return header.start();
    }
    // A word of size is no token, but belongs to the move, as in `small: A -> C`.
    let before = text[..first.start()].trim_end_matches(' ');
    let word_start = before.trim_end_matches(char::is_alphabetic).len();
    if size_in(&before[word_start..]).is_some() { word_start } else { first.start() }
}

fn guard(
    head: Passage<'_>,
    choice: &Choice<'_>,
    moves: &HeadMoves<'_>,
    lexer: &Lexer<'_>,
) -> Guard {
    let fields = moves.first().tokens.iter().find(|token| token.kind == Fields);
    let example = match fields {
        Some(fields) => lexer.plain_tokens(head.text, fields.span()),
        None => [&moves.forms[0].shape[..], &moves.forms[0].tail].concat(),
    };
    let start_of_repeat = || {
        let at = choice.repeat?;
        Some(moves.pieces.iter().find(|piece| piece.tokens.span().contains(&at))?.tokens)
    };
    let expected_line = line_after_every_move(&moves.pieces).or_else(start_of_repeat);
    Guard {
        example,
        has_template: fields.is_some() && lexer.given().has_template,
        expected_line: expected_line.unwrap_or_default().to_vec(),
    }
}

/// The line that follows every move among `pieces`, if one does, as `Disk 1 is on C` may.
fn line_after_every_move<'t>(pieces: &[Piece<'t>]) -> Option<&'t [Token]> {
    let after_moves = pieces.windows(2).filter(|pair| pair[0].is_move()).map(|pair| pair[1]);
    let after_moves: Vec<Piece<'t>> = after_moves.take(MOVES_WITH_LINE).collect();
    let [first, later @ ..] = &after_moves[..] else { return None };
    let is_prose = first.sort == Sort::Other && first.tokens.words() > 0;
    let repeats = later.len() > 1 && later.iter().all(|line| line.tokens.is_like(first.tokens));
    (is_prose && repeats).then_some(first.tokens)
}
