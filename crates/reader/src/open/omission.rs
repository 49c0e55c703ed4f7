//! Dots, and words such as `omitted`. They are a gap in a list only if they stand for moves.

use crate::lex::token::Kind::{Disk, Disks, Foreign, Move, Moves, Name, Number, Omission, Step};
use crate::lex::token::{Token, Tokens};
use crate::lex::vocabulary::{SOLVED, is_among, starts_with};

/// A note that does not start with its omission has at most this many words.
const NOTE_WORDS: usize = 4;

/// Whether `tokens` stand for moves, as `...`, `(and so on)` and `24 more moves ...` do.
pub(super) fn omits_moves(tokens: &[Token], text: &str) -> bool {
    let Some(at) = tokens.iter().position(|token| token.kind == Omission) else { return false };
    let (before, after) = (&tokens[..at], &tokens[at + 1..]);
    let is_first = before.iter().all(Token::is_punctuation);
    if !is_first && tokens.words() > NOTE_WORDS {
        return false;
    }
    if tokens.has(&[Move, Moves, Step, Disk, Disks]) {
        return true;
    }
    // `It goes 1, 3, ...` is about other things.
    if tokens.has(&[Name]) || tokens.has(&[Number]) && tokens.has(&[Foreign]) {
        return false;
    }
    // Dots are only punctuation in a sentence: `Exiting ...`, `...and that is all`, `... Done!`.
    let are_dots = !tokens[at].text(text).contains(char::is_alphabetic);
    let goes_on = starts_with(text[tokens[at].span().end..].trim_start(), "and ");
    let says_done = after.iter().any(|word| is_among(word.text(text), SOLVED));
    let is_sentence = before.words() > 0 || goes_on || says_done;
    !(are_dots && is_sentence) || after.has(&[Omission])
}
