//! A quick and fair comparison of solvers, with baselines to give it scale.
//!
//! - [`textbook`](hanoi_baselines::textbook) is the recursion that most people write first.
//! - [`memory`](hanoi_baselines::memory) only fills the buffer: what it costs to write the moves
//!   without working any out.
//!
//! [`main`] is the whole of `hanoi compare`, with solvers of your own added. It times them in many
//! *runs*, each a fresh process, since the next process may find other times.
//!
//! ```no_run
//! use hanoi_strategies::{Memo, Parallel};
//!
//! fn main() -> std::process::ExitCode {
//!     hanoi_compare::main(&[("mine", &Parallel::new(Memo))])
//! }
//! ```
//!
//! A [`Comparison`] makes a single run in the caller's process, and returns its [`Report`].
//!
//! ```no_run
//! use hanoi_compare::{Comparison, Format};
//! use hanoi_strategies::{Memo, Parallel, Tower};
//!
//! let mine = Parallel::new(Memo);
//! let report = Comparison::new().with("mine", &mine).run(Tower::new(22)?)?;
//! print!("{}", report.render(Format::Table));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate has four jobs, each a module that starts with a guide to its files:
//!
//! | module | its question |
//! |---|---|
//! | `timing` | which contender is the fastest? |
//! | `changes` | is the new build faster or slower than the old? |
//! | `counts` | what does one solve cost in work and in space? |
//! | `trial` | is an added solver right, and quick enough to be timed? |
//!
//! `command` and `library` drive them, and the other modules serve them all.

mod bench;
mod changes;
mod charts;
mod command;
mod counts;
mod csv;
mod error;
mod format;
mod launcher;
mod library;
mod names;
mod pages;
mod program;
mod rows;
#[cfg(test)]
mod tests;
mod timing;
mod trial;
mod words;

pub use command::{Compare, main};
pub use error::Error;
pub use format::Format;
pub use library::{Chart, Comparison};
pub use timing::{Report, Timing};
