//! Why solvers cannot be timed, or reports compared.

/// A comparison that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The tower is empty.
    #[error("a tower of 0 disks has no moves to time: use 1 disk or more")]
    NoMoves,
    /// The named strategy made other moves than the rest.
    #[error("{0} makes other moves than the rest, so its time means nothing: run `cargo test`")]
    Disagreement(&'static str),
    /// The buffers cannot be made.
    #[error(transparent)]
    Core(#[from] hanoi_core::Error),
    /// Two contenders have this name.
    #[error("two contenders are called {0:?}: give yours a name of its own")]
    RepeatedName(&'static str),
    /// A saved report is damaged, or is something else. The text says how.
    #[error("{0}: use a report saved by `hanoi compare --format json`")]
    NotAReport(String),
    /// The old and the new reports are of these sizes, and of no size in common.
    #[error(
        "the old report has {} disks and the new has {}: run `hanoi compare` on a size they share",
        list(.0), list(.1)
    )]
    NoCommonSize(Vec<u8>, Vec<u8>),
    /// At the sizes that two reports share, no strategy is in both.
    #[error(
        "the reports have no contender in common to judge: make both with the same `--strategy`"
    )]
    NoCommonContender,
    /// There are no runs to sum up, or they are of different sizes or contenders.
    #[error("the runs did not all time the same things: use one build, and leave it unchanged")]
    UnlikeRuns,
}

fn list(sizes: &[u8]) -> String {
    sizes.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")
}
