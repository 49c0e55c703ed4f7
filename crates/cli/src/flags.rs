//! Flags and values that several subcommands take.

use clap::Args;
use hanoi_core::MAX_PEGS;
use hanoi_strategies::Strategy;
use hanoi_terminal::flags::{one_of, whole};

/// A number of disks up to `MOST`.
pub(crate) fn disks<const MOST: u8>(text: &str) -> Result<u8, String> {
    whole(text, 0, MOST.into())
}

/// A number of pegs.
pub(crate) fn pegs(text: &str) -> Result<usize, String> {
    whole(text, 3, MAX_PEGS as u128)
}

/// A step, or a number of moves.
pub(crate) fn steps(text: &str) -> Result<u128, String> {
    whole(text, 0, u128::MAX)
}

#[derive(Debug, Args)]
pub(crate) struct StrategyFlag {
    /// How the moves are worked out; all strategies give the same ones
    #[arg(long, value_name = "S", default_value = Strategy::default().name())]
    #[arg(value_parser = one_of(Strategy::all(), Strategy::name))]
    pub(crate) strategy: Strategy,
}
