//! Five strategies for the Tower of Hanoi behind one trait. Start here.
//!
//! [`solution()`] is the short way to an answer. For anything more, make a [`Tower`] and give it to
//! a [`Strategy`]: they all make the same moves.
//!
//! ```
//! use hanoi_strategies::{Strategy, Tower, solution};
//!
//! assert_eq!(solution(2)?, [[1, 2], [1, 3], [2, 3]]);
//!
//! // A whole solution, by every strategy.
//! for strategy in Strategy::all() {
//!     assert_eq!(Tower::new(10)?.solve(strategy)?.len(), 1023);
//! }
//!
//! // One move from the middle of 128 disks, at once.
//! let binary: Strategy = "binary".parse()?;
//! let mut moves = Tower::new(128)?.moves(binary);
//! moves.seek(u128::MAX / 2);
//! assert_eq!(moves.next().map(|next| next.disk()), Some(128));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod list;
mod solution;

pub use hanoi_core::{
    Board, Chunks, Error, Move, Moves, Peg, Solver, Tower, Violation, Window, explain,
};
pub use hanoi_solver_binary::Binary;
pub use hanoi_solver_iterative::Iterative;
pub use hanoi_solver_memo::Memo;
pub use hanoi_solver_parallel::Parallel;
pub use hanoi_solver_recursive::Recursive;
pub use list::{Strategy, UnknownStrategy};
pub use solution::solution;
