//! The names of the pegs.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use hanoi_core::{MAX_PEGS, Move, Peg};
use serde::{Serialize, Serializer};

use crate::Error;

use crate::json::MAX_EXACT;
use crate::text::squeeze;

pub(crate) const MAX_LABEL_CHARS: usize = 64;

/// The name of one peg. It serialises as a number if it is a plain whole one, else as a string.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label(String);

impl Label {
    /// The label as it was given.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.parse() {
            Ok(number @ ..=MAX_EXACT) if number.to_string() == self.0 => {
                serializer.serialize_u64(number)
            }
            _ => serializer.serialize_str(&self.0),
        }
    }
}

/// The labels of 3 to 16 pegs, from left to right. It parses from `A,B,C`; the default is `1,2,3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Labels(Vec<Label>);

impl Labels {
    /// These names, without the space around them.
    ///
    /// # Errors
    ///
    /// Unless there are 3 to 16, each of 1 to 64 characters with no comma or control character, and
    /// a written move can only be read in one way.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        let names: Vec<String> =
            names.into_iter().map(|name| name.as_ref().trim().into()).collect();
        if !(3..=MAX_PEGS).contains(&names.len()) {
            return Err(Error::LabelCount(names.len()));
        }
        let mut seen: Vec<String> = Vec::new();
        for name in &names {
            let key = squeeze(name);
            if key.is_empty() {
                return Err(Error::EmptyLabel);
            }
            let is_forbidden = |c: char| c == ',' || c.is_control();
            if name.chars().count() > MAX_LABEL_CHARS || name.contains(is_forbidden) {
                return Err(Error::BadLabel(name.clone()));
            }
            if seen.contains(&key) {
                return Err(Error::RepeatedLabel(name.clone()));
            }
            seen.push(key);
        }
        // `a a` and `a` would write `a a a` for two different moves.
        let mut pairs =
            seen.iter().flat_map(|from| seen.iter().map(move |to| format!("{from} {to}")));
        let mut written = HashSet::new();
        match pairs.find(|pair| !written.insert(pair.clone())) {
            Some(pair) => Err(Error::AmbiguousLabels(pair)),
            None => Ok(Self(names.into_iter().map(Label).collect())),
        }
    }

    /// The labels 1, 2, 3, … for `pegs` pegs.
    ///
    /// # Errors
    ///
    /// Unless `pegs` is 3 to 16.
    pub fn numbered(pegs: usize) -> Result<Self, Error> {
        if pegs > MAX_PEGS {
            return Err(Error::LabelCount(pegs));
        }
        Self::new((1..=pegs).map(|number| number.to_string()))
    }

    /// The number of pegs that `labels` and `pegs` give, where either is given.
    ///
    /// # Errors
    ///
    /// If both are given, and they disagree.
    pub fn agreed_pegs(labels: Option<&Self>, pegs: Option<usize>) -> Result<Option<usize>, Error> {
        match (labels.map(Self::pegs), pegs) {
            (Some(labels), Some(pegs)) if labels != pegs => {
                Err(Error::LabelsForOtherPegs { labels, pegs })
            }
            (labels, pegs) => Ok(labels.or(pegs)),
        }
    }

    /// How many pegs are labelled.
    pub fn pegs(&self) -> usize {
        self.0.len()
    }

    /// The labels, from left to right.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Label> + Clone {
        self.0.iter()
    }

    /// The label of `peg`, if it is one of these pegs.
    pub fn get(&self, peg: Peg) -> Option<&Label> {
        self.0.get(peg.index())
    }

    /// The peg with this label. Letter case matters only where two labels differ by nothing else.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn peg(&self, name: &str) -> Result<Peg, Error> {
        let find = |key: fn(&str) -> String| {
            let wanted = key(name);
            let mut found = Peg::all().zip(&self.0).filter(|(_, label)| key(&label.0) == wanted);
            let (peg, _) = found.next()?;
            let is_ambiguous = found.next().is_some();
            (!is_ambiguous).then_some(peg)
        };
        find(squeeze)
            .or_else(|| find(|name| squeeze(name).to_lowercase()))
            .ok_or_else(|| Error::UnknownPeg { name: name.to_owned(), labels: self.to_string() })
    }

    /// `next` with these labels, if both its pegs have one.
    pub fn label(&self, next: Move) -> Option<LabelledMove<'_>> {
        let (from, to) = self.get(next.source()).zip(self.get(next.target()))?;
        Some(LabelledMove { disk: next.disk(), from, to })
    }
}

impl Default for Labels {
    fn default() -> Self {
        Self(["1", "2", "3"].map(|name| Label(name.into())).into())
    }
}

impl FromStr for Labels {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self, Error> {
        Self::new(list.split(','))
    }
}

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Label::as_str).collect::<Vec<_>>().join(", "))
    }
}

/// A move with its pegs named. It prints as a sentence, and serialises as `disk`, `from` and `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LabelledMove<'a> {
    disk: u8,
    from: &'a Label,
    to: &'a Label,
}

impl fmt::Display for LabelledMove<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move disk {} from peg {} to peg {}", self.disk, self.from, self.to)
    }
}
