//! One slot of a shape, and how its values behave from move to move.

use crate::lex::token::Kind::{self, Break, Fields, Name, Number};
use crate::lex::token::{Token, Tokens};

/// This many moves show that a shape repeats.
pub(super) const REPEATED: usize = 3;

/// This many show how each of its slots behaves.
pub(super) const SETTLED: usize = 7;

#[derive(Debug)]
pub(super) struct Column {
    /// The slot's index in the shape.
    pub(super) at: usize,
    pub(super) kind: Kind,
    /// Its value in each move. There is at least one.
    pub(super) values: Vec<u32>,
    /// The nearest tokens on either side that are more than punctuation.
    pub(super) before: Kind,
    pub(super) after: Kind,
    /// Whether a word follows it with no mark between, as a unit does.
    pub(super) has_unit: bool,
}

/// The columns of `shape`, in a `sample` of the records that start with it.
pub(super) fn columns(shape: &[Token], sample: &[&[Token]]) -> Vec<Column> {
    let words = one_letter_words(shape, sample);
    let row = sample[0];
    let is_neighbour =
        |&at: &usize| !row[at].is_punctuation() && row[at].kind != Break && !words.contains(&at);
    let kind = |at: Option<usize>| at.map_or(Break, |at| row[at].kind);
    let column = |at: usize| Column {
        at,
        kind: shape[at].kind,
        values: sample.iter().map(|row| row[at].id).collect(),
        before: kind((0..at).rfind(is_neighbour)),
        after: kind((at + 1..row.len()).find(is_neighbour)),
        has_unit: row.get(at + 1).is_some_and(Token::is_word),
    };
    (0..shape.len()).filter(|at| shape[*at].is_slot() && !words.contains(at)).map(column).collect()
}

/// The slots that are really words of one letter, like the `a` of `de A a C`.
fn one_letter_words(shape: &[Token], sample: &[&[Token]]) -> Vec<usize> {
    let is_small_letter = |token: &Token| {
        token.kind == Name && char::from_u32(token.id).is_some_and(char::is_lowercase)
    };
    let never_changes = |at: usize| sample.iter().all(|row| row[at].id == shape[at].id);
    let words: Vec<usize> =
        (0..shape.len()).filter(|&at| is_small_letter(&shape[at]) && never_changes(at)).collect();

    let names = shape.count(|token| token.kind == Name);
    let leaves_two_pegs = names - words.len() > 1 || shape.count(|token| token.kind == Number) > 1;
    // In a short list a peg may not change either, so the letter must stand out from the pegs.
    let stands_out = names == 1 || shape.count(is_small_letter) < names;
    let is_shown = stands_out || sample.len() >= REPEATED;
    if leaves_two_pegs && is_shown && !shape.has(&[Fields]) { words } else { Vec::new() }
}

impl Column {
    pub(super) fn is_constant(&self) -> bool {
        self.values.iter().all(|&value| value == self.values[0])
    }

    /// Whether at least three in four of its values pass `test`, each with the one before it.
    fn mostly(&self, test: impl Fn(u32, u32) -> bool) -> bool {
        let passes = self.values.windows(2).filter(|pair| test(pair[0], pair[1])).count();
        4 * passes >= 3 * (self.values.len() - 1)
    }

    /// Whether it counts the moves. A few slips are allowed, since disks rise only half the time.
    pub(super) fn is_rising(&self) -> bool {
        let could_count = self.values[0] <= 1 || self.values.len() >= REPEATED;
        self.kind == Number && could_count && self.mostly(|last, next| last < next)
    }

    /// Whether it mostly rises by exactly one, as steps do and times do not.
    pub(super) fn rises_by_one(&self) -> bool {
        let ones = self.values.windows(2).filter(|pair| pair[1].wrapping_sub(pair[0]) == 1).count();
        self.values.len() >= REPEATED && self.is_rising() && 2 * ones >= self.values.len() - 1
    }

    /// Whether most of the first, third, fifth… values are the same, as in any solution the disk
    /// is.
    pub(super) fn alternates(&self) -> bool {
        let odd_steps = self.values.iter().step_by(2);
        2 * odd_steps.clone().filter(|&&value| value == self.values[0]).count() > odd_steps.len()
    }

    pub(super) fn is_ruler(&self) -> bool {
        // A prompt may hide the first move, whose disk is that of the third.
        let is_after_prompt = || {
            let values = self.values.get(..SETTLED - 1);
            values.is_some_and(|values| is_ruler(&[&values[1..2], values].concat()))
        };
        self.kind == Number && (is_ruler(&self.values) || is_after_prompt())
    }

    /// Whether both vary and share a value, as sources and targets do.
    pub(super) fn trades_with(&self, other: &Self) -> bool {
        let could_be_peg = |column: &Self| {
            let counts_moves = column.values.len() >= SETTLED && column.is_rising();
            !column.is_constant() && !counts_moves
        };
        let is_shared = self.values.iter().take(SETTLED).any(|value| other.values.contains(value));
        is_shared && could_be_peg(self) && could_be_peg(other)
    }
}

/// Whether `values` start 1, 2, 1, 3, 1, 2, 1 or one less, as the disks of a solution do. That is
/// the *ruler sequence*.
pub(crate) fn is_ruler(values: &[u32]) -> bool {
    let mut steps = (1_u32..).zip(values).take(SETTLED);
    values.len() >= REPEATED
        && values[0] <= 1
        && steps.all(|(step, &value)| value == values[0] + step.trailing_zeros())
}
