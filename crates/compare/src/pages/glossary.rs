//! What the rows of a page are, for a reader who has never seen the project.

use itertools::Itertools;

use super::Block;
use crate::names::{self, MEMORY, PLAIN_SUFFIX, Role, SCAN, TEXTBOOK};

const OWN: &str = "your own solver; its fair rivals are the rows that are not tuned";
const PLAIN: &str = "the method as it is taught; a strategy without this ending is tuned for speed";

const BASELINES: [(&str, &str); 3] = [
    (TEXTBOOK, "a baseline, only for scale: the recursion that most people write first"),
    (SCAN, "a baseline: the recursion, but it searches for a free slot for each move"),
    (MEMORY, "a baseline: it fills the buffer of moves without solving anything"),
];

/// The meaning of each of `rows`, and of the endings that their names have.
pub(crate) fn of_rows(rows: &[&str]) -> Block {
    let mut terms = rows.iter().map(|row| term_of(row)).unique().collect_vec();
    if rows.iter().any(|row| names::role(row) == Role::Plain) {
        terms.push((PLAIN_SUFFIX.into(), PLAIN));
    }
    if let Some((_, threads)) = rows.iter().filter_map(|row| names::split_threads(row)).next_back()
    {
        terms.push((format!("@{threads}"), "on that number of threads"));
    }
    Block::Glossary(terms)
}

/// All the forms of a strategy share one term.
fn term_of(row: &str) -> (String, &'static str) {
    if let Some(strategy) = names::strategy(row) {
        return (strategy.name().into(), strategy.description());
    }
    let baseline = BASELINES.into_iter().find(|&(name, _)| name == row);
    (row.into(), baseline.map_or(OWN, |(_, meaning)| meaning))
}
