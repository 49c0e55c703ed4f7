//! Naming the pegs: which of a list's names is which peg.

use hanoi_core::{MAX_PEGS, Peg};
use hanoi_notation::{Labels, normalise};

use super::brief::Brief;
use super::token::{Kind, Token};
use super::vocabulary::{FAMILIES, is_among};

/// This many spellings of pegs are remembered.
const MAX_SPELLINGS: usize = 4 * MAX_PEGS;

/// The labels of one list.
#[derive(Debug)]
pub(super) struct Pegs {
    pub(super) labels: Labels,
    /// Whether their order from left to right is unknown, as with `foo bar baz`.
    pub(super) is_unordered: bool,
    /// For each peg, the words that name it, if the labels come from a family.
    family: Vec<String>,
    /// Each spelling that has been met, and its peg.
    pub(super) spellings: Vec<(String, Peg)>,
}

impl Pegs {
    /// Works out the labels from the names in a list's first moves, in their order.
    pub(super) fn new(brief: &Brief, used: &[&str]) -> Option<Self> {
        let (options, spellings) = (&brief.options, Vec::new());
        if let Some(labels) = options.labels.clone() {
            return Some(Self { labels, is_unordered: false, family: Vec::new(), spellings });
        }
        // The source and the target are pegs even if no move uses them.
        let ends = options.source.iter().chain(&options.target);
        let ends: Vec<String> = ends.map(|name| normalise(name.trim()).into()).collect();
        let (first_move, later) = used.split_at(used.len().min(2));
        let all =
            [first_move, &ends.iter().map(String::as_str).collect::<Vec<_>>(), later].concat();
        let mut names: Vec<&str> = Vec::new();
        for name in all {
            let is_new = !names.contains(&name) && !names.iter().any(|known| is_among(name, known));
            names.extend((is_new && names.len() < MAX_SPELLINGS).then_some(name));
        }
        let first_move = if used.is_empty() { &names } else { first_move };
        if let Some(family) = family(brief.pegs, first_move, &names) {
            let labels = Labels::new(family.iter().map(|words| spelled(words, &names))).ok()?;
            return Some(Self { labels, is_unordered: false, family, spellings });
        }
        names.truncate(brief.pegs);
        names.sort_unstable();
        let is_ordered = options.first_to_last && names.len() == brief.pegs && count_up(&names);
        let gaps = (1..=brief.pegs - names.len()).map(|gap| format!("?{gap}"));
        let labels = Labels::new(names.into_iter().map(String::from).chain(gaps)).ok()?;
        Some(Self { labels, is_unordered: !is_ordered, family: Vec::new(), spellings })
    }

    /// The peg that `token` names. Its spelling is remembered.
    pub(super) fn remember(&mut self, token: &Token, text: &str) -> Option<Peg> {
        let (peg, spelling) = (self.peg(token, text)?, token.text(text));
        let is_new = self.spellings.iter().all(|(known, _)| known != spelling);
        if is_new && self.spellings.len() < MAX_SPELLINGS {
            self.spellings.push((spelling.to_owned(), peg));
        }
        Some(peg)
    }

    pub(super) fn peg(&self, token: &Token, text: &str) -> Option<Peg> {
        let given = Peg::new(token.id as usize).ok().filter(|_| token.kind == Kind::Name);
        given.or_else(|| self.named(token.text(text)))
    }

    pub(super) fn named(&self, name: &str) -> Option<Peg> {
        match self.spellings.iter().find(|(spelling, _)| spelling == name) {
            Some(&(_, peg)) => Some(peg),
            None if self.family.is_empty() => self.labels.peg(name).ok(),
            None => Peg::new(place(&self.family, name)?).ok(),
        }
    }
}

/// The numbers or letters that have both names of the first move, or the words that have all
/// `names`.
fn family(pegs: usize, first_move: &[&str], names: &[&str]) -> Option<Vec<String>> {
    let numbers = |first: usize| (first..first + pegs).map(|number| number.to_string()).collect();
    let letters: Vec<String> = ('A'..).take(pegs).map(String::from).collect();
    let counted = names.contains(&"0").then(|| numbers(0)).into_iter().chain([numbers(1), letters]);
    let opens = |family: &Vec<String>| first_move.iter().all(|name| place(family, name).is_some());
    let worded = FAMILIES.iter().map(|family| family.map(String::from).to_vec());
    let fits = |family: &Vec<String>| {
        let places: Vec<_> = names.iter().take(pegs).map(|name| place(family, name)).collect();
        let is_new = |at: usize| places[at].is_some() && !places[..at].contains(&places[at]);
        pegs == 3 && (0..places.len()).all(is_new)
    };
    counted.filter(opens).chain(worded.filter(fits)).next()
}

fn place(family: &[String], name: &str) -> Option<usize> {
    family.iter().position(|synonyms| is_among(name, synonyms))
}

/// A peg's label: as the text spells it, or else its usual name.
fn spelled(synonyms: &str, names: &[&str]) -> String {
    let is_lower = names.first().is_some_and(|name| name.starts_with(char::is_lowercase));
    let usual = synonyms.split(' ').next().unwrap_or(synonyms);
    match names.iter().find(|name| is_among(name, synonyms)) {
        Some(name) => (*name).to_owned(),
        None if is_lower => usual.to_lowercase(),
        None => usual.to_owned(),
    }
}

/// Whether sorted `names` count up in their last character, as `X Y Z` and `T1 T2 T3` do.
fn count_up(names: &[&str]) -> bool {
    names.windows(2).all(|pair| {
        let mut next: Vec<char> = pair[0].chars().collect();
        let last = next.pop().and_then(|last| (last..).nth(1));
        next.into_iter().chain(last).eq(pair[1].chars())
    })
}
