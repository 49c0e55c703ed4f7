//! Stage 5: what the first moves of the chosen list settle, before any of them is replayed.
//!
//! That is a [`Layout`] by which to stream the list, and an [`Opening`] for the listener.

mod doubts;
mod facts;
mod guard;
mod head_moves;
mod layout;
mod lead;
mod likeness;
mod numbering;
mod omission;
mod opening;
mod pegs;
mod remark;
mod sizes;
mod split;
mod total;

use crate::answer::Markers;
use crate::error::ReadError;
use crate::find::Choice;
use crate::hints::Hints;
use crate::lex::Lexer;
use crate::lex::token::Token;
use crate::listener::Opening;
use crate::text::Passage;
pub(crate) use guard::{Line, Place};
use head_moves::HeadMoves;
pub(crate) use layout::Layout;
pub(crate) use numbering::Numbering;
pub(crate) use opening::{empty, without_names};
pub(crate) use sizes::size_of_move;
pub(crate) use split::{Piece, Sort, split};
pub(crate) use total::total_below;

pub(crate) struct Opened<'t> {
    pub(crate) opening: Opening,
    pub(crate) layout: Layout,
    /// The list's pieces in the head, with those above its first move.
    pub(crate) pieces: Vec<Piece<'t>>,
}

/// Opens the chosen list among the `tokens` of `head`.
pub(crate) fn open<'t>(
    head: Passage<'_>,
    tokens: &[Token],
    choice: &Choice<'t>,
    lexer: &Lexer<'_>,
    markers: Markers,
    hints: Hints<'_>,
) -> Result<Opened<'t>, ReadError> {
    let given = lexer.given();
    let moves = HeadMoves::new(head, choice, given.pegs, hints)?;
    let layout = Layout::new(head, choice, &moves, lexer, hints)?;
    // Streaming stops at a marker, so one among the lines would hide the rest.
    if layout.bracket.is_none()
        && let Some(marker) = markers.first(&head.text[layout.seen.clone()])
    {
        return Err(ReadError::Stray(head.line_at(layout.seen.start + marker)));
    }
    let opening = opening::of_list(head, tokens, choice, &moves, &layout, given);
    Ok(Opened { opening, layout, pieces: moves.pieces })
}
