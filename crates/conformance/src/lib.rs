//! What every solver must pass, as one macro call.
//!
//! [`suite!`] gives a solver each of the [`checks`] as a separately named test. The suite trusts
//! no solver: it replays moves on a [`Board`](hanoi_core::Board), and compares them with an
//! oracle that is too naive to be wrong.
//!
//! ```
//! use hanoi_core::{Out, Peg, Whole};
//!
//! fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
//!     if disks > 0 {
//!         solve(disks - 1, source, target, spare, out);
//!         out.push(disks, source, target);
//!         solve(disks - 1, spare, source, target, out);
//!     }
//! }
//!
//! // This one line is the whole suite. Outside `cargo test`, it compiles to nothing.
//! hanoi_conformance::suite!(mine, Whole(solve));
//!
//! // Each check is also a plain function.
//! fn main() {
//!     hanoi_conformance::checks::every_move_is_legal(&Whole(solve));
//! }
//! ```

pub mod checks;
mod failure;
mod guard;
mod laws;
mod oracle;
mod probe;
mod quiet;
mod random;
mod request;
mod search;
mod speed_trial;

#[doc(hidden)]
pub use guard::Guard;
pub use search::distances_from;

/// A check's name, and the check.
pub type Check = (&'static str, fn(&dyn hanoi_core::Solver));

/// Every one of the [`checks`], for running them outside a test harness.
pub const CHECKS: &[Check] = suite!(@each @list);

/// Declares a module `$name` that holds one test for each of the [`checks`], run on `$solver`.
///
/// A solver that hangs or is too slow fails. It must first solve the towers of 1 to 20 disks in
/// about 10 s of processor time. In a check, a window may then take 0.1 s, plus 1 µs for each move
/// and disk. A check may overrun that by 10 s of processor time in all, or by 1 s once another
/// check has hung.
#[macro_export]
macro_rules! suite {
    ($name:ident, $solver:expr) => {
        $crate::suite! { @each @tests $name, $solver, }
    };
    // `@each` holds the one list of names, and passes it on to `@list` or `@tests`.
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
            a_solution_reversed_solves_the_reverse_puzzle
            renaming_the_pegs_renames_the_moves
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
            static SUITE_GUARD: $crate::Guard = $crate::Guard::new();
            $(
                #[test]
                fn $check() {
                    SUITE_GUARD.run($crate::checks::$check, |check| check(&$solver));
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
