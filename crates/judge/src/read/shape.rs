//! The shape that a list repeats, found by counting.
//!
//! `Scheibe 1 von A nach C` and `Scheibe 2 von A nach B` have one shape: the same tokens, except
//! in their *slots*. The commonest shape whose slots behave like a move's is the list's.

use std::cmp::Reverse;

use super::roles::Roles;
use super::token::{Kind, Token, Tokens, hash};

/// This many moves settle what a list's slots mean, and the names of its pegs.
pub(super) const SAMPLE_MOVES: usize = 1 << 10;

/// No move or prompt has more tokens than this, and none that shares its line more slots.
pub(super) const MAX_TOKENS: usize = 96;
const MAX_SLOTS: usize = 6;

/// With fewer moves than this, two forms may take turns or agree by accident.
const TELLING_MOVES: usize = 3;

/// One way of writing a move.
#[derive(Clone, Debug)]
pub(super) struct Form {
    /// The tokens of one such move up to its last slot, and those from there to the next slot.
    pub(super) shape: Vec<Token>,
    pub(super) tail: Vec<Token>,
    pub(super) roles: Roles,
    /// Whether it only says again what the line before it did.
    pub(super) is_echo: bool,
}

impl Form {
    pub(super) fn starts(&self, tokens: &[Token]) -> bool {
        tokens.get(..self.shape.len()).is_some_and(|start| start.is_like(&self.shape))
    }

    /// Its tokens in no order, if it is a JSON object whose keys say what every value is.
    fn keys(&self) -> Option<Vec<(Kind, u32)>> {
        let is_keyed = self.roles.is_directed && self.roles.guess.is_none();
        let mut keys: Vec<_> = self.shape.iter().map(Token::key).collect();
        keys.sort_unstable();
        (is_keyed && self.shape[0].is_one_of("{")).then_some(keys)
    }
}

/// The forms of a list, and what was counted.
#[derive(Debug)]
pub(super) struct Census {
    /// There are two if two take turns, as when a program's base case prints in its own way, and
    /// one for each order in which JSON objects have their keys.
    pub(super) forms: Vec<Form>,
    pub(super) moves: usize,
    /// Where each of the first moves starts, and the ids of its source and its target.
    pub(super) sample: Vec<(usize, [u32; 2])>,
    /// Where the last move starts.
    pub(super) last: usize,
}

/// A further condition on a list.
pub(super) type Test<'a> = &'a dyn Fn(&Census) -> bool;

/// A guess that the first `len` tokens of `rest` are a move, with the hash of their shape.
struct Guess<'t> {
    rest: &'t [Token],
    shape: u32,
    len: u8,
    /// A guess that leaves slots over counts half.
    weight: u8,
}

