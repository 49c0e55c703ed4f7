//! Trees: how a strategy divides its work.

use std::borrow::Cow;

use crate::Tower;

/// One piece of work: a tower, and the words for starting it, for its moves, and for ending it.
///
/// A node with halves makes only its largest disk's move. One without makes all its tower's moves.
/// A trace leaves out the nodes whose towers have no disks, and the explorer offers them as a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    tower: Tower,
    starting: Cow<'static, str>,
    making: Cow<'static, str>,
    ending: Option<Cow<'static, str>>,
    halves: Option<Box<[Node; 2]>>,
    origin: Option<usize>,
}

impl Node {
    /// A node without halves, with words such as `call` for starting it and `move` for its moves.
    pub fn new(
        tower: Tower,
        starting: impl Into<Cow<'static, str>>,
        making: impl Into<Cow<'static, str>>,
    ) -> Self {
        Self {
            tower,
            starting: starting.into(),
            making: making.into(),
            ending: None,
            halves: None,
            origin: None,
        }
    }

    /// Adds words such as `return` for the node's end.
    pub fn with_ending(self, ending: impl Into<Cow<'static, str>>) -> Self {
        Self { ending: Some(ending.into()), ..self }
    }

    /// Leaves the two sub-towers of [`Tower::split`] to `halves`, if there are any.
    pub fn with_halves(self, halves: Option<[Self; 2]>) -> Self {
        Self { halves: halves.map(Box::new), ..self }
    }

    /// Says that the node's moves are copies of those that start at `index`.
    pub fn copied_from(self, index: usize) -> Self {
        Self { origin: Some(index), ..self }
    }

    /// The tower that the node solves.
    pub fn tower(&self) -> Tower {
        self.tower
    }

    /// The words for starting the node.
    pub fn starting(&self) -> &str {
        &self.starting
    }

    /// The words for each move that the node makes itself.
    pub fn making(&self) -> &str {
        &self.making
    }

    /// The words for the node's end, if it has any.
    pub fn ending(&self) -> Option<&str> {
        self.ending.as_deref()
    }

    /// The nodes that run before and after the largest disk's move.
    pub fn halves(&self) -> Option<&[Self; 2]> {
        self.halves.as_deref()
    }

    /// The index of the first move that the node copies, if it copies.
    pub fn origin(&self) -> Option<usize> {
        self.origin
    }
}
