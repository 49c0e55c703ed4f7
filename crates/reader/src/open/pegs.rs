//! Naming the pegs: which of a list's names is which peg.

use hanoi_core::{MAX_PEGS, Peg};
use hanoi_notation::{Labels, normalise};

use crate::hints::Hints;
use crate::lex::Given;
use crate::lex::token::{Kind, Token};
use crate::lex::vocabulary::{FAMILIES, is_among};

/// This many spellings of pegs are remembered.
const MAX_SPELLINGS: usize = 4 * MAX_PEGS;

/// The labels of one list.
#[derive(Debug)]
pub(crate) struct Pegs {
    pub(crate) labels: Labels,
    /// Whether their order from left to right is unknown, as with `foo bar baz`.
    pub(super) is_unordered: bool,
    /// For each peg, the words that name it, if the labels come from a family such as `A B C`.
    family: Vec<String>,
    /// Each spelling that has been met, and its peg.
    pub(crate) spellings: Vec<(String, Peg)>,
}

impl Pegs {
    /// Works out the labels from the names that a list's first moves have `used`, in their order.
    pub(super) fn new(given: &Given, hints: Hints<'_>, used: &[&str]) -> Option<Self> {
        let new = |labels, is_unordered, family| {
            Some(Self { labels, is_unordered, family, spellings: Vec::new() })
        };
        if let Some(labels) = given.labels.clone() {
            return new(labels, false, Vec::new());
        }
        // The source and the target are pegs even if no move uses them.
        let ends = hints.source.into_iter().chain(hints.target);
        let ends: Vec<_> = ends.map(|name| normalise(name.trim())).collect();
        let (first_move, later) = used.split_at(used.len().min(2));
        let ends = ends.iter().map(AsRef::as_ref);
        let mut names =
            distinct(first_move.iter().copied().chain(ends).chain(later.iter().copied()));

        let first_move = if used.is_empty() { &names } else { first_move };
        let family = counted_family(given.pegs, first_move, &names);
        if let Some(family) = family.or_else(|| worded_family(given.pegs, &names)) {
            let labels = Labels::new(family.iter().map(|synonyms| label(synonyms, &names))).ok()?;
            return new(labels, false, family);
        }
        names.truncate(given.pegs);
        names.sort_by_key(|name| name.to_lowercase());
        let are_letters = names.iter().all(|name| name.parse().is_ok_and(char::is_alphabetic));
        let is_ordered =
            (are_letters || hints.names_count_up) && names.len() == given.pegs && count_up(&names);
        let unnamed = (1..=given.pegs - names.len()).map(|number| format!("?{number}"));
        let labels = Labels::new(names.into_iter().map(String::from).chain(unnamed)).ok()?;
        new(labels, !is_ordered, Vec::new())
    }

    /// The peg that `token` names. Its spelling is remembered.
    pub(crate) fn remember(&mut self, token: &Token, text: &str) -> Option<Peg> {
        let peg = self.peg(token, text)?;
        let spelling = token.text(text);
        let is_new = self.spellings.iter().all(|(known, _)| known != spelling);
        if is_new && self.spellings.len() < MAX_SPELLINGS {
            self.spellings.push((spelling.to_owned(), peg));
        }
        Some(peg)
    }

    pub(crate) fn peg(&self, token: &Token, text: &str) -> Option<Peg> {
        // A given label that the lexer has already matched has its index as its id.
        let matched = Peg::new(token.id as usize).ok().filter(|_| token.kind == Kind::Name);
        matched.or_else(|| self.named(token.text(text)))
    }

    pub(super) fn named(&self, name: &str) -> Option<Peg> {
        match self.spellings.iter().find(|(spelling, _)| spelling == name) {
            Some(&(_, peg)) => Some(peg),
            None if self.family.is_empty() => self.labels.peg(name).ok(),
            None => Peg::new(place(&self.family, name)?).ok(),
        }
    }
}

/// The first spelling of each different name, whatever its letter case.
fn distinct<'a>(all: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names: Vec<&str> = Vec::new();
    for name in all {
        let is_new = !names.contains(&name) && !names.iter().any(|known| is_among(name, known));
        if is_new && names.len() < MAX_SPELLINGS {
            names.push(name);
        }
    }
    names
}

/// The numbers from 0 or from 1, or the letters from A, if they have both names of the first move.
fn counted_family(pegs: usize, first_move: &[&str], names: &[&str]) -> Option<Vec<String>> {
    let numbers = |first: usize| (first..first + pegs).map(|number| number.to_string()).collect();
    let letters: Vec<String> = ('A'..).take(pegs).map(String::from).collect();
    let from_zero = names.contains(&"0").then(|| numbers(0));
    let mut families = from_zero.into_iter().chain([numbers(1), letters]);
    families.find(|family| first_move.iter().all(|name| place(family, name).is_some()))
}

/// The family of words, such as `left middle right`, in which the first `names` are different pegs.
fn worded_family(pegs: usize, names: &[&str]) -> Option<Vec<String>> {
    let mut families = FAMILIES.iter().map(|family| family.map(String::from).to_vec());
    families.find(|family| {
        let places: Vec<_> = names.iter().take(pegs).map(|name| place(family, name)).collect();
        let is_new = |at: usize| places[at].is_some() && !places[..at].contains(&places[at]);
        pegs == family.len() && (0..places.len()).all(is_new)
    })
}

fn place(family: &[String], name: &str) -> Option<usize> {
    family.iter().position(|synonyms| is_among(name, synonyms))
}

/// The label of the peg with these `synonyms`: as the text spells it, or else its usual name.
fn label(synonyms: &str, names: &[&str]) -> String {
    if let Some(name) = names.iter().find(|name| is_among(name, synonyms)) {
        return (*name).to_owned();
    }
    let usual = synonyms.split(' ').next().unwrap_or(synonyms);
    let is_lower_case = names.first().is_some_and(|name| name.starts_with(char::is_lowercase));
    if is_lower_case { usual.to_lowercase() } else { usual.to_owned() }
}

/// Whether sorted `names` count up in their last character, as `X Y Z` and `T1 T2 T3` do.
fn count_up(names: &[&str]) -> bool {
    names.windows(2).all(|pair| {
        let name = pair[0].to_lowercase();
        let mut stem = name.chars();
        let next = stem.next_back().and_then(|last| (last..).nth(1));
        stem.chain(next).eq(pair[1].to_lowercase().chars())
    })
}
