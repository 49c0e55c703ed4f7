//! The pieces of a list that are no moves: which are refused, and what the listener hears of them.

use std::sync::LazyLock;

use regex::Regex;

use super::steps::Steps;
use crate::error::ReadError;
use crate::lex::token::Kind::{Fields, Heading, Omission};
use crate::lex::token::{Token, Tokens};
use crate::lex::{Lexer, lone_number};
use crate::listener::{Listener, Note};
use crate::open::{Layout, Line, Piece, Place, Sort, total_below};
use crate::text::{Passage, regex};

static NUMBER: LazyLock<Regex> = LazyLock::new(|| regex("[0-9]+"));
/// A number, or a letter on its own.
static SLOT: LazyLock<Regex> = LazyLock::new(|| regex(r"(?-u)[0-9]+|\b[a-z]\b"));

/// Looks at the pieces of one passage.
pub(super) struct Inspector<'a> {
    pub(super) passage: Passage<'a>,
    pub(super) layout: &'a Layout,
    pub(super) lexer: &'a Lexer<'a>,
    pub(super) steps: &'a Steps,
}

impl Inspector<'_> {
    /// Refuses a `piece` on `line` that is damage. For one that is only suspect, returns the
    /// refusal.
    pub(super) fn check(
        &self,
        piece: &Piece<'_>,
        next: Option<&Piece<'_>>,
        line: u64,
        place: Place,
    ) -> Result<Option<ReadError>, ReadError> {
        let Layout { forms, pegs, guard, bracket, .. } = self.layout;
        let step = forms[0].roles.places.step.map(usize::from);
        // The step and its mark, as in `Step 4:` or `4.`.
        let step_label = step.and_then(|step| forms[0].shape.get(..step + 2));
        let other = Line {
            tokens: piece.tokens,
            text: self.passage.text,
            place,
            has_next_step: self.steps.is_next(piece.tokens)
                && step_label.is_some_and(|label| piece.tokens.starts_like(label)),
            next_move: next.filter(|next| next.is_move()).map(Piece::peg_ids),
            guard,
            is_peg: &|token: &Token| {
                token.is_slot() && pegs.peg(token, self.passage.text).is_some()
            },
        };
        // In brackets, every element must be a move.
        let is_damage = piece.sort == Sort::Damage || bracket.is_some() || other.is_damage();
        if is_damage || self.is_broken_row(piece) {
            return Err(self.refusal(piece, line));
        }
        Ok(other.is_suspect().then(|| self.refusal(piece, line)))
    }

    /// Checks the `rest` after the last move: all of it in brackets, or else up to the nearest
    /// line.
    pub(super) fn check_end(
        &self,
        rest: &[Piece<'_>],
        listener: &mut impl Listener,
    ) -> Result<(), ReadError> {
        let text = self.passage.text;
        let rest = rest.iter().filter(|piece| piece.sort != Sort::Echo);
        for piece in rest.clone() {
            let after = &text[piece.tokens.span().end..];
            let after_comma = after.trim_start_matches(',');
            let ends_text = self.passage.is_last && after_comma.trim_start().is_empty();
            let trails_off = after_comma.starts_with("...");
            // Dots or a comma show even one token to be cut off, as it would be among the moves.
            let place =
                if after.starts_with(['.', ',', ';']) { Place::Among } else { Place::Below };
            let line = self.passage.line_at(piece.start());
            match self.check(piece, None, line, place) {
                Err(refusal @ ReadError::Abridged(_)) => listener.note(Note::CutOff(refusal)),
                Err(refusal) if ends_text || trails_off => listener.note(Note::CutOff(refusal)),
                Err(refusal) => return Err(refusal),
                Ok(_) if ends_text && self.is_start_of_move(&text[piece.start()..]) => {
                    listener.note(Note::CutOff(self.refusal(piece, line)));
                }
                Ok(Some(refusal)) => listener.note(Note::Suspect(refusal)),
                Ok(None) => {}
            }
            if piece.sort == Sort::Other && self.layout.bracket.is_none() {
                if let Some(total) = total_below(rest.map(|piece| piece.tokens), text) {
                    listener.note(Note::Total(total));
                }
                break;
            }
        }
        Ok(())
    }

    fn is_broken_row(&self, piece: &Piece<'_>) -> bool {
        let is_table = self.layout.forms[0].shape.has(&[Fields]);
        let is_header = piece.tokens.has(&[Heading]);
        is_table && !is_header && self.lexer.is_broken_row(self.passage.text, piece.tokens.span())
    }

    /// Whether the `last_line` of a text is a move that was cut anywhere, as `Move disk 4 fr` is.
    fn is_start_of_move(&self, last_line: &str) -> bool {
        let cut = last_line.trim_end().to_lowercase();
        // A bare number is a count, and a lone letter with its line end is a whole line.
        let is_lone_letter = cut.len() == 1 && last_line.ends_with('\n');
        if is_lone_letter || lone_number(&cut).is_some() {
            return false;
        }
        let example = self.layout.example.to_lowercase();
        // The last letter may be a peg, or the start of a word.
        [&NUMBER, &SLOT].into_iter().any(|slot| {
            slot.replace_all(&example, "0").starts_with(slot.replace_all(&cut, "0").as_ref())
        })
    }

    fn refusal(&self, piece: &Piece<'_>, line: u64) -> ReadError {
        if piece.tokens.has(&[Omission]) {
            return ReadError::Abridged(line);
        }
        ReadError::Unreadable { line, text: self.passage.quoted_text(piece.tokens.span()) }
    }
}
