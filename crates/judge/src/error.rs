//! Why there is no verdict.

use hanoi_core::MAX_DISKS;
use hanoi_reader::ReadError;

/// Options that contradict each other, or a text that is refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text gives no list that can be trusted.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The labels or the template cannot be used, or a peg's name is not among the labels.
    #[error(transparent)]
    Notation(#[from] hanoi_notation::Error),
    /// The options do not describe one puzzle.
    #[error(transparent)]
    Puzzle(#[from] hanoi_planner::Error),
    /// The list is empty, and no option says what the puzzle is.
    #[error("there are no moves: to judge an empty list, give the puzzle with --disks or --start")]
    Empty,
    /// The moves lift more than 128 disks by this line.
    #[error(
        "line {0}: the moves lift more than {MAX_DISKS} disks, which is the limit: check --from, or give --disks"
    )]
    TooManyDisks(u64),
    /// A position is given, but the pegs' names do not say which peg is which.
    #[error("the names of the pegs do not tell their order in a position: give them with --labels")]
    UnorderedLabels,
}

impl Error {
    /// The cause's name in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Read(error) => error.kind(),
            Self::Notation(_) | Self::Puzzle(_) => "bad-puzzle",
            Self::Empty => "no-moves",
            Self::TooManyDisks(_) => "too-many-disks",
            Self::UnorderedLabels => "unknown-labels",
        }
    }

    /// The line at fault, if there is one.
    pub fn line(&self) -> Option<u64> {
        match self {
            Self::Read(error) => error.line(),
            Self::TooManyDisks(line) => Some(*line),
            Self::Notation(_) | Self::Puzzle(_) | Self::Empty | Self::UnorderedLabels => None,
        }
    }
}

impl From<hanoi_core::Error> for Error {
    fn from(error: hanoi_core::Error) -> Self {
        Self::Puzzle(error.into())
    }
}
