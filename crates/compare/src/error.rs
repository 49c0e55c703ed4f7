//! Why solvers cannot be timed, or reports compared.

use hanoi_core::RawMove;

use crate::words;

/// A comparison that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The tower is empty.
    #[error("a tower of 0 disks has no moves to time: use 1 disk or more")]
    NoMoves,
    /// A solver does not make the shortest solution, so its time would mean nothing.
    #[error(
        "{name} makes a wrong move on {}: step {step} should be \"{due}\", but is \"{made}\"",
        words::disks(&[*disks])
    )]
    WrongMove {
        /// The name of the solver.
        name: String,
        /// The size of the tower.
        disks: u8,
        /// The first wrong step, counting from 1.
        step: usize,
        /// The move that the solver made, without a disk if it names none.
        made: Box<RawMove>,
        /// The move of the shortest solution.
        due: Box<RawMove>,
    },
    /// The buffers cannot be made.
    #[error(transparent)]
    Core(#[from] hanoi_core::Error),
    /// The system refuses this many threads.
    #[error("cannot start {0} threads: ask for fewer with --threads")]
    Threads(usize),
    /// Two rows have this name.
    #[error("two rows are called {0:?}: give yours a name of its own")]
    RepeatedName(String),
    /// No row has the name that was asked for.
    #[error("there is no row '{name}': use one of {}", known.join(", "))]
    UnknownRow {
        /// The name that was asked for.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
    /// A saved report is damaged, or is something else. The text says how.
    #[error("{0}: use a report saved by `hanoi compare --format json`")]
    NotAReport(String),
    /// The old and the new reports are of these sizes, and of no size in common.
    #[error(
        "the old report has {} and the new has {}: time both on the same size",
        words::disks(.0), words::disks(.1)
    )]
    NoCommonSize(Vec<u8>, Vec<u8>),
    /// At the sizes that two reports share, no row is in both.
    #[error(
        "the reports have no contender in common to judge: make both with the same `--strategy`"
    )]
    NoCommonContender,
    /// There are no runs to sum up, or they are of different sizes or contenders.
    #[error("the runs did not all time the same things: use one build, and leave it unchanged")]
    UnlikeRuns,
}
