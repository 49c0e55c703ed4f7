//! The heap and the stack of one solve, over all the solver's threads.
//!
//! Each of Valgrind's figures holds the cost of starting the program too, so we take the difference
//! between runs with different numbers of solves.

use anyhow::Result;

use super::valgrind::{Valgrind, numbers_after};

#[derive(Debug, PartialEq)]
pub(super) struct Heap {
    pub(super) allocations: u64,
    /// The sum of their sizes.
    pub(super) bytes: u64,
    /// The most that is held at once.
    pub(super) peak_bytes: u64,
}

pub(super) fn heap(valgrind: &Valgrind<'_>) -> Result<Heap> {
    let flags = ["--dhat-out-file=/dev/null".into()];
    let after = |solves: u8| valgrind.run("dhat", &flags, solves, read_heap);
    let none = after(0)?;
    let one = after(1)?;
    if one == none {
        return Ok(Heap { allocations: 0, bytes: 0, peak_bytes: 0 });
    }
    // What only the first solve sets up is no cost of each solve, but it is held during each.
    let two = after(2)?;
    Ok(Heap {
        allocations: two.allocations.saturating_sub(one.allocations),
        bytes: two.bytes.saturating_sub(one.bytes),
        peak_bytes: one.peak_bytes.saturating_sub(none.peak_bytes),
    })
}

/// The sum of the greatest depths of the threads' stacks, in bytes.
pub(super) fn stack(valgrind: &Valgrind<'_>) -> Result<u64> {
    // DRD also looks for data races, and takes Rust's locks for some.
    let flags = ["--show-stack-usage=yes".into(), "--first-race-only=yes".into()];
    let after = |solves: u8| valgrind.run("drd", &flags, solves, read_stacks);
    Ok(after(1)?.saturating_sub(after(0)?))
}

/// DHAT writes `Total: 1,024 bytes in 3 blocks`, and then `At t-gmax: 512 bytes in 1 blocks`.
fn read_heap(summary: &str) -> Option<Heap> {
    Some(Heap {
        allocations: numbers_after("bytes in", summary).next()?,
        bytes: numbers_after("Total:", summary).next()?,
        peak_bytes: numbers_after("At t-gmax:", summary).next()?,
    })
}

/// DRD writes `thread 1 finished and used 1234 bytes out of 8388608 on its stack` for each thread.
fn read_stacks(summary: &str) -> Option<u64> {
    numbers_after("finished and used", summary).reduce(|sum, depth| sum + depth)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heap_has_a_sum_and_a_peak() {
        let summary =
            "==7== Total:     1,272 bytes in 3 blocks\n==7== At t-gmax: 1,000 bytes in 1 blocks";
        assert_eq!(
            read_heap(summary),
            Some(Heap { allocations: 3, bytes: 1272, peak_bytes: 1000 })
        );
        assert_eq!(read_heap("==7== Command: hanoi"), None);
    }

    #[test]
    fn the_stack_is_that_of_every_thread() {
        let summary = "==7== thread 2 finished and used 400 bytes out of 8384512 on its stack.\n\
                       ==7== thread 1 finished and used 1000 bytes out of 8388608 on its stack.";
        assert_eq!(read_stacks(summary), Some(1400));
    }
}
