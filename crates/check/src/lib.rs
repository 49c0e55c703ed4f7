//! Tests and times anyone's solver, in any language: what `hanoi check` does.
//!
//! A [`Check`] runs a [`Program`] for one size after another, and judges each output as
//! `hanoi verify` would. It stops at the first [`Run`] that fails, and gives a [`Summary`], which
//! may have [`Offer`]s of other commands to try.
//!
//! It runs only the command that it was given, with nothing changed but the number of disks. But it
//! is not a sandbox: the program may do whatever its user may.

mod advice;
mod check;
mod count;
mod diagnosis;
mod driver;
mod dropped;
mod error;
mod growth;
mod program;
mod run;
mod runner;
mod sizes;
mod summary;

pub use advice::Offer;
pub use check::Check;
pub use error::Error;
pub use program::Program;
pub use run::Run;
pub use summary::Summary;
