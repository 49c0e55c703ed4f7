//! Rows of text. Pegs, moves and bits stay values, so that a trace and a page can each draw them.

use std::borrow::Cow;

use crate::{Move, Peg, Tower};

/// One line of a lesson. Its cells are joined with nothing between them.
pub type Row = Vec<Cell>;

/// A piece of a [`Row`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Words, with any spaces that they need.
    Text(Cow<'static, str>),
    /// One binary digit.
    Bit(bool),
    /// A peg, to be shown by its label.
    Peg(Peg),
    /// A move.
    Move(Move),
    /// A tower that waits to be solved.
    Tower(Tower),
    /// The cell that decides this step.
    Marked(Box<Cell>),
}

impl Cell {
    /// The cell as plain text, with each peg called by its `label`. A marked cell is in brackets.
    pub fn words<'a>(&self, label: &impl Fn(Peg) -> &'a str) -> String {
        let route = |source, target| format!("{} → {}", label(source), label(target));
        match self {
            Self::Text(text) => text.to_string(),
            Self::Bit(bit) => u8::from(*bit).to_string(),
            Self::Peg(peg) => label(*peg).to_owned(),
            Self::Move(made) => {
                format!("disk {}: {}", made.disk(), route(made.source(), made.target()))
            }
            Self::Tower(tower) => match tower.disks() {
                0 => "nothing".to_owned(),
                1 => format!("1 disk: {}", route(tower.source(), tower.target())),
                disks => format!("{disks} disks: {}", route(tower.source(), tower.target())),
            },
            Self::Marked(inner) => format!("[{}]", inner.words(label)),
        }
    }
}

impl From<&'static str> for Cell {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}
