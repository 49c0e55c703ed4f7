//! What may follow a move on its line. A move is a move whatever follows it, unless that is
//! another.

use super::omission::omits_moves;
use crate::find::Form;
use crate::lex::token::Kind::{
    Break, Close, Disk, Foreign, From, FromAfter, Junk, Mark, Move, Name, Omission, Open, To,
    ToAfter,
};
use crate::lex::token::{Token, Tokens};
use crate::lex::vocabulary::are_of_different_families;

/// Whether `gap` only ends the move before it, leads to the next one, or remarks on it. That move
/// has this `form` and this `target`.
pub(super) fn is_harmless(
    gap: &[Token],
    form: &Form,
    target: &Token,
    leads_to_move: bool,
    text: &str,
) -> bool {
    let closes = |tokens: &[Token]| tokens.count(|token| token.kind == Close);
    let is_unclosed =
        closes(&form.shape) + closes(gap) < form.shape.count(|token| token.kind == Open);
    let is_aside = is_aside(gap, form);
    // `(none left)` is prose, and a bare `None` is a spoilt peg.
    let has_junk = gap.has(&[Junk]) && !gap.has(&[Foreign]) && !is_aside;
    // In Korean and Japanese the move's own verb comes before the remark.
    let remark = &gap[gap.iter().take_while(|word| word.is_word()).count()..];
    let has_gap = if is_aside { omits_moves(remark, text) } else { gap.has(&[Omission]) };
    if is_unclosed || has_junk || has_gap {
        return false;
    }
    let is_usual =
        |token: &Token| token.is_punctuation() || token.kind == Break || form.tail.has_like(token);
    if gap.iter().all(is_usual) {
        return true;
    }
    // In `1 3 (3 2)` the brackets hold another move.
    let has_two_pegs = gap.count(|token| token.kind == target.kind) > 1;
    let is_set_off = is_aside && !has_two_pegs
        || are_further_cells(gap, form, target, text)
        || !carries_on(gap, target, text);
    is_set_off && !leads_to_move && !holds_move(gap, target, text)
}

/// Whether `gap` opens with a dash or a colon, or with a bracket that the moves themselves do not use.
fn is_aside(gap: &[Token], form: &Form) -> bool {
    let opener = gap.iter().find(|token| !token.is_word() && token.kind != Close);
    let is_bracket = opener.is_some_and(|mark| mark.kind == Open) && !form.shape.has(&[Open]);
    is_bracket || opener.is_some_and(|mark| mark.is_one_of("-:")) && !gap.is_bare()
}

/// Whether `gap` is the rest of a row whose move fills one cell, as in `1 | A → C | 3, 2`.
fn are_further_cells(gap: &[Token], form: &Form, target: &Token, text: &str) -> bool {
    let Some(value) = gap.iter().find(|token| token.is_slot()) else { return false };
    let Some(between) = text.get(target.span().end..value.span().start) else { return false };
    // A comma may also lead to another move, unless the shape shows that it parts cells.
    let parts_cells = |mark: &str| form.shape.iter().any(|token| token.is_one_of(mark));
    let has_delimiter = between.contains(['|', '\t'])
        || [",", ";"].into_iter().any(|mark| between.contains(mark) && parts_cells(mark));
    form.roles.is_directed && has_delimiter && !form.shape.has(&[Open])
}

/// Whether `token` is a word such as `spare`, in a list that calls its pegs `A B C` or
/// `left middle right`.
fn only_describes_peg(token: &Token, target: &Token, text: &str) -> bool {
    let is_word = |name: &Token| name.kind == Name && name.span().len() > 2;
    is_word(token)
        && (!is_word(target) || are_of_different_families(token.text(text), target.text(text)))
}

/// Whether `gap` adds a slot to the move, as in `A -> C, B` or `1 2.5`, and is no remark.
fn carries_on(gap: &[Token], target: &Token, text: &str) -> bool {
    let is_value = |token: &Token| token.is_slot() && !only_describes_peg(token, target, text);
    if gap.words() == 0 {
        return gap.iter().any(is_value);
    }
    // A remark can start with a slot, as in `A -> C - A is free`.
    let marks = gap.iter().take_while(|token| token.kind == Mark).count();
    let Some(first) = gap.get(marks) else { return false };
    let sets_off = |mark: &Token| mark.is_one_of("-:;.") && mark.span().end < first.span().start;
    is_value(first) && !gap[..marks].last().is_some_and(sets_off)
}

/// Whether a `remark` on a move to `target` could be another move.
fn holds_move(remark: &[Token], target: &Token, text: &str) -> bool {
    let is_peg = |at: usize| {
        // With pegs that are numbers, the 1 of `disk 1` is none.
        let is_disk = at > 0 && remark[at - 1].kind == Disk;
        remark[at].kind == target.kind && !only_describes_peg(&remark[at], target, text) && !is_disk
    };
    let pegs = (0..remark.len()).filter(|&at| is_peg(at)).count();
    if pegs > 1 && remark.has(&[From, FromAfter]) && remark.has(&[To, ToAfter]) {
        return true;
    }
    // `(frees the way to B)` describes, but `(then move it to B)` and `(to B)` command.
    let opener = remark.iter().position(Token::is_punctuation).unwrap_or(0);
    let mut first_words = [remark, &remark[opener..]]
        .into_iter()
        .filter_map(|part| part.iter().find(|token| !token.is_punctuation()));
    let is_command = !remark.has(&[Foreign]) || first_words.any(|word| word.kind == Move);
    let points_to_move = |at: usize| {
        let Some(next) = remark.get(at + 1) else { return remark[at].is_arrow() };
        let follows_peg = at > 0 && is_peg(at - 1);
        let is_elsewhere = next.folded_id() != target.folded_id();
        is_peg(at + 1) && (remark[at].is_arrow() || follows_peg || is_command && is_elsewhere)
    };
    (0..remark.len()).any(|at| remark[at].is_pointer() && points_to_move(at))
}
