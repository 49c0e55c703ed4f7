//! One move's text, put together from its parts.

use std::fmt::Write;

use hanoi_core::Move;

use super::position::push_disk;
use crate::template::Part;

/// All that a format writes for one move, with the labels as that format spells them.
#[derive(Debug)]
pub(super) struct Line {
    pub(super) parts: Vec<Part>,
    pub(super) names: Vec<String>,
}

impl Line {
    /// Appends the text of `next`. Both its pegs have a name.
    pub(super) fn push(&self, next: Move, step: u128, text: &mut String) {
        for part in &self.parts {
            match part {
                Part::Text(literal) => text.push_str(literal),
                Part::Step => _ = write!(text, "{step}"),
                Part::Disk => push_disk(next.disk(), text),
                Part::From => text.push_str(&self.names[next.source().index()]),
                Part::To => text.push_str(&self.names[next.target().index()]),
            }
        }
    }
}
