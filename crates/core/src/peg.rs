//! A peg, known by its place from the left.

use crate::{Error, MAX_PEGS};

/// One of at most [`MAX_PEGS`] pegs. It has a place, not a name: labels belong to notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// A `u16`, like a move, so that vector code can make moves from pegs without widening its lanes.
pub struct Peg(pub(crate) u16);

impl Peg {
    /// The leftmost peg, where a tower usually starts.
    pub const FIRST: Self = Self(0);
    /// The second peg from the left.
    pub const SECOND: Self = Self(1);
    /// The third peg from the left, where a tower usually ends.
    pub const THIRD: Self = Self(2);

    /// The peg at `index`, counting from 0 on the left.
    ///
    /// # Errors
    ///
    /// If `index` is [`MAX_PEGS`] or more.
    pub fn new(index: usize) -> Result<Self, Error> {
        Self::all().nth(index).ok_or(Error::NoSuchPeg { index, pegs: MAX_PEGS })
    }

    /// Every possible peg, from left to right. Use `take` for those of one board.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..).map(Self).take(MAX_PEGS)
    }

    /// The peg's place, counting from 0 on the left.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
