//! The basic types of the Tower of Hanoi, and the one trait that every strategy implements.
//!
//! A [`Tower`] is a task: carry these disks from one [`Peg`] to another. A [`Solver`] writes the
//! [`Move`]s of its shortest solution into a [`Window`], and a [`Board`] replays moves by the
//! rules. [`Whole`] and [`Pairs`] make a solver of one function. Three ways to get at the moves
//! are written once, on top of [`Solver::fill`]:
//!
//! | you want | use | memory |
//! |---|---|---|
//! | all the moves in a `Vec` | [`Tower::solve`] | two bytes a move |
//! | one move at a time | [`Tower::moves`] | 8 KiB |
//! | a slice at a time, the fastest | [`Chunks`] | 2 MiB |
//!
//! A move's *index* counts from 0, like a slice's. A *step* counts from 1, as people do: after
//! step `k`, `k` moves have been made.
//!
//! ```
//! use hanoi_core::{Board, Move, Peg, Tower};
//!
//! let tower = Tower::new(3)?;
//! assert_eq!(tower.move_count(), 7);
//!
//! let mut board: Board = tower.position_after(3)?;
//! assert_eq!(board.stack(Peg::SECOND), [2, 1]);
//! assert!(board.apply(Move::new(3, Peg::FIRST, Peg::SECOND)).is_err());
//! assert!(board.apply(Move::new(3, Peg::FIRST, Peg::THIRD)).is_ok());
//! # Ok::<(), hanoi_core::Error>(())
//! ```

mod board;
mod chunks;
mod error;
pub mod explain;
mod iter;
mod moves;
mod pairs;
mod peg;
mod raw;
mod solver;
mod text;
mod tower;
mod whole;
mod window;

pub use board::{Board, Violation};
pub use chunks::Chunks;
pub use error::Error;
pub use iter::Moves;
pub use moves::Move;
pub use pairs::{Pair, Pairs};
pub use peg::Peg;
pub use raw::{Form, Listener, RawMove};
pub use solver::Solver;
pub use tower::Tower;
pub use whole::{Out, Whole, most_moves};
pub use window::Window;

/// The most disks that a tower or a board holds: 2¹²⁸ − 1 is the largest count in a `u128`.
pub const MAX_DISKS: u8 = 128;

/// The most pegs that a board has: a peg takes four bits of a [`Move`].
pub const MAX_PEGS: usize = 16;
