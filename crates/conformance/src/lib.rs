//! What every solver must pass, as one macro call.
//!
//! [`suite!`] gives a solver each of the [`checks`] as a separately named test. The suite trusts
//! no solver: it replays moves on a [`Board`](hanoi_core::Board), and compares them with an
//! oracle that is too naive to be wrong.
//!
//! ```
//! use hanoi_core::{Solver, Window};
//!
//! struct Splitter;
//!
//! impl Solver for Splitter {
//!     fn fill(&self, window: Window<'_>) {
//!         let Some((before, middle, after)) = window.split() else { return };
//!         self.fill(before);
//!         if let Some((slot, largest)) = middle {
//!             *slot = largest;
//!         }
//!         self.fill(after);
//!     }
//! }
//!
//! // In a test file, this one line is the whole suite:
//! hanoi_conformance::suite!(splitter, Splitter);
//!
//! // Each check is also a plain function.
//! fn main() {
//!     hanoi_conformance::checks::every_move_is_legal(&Splitter);
//! }
//! ```

pub mod checks;
mod oracle;
mod probe;
mod search;

pub use search::distances_from;

/// A check's name, and the check.
pub type Check = (&'static str, fn(&dyn hanoi_core::Solver));

/// Every one of the [`checks`], for running them outside a test harness.
pub const CHECKS: &[Check] = suite!(@each @list);

/// Declares a module `$name` that holds one test for each of the [`checks`], run on `$solver`.
#[macro_export]
macro_rules! suite {
    ($name:ident, $solver:expr) => {
        $crate::suite! { @each @tests $name, $solver, }
    };
    (@each $($what:tt)+) => {
        $crate::suite! { $($what)+
            every_move_is_legal
            the_tower_ends_on_the_target
            there_are_two_to_the_n_minus_one_moves
            each_disk_moves_twice_as_often_as_the_next_larger
            no_solution_is_shorter
            all_six_pairs_of_pegs_work
            a_tower_may_start_above_disk_one
            a_tower_may_use_pegs_beyond_the_third
            every_window_of_a_small_tower_is_right
            windows_of_every_height_of_tower_are_right
            windows_across_word_boundaries_are_right
            windows_at_the_ends_and_middle_of_128_disks_are_right
            any_chunking_gives_the_same_moves
        }
    };
    (@list $($check:ident)+) => {
        &[$((stringify!($check), $crate::checks::$check)),+]
    };
    (@tests $name:ident, $solver:expr, $($check:ident)+) => {
        #[cfg(test)]
        mod $name {
            #[allow(unused_imports)]
            use super::*;
            $(
                #[test]
                fn $check() {
                    $crate::checks::$check(&$solver);
                }
            )+
        }
    };
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_check_is_in_the_suite() {
        let lines = include_str!("checks.rs").lines();
        let written =
            lines.filter_map(|line| Some(line.strip_prefix("pub fn ")?.split_once('(')?.0));
        assert!(written.eq(super::CHECKS.iter().map(|(name, _)| *name)));
    }
}
