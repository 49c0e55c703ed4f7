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
    // Dots are only punctuation after a word, as in `Exiting ...`, or before news of the end.
    let are_dots = !tokens[at].text(text).contains(char::is_alphabetic);
    let is_sentence = before.words() > 0 || says_it_is_over(after, text);
    !(are_dots && is_sentence) || after.has(&[Omission])
}

/// `and we are done` or `and that is all`, but not `until done` or `and so forth`.
fn says_it_is_over(tokens: &[Token], text: &str) -> bool {
    let has_word = |words: &str| tokens.iter().any(|word| is_among(word.text(text), words));
    has_word(SOLVED) && !has_word("until") || starts_with(&text[tokens.span()], "that")
}
