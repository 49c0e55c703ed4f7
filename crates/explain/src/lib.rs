//! A strategy at work: as a text [`Trace`], or as a lesson on a web [`page()`].
//!
//! This crate draws trees and rows, and knows no strategy. What they hold comes from each
//! strategy's [`Explainer`](hanoi_core::explain::Explainer).
//!
//! ```
//! use hanoi_core::Tower;
//! use hanoi_explain::Trace;
//!
//! let trace = Trace::new("memo".parse()?, Tower::new(3)?, &"A,B,C".parse()?)?;
//! assert!(trace.to_string().contains("copied from step 1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod page;
#[cfg(test)]
mod tests;
mod trace;

use hanoi_core::explain::SmallTower;
use hanoi_core::{Peg, Tower};
use hanoi_notation::counted;

pub use page::page;
pub use trace::Trace;

/// The most disks in a [`Trace`].
pub const MAX_TRACE_DISKS: u8 = SmallTower::MAX_DISKS;

/// The most disks on a [`page()`]. Its call tree then has 1,023 nodes.
pub const MAX_PAGE_DISKS: u8 = 10;

/// A tower or a strategy that cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The tower has more disks than this limit.
    #[error("the tower has too many disks to show: use at most {0}")]
    TooManyDisks(u8),
    /// The tower uses a peg beyond the third.
    #[error("only the first three pegs can be shown: use a tower on those")]
    TooManyPegs,
    /// The named strategy has no explainer.
    #[error("{0} does not explain itself: choose another strategy")]
    NoExplainer(&'static str),
    /// The tower's moves cannot be made.
    #[error(transparent)]
    Core(#[from] hanoi_core::Error),
}

/// Refuses a tower that has more than `limit` disks, or that uses a peg beyond the third.
fn check_showable(tower: Tower, limit: u8) -> Result<SmallTower, Error> {
    if tower.source().max(tower.spare()).max(tower.target()) > Peg::THIRD {
        return Err(Error::TooManyPegs);
    }
    SmallTower::new(tower).filter(|_| tower.disks() <= limit).ok_or(Error::TooManyDisks(limit))
}

/// `2⁴ − 1 = 15 moves`
fn formula(tower: Tower) -> String {
    const SUPERSCRIPTS: [&str; 10] = ["⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"];
    let digits = tower.disks().to_string();
    let power: String =
        digits.bytes().map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]).collect();
    format!("2{power} − 1 = {}", counted(tower.move_count(), "move"))
}
