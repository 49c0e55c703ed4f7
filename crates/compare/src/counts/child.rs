//! The part of `--counts` that runs under Valgrind.
//!
//! Valgrind tells only how large the heap and the stack ever got. So the solves run beside a *pad* of
//! each, larger than anything that starting the program needs. Any peak is then the solver's doing.

use std::hint::black_box;

use anyhow::Result;
use hanoi_core::Tower;
use rayon::ThreadPoolBuilder;

use crate::bench::Bench;
use crate::rows::{Contender, Row};

const STACK_PAD_BYTES: usize = 1 << 19;
const HEAP_PAD_BYTES: usize = 1 << 24;

/// Solves a tower `solves` times. All else that it does is the same for any number of solves.
pub(crate) fn solve_repeatedly(row: &Row<'_>, disks: u8, solves: u8) -> Result<()> {
    // With no other thread, nothing spins while it waits, and `parallel` uses this thread's stack.
    ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    let mut bench = Bench::new(Tower::new(disks)?)?;
    // Made out here, since the allocator's own calls must not run below the pad of stack.
    let heap_pad: Vec<u8> = black_box(Vec::with_capacity(HEAP_PAD_BYTES));
    solve_below_pad(&mut bench, row.contender, solves);
    black_box(&heap_pad);
    Ok(())
}

#[inline(never)]
#[expect(clippy::large_stack_arrays, reason = "its size is its purpose")]
fn solve_below_pad(bench: &mut Bench, contender: Contender<'_>, solves: u8) {
    let stack_pad = [0_u8; STACK_PAD_BYTES];
    black_box(&stack_pad);
    for _ in 0..solves {
        one_counted_solve(bench, contender);
    }
    black_box(&stack_pad);
}

/// Callgrind finds this function by its name.
#[inline(never)]
fn one_counted_solve(bench: &mut Bench, contender: Contender<'_>) {
    bench.run(contender);
    // Or the call above could become a jump, and this function would never be seen to return.
    black_box(());
}
