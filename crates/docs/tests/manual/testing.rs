//! What `docs/testing.md` shows of a failure is what the suite says.

use std::panic;

use hanoi_conformance::checks;
use hanoi_core::{Out, Peg, Whole};

/// The usual bit trick, which takes no account of odd and even heights.
fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
    let ring = [source, spare, target];
    for step in 1_usize..1 << disks {
        let (from, to) = (step & (step - 1), (step | (step - 1)) + 1);
        out.push(step.trailing_zeros() + 1, ring[from % 3], ring[to % 3]);
    }
}

#[test]
fn the_failure_on_the_page_is_that_of_the_parity_mistake() {
    let failure = panic::catch_unwind(|| checks::the_tower_ends_on_the_target(&Whole(solve)));
    let message = failure.unwrap_err().downcast::<String>().unwrap();
    let page = include_str!("../../../../docs/testing.md");
    assert!(page.contains(&format!("```text\n{message}\n```")), "{message}");
}
