//! The ways in which a line can be a damaged move: cut short, with a spoilt slot, or with a part
//! missing.

use crate::lex::token::Kind::{Disk, Foreign, From, Junk, Number};
use crate::lex::token::{Token, Tokens};

/// At most this many slots of a move can be spoilt, or one more if words such as `None` fill them.
const SPOILT_SLOTS: u8 = 2;

/// At most this many tokens stand in a spoilt slot, as in `1.5`.
const SPOILT_TOKENS: usize = 3;

/// A line beside an example of a move.
pub(super) struct Likeness<'a> {
    pub(super) line: &'a [Token],
    pub(super) example: &'a [Token],
    pub(super) has_template: bool,
    pub(super) is_peg: &'a dyn Fn(&Token) -> bool,
}

impl<'a> Likeness<'a> {
    /// The example up to its last slot.
    pub(super) fn shape(&self) -> &'a [Token] {
        &self.example[..self.example.iter().rposition(Token::is_slot).map_or(0, |last| last + 1)]
    }

    /// Whether a `token` that fits the shape is evidence of a move. Any line may have a dot or a
    /// number.
    fn is_evidence(&self, token: &Token) -> bool {
        token.is_word() || token.is_arrow() || token.is_one_of("([{,;|") || (self.is_peg)(token)
    }

    /// Whether the line is the start of the shape, and stops there or has got past a disk's source.
    /// Among the moves, a single slot is start enough.
    pub(super) fn is_cut(&self, is_among_moves: bool) -> bool {
        let pairs = self.line.iter().zip(self.shape());
        let len = pairs.take_while(|(own, usual)| own.key() == usual.key()).count();
        let start = &self.line[..len];
        let is_long_enough = len > 1 || is_among_moves && start.slots() > 0;
        let is_past_source = start.has(&[Disk]) && start.has(&[From]) && !self.has_template;
        (len == self.line.len() || is_past_source)
            && is_long_enough
            && start.iter().any(|token| self.is_evidence(token))
    }

    /// Whether the line is at least half of the shape with the rest left out, or all of the shape
    /// with one word changed.
    pub(super) fn lacks_a_part(&self) -> bool {
        let line = without_final_marks(self.line);
        let whole = without_final_marks(self.example);
        let is_half = 2 * line.len() >= whole.len() && line.is_part_of(whole);
        let changed = line.iter().zip(whole).filter(|(own, usual)| own.key() != usual.key());
        let is_misspelt = line.len() == whole.len() && whole.words() > 2 && changed.count() == 1;
        line.len() > 1 && !line.is_bare() && (is_half || is_misspelt)
    }

    /// Whether the line is the shape with something else in a slot or two, as in `None -> C`.
    pub(super) fn has_spoilt_slots(&self) -> bool {
        let fits = |slots: u8| self.score(self.line, self.shape(), slots);
        let is_all_junk = self.line.count(|token| token.kind == Junk) > 1;
        self.line.len() > 1 && fits(SPOILT_SLOTS) > Some(0)
            || is_all_junk && fits(SPOILT_SLOTS + 1).is_some()
    }

    /// Whether the line starts as a shape of several words does and has all of them, whatever
    /// stands between.
    pub(super) fn has_fixed_words(&self) -> bool {
        let is_fixed = |token: &Token| token.is_word() || token.is_arrow();
        let words: Vec<Token> = self.shape().iter().copied().filter(is_fixed).collect();
        let first = self.line.iter().find(|token| is_fixed(token));
        words.len() > 2
            && first.is_some_and(|first| first.key() == words[0].key())
            && words.is_part_of(self.line)
    }

    /// Whether the line is the shape without its first word.
    pub(super) fn lacks_first_word(&self) -> bool {
        let shape = self.shape();
        let Some(word) = shape.iter().position(Token::is_word) else { return false };
        let rest = &shape[word + 1..];
        let line = without_final_marks(self.line);
        let (step, own) = line.split_at(line.len().saturating_sub(rest.len()));
        step.is_bare() && own.is_like(rest) && !rest.is_bare()
    }

    /// How much evidence there is that `rest` is `shape`, with up to so many `slots` spoilt. `None`
    /// if it cannot be.
    fn score(&self, rest: &[Token], shape: &[Token], slots: u8) -> Option<i32> {
        let Some((usual, shape)) = shape.split_first() else {
            return self.could_end_move(rest).then_some(0);
        };
        if let Some((own, rest)) = rest.split_first()
            && own.key() == usual.key()
            && let Some(score) = self.score(rest, shape, slots)
        {
            return Some(score + i32::from(self.is_evidence(own)));
        }
        let slots = slots.checked_sub(1).filter(|_| usual.is_slot())?;
        let with_spoilt = |len: usize| {
            let (spoilt, rest) = rest.split_at_checked(len)?;
            let cost = cost_in_slot(spoilt)?;
            Some(self.score(rest, shape, slots)? - cost)
        };
        (0..=SPOILT_TOKENS).filter_map(with_spoilt).max()
    }

    /// Whether `rest` could follow a move. A shape of several words is sure enough to take
    /// anything.
    fn could_end_move(&self, rest: &[Token]) -> bool {
        let is_usual = |token: &Token| {
            token.is_punctuation() || token.is_word() && self.example.has_like(token)
        };
        self.example.words() > 1 || rest.iter().all(is_usual)
    }
}

fn without_final_marks(tokens: &[Token]) -> &[Token] {
    &tokens[..tokens.iter().rposition(|token| !token.is_punctuation()).map_or(0, |last| last + 1)]
}

/// How much it counts against a move that `spoilt` stands in one of its slots: `Part 2` is no
/// damaged `1 2`. `None` if no faulty program would print that.
fn cost_in_slot(spoilt: &[Token]) -> Option<i32> {
    match spoilt {
        [] => Some(0),
        words if words.iter().all(|word| word.kind == Foreign) => Some(1),
        [word] if word.is_word() => Some(2),
        [only] if !only.is_one_of("()[].#") => Some(0),
        [sign, _] if sign.is_one_of("-") => Some(0),
        [_, point, digits] if point.is_one_of(".") && digits.kind == Number => Some(0),
        _ => None,
    }
}
