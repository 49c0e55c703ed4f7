//! Rows: words, with the pegs, moves and bits among them left for others to draw.

use std::borrow::Cow;

use crate::{Move, Peg, Tower};

/// One line of an explanation. Its cells are joined with nothing between them.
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
    /// The cell as plain text, with each peg called by its `label`. Brackets stand for a mark.
    pub fn words<'a>(&self, label: &impl Fn(Peg) -> &'a str) -> String {
        let way = |source, target| format!("{} → {}", label(source), label(target));
        match self {
            Self::Text(text) => text.to_string(),
            Self::Bit(bit) => u8::from(*bit).to_string(),
            Self::Peg(peg) => label(*peg).to_owned(),
            Self::Move(made) => {
                format!("disk {}: {}", made.disk(), way(made.source(), made.target()))
            }
            Self::Tower(tower) => match tower.disks() {
                0 => "nothing".to_owned(),
                1 => format!("1 disk: {}", way(tower.source(), tower.target())),
                disks => format!("{disks} disks: {}", way(tower.source(), tower.target())),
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
