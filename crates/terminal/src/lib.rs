//! What the `hanoi` command and the playground share, so that they behave alike in a terminal:
//! the exit status, error messages, the values of flags, `-o FILE`, and the progress bar.

mod exit;
pub mod flags;
pub mod output;
mod progress;
pub mod threads;

pub use exit::{Status, main, say};
pub use progress::Progress;