/// The commonest form of `records` that is a move and passes `test`.
pub(super) fn census<'t>(
    records: impl Iterator<Item = &'t [Token]>,
    test: Test<'_>,
) -> Option<Census> {
    let mut guesses = Vec::new();
    records.for_each(|record| guess(record, &mut guesses));
    guesses.sort_unstable_by_key(|guess| (guess.shape, guess.rest[0].span().start));
    let mut groups: Vec<&[Guess<'t>]> = guesses.chunk_by(|a, b| a.shape == b.shape).collect();
    groups.sort_by_cached_key(|group| {
        let weight: usize = group.iter().map(|guess| usize::from(guess.weight)).sum();
        Reverse((weight, group[0].len, group[0].rest[0].span().start))
    });
    let mut found = groups.into_iter().filter_map(Census::new).filter(|census| test(census));
    let mut first = found.next()?;
    if let Some(keys) = first.forms[0].keys() {
        for mut other in found.clone().filter(|it| it.forms[0].keys().as_ref() == Some(&keys)) {
            first.moves += other.moves;
            first.forms.append(&mut other.forms);
        }
    }
    if first.forms.len() > 1 {
        return Some(first);
    }
    Some(match found.take(2).find(|other| first.alternates(other) || other.alternates(&first)) {
        Some(other) if first.alternates(&other) => first.join(other),
        Some(other) => other.join(first),
        None => first,
    })
}

impl Census {
    fn new(group: &[Guess<'_>]) -> Option<Self> {
        let (shape, after) = group[0].rest.split_at(group[0].len.into());
        let rows = group.iter().filter(|it| it.rest[..it.len.into()].is_like(shape));
        let rows: Vec<&[Token]> = rows.map(|guess| guess.rest).take(SAMPLE_MOVES).collect();
        let roles = Roles::new(shape, &rows)?;
        let ids = |row: &[Token]| roles.pegs.map(|at| row[usize::from(at)].id);
        let sample = rows.iter().map(|row| (row[0].span().start, ids(row))).collect();
        let tail = after.iter().take(MAX_TOKENS).take_while(|it| !it.is_slot()).copied().collect();
        let forms = vec![Form { shape: shape.to_vec(), tail, roles, is_echo: false }];
        Some(Self { forms, moves: group.len(), sample, last: group.last()?.rest[0].span().start })
    }

    /// Whether `other` has one move after each of these, often enough to be no accident.
    fn alternates(&self, other: &Self) -> bool {
        let starts = self.sample.iter().zip(&other.sample).flat_map(|(a, b)| [a.0, b.0]);
        let are_worded = [self, other].iter().all(|it| !it.forms[0].shape.is_bare());
        self.moves.min(other.moves) >= TELLING_MOVES
            && self.moves.abs_diff(other.moves) <= 1
            && starts.is_sorted_by(|earlier, later| earlier < later)
            && (are_worded || other.echoes(self))
    }

    /// The same moves again, if `records` have them all in another form.
    pub(super) fn restated<'t>(&self, records: impl Iterator<Item = &'t [Token]>) -> Option<Self> {
        if self.moves < TELLING_MOVES {
            return None;
        }
        census(records, &|other| other.moves == self.moves && self.agrees(other).all(|same| same))
    }

    fn echoes(&self, other: &Self) -> bool {
        2 * self.agrees(other).filter(|&same| same).count() > self.sample.len()
    }

    /// For each of the first moves, whether `other` has the same pegs in its place.
    fn agrees(&self, other: &Self) -> impl Iterator<Item = bool> {
        self.sample.iter().zip(&other.sample).map(|(a, b)| a.1 == b.1)
    }

    fn join(mut self, mut other: Self) -> Self {
        other.forms[0].is_echo = other.echoes(&self);
        self.moves += if other.forms[0].is_echo { 0 } else { other.moves };
        self.forms.append(&mut other.forms);
        self
    }
}

/// Adds the ways in which `record` could be moves: each of its repeats, or all of it, or its start.
fn guess<'t>(record: &'t [Token], guesses: &mut Vec<Guess<'t>>) {
    let mut add = |rest: &'t [Token], len: usize, weight: u8| {
        let keys = rest[..len].iter().flat_map(|token| [token.kind as u32, token.key().1]);
        if let Some(len) = u8::try_from(len).ok().filter(|_| len <= MAX_TOKENS) {
            guesses.push(Guess { rest, shape: hash(keys), len, weight });
        }
    };
    if record.slots() < 2 {
        return;
    }
    let prompts = (1..record.len().min(MAX_TOKENS)).filter(|&at| record[at - 1].is_one_of(":?"));
    let mut starts = [0].into_iter().chain(prompts.take(2));
    if let Some((mut rest, len)) = starts.find_map(|start| period(&record[start..])) {
        let shape = &rest[..len];
        while let Some(at) = rest.windows(len).position(|window| window.is_like(shape)) {
            add(&rest[at..], len, 2);
            rest = &rest[at + len..];
        }
        return;
    }
    let slots = || (0..record.len()).filter(|&at| record[at].is_slot());
    let last = slots().next_back().unwrap_or(0);
    add(record, last + 1, 2);
    // A remark may follow the target, and have slots of its own.
    if let Some(target) = slots().skip(1).find(|&at| at < last && record[at - 1].is_pointer()) {
        add(record, target + 1, 1);
    }
}

/// If `record` opens with a shape that it then repeats: the record from there, and its length.
fn period(record: &[Token]) -> Option<(&[Token], usize)> {
    let near = 0..record.len().min(3 * MAX_TOKENS);
    let slots: Vec<usize> = near.filter(|&at| record[at].is_slot()).collect();
    // Whether the `len` slots from the first are written like those from slot `other`.
    let repeats = |other: usize, len: usize| {
        let part = |first: usize| Some(&record[*slots.get(first)?..=*slots.get(first + len - 1)?]);
        part(0).zip(part(other)).is_some_and(|(a, b)| a.is_like(b))
    };
    // `1 1 1 3` is a step, a disk and two pegs. It takes a third pair to show a row of pairs.
    let is_period = |&size: &usize| {
        repeats(size, size) && (!repeats(size - 1, 2) || size == 2 && repeats(2, 4))
    };
    let size = (2..=MAX_SLOTS).find(is_period)?;
    // The words before the first slot belong to the move if they also come before the second.
    let (before, gap) = (&record[..slots[0]], &record[slots[size - 1] + 1..slots[size]]);
    let lead = before.iter().rev().zip(gap.iter().rev()).take_while(|(a, b)| a.key() == b.key());
    let start = slots[0] - lead.count();
    Some((&record[start..], slots[size - 1] + 1 - start))
}
