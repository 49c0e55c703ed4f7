//! A stated number of moves, right above a list or right below it.

use std::ops::Range;

use crate::lex::lone_number;
use crate::lex::token::Kind::{
    self, Break, Disk, Disks, Foreign, Moves, Name, Number, Step, Whole,
};
use crate::lex::token::{Token, Tokens, lines};
use crate::lex::vocabulary::{BOUNDS, FEWEST, OTHER_MOVES, is_among};
use crate::listener::Total;

/// A total is one of this many lines beside the list.
const NEAR_LINES: usize = 3;

/// Above a list, a number up to this is more likely part of a title, as in `Level 3 moves:`.
const TITLE_NUMBER: u128 = 3;

/// The total among the `tokens` that lead up to a list.
pub(super) fn total_above(tokens: &[Token], text: &str) -> Option<Total> {
    let mut above = lines(tokens).rev().peekable();
    // A lead such as `moves =` on the list's own line does not separate the two.
    let has_lead = tokens.last().is_some_and(|last| last.kind != Break);
    above.next_if(|line| has_lead && !line.has(&[Number]));
    let has_word_total = above.clone().take(NEAR_LINES).any(|line| line.has(&[Kind::Total]));
    total_beside(above, text).filter(|total| total.moves > TITLE_NUMBER || has_word_total)
}

/// The total on the first of these `lines` that has a number. They lead away from the list.
fn total_beside<'t>(lines: impl Iterator<Item = &'t [Token]>, text: &str) -> Option<Total> {
    let mut near = lines.take(NEAR_LINES).enumerate();
    let (distance, line) = near.find(|(_, line)| line.has(&[Number]))?;
    // Further away, `A naive way takes 26 moves` may be about anything.
    let is_about_list = distance == 0 || !line.has(&[Foreign]) || line.has(&[Kind::Total]);
    total(line, text).filter(|_| is_about_list)
}

/// The total on the `lines` below a list, where a bare number is a count too.
pub(crate) fn total_below<'t>(
    lines: impl Iterator<Item = &'t [Token]>,
    text: &str,
) -> Option<Total> {
    let lines: Vec<&[Token]> = lines.take(NEAR_LINES).collect();
    // A 0 is an exit code.
    let bare_number = |at: usize| {
        let spelled = &text[lines.get(at)?.span()];
        Some(lone_number(spelled.trim_end_matches('.'))?.value).filter(|&number| number > 0)
    };
    match (bare_number(0), bare_number(1)) {
        (Some(moves), None) => Some(Total { moves, disks: None, is_minimum: false }),
        // A column of numbers is a drawn tower.
        (Some(_), Some(_)) => None,
        (None, _) => total_beside(lines.iter().copied(), text),
    }
}

/// The number of moves that `line` states, as `Total moves: 1,024` and `Done in 7 moves` do.
fn total(line: &[Token], text: &str) -> Option<Total> {
    let has_word = |words: &str| line.iter().any(|token| is_among(token.text(text), words));
    if !line.has(&[Moves, Kind::Total]) || line.has(&[Disk, Step]) || has_word(BOUNDS) {
        return None;
    }
    // `for 3 disks` and `n = 3` say which tower is meant.
    let is_height = |&at: &usize| {
        let follows_n = at >= 2 && line[at - 2].is_n() && line[at - 1].is_one_of("=");
        line[at].kind == Number
            && (follows_n || line.get(at + 1).is_some_and(|next| next.kind == Disks))
    };
    let height = (0..line.len()).find(is_height);
    if height.is_none() && line.has(&[Disks]) {
        return None;
    }
    let digits = count_in(line, height)?;
    let spelled = text[line[digits.clone()].span()].replace(['.', ' ', '\''], ",");
    let moves = lone_number(&spelled)?.value;
    let is_minimum = has_word(FEWEST);
    let (before, after) = (&line[..digits.start], &line[digits.end..]);
    let is_total =
        is_minimum || precedes_noun(before, after) || follows_label(before, after, moves, text);
    is_total.then(|| Total { moves, disks: height.map(|at| line[at].id), is_minimum })
}

/// Which tokens of `line` spell its count: those from its first number to its last, the `height`
/// aside. Of a formula after `Total`, it is the result.
fn count_in(line: &[Token], height: Option<usize>) -> Option<Range<usize>> {
    let result = line.iter().rposition(|token| token.is_one_of("="));
    let start = result.filter(|&at| line[..at].has(&[Kind::Total]) && Some(at + 1) != height);
    let mut numbers = (start.unwrap_or(0)..line.len())
        .filter(|&at| line[at].kind == Number && Some(at) != height);
    let first = numbers.next()?;
    // What follows in brackets is another figure, as in `7 moves (0.1 s)`.
    let end = (first..line.len()).find(|&at| line[at].is_one_of("(")).unwrap_or(line.len());
    Some(first..numbers.take_while(|&at| at < end).last().unwrap_or(first) + 1)
}

/// Whether the words around a number make it a total, as in `Solved in 7 moves`, but not in
/// `the first 3 moves`, `0 moves left` or `3 moves clear the way`.
fn precedes_noun(before: &[Token], after: &[Token]) -> bool {
    let [noun, rest @ ..] = after else { return false };
    let rest = rest.split(|token| token.is_one_of("(,")).next().unwrap_or_default();
    let is_part = before.last().is_some_and(|word| word.kind == Name);
    let ends_line = rest.iter().all(Token::is_punctuation);
    let says_total = rest.has(&[Kind::Total, Disks]) || before.has(&[Kind::Total]);
    noun.kind == Moves && !is_part && (ends_line || says_total)
}

/// Whether the words around a number make it a total, as in `Total moves required: 7`, but not in
/// `Invalid moves: 0`, `Total calls: 99` or `Call count: 15`.
fn follows_label(before: &[Token], after: &[Token], count: u128, text: &str) -> bool {
    let is_word = |token: &&Token| token.is_word() || token.kind == Name && !token.is_n();
    let label: Vec<Token> = before.iter().filter(is_word).copied().collect();
    let after = after.split(|token| token.is_one_of("(")).next().unwrap_or_default();
    let unknown = [Foreign, Name, Whole];
    if !label.has(&unknown) && !after.has(&unknown) {
        return label.has(&[Moves, Kind::Total]) || after.has(&[Kind::Total]);
    }
    if label.iter().any(|word| is_among(word.text(text), OTHER_MOVES)) {
        return false;
    }
    // Other unknown words may follow the noun, but not stand before it.
    let is_noun = |word: &Token| word.kind == Moves && !is_among(word.text(text), "count");
    let is_assigned =
        |last: &Token| last.is_one_of(":=-") || is_among(last.text(text), "is was are were");
    match &label[..] {
        [total, noun, ..] if total.kind == Kind::Total => is_noun(noun) && !label.has(&[Name]),
        // `Moves left: 0` is no total.
        [noun, ..] => is_noun(noun) && before.last().is_some_and(is_assigned) && count > 0,
        [] => false,
    }
}
