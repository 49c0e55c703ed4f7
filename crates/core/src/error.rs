//! What can go wrong when a tower, a board or a window is made, or a position is looked for.

use crate::{MAX_DISKS, MAX_PEGS};

/// A tower, board, window or solution that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A disk's number is outside 1 to [`MAX_DISKS`].
    #[error("there is no disk {0}: use disks from 1 to at most {MAX_DISKS}")]
    NoSuchDisk(u32),
    /// A peg lies to the right of the last one.
    #[error("there is no peg at index {index}: use an index below {pegs}")]
    NoSuchPeg {
        /// The index asked for.
        index: usize,
        /// How many pegs there are.
        pegs: usize,
    },
    /// A board has fewer than 3 pegs, or more than [`MAX_PEGS`].
    #[error("a board has 3 to {MAX_PEGS} pegs, not {0}: add or remove some")]
    PegCount(usize),
    /// A tower's source, spare and target are not three different pegs.
    #[error("a tower uses one peg twice: give it three different pegs")]
    RepeatedPeg,
    /// A position holds a disk more than once.
    #[error("disk {0} is repeated: list each disk once")]
    RepeatedDisk(u8),
    /// A position lacks a disk that is smaller than its largest.
    #[error("disk {0} is missing: list every disk from 1 to the largest")]
    MissingDisk(u8),
    /// A position has a larger disk on a smaller.
    #[error("disk {larger} lies on the smaller disk {smaller}: list each peg from bottom to top")]
    LargerOnSmaller {
        /// The disk on top.
        larger: u8,
        /// The disk beneath it.
        smaller: u8,
    },
    /// A step or a window lies beyond the last move.
    #[error("the solution ends at step {0}: use 0 to {0}")]
    PastTheEnd(u128),
    /// A whole solution was asked for, and memory cannot hold it.
    #[error("{0} moves do not fit in memory: stream them instead, or use fewer disks")]
    TooLargeForMemory(u128),
    /// The shortest solution never reaches a position. This is its largest disk that is out of place.
    #[error("disk {0} is out of place: the shortest solution never reaches this position")]
    OutOfPlace(u8),
    /// This part of a position's text is not a stack of disks.
    #[error(
        "{0:?} is not a stack of disks: write each peg from bottom to top, as in [3, 2]/[]/[1]"
    )]
    BadStack(String),
}
