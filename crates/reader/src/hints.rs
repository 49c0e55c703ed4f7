//! What the caller says about one reading of a text.

use hanoi_core::Board;

use crate::find::Notation;

/// What the caller knows about the puzzle, as far as that helps to read a list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints<'a> {
    /// The name of the peg that the tower starts on.
    pub source: Option<&'a str>,
    /// The name of the peg that the tower must end on.
    pub target: Option<&'a str>,
    /// The position to start from.
    pub start: Option<&'a Board>,
    /// Whether longer names that count up, such as `T1 T2 T3`, stand in that order, as `X Y Z` do.
    pub names_count_up: bool,
    /// How a longer list from the same writer was written.
    pub notation: Option<&'a Notation>,
    /// A deliberate change to the reading.
    pub variation: Variation,
}

/// A change to the reading, by which to test whether a classic mistake explains a list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Variation {
    /// Whether a move on a prompt's line is the first. If `None`, the list's opening decides.
    pub takes_prompt: Option<bool>,
    /// Whether each move names its target first.
    pub is_backwards: bool,
    /// Whether larger disks have higher numbers than the first move's disk, or lower ones. If
    /// `None`, they count up from 1 or 0.
    pub disks_rise: Option<bool>,
}
