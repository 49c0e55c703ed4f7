//! Prints every check against every strategy, and against the classic mistakes.
//!
//! Run it with `cargo test --test grid`. It fails if a strategy does, or if a mistake goes uncaught.

#[path = "suite/mistakes.rs"]
mod mistakes;

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use hanoi_conformance::CHECKS;
use hanoi_strategies::{Solver, Strategy};
use itertools::Itertools;

use mistakes::By;

const MISTAKES: [(&str, By); 11] = [
    ("a swapped parity: even towers end on the spare", By(mistakes::swapped_parity)),
    ("swapped arguments in the first call", By(mistakes::swapped_arguments)),
    ("a bad seek: every window starts at the first move", By(mistakes::bad_seek)),
    ("a legal but longer path", By(mistakes::longer_path)),
    ("solves, and then goes on", By(mistakes::goes_on)),
    ("one slot left unwritten", By(mistakes::skipped_slot)),
    ("a counter of 64 bits", By(mistakes::narrow_counter)),
    ("disks always numbered from 1", By(mistakes::always_from_disk_one)),
    ("the same, in tall towers only", By(mistakes::tall_towers_from_disk_one)),
    ("always the usual three pegs", By(mistakes::always_the_usual_pegs)),
    ("the same, only when it seeks", By(mistakes::seek_on_the_usual_pegs)),
];

const WHAT_A_PASS_SHOWS: &str = "\
A plain algorithm never sees more than 20 disks. In a taller tower, other code such as `Whole`
does the seeking, and hands it only the small towers that lie inside the window.";

/// The width of the first column.
const LABEL: usize = 57;

fn main() -> ExitCode {
    // A check reports by panicking, and the grid shows that as a mark.
    panic::set_hook(Box::new(|_| {}));
    let failed = print_strategies();
    println!("{WHAT_A_PASS_SHOWS}\n");
    let uncaught = print_mistakes();
    println!("\n{failed} checks fail on a strategy, and {uncaught} mistakes go uncaught.");
    if failed > 0 {
        println!("`cargo test --no-fail-fast` says why.");
    }
    ExitCode::from(u8::from(failed + uncaught > 0))
}

fn passes(check: fn(&dyn Solver), solver: &dyn Solver) -> bool {
    panic::catch_unwind(AssertUnwindSafe(|| check(solver))).is_ok()
}

/// Prints a row for each check, and returns how many cells fail.
fn print_strategies() -> usize {
    println!("{:LABEL$}{}", "Plain, then tuned: ✓ passes, ✗ fails", Strategy::all().join(" "));
    let mut failed = 0;
    for (number, &(name, check)) in (1..).zip(CHECKS) {
        let mark = |solver: &dyn Solver| if passes(check, solver) { '✓' } else { '✗' };
        let cell = |strategy: Strategy| {
            let marks = format!("{} {}", strategy.plain().map_or(' ', mark), mark(&strategy));
            format!("{marks:width$}", width = strategy.name().len())
        };
        let row = Strategy::all().map(cell).join(" ");
        failed += row.matches('✗').count();
        println!("{:LABEL$}{}", format!("{number:2} {name}"), row.trim_end());
    }
    failed
}

/// Prints a row for each mistake, and returns how many no check catches.
fn print_mistakes() -> usize {
    let numbers = (1..=CHECKS.len()).map(|number| format!("{number:2}")).join(" ");
    println!("{:LABEL$}{numbers}", "Mistakes: ● is caught by that check, · slips past it");
    let mut uncaught = 0;
    for (name, solver) in &MISTAKES {
        let mark = |check| if passes(check, solver) { " ·" } else { " ●" };
        let row = CHECKS.iter().map(|&(_, check)| mark(check)).join(" ");
        uncaught += usize::from(!row.contains('●'));
        println!("{:LABEL$}{row}", format!("   {name}"));
    }
    uncaught
}
