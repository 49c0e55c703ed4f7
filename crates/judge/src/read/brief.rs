//! What the reader is told before it sees a text.

use super::patterns::Patterns;
use crate::Options;

#[derive(Clone, Debug)]
pub(crate) struct Brief {
    pub(crate) options: Options,
    pub(crate) pegs: usize,
    pub(crate) change: Change,
    pub(super) patterns: Patterns,
}

/// A change to the reading, by which to try whether a classic mistake explains a list.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Change {
    /// Whether a move on a prompt's line is the first. If `None`, the list's opening decides.
    pub(crate) takes_prompt: Option<bool>,
    /// Whether each move names its target first.
    pub(crate) is_backwards: bool,
    /// Whether the numbers rise with size from the first move's, which is the smallest disk's.
    pub(crate) disks_rise: Option<bool>,
}

impl Brief {
    pub(crate) fn new(options: Options, pegs: usize) -> Result<Self, hanoi_notation::Error> {
        let patterns = Patterns::new(pegs, &options)?;
        Ok(Self { options, pegs, change: Change::default(), patterns })
    }
}
