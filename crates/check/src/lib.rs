//! Tests and times anyone's solver, in any language: what `hanoi check` does.
//!
//! A [`Check`] runs a [`Program`] for one size after another, and judges each output as
//! `hanoi verify` would. It stops at the first [`Run`] that fails, and gives a [`Summary`].
//!
//! This is not a sandbox. The program may do whatever its user may.

mod check;
mod growth;
mod program;
mod run;
mod summary;
mod supervisor;

pub use check::{Check, Error};
pub use program::Program;
pub use run::Run;
pub use summary::Summary;
pub use supervisor::Supervisor;
