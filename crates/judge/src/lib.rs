//! The verdict on a list of moves, as programs, people and language models write them.
//!
//! A [`Judge`] has `hanoi-reader` read a text, works out what its [`Options`] leave open, and
//! replays the moves under the rules. It trusts no solver. Its [`Report`] prints for people, and
//! serialises as the object that `hanoi verify --json` prints. It also judges [moves that are not
//! text](Judge::verify_moves), and [names a solver's mistake](Judge::diagnose).
//!
//! ```
//! use hanoi_judge::{Options, Verdict};
//!
//! let judge = Options::new().disks(2).judge()?;
//! let report = judge.verify("Sure! moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]".as_bytes())?;
//! assert_eq!(report.verdict(), Verdict::Optimal);
//!
//! let report = judge.verify("A -> B\nA -> B".as_bytes())?;
//! assert_eq!(report.fault().map(|fault| fault.step()), Some(2));
//! # Ok::<(), hanoi_judge::Error>(())
//! ```

mod blocks;
mod conclude;
mod error;
mod extent;
mod guide;
mod json;
mod judge;
mod listening;
mod mistake;
mod options;
mod prose;
mod replay;
mod report;
mod stacks;
mod terms;
mod veto;

pub use error::Error;
pub use hanoi_core::{Board, Move, Peg, Violation};
pub use hanoi_notation::{Label, Labels, Template};
pub use hanoi_reader::{Assumption, Coverage, ReadError, Skipped, Stated, Topic};
pub use judge::Judge;
pub use mistake::Mistake;
pub use options::Options;
pub use report::{Fault, Report, Verdict};
