//! Where a list starts, when a prompt, a title or a plan above it also holds a move.

use super::brief::Brief;
use super::shape::{Form, MAX_TOKENS};
use super::split::{Piece, split};
use super::token::Kind::{Disks, Junk, Move, Moves, Number, Omission, Whole};
use super::token::{Token, Tokens};

/// Drops a plan above the list: the largest disk's move, between two lines about the other disks.
pub(super) fn drop_plan(pieces: &mut Vec<Piece<'_>>) {
    let first = pieces.iter().position(Piece::is_move).unwrap_or(0);
    let Some([before, largest, after, rest @ ..]) = pieces.get(first.wrapping_sub(1)..) else {
        return;
    };
    let is_task = |piece: &Piece<'_>| !piece.is_move() && piece.tokens.has(&[Disks]);
    let is_plan = is_task(before) && is_task(after) && largest.disk().is_some_and(|it| it.id > 1);
    if is_plan && rest.iter().any(Piece::is_move) {
        pieces.drain(..first + 2);
    }
}

/// The pieces of `record` after a prompt or a title, if moves follow one there.
fn behind_prompt<'t>(record: &'t [Token], forms: &[Form], text: &str) -> Option<Vec<Piece<'t>>> {
    let is_heading = record.last()?.is_one_of(":");
    (1..record.len().min(MAX_TOKENS)).filter(|_| !is_heading).find_map(|at| {
        let (prompt, rest) = record.split_at(at);
        // Without a mark at its end, a prompt needs a word there. Anything else may be damage.
        let end = prompt.iter().rfind(|token| token.is_word() || token.is_slot());
        let mark = prompt[at - 1];
        let is_prompt = if mark.is_one_of("-") {
            // A dash that touches a number is its sign.
            prompt.words() > 0 && (mark.span().end < rest[0].span().start || rest[0].kind != Number)
        } else {
            mark.is_one_of(":?=") || end.is_some_and(Token::is_word)
        };
        let is_prompt = is_prompt && !prompt.has(&[Junk, Omission]);
        let pieces = is_prompt.then(|| split([rest], forms, text))?;
        (pieces[0].is_move() && pieces.get(1).is_none_or(Piece::is_move)).then_some(pieces)
    })
}

/// Looks for the first move on the line of a prompt. If one is there, returns whether it is taken.
///
/// A title can look the same. So unless the line asks for the height, the move is left if the list
/// opens well without it: with that very move, or with two from one peg.
pub(super) fn take_prompt(
    pieces: &mut Vec<Piece<'_>>,
    forms: &[Form],
    text: &str,
    brief: &Brief,
) -> Option<bool> {
    let Some(first) = pieces.iter().position(Piece::is_move) else {
        // The whole list is on one line, behind some words.
        let mut lists = pieces.iter().filter_map(|piece| behind_prompt(piece.tokens, forms, text));
        *pieces = lists.next().filter(|_| lists.next().is_none())?;
        return None;
    };
    let line = pieces[first.checked_sub(1)?].tokens;
    let found = behind_prompt(line, forms, text)?;
    let prompt = &line[..line.partition_point(|token| token.span().start < found[0].start())];
    let [source, target] = pieces[first].ids();
    let second = pieces[first + 1..].iter().find(|piece| piece.is_move());
    let lifts_two = brief.pegs == 3 && second.is_some_and(|second| second.ids()[0] == source);
    let opens_well = lifts_two || found[0].ids() == [source, target];
    let is_taken = found.len() > 1
        || brief.change.takes_prompt.unwrap_or(asks_for_height(prompt) || !opens_well);
    pieces.splice(..first, if is_taken { found } else { Vec::new() });
    Some(is_taken)
}

/// Whether `prompt` is like `Number of disks:` or `n =`, and not like `For 3 disks:`.
fn asks_for_height(prompt: &[Token]) -> bool {
    let height = prompt.iter().rposition(|token| token.kind == Disks || token.is_n());
    let is_stated = |at: usize| prompt[..at].last().is_some_and(|token| token.kind == Number);
    height.is_some_and(|at| !is_stated(at) && !prompt[at..].has(&[Number]))
        && !prompt.has(&[Move, Moves, Whole])
}
