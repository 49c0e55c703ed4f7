//! Runs a program so that it ends in time, and leaves nothing behind.
//!
//! `hanoi check` runs other people's programs in this way, and `hanoi compare` its own fresh
//! processes. A [`Supervisor`] takes a [`Command`](std::process::Command) and its [`Limits`], and
//! gives back what the program wrote and how long it took, as a [`Finished`].
//!
//! This is not a sandbox. The program may do whatever its user may.

mod capture;
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
mod signals;
mod supervisor;
#[cfg_attr(not(target_os = "linux"), path = "system_elsewhere.rs")]
mod system;

pub use capture::{Capture, PIPE_BYTES, Sink};
pub use signals::HeldInterrupts;
pub use supervisor::{End, Error, Finished, Limits, Supervisor};
