//! Lessons: an explanation, with the reasons that a learner asks for.

use std::{fmt, iter};

use super::{Explanation, Node, Row};
use crate::{Peg, Tower};

/// All that a strategy shows of one tower. Start from an [`Explanation`] or from the default, and
/// set the parts that the strategy has.
#[derive(Default)]
#[non_exhaustive]
pub struct Lesson {
    /// How the work is divided.
    pub tree: Option<Node>,
    /// The code that a node of the tree runs, given its tower. The six lines are the entry, the
    /// test for no disks, the first half, the largest disk's move, the second half, and the end.
    /// A tree that has code goes all the way down to towers of no disks.
    pub code: Option<fn(Tower) -> [Line; 6]>,
    /// In place of a tree, the strategy's state at the start and then at each step. Each is made
    /// when it is asked for, so that a long trace need not hold them all.
    pub steps: Option<Box<dyn Iterator<Item = Notes>>>,
    /// The pegs at places 0, 1 and 2, if the strategy counts round a ring.
    pub ring: Option<[Peg; 3]>,
    /// Why the strategy makes 2ⁿ − 1 moves, in a sentence or two of its own terms.
    pub why: String,
    /// The same as a sum, with this tower's numbers: `1 + 2 + 4 = 8 − 1`.
    pub sum: String,
}

/// The rows of one step, each after a heading of a word or two, which may be empty.
pub type Notes = Vec<(&'static str, Row)>;

/// A line of code, as one call runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The line itself, which is the same in every call.
    pub code: &'static str,
    /// What it is for, as words that can follow "to".
    pub purpose: String,
    /// A sentence or two more.
    pub detail: Row,
}

impl From<Explanation> for Lesson {
    fn from(explanation: Explanation) -> Self {
        match explanation {
            Explanation::Tree(root) => Self { tree: Some(root), ..Self::default() },
            Explanation::Rows(steps) => {
                let notes = |rows: Vec<Row>| rows.into_iter().map(|row| ("", row)).collect();
                let steps = iter::once(Vec::new()).chain(steps).map(notes);
                Self { steps: Some(Box::new(steps)), ..Self::default() }
            }
        }
    }
}

impl fmt::Debug for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lesson").field("sum", &self.sum).finish_non_exhaustive()
    }
}
