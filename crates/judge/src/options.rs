//! What the caller says about the puzzle.

use hanoi_core::{Board, Peg};
use hanoi_notation::{Labels, Template};
use hanoi_reader::Notation;

use crate::{Error, Report};

/// What is known beforehand. Each method takes a value, or an `Option` of one.
///
/// An option wins over what a text states, and that wins over what its moves suggest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) disks: Option<u8>,
    pub(crate) pegs: Option<usize>,
    pub(crate) labels: Option<Labels>,
    pub(crate) source: Option<String>,
    pub(crate) target: Option<String>,
    pub(crate) start: Option<Board>,
    pub(crate) goal: Option<Board>,
    pub(crate) template: Option<Template>,
    pub(crate) first_to_last: bool,
    pub(crate) notation: Option<Notation>,
}

impl Options {
    /// Options that leave everything open.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of disks.
    pub fn disks(self, disks: impl Into<Option<u8>>) -> Self {
        Self { disks: disks.into(), ..self }
    }

    /// The number of pegs. There are three, unless this, the labels or a position says otherwise.
    pub fn pegs(self, pegs: impl Into<Option<usize>>) -> Self {
        Self { pegs: pegs.into(), ..self }
    }

    /// The names of the pegs, from left to right.
    pub fn labels(self, labels: impl Into<Option<Labels>>) -> Self {
        Self { labels: labels.into(), ..self }
    }

    /// The name of the peg that the tower starts on.
    pub fn source<'a>(self, name: impl Into<Option<&'a str>>) -> Self {
        Self { source: name.into().map(String::from), ..self }
    }

    /// The name of the peg that the tower must end on.
    pub fn target<'a>(self, name: impl Into<Option<&'a str>>) -> Self {
        Self { target: name.into().map(String::from), ..self }
    }

    /// The position to start from.
    pub fn start(self, start: impl Into<Option<Board>>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// The position to reach.
    pub fn goal(self, goal: impl Into<Option<Board>>) -> Self {
        Self { goal: goal.into(), ..self }
    }

    /// The shape of a move's line, for a notation that the reader does not know.
    pub fn template(self, template: impl Into<Option<Template>>) -> Self {
        Self { template: template.into(), ..self }
    }

    /// Whether to ask for the classic task, as a test of a program does. The default is not to.
    ///
    /// Unless [`source`](Self::source) or [`target`](Self::target) says otherwise, the tower must
    /// then go from the first peg to the last, whatever the text states or its first move suggests.
    /// That holds for any names with an order: `0 1 2`, `A B C`, `X Y Z`, `S A D` or `src aux dst`.
    /// For others the ends are still worked out. With zero disks, any text without moves is a
    /// solution.
    pub fn first_to_last(self, first_to_last: bool) -> Self {
        Self { first_to_last, ..self }
    }

    /// The labels, the source, the target and the notation that an `earlier` list from the same
    /// program has shown.
    ///
    /// One move or three do not show them: `X -> Y` alone solves a tower of one disk.
    pub fn like(self, earlier: &Report) -> Self {
        let name = |peg: Option<Peg>| Some(earlier.labels.get(peg?)?.to_string());
        Self {
            labels: Some(earlier.labels.clone()),
            source: name(earlier.source),
            target: name(earlier.target),
            notation: Some(earlier.notation.clone()),
            ..self
        }
    }

    /// The number of disks, if it is given outright or by a position.
    pub(crate) fn given_disks(&self) -> Option<u8> {
        self.disks.or(self.start.as_ref().or(self.goal.as_ref()).map(Board::disks))
    }

    /// The source and the target, where they are given.
    pub(crate) fn named_pegs(&self, labels: &Labels) -> Result<[Option<Peg>; 2], Error> {
        let peg = |name: &Option<String>| name.as_ref().map(|name| labels.peg(name)).transpose();
        Ok([peg(&self.source)?, peg(&self.target)?])
    }
}
