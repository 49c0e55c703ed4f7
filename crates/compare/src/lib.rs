//! A quick and fair comparison of solvers, with two baselines to give it scale.
//!
//! - [`textbook`] is the recursion that most people write first.
//! - [`memory`] only fills the buffer: what it costs to write the moves without working any out.
//!
//! [`compare`] times the five strategies. A [`Comparison`] picks among them, and adds their plain
//! forms or a solver of your own. Either makes one *run*, in the caller's process. The next process
//! may find other times, so `hanoi compare` [sums up several](Report::of_runs). [`Changes`] sets
//! two builds or two saved reports side by side.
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

mod baselines;
mod caveats;
mod change;
mod changes;
mod changes_page;
mod chart;
mod comparison;
mod error;
mod figures;
mod measure;
mod names;
mod origin;
mod plot;
mod render;
mod report;
mod report_page;
mod saved;
mod table;

pub use baselines::{memory, textbook};
pub use changes::Changes;
pub use chart::Chart;
pub use comparison::{Comparison, compare, compare_with_clock};
pub use error::Error;
pub use render::{Format, render};
pub use report::{Report, Timing};
pub use saved::Saved;
