//! The shape that a list repeats, found by counting: the commonest whose slots behave like a
//! move's.

use std::cmp::Reverse;

use super::column::{REPEATED, SETTLED};
use super::roles::Roles;
use super::shape::{MAX_TOKENS, Sighting, sight};
use crate::lex::token::{Kind, Token, Tokens};

/// This many moves settle what a list's slots mean, and the names of its pegs.
pub(crate) const SAMPLE_MOVES: usize = 1 << 10;

/// One way of writing a move.
#[derive(Clone, Debug)]
pub(crate) struct Form {
    /// The tokens of one such move, up to its last slot.
    pub(crate) shape: Vec<Token>,
    /// The tokens from there to the next slot.
    pub(crate) tail: Vec<Token>,
    pub(crate) roles: Roles,
    /// Whether it only says again what the line before it did.
    pub(crate) is_echo: bool,
}

impl Form {
    pub(crate) fn starts(&self, tokens: &[Token]) -> bool {
        tokens.starts_like(&self.shape)
    }

    /// Its tokens in no order, if it is a JSON object whose keys say what every value is.
    fn json_keys(&self) -> Option<Vec<(Kind, u32)>> {
        let is_keyed = self.roles.is_directed && self.roles.guess.is_none();
        let mut keys: Vec<_> = self.shape.iter().map(Token::key).collect();
        keys.sort_unstable();
        (is_keyed && self.shape[0].is_one_of("{")).then_some(keys)
    }
}

/// One of the first moves of a list.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sampled {
    pub(super) start: usize,
    /// The ids of its source and its target.
    pub(super) pegs: [u32; 2],
    pub(super) disk: Option<u32>,
}

/// The forms of a list, and what was counted.
#[derive(Debug)]
pub(crate) struct Census {
    /// Usually one. There are two if two take turns, as when a program's base case prints in its
    /// own way, and one for each order in which JSON objects have their keys.
    pub(crate) forms: Vec<Form>,
    pub(crate) moves: usize,
    /// The first moves. There is at least one.
    pub(super) sample: Vec<Sampled>,
    /// Where the last move starts.
    pub(super) last: usize,
}

/// What kind of list is looked for.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) pegs: usize,
    pub(super) accepts: &'a dyn Fn(&Census) -> bool,
}

impl Search<'_> {
    /// The list among `records`.
    pub(super) fn census<'t>(self, records: impl Iterator<Item = &'t [Token]>) -> Option<Census> {
        let mut sightings = Vec::new();
        records.for_each(|record| sight(record, &mut sightings));
        let shapes = commonest_first(&mut sightings);
        let mut lists =
            shapes.into_iter().filter_map(Census::new).filter(|list| (self.accepts)(list));
        let mut best = lists.next()?;

        // The stacks that a program prints after each move can outnumber the moves.
        if best.looks_like_stacks(self.pegs) {
            let mut later = lists.clone();
            let is_among_stacks =
                |list: &Census| list.overlaps(&best) && !list.looks_like_stacks(self.pegs);
            if let Some(moves) = later.find(|list| list.moves >= REPEATED && is_among_stacks(list))
            {
                best = moves;
                lists = later;
            }
        }
        if let Some(keys) = best.forms[0].json_keys() {
            let has_same_keys = |list: &Census| list.forms[0].json_keys().as_ref() == Some(&keys);
            for mut reordered in lists.clone().filter(has_same_keys) {
                best.moves += reordered.moves;
                best.last = best.last.max(reordered.last);
                best.forms.append(&mut reordered.forms);
            }
        }
        if best.forms.len() > 1 {
            return Some(best);
        }
        for other in lists.take(2) {
            if best.takes_turns_with(&other) {
                return Some(best.join(other));
            } else if other.takes_turns_with(&best) {
                return Some(other.join(best));
            }
        }
        Some(best)
    }
}

/// `sightings` in groups of one shape. A partial one counts half. Of two shapes that are as common,
/// the longer wins, and then the later.
fn commonest_first<'s, 't>(sightings: &'s mut [Sighting<'t>]) -> Vec<&'s [Sighting<'t>]> {
    sightings.sort_unstable_by_key(|sighting| (sighting.shape_hash, sighting.start()));
    let mut groups: Vec<_> = sightings.chunk_by(|a, b| a.shape_hash == b.shape_hash).collect();
    groups.sort_by_cached_key(|group| {
        let halves = group.iter().map(|sighting| if sighting.is_partial { 1 } else { 2 });
        Reverse((halves.sum::<usize>(), group[0].len, group[0].start()))
    });
    groups
}

