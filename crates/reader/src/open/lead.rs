//! Where a list starts, when a prompt, a title or a plan above it also holds a move.

use super::sizes::{MEDIUM, size_in};
use super::split::{Piece, split};
use crate::find::{Form, MAX_TOKENS};
use crate::lex::token::Kind::{Disks, Junk, Move, Moves, Number, Omission, Whole};
use crate::lex::token::{Token, Tokens};

/// Drops a plan above the list: the largest disk's move, between two lines about the other disks.
pub(super) fn drop_plan(pieces: &mut Vec<Piece<'_>>, text: &str) {
    let Some(first) = pieces.iter().position(Piece::is_move).filter(|&first| first > 0) else {
        return;
    };
    let [before, largest, after, rest @ ..] = &pieces[first - 1..] else { return };
    let is_task = |piece: &Piece<'_>| !piece.is_move() && piece.tokens.has(&[Disks]);
    let is_large = match largest.disk() {
        Some(disk) => disk.id > 1,
        None => size_in(&text[largest.tokens.span()]).is_some_and(|rank| rank > MEDIUM),
    };
    if is_task(before) && is_large && is_task(after) && rest.iter().any(Piece::is_move) {
        pieces.drain(..first + 2);
    }
}

/// Looks for the first move on the line of a prompt. If one is there, returns whether it is taken.
///
/// A title can look the same. So unless the line asks for the height, the move is left out if the
/// list opens well without it. `is_taken` overrides that.
pub(super) fn take_prompt(
    pieces: &mut Vec<Piece<'_>>,
    forms: &[Form],
    text: &str,
    pegs: usize,
    is_taken: Option<bool>,
) -> Option<bool> {
    let Some(first) = pieces.iter().position(Piece::is_move) else {
        // The whole list is on one line, behind some words.
        let mut lists = pieces.iter().filter_map(|piece| behind_prompt(piece.tokens, forms, text));
        *pieces = lists.next().filter(|_| lists.next().is_none())?;
        return None;
    };
    let line = pieces[first.checked_sub(1)?].tokens;
    let found = behind_prompt(line, forms, text)?;
    let prompt = &line[..line.count_before(found[0].start())];

    // A solution on three pegs opens with two moves from one peg.
    let [source, target] = pieces[first].peg_ids();
    let second = pieces[first + 1..].iter().find(|piece| piece.is_move());
    let lifts_two = pegs == 3 && second.is_some_and(|second| second.peg_ids()[0] == source);
    let repeats_title = found[0].peg_ids() == [source, target];
    let opens_well = lifts_two || repeats_title;

    let is_taken = found.len() > 1 || is_taken.unwrap_or(asks_for_height(prompt) || !opens_well);
    pieces.splice(..first, if is_taken { found } else { Vec::new() });
    Some(is_taken)
}

/// The pieces of `line` after a prompt or a title, if moves follow one there.
fn behind_prompt<'t>(line: &'t [Token], forms: &[Form], text: &str) -> Option<Vec<Piece<'t>>> {
    if line.last()?.is_one_of(":") {
        return None;
    }
    (1..line.len().min(MAX_TOKENS)).find_map(|at| {
        let (prompt, rest) = line.split_at(at);
        let pieces = is_prompt(prompt, &rest[0]).then(|| split([rest], forms, text))?;
        pieces.iter().take(2).all(Piece::is_move).then_some(pieces)
    })
}

/// Whether `tokens`, which `next` follows, could be a prompt. Anything else may be damage.
fn is_prompt(tokens: &[Token], next: &Token) -> bool {
    let Some(last) = tokens.last().filter(|_| !tokens.has(&[Junk, Omission])) else { return false };
    if last.is_one_of("-") {
        let is_minus_sign = last.span().end == next.span().start && next.kind == Number;
        return tokens.words() > 0 && !is_minus_sign;
    }
    let last_content = tokens.iter().rfind(|token| token.is_word() || token.is_slot());
    last.is_one_of(":?=") || last_content.is_some_and(Token::is_word)
}

/// Whether `prompt` is like `Number of disks:` or `n =`, and not like `For 3 disks:`.
fn asks_for_height(prompt: &[Token]) -> bool {
    let Some(noun) = prompt.iter().rposition(|token| token.kind == Disks || token.is_n()) else {
        return false;
    };
    let states_height = prompt[noun.saturating_sub(1)..].has(&[Number]);
    !states_height && !prompt.has(&[Move, Moves, Whole])
}
