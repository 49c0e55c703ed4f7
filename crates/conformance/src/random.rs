//! Random windows, by proptest. A failure is shrunk, and only its smallest case is shown.

use std::panic;

use hanoi_core::{MAX_DISKS, MAX_PEGS};
use proptest::collection::vec;
use proptest::prelude::{Strategy, prop_oneof};
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};

use crate::failure::fail;
use crate::panics::catch_quietly;
use crate::request::{Request, on_pegs};

const CASES: u32 = 128;

/// Every run tries the same cases.
const SEED: u64 = 1883;

/// Any stretch of any tower, cut into consecutive windows.
///
/// Proptest shrinks the parts in the order in which they are listed, each towards the usual puzzle.
fn chunked_stretch() -> impl Strategy<Value = Vec<Request>> {
    let disk_offset = 0..MAX_DISKS;
    let disks = 0..=MAX_DISKS;
    // An index shrinks by losing one bit at a time, which leaves the bits that cause the failure.
    let index_bits = proptest::bits::u128::ANY;
    let lengths = vec(prop_oneof![0..40_usize, 0..10_000_usize], 1..6);
    // A second limit on the height lets the tower shrink again, once the windows have shrunk.
    let most_disks = 0..=u8::MAX;

    let parts = (three_pegs(), disk_offset, disks, index_bits, lengths, most_disks);
    parts.prop_map(|(pegs, disk_offset, disks, index_bits, lengths, most_disks)| {
        let disks = disks.min(most_disks);
        let smallest = 1 + disk_offset.min(MAX_DISKS - disks);
        let tower = on_pegs(disks, &pegs).starting_at(smallest).expect("within 128 disks");
        // The count is one bit for each disk, so this keeps the index inside the tower.
        let mut first = index_bits & tower.move_count();
        let mut windows = Vec::new();
        for len in lengths {
            let left = usize::try_from(tower.move_count() - first).unwrap_or(usize::MAX);
            let window = Request { tower, first, len: len.min(left) };
            first = window.end();
            windows.push(window);
        }
        windows
    })
}

/// The indices of three different pegs. They shrink towards 0, 1, 2.
fn three_pegs() -> impl Strategy<Value = [usize; 3]> {
    [0..MAX_PEGS, 0..MAX_PEGS - 1, 0..MAX_PEGS - 2].prop_map(|choices| {
        let mut unused: Vec<usize> = (0..MAX_PEGS).collect();
        choices.map(|choice| unused.remove(choice))
    })
}

/// Panics unless `property` holds of random windows, with its message for the smallest that fails.
pub(crate) fn for_any_window(property: &dyn Fn(Request) -> Result<(), String>) {
    let mut runner = TestRunner::new(Config {
        cases: CASES,
        rng_seed: RngSeed::Fixed(SEED),
        max_shrink_iters: 10_000,
        failure_persistence: None,
        ..Config::default()
    });
    let test = |windows: Vec<Request>| windows.into_iter().try_for_each(property);

    // A solver may panic on hundreds of cases while they shrink.
    let result = catch_quietly(|| {
        runner.run(&chunked_stretch(), |windows| test(windows).map_err(TestCaseError::fail))
    });
    match result.unwrap_or_else(|caught| panic::resume_unwind(caught.payload)) {
        Ok(()) => {}
        Err(TestError::Fail(reason, smallest)) => {
            // Running that case again lets a solver that panics do so aloud. One that now passes is
            // not deterministic, and has still failed.
            fail(test(smallest).err().unwrap_or_else(|| reason.to_string()));
        }
        Err(TestError::Abort(reason)) => unreachable!("no case is ever rejected: {reason}"),
    }
}
