//! What the rows of a page are, for a reader who has never seen the project.

use itertools::Itertools;

use super::Block;
use crate::names::{self, MEMORY, PLAIN_SUFFIX, SCAN, TEXTBOOK};

const MEANINGS: [(&str, &str); 8] = [
    ("recursive", "moves a smaller tower, the largest disk, and the smaller tower again"),
    ("iterative", "the same walk, with a stack of its own in place of calls"),
    ("binary", "works out each move from the bits of its step number"),
    ("parallel", "solves the two halves on different threads, if the tower is large"),
    ("memo", "solves each smaller tower once, and then copies its moves"),
    (TEXTBOOK, "a baseline, only for scale: the recursion that most people write first"),
    (SCAN, "a baseline: the recursion, but it searches for a free slot for each move"),
    (MEMORY, "a baseline: it fills the buffer of moves without solving anything"),
];

/// The meaning of each of `rows` that has a known one, and of the endings that their names have.
pub(crate) fn of_rows(rows: &[&str]) -> Block {
    let is_used = |term: &str| rows.iter().any(|row| names::family(row) == term);
    let mut terms = MEANINGS.into_iter().filter(|&(term, _)| is_used(term)).collect_vec();
    if rows.iter().any(|row| names::is_plain(row)) {
        let meaning = "the method as it is taught; a name without this ending is tuned for speed";
        terms.push((PLAIN_SUFFIX, meaning));
    }
    if rows.iter().any(|row| names::split_threads(row).is_some()) {
        terms.push(("@2", "on that number of threads"));
    }
    Block::Glossary(
        terms.into_iter().map(|(term, meaning)| (term.into(), meaning.into())).collect(),
    )
}
