//! Lessons: what a strategy does to solve one tower, and why that takes 2ⁿ − 1 moves.

use std::fmt;

use super::{Node, Row};
use crate::{Peg, Tower};

/// All that a strategy shows of one tower.
///
/// Give either a `tree` or `steps`. Every other part may be left to `..Lesson::default()`.
#[derive(Default)]
pub struct Lesson {
    /// The method in a sentence or two, which tell the reader how to read the rest.
    pub summary: &'static str,
    /// How the work is divided. Each move is made by exactly one node.
    pub tree: Option<Node>,
    /// The code that a node of the tree runs, given its tower. The six lines are the entry, the
    /// test for no disks, the first half, the largest disk's move, the second half, and the end.
    /// A tree that has code must go all the way down to towers of no disks.
    pub code: Option<fn(Tower) -> [Line; 6]>,
    /// The strategy's state at the start, and then at each step. It is an iterator so that a long
    /// trace need not hold every step in memory.
    pub steps: Option<Box<dyn Iterator<Item = Notes>>>,
    /// The pegs at places 0, 1 and 2, if the strategy counts round a ring.
    pub ring: Option<[Peg; 3]>,
    /// The caption of a tally, if the reason counts something for each disk. The explorer draws a
    /// box for each of a disk's moves, and fills it when that move is made.
    pub tally: Option<&'static str>,
    /// Why the strategy makes 2ⁿ − 1 moves, in its own terms.
    pub why: String,
    /// The same reason as a sum, with this tower's numbers: `1 + 2 + 4 = 8 − 1`.
    pub sum: String,
}

/// The rows of one step. Each has a heading, such as `push`, which may be empty.
pub type Notes = Vec<(&'static str, Row)>;

/// A line of code, as one call runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The line itself, which is the same in every call.
    pub code: &'static str,
    /// What it is for, as words that can follow "to": `move the largest, disk 3`.
    pub purpose: String,
    /// A sentence or two that explain it further.
    pub detail: Row,
}

impl fmt::Debug for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lesson").field("sum", &self.sum).finish_non_exhaustive()
    }
}
