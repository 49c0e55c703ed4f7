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
//!
//! To read the source, start with `checks`, and with `slips` for the causes that a report names.
//! A test goes from `guard` through `child` to a `task`, which `watch` holds to its time.

mod answer;
pub mod checks;
mod child;
mod failure;
mod guard;
mod laws;
mod oracle;
mod panics;
mod probe;
mod random;
mod request;
mod search;
mod slips;
mod task;
mod trial;
mod watch;

#[doc(hidden)]
pub use guard::Guard;
pub use search::distances_from;

/// A check's name, and the check.
pub type Check = (&'static str, fn(&dyn hanoi_core::Solver));

/// Every one of the [`checks`], for running them outside a test harness.
pub const CHECKS: &[Check] = suite!(@each @list);

/// Declares a module `$name` that holds one test for each of the [`checks`], run on `$solver`.
///
/// The first test to fail gives a report, and the others refer to it. A solver that hangs, overflows
/// its stack or is too slow fails too: it must solve the towers of 1 to 20 disks in about 10 s of
/// processor time.
///
/// The solver runs in a child process, and what it prints is dropped. With `--nocapture`, it runs
/// in the test's own process, where its prints show and a debugger can stop it.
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
            static SUITE_GUARD: $crate::Guard = $crate::Guard::new(module_path!());
            $(
                #[test]
                fn $check() {
                    let check = $crate::checks::$check;
                    SUITE_GUARD.run(stringify!($check), check, |check| check(&$solver));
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
