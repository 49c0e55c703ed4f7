//! What the reader yields: a list's opening, its moves, and notes on what lies between them.

use hanoi_core::Peg;
use hanoi_notation::{Assumption, Labels, ReadError};

use super::facts::{Facts, Stated};
use crate::{Error, Options};

/// Takes in one list. Nothing that it makes of a move reaches the reader.
pub(crate) trait Listener: Sized {
    fn open(options: &Options, opening: Opening) -> Result<Self, Error>;

    /// Takes the next move, which is `text` on `line`.
    fn step(&mut self, attempt: Attempt, line: u64, text: &[u8]);

    fn note(&mut self, note: Note);
}

/// A move as it is written. It may name no disk, or pegs that are not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) disk: Option<u8>,
    pub(crate) source: Option<Peg>,
    pub(crate) target: Option<Peg>,
}

/// What comes after the moves so far.
pub(crate) enum Note {
    /// Words or a rule, which may divide two runs.
    Divider,
    /// A skipped line that could be a move, and its refusal in case one is missing there.
    Suspect(ReadError),
    /// The end of a list that breaks off.
    CutOff(ReadError),
    /// The number of moves, if the line below them states it.
    Total(Option<u128>),
}

/// What is known about a list before its first move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Opening {
    /// The labels, given or worked out. A peg that nothing names is called `?1`, `?2` and so on.
    pub(crate) labels: Labels,
    /// Whether their order from left to right is unknown.
    pub(crate) is_unordered: bool,
    /// The peg that the first move leaves.
    pub(crate) first_source: Option<Peg>,
    /// Whether a move shares a line with a prompt or a title, be it taken or not.
    pub(crate) has_prompt: bool,
    pub(crate) facts: Facts,
    /// The source and the target that those state.
    pub(crate) way: Option<Stated<(Peg, Peg)>>,
    pub(crate) doubt: Option<Stated<Doubt>>,
    pub(crate) assumptions: Vec<Assumption>,
}

/// Another way to read a list, which a failed replay makes likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Its sources run 1, 2, 1, 3, so they may be disks.
    NoSource,
    /// Its words are unknown, and its opening is legal only backwards.
    Direction,
    /// Other lists come before it, so it may be an excerpt.
    Excerpt,
    /// Its words may be garbled, since their encoding is a guess.
    Encoding,
}
