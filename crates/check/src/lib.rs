//! Tests and times anyone's solver, in any language: what `hanoi check` does.
//!
//! A [`Check`] runs a [`Program`] for one size after another, and judges each output as
//! `hanoi verify` would. It stops at the first [`Run`] that fails, and gives a [`Summary`].
//!
//! This is not a sandbox. The program may do whatever its user may.

mod capture;
mod check;
mod count;
mod diagnosis;
mod growth;
mod program;
mod read;
mod run;
mod runner;
mod summary;
mod supervisor;
#[cfg_attr(not(target_os = "linux"), path = "system_elsewhere.rs")]
mod system;

pub use check::{Check, Error};
pub use program::Program;
pub use run::Run;
pub use summary::Summary;
pub use supervisor::Supervisor;
