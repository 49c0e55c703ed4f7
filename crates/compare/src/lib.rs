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
//! To read the source, follow a time from the clock to the page: `rows` chooses the contenders,
//! `measure` makes one run, `report` sums up the runs, `evidence` decides who is faster, and `pages`
//! says so. `command` drives them all.

mod bench;
mod caveats;
mod changes;
mod charts;
mod command;
mod comparison;
mod error;
mod evidence;
mod format;
mod gate;
mod json;
mod measure;
mod names;
mod origin;
mod pages;
mod report;
mod rows;
#[cfg(test)]
mod tests;
mod timing;
mod trial {
    pub(crate) mod moves;
}
mod words;

pub use charts::Chart;
pub use command::{Compare, main};
pub use comparison::Comparison;
pub use error::Error;
pub use format::Format;
pub use report::Report;
pub use timing::Timing;