impl Census {
    /// The list of these `sightings` of one shape, if that shape is a move.
    fn new(sightings: &[Sighting<'_>]) -> Option<Self> {
        // Below plain lines, a row such as `Corrected: A -> B, A -> C` is a list of its own.
        let last_plain = sightings.iter().rposition(|sighting| !sighting.is_introduced);
        let sightings = last_plain.map_or(sightings, |last| &sightings[..=last]);
        let shape = sightings[0].shape();
        // Two shapes can have one hash.
        let alike = sightings.iter().filter(|sighting| sighting.shape().is_like(shape));
        let rows: Vec<&[Token]> = alike.map(|sighting| sighting.rest).take(SAMPLE_MOVES).collect();
        let roles = Roles::new(shape, &rows)?;
        let places = roles.places;
        let sampled = |row: &&[Token]| Sampled {
            start: row[0].span().start,
            pegs: [places.source, places.target].map(|at| row[usize::from(at)].folded_id()),
            disk: places.disk.map(|at| row[usize::from(at)].id),
        };
        let after = sightings[0].rest[shape.len()..].iter().take(MAX_TOKENS);
        let tail = after.take_while(|token| !token.is_slot()).copied().collect();
        Some(Self {
            forms: vec![Form { shape: shape.to_vec(), tail, roles, is_echo: false }],
            moves: sightings.len(),
            sample: rows.iter().map(sampled).collect(),
            last: sightings.last()?.start(),
        })
    }

    /// Where its first move starts.
    pub(crate) fn start(&self) -> usize {
        self.sample[0].start
    }

    /// The different ids that stand for pegs in the first moves.
    pub(super) fn peg_ids(&self) -> Vec<u32> {
        let mut ids: Vec<u32> = self.sample.iter().flat_map(|sampled| sampled.pegs).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// Whether it is surely moves, and not figures such as `n=1: 1, n=2: 3, n=3: 7`.
    pub(super) fn is_surely_moves(&self, pegs: usize) -> bool {
        let [source, target] = self.sample[0].pegs;
        let is_directed = self.forms[0].roles.is_directed;
        let is_long_enough = self.moves >= if is_directed { 2 } else { REPEATED };
        let has_few_pegs = self.peg_ids().len() <= pegs + usize::from(is_directed);
        source != target && is_long_enough && has_few_pegs
    }

    /// The `pegs` commonest ids in the place of pegs, if they fill three in four of those places.
    pub(super) fn usual_pegs(&self, pegs: usize) -> Option<Vec<u32>> {
        let mut ids: Vec<u32> = self.sample.iter().flat_map(|sampled| sampled.pegs).collect();
        ids.sort_unstable();
        let mut groups: Vec<&[u32]> = ids.chunk_by(u32::eq).collect();
        groups.sort_by_key(|group| Reverse(group.len()));
        groups.truncate(pegs);
        let filled: usize = groups.iter().map(|group| group.len()).sum();
        (4 * filled >= 3 * ids.len()).then(|| groups.iter().map(|group| group[0]).collect())
    }

    /// Whether its "pegs" are more likely disks: numbers that are too many, always in order, or
    /// often equal, as the zeros that pad a drawn board are.
    pub(super) fn looks_like_stacks(&self, pegs: usize) -> bool {
        let Form { shape, roles, .. } = &self.forms[0];
        if roles.is_directed || shape[usize::from(roles.places.source)].kind != Kind::Number {
            return false;
        }
        let order = |sampled: &Sampled| sampled.pegs[0].cmp(&sampled.pegs[1]);
        let is_ordered = self.sample.iter().all(|sampled| order(sampled) == order(&self.sample[0]));
        let equal = self.sample.iter().filter(|sampled| order(sampled).is_eq()).count();
        let is_often_equal = 4 * equal >= self.sample.len();
        self.usual_pegs(pegs).is_none() || self.moves >= SETTLED && (is_ordered || is_often_equal)
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.start() < other.last && other.start() < self.last
    }

    /// Whether `other` has one move after each of these, often enough to be no accident.
    fn takes_turns_with(&self, other: &Self) -> bool {
        let starts = self.sample.iter().zip(&other.sample).flat_map(|(a, b)| [a.start, b.start]);
        let have_words = !self.forms[0].shape.is_bare() && !other.forms[0].shape.is_bare();
        self.moves.min(other.moves) >= REPEATED
            && self.moves.abs_diff(other.moves) <= 1
            && starts.is_sorted_by(|earlier, later| earlier < later)
            && (have_words || other.echoes(self))
    }

    /// Whether most of its moves have the same pegs as that of `other` in the same place.
    fn echoes(&self, other: &Self) -> bool {
        let same = self.sample.iter().zip(&other.sample).filter(|(a, b)| a.pegs == b.pegs).count();
        2 * same > self.sample.len()
    }

    /// One list of two that take turns.
    fn join(mut self, mut other: Self) -> Self {
        if other.echoes(&self) {
            other.forms[0].is_echo = true;
        } else {
            self.moves += other.moves;
            self.sample.append(&mut other.sample);
            self.sample.sort_by_key(|sampled| sampled.start);
        }
        self.last = self.last.max(other.last);
        self.forms.append(&mut other.forms);
        self
    }
}
