//! Why a check cannot be made.

use std::io;

/// A check that cannot be made. A program that merely fails is no error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The program with this name cannot be started.
    #[error(
        "cannot run {0:?}: {1}. Name a program on the path, or an executable file such as ./solver, or put its interpreter first, as in `python3 solver.py`"
    )]
    Start(String, io::Error),
    /// The script with this name has a `#!` line that does not work, for this reason.
    #[error("cannot run {0:?}: its first line, {1}")]
    Interpreter(String, String),
    /// The run could not be watched to its end.
    #[error(transparent)]
    Process(hanoi_process::Error),
    /// The options contradict each other.
    #[error(transparent)]
    Options(#[from] hanoi_judge::Error),
}

/// Once the program has started, the only files in use are those that keep its output.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Process(hanoi_process::Error::Output(error))
    }
}
