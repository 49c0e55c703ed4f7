//! The ways in which one record, a line or an element of a list, could be moves.
//!
//! `Scheibe 1 von A nach C` and `Scheibe 2 von A nach B` have one *shape*: the same tokens, except
//! in their *slots*, which are the numbers and names. A shape ends with its last slot.

use crate::lex::token::Kind::{Disks, Foreign, From, Moves, To, ToAfter};
use crate::lex::token::{Token, Tokens, hash};

/// No move or prompt has more tokens than this.
pub(crate) const MAX_TOKENS: usize = 96;

/// No move that shares its line with others has more slots than this.
const MAX_SLOTS: usize = 6;

/// At most this many places in a record are tried as the start of a remark.
const MAX_ENDS: usize = 3;

/// A place where a move may stand: the first `len` tokens of `rest`.
pub(super) struct Sighting<'t> {
    pub(super) rest: &'t [Token],
    pub(super) len: u8,
    pub(super) shape_hash: u32,
    /// Whether slots follow that it leaves out.
    pub(super) is_partial: bool,
    /// Whether it is in a row of moves that other words introduce.
    pub(super) is_introduced: bool,
}

impl<'t> Sighting<'t> {
    fn new(rest: &'t [Token], len: usize, is_partial: bool) -> Option<Self> {
        let keys = rest[..len].iter().flat_map(|token| [token.kind as u32, token.key().1]);
        let len = u8::try_from(len).ok().filter(|_| len <= MAX_TOKENS)?;
        Some(Self { rest, len, shape_hash: hash(keys), is_partial, is_introduced: false })
    }

    pub(super) fn shape(&self) -> &'t [Token] {
        &self.rest[..self.len.into()]
    }

    pub(super) fn start(&self) -> usize {
        self.rest[0].span().start
    }
}

/// Adds the ways in which `record` could be moves: each of its repeats, or all of it, or its start.
pub(super) fn sight<'t>(record: &'t [Token], sightings: &mut Vec<Sighting<'t>>) {
    if record.slots() < 2 {
        return;
    }
    let prompt_ends =
        (1..record.len().min(MAX_TOKENS)).filter(|&at| record[at - 1].is_one_of(":?"));
    let mut starts = [0].into_iter().chain(prompt_ends.take(2));
    if let Some((mut rest, len)) = starts.find_map(|start| period(&record[start..])) {
        let shape = &rest[..len];
        let is_introduced = rest.len() < record.len();
        while let Some(at) = rest.windows(len).position(|window| window.is_like(shape)) {
            let sighting = Sighting::new(&rest[at..], len, false);
            sightings.extend(sighting.map(|sighting| Sighting { is_introduced, ..sighting }));
            rest = &rest[at + len..];
        }
        return;
    }
    let last_slot = record.iter().rposition(Token::is_slot).unwrap_or(0);
    sightings.extend(Sighting::new(record, last_slot + 1, false));
    let near = &record[..record.len().min(MAX_TOKENS)];
    let target = (1..near.len())
        .find(|&at| near[at].is_slot() && near[at - 1].is_pointer() && near[..at].slots() > 0);
    // Whatever follows the target may be a remark, as in `A to C, so A is free`.
    // But no remark starts between `from` and `to`, as one seems to in `from A - home to C`.
    let is_before_target = |end: usize| near[..end].has(&[From]) && target > Some(end);
    let other_ends =
        ends_before_remark(near).filter(|&end| Some(end) != target && !is_before_target(end));
    for end in other_ends.chain(target).filter(|&end| end < last_slot) {
        sightings.extend(Sighting::new(record, end + 1, true));
    }
}

/// The slots of `record` that could end a move, since a remark follows: words in brackets, or after
/// a dash or a colon.
pub(super) fn ends_before_remark(record: &[Token]) -> impl Iterator<Item = usize> {
    let precedes_remark = |&at: &usize| {
        let after = &record[at + 1..];
        // In Korean and Japanese the verb comes after the target.
        let has_verb = after.first().is_some_and(|word| word.kind == ToAfter);
        let is_of_move = |token: &&Token| token.is_punctuation() || has_verb && token.is_word();
        let opener = after.iter().take_while(is_of_move).position(|mark| mark.is_one_of("([-:"));
        let has_two_pegs = record[..at].iter().any(|slot| slot.kind == record[at].kind);
        has_two_pegs
            && opener.is_some_and(|opener| after[opener..].has(&[Foreign, Moves, Disks, To]))
    };
    (0..record.len()).filter(|&at| record[at].is_slot()).filter(precedes_remark).take(MAX_ENDS)
}

/// If `record` opens with a shape that it then repeats: the record from there, and the shape's
/// length.
fn period(record: &[Token]) -> Option<(&[Token], usize)> {
    let near = 0..record.len().min(3 * MAX_TOKENS);
    let slots: Vec<usize> = near.filter(|&at| record[at].is_slot()).collect();
    // Whether the first `len` slots are written like the `len` from slot `other` on.
    let repeats = |other: usize, len: usize| {
        let part = |first: usize| Some(&record[*slots.get(first)?..=*slots.get(first + len - 1)?]);
        part(0).zip(part(other)).is_some_and(|(first, second)| first.is_like(second))
    };
    // `1 1 1 3` is a step, a disk and two pegs. It takes a third pair to show a row of pairs.
    let is_period = |&size: &usize| {
        repeats(size, size) && (!repeats(size - 1, 2) || size == 2 && repeats(2, 4))
    };
    let size = (2..=MAX_SLOTS).find(is_period)?;
    // The words before the first slot belong to the move if they also come before the second
    // move's.
    let before_first = record[..slots[0]].iter().rev();
    let before_second = record[slots[size - 1] + 1..slots[size]].iter().rev();
    let shared = before_first.zip(before_second).take_while(|(a, b)| a.key() == b.key()).count();
    let start = slots[0] - shared;
    Some((&record[start..], slots[size - 1] + 1 - start))
}
