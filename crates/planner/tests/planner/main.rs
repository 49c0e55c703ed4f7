//! The planner, through its public items.

mod common;
mod pegs;
mod positions;
mod setup;
