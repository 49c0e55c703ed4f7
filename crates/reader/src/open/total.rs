//! A stated number of moves, right above a list or right below it.
//!
//! A total has one of three forms: `8 moves`, `Total moves: 8` or `Solved in 8 moves`. Any other
//! line is prose, whatever it counts.

use crate::lex::lone_number;
use crate::lex::token::Kind::{
    Break, Close, Filler, From, Mark, Move, Moves, Name, Number, Open, Size, Step, Total,
};
use crate::lex::token::{Token, Tokens, lines};
use crate::lex::vocabulary::{SOLVED, TOTAL_ENDINGS, is_among, kind};

/// A total is one of this many lines beside the list.
const NEAR_LINES: usize = 3;

/// Before a colon, a number up to this is more likely part of a title, as in `3 steps:`.
const TITLE_NUMBER: u128 = 3;

/// No number or formula in a total has more tokens than this.
const VALUE_TOKENS: usize = 32;

/// The total among the `tokens` that lead up to a list.
pub(super) fn total_above(tokens: &[Token], text: &str) -> Option<u128> {
    let mut above = lines(tokens).rev().peekable();
    // A lead such as `moves =` on the list's own line does not separate the two.
    let has_lead = tokens.last().is_some_and(|last| last.kind != Break);
    above.next_if(|line| has_lead && !line.has(&[Number]));
    let line = above.take(NEAR_LINES).find(|line| line.has(&[Number]))?;
    let moves = total(line, text)?;
    let is_title = moves <= TITLE_NUMBER && line.last()?.is_one_of(":");
    // `Moves: 0` is a counter before the first move.
    let is_counter = moves == 0 && !line.has(&[Total]);
    (!is_title && !is_counter).then_some(moves)
}

/// The total on the `lines` below a list, where a bare number is a count too.
pub(crate) fn total_below<'t>(
    lines: impl Iterator<Item = &'t [Token]>,
    text: &str,
) -> Option<u128> {
    let lines: Vec<&[Token]> = lines.take(NEAR_LINES).collect();
    // A 0 is an exit code.
    let bare_number = |at: usize| {
        let spelled = &text[lines.get(at)?.span()];
        Some(lone_number(spelled.trim_end_matches('.'))?.value).filter(|&number| number > 0)
    };
    match (bare_number(0), bare_number(1)) {
        (Some(moves), None) => Some(moves),
        // A column of numbers is a drawn tower.
        (Some(_), Some(_)) => None,
        (None, _) => total(lines.iter().find(|line| line.has(&[Number]))?, text),
    }
}

fn total(line: &[Token], text: &str) -> Option<u128> {
    let line = &line[line.iter().position(|token| !token.is_punctuation())?..];
    fills_line(line, text).or_else(|| after_label(line, text)).or_else(|| solved_in(line, text))
}

/// `8 moves`, but not `3 moves clear the way`.
fn fills_line(line: &[Token], text: &str) -> Option<u128> {
    let (moves, rest) = number(line, text)?;
    let [noun, rest @ ..] = rest else { return None };
    (noun.kind == Moves && rest.iter().all(Token::is_punctuation)).then_some(moves)
}

/// `Total moves: 8, time: 1 s` or `Total = 2^3 - 1 = 7`, but not `Total: 12 ms` or
/// `Moves pruned: 19`.
fn after_label(line: &[Token], text: &str) -> Option<u128> {
    let (label, value) = line.split_at(line.iter().position(|token| token.is_one_of(":="))?);
    // `From` is the `de` of `Total de movimientos`.
    let is_known = |word: &Token| {
        word.is(&[Total, Moves, Move, Step, From, Mark]) || is_among(word.text(text), TOTAL_ENDINGS)
    };
    if !label.has(&[Total, Moves]) || !label.iter().all(is_known) || is_narrowed(label, text) {
        return None;
    }
    let (moves, rest) = number(result(&value[1..], text), text)?;
    let has_noun = rest.first().is_some_and(|word| word.kind == Moves);
    ends_number(&rest[usize::from(has_noun)..]).then_some(moves)
}

/// What follows the last `=` of the formula that `value` starts with, or all of `value` if there is
/// none. An `=` in brackets belongs to a remark, as in `8 (2^3 - 1 = 7)`.
fn result<'t>(value: &'t [Token], text: &str) -> &'t [Token] {
    let is_prose =
        |token: &Token| token.is_word() && !token.text(text).starts_with(char::is_numeric);
    let mut start = 0;
    let mut depth = 0;
    for (at, token) in value.iter().enumerate().take(VALUE_TOKENS) {
        match token.kind {
            Open => depth += 1,
            Close => depth -= 1,
            _ if depth > 0 => {}
            _ if token.is_one_of("=") => start = at + 1,
            _ if token.is_one_of(",;|.!") || is_prose(token) => break,
            _ => {}
        }
    }
    &value[start..]
}

/// Whether a word that is no token makes `label` about some moves only, as in `Next steps` and
/// `Total small moves`.
fn is_narrowed(label: &[Token], text: &str) -> bool {
    let span = label.span();
    let start =
        text[..span.start].trim_end_matches(' ').trim_end_matches(char::is_alphabetic).len();
    let mut words = text[start..span.end].split(|c: char| !c.is_ascii_alphabetic());
    words.any(|word| {
        matches!(kind(word), Some(Filler | Size)) && !is_among(word, "the number no of and")
    })
}

/// Whether `rest` leaves the number before it whole, unlike `ms`, the `:30` of a time or the `- 1`
/// of a formula.
fn ends_number(rest: &[Token]) -> bool {
    match rest {
        [mark, next, ..] if next.is(&[Number, Open]) => {
            let is_spaced = mark.span().end < next.span().start;
            let has_unit = rest.words() > 0 || rest.has(&[Name]);
            mark.is_one_of("(") || mark.is_one_of(",;|") && is_spaced && has_unit
        }
        [mark, ..] => mark.is_punctuation() && !mark.is_one_of("%^+/<"),
        [] => true,
    }
}

/// `Solved in 8 moves` or `The puzzle is solved in 8 moves`, but not `Each half is solved in 3
/// moves`.
fn solved_in(line: &[Token], text: &str) -> Option<u128> {
    let is = |word: &Token, words: &str| is_among(word.text(text), words);
    let line = match line {
        [subject, verb, rest @ ..] if is(subject, "puzzle") && is(verb, "is") => rest,
        _ => line,
    };
    let [verb, preposition, rest @ ..] = line else { return None };
    let (moves, rest) = number(rest, text)?;
    (is(verb, SOLVED) && is(preposition, "in") && rest.first()?.kind == Moves).then_some(moves)
}

/// The whole number that `tokens` start with, and the tokens after it. Its digits may be grouped,
/// as in `1,023`, `1.023` or `1 023`.
fn number<'t>(tokens: &'t [Token], text: &str) -> Option<(u128, &'t [Token])> {
    let mut lengths = (1..=tokens.len().min(VALUE_TOKENS)).rev();
    lengths.find_map(|len| {
        let (digits, rest) = tokens.split_at(len);
        let spelled = text[digits.span()].replace(['.', ' ', '\''], ",");
        let is_whole = digits[len - 1].kind == Number && !spelled.starts_with("0,");
        Some((lone_number(&spelled).filter(|_| is_whole)?.value, rest))
    })
}
