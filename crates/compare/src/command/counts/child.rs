//! The part of `--counts` that runs under Valgrind.

use std::hint::black_box;

use anyhow::Result;
use hanoi_core::Tower;
use rayon::ThreadPoolBuilder;

use crate::bench::Bench;
use crate::rows::{Contender, Row};

/// More stack than starting the program uses, even in a debug build.
const PAD_BYTES: usize = 1 << 19;

/// Solves a tower `solves` times. All else that it does is the same for any number of solves.
pub(in crate::command) fn solve_repeatedly(row: &Row<'_>, disks: u8, solves: u8) -> Result<()> {
    // With no other thread, nothing spins while it waits, and `parallel` uses this thread's stack.
    ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    let mut bench = Bench::new(Tower::new(disks)?)?;
    solve_below_pad(&mut bench, row.contender, solves);
    Ok(())
}

/// Callgrind finds this function by its name.
///
/// DRD tells only how deep the stack ever got. Below a large pad, that is the solver's doing.
#[inline(never)]
#[expect(clippy::large_stack_arrays, reason = "its size is its purpose")]
fn solve_below_pad(bench: &mut Bench, contender: Contender<'_>, solves: u8) {
    let pad = [0_u8; PAD_BYTES];
    black_box(&pad);
    for _ in 0..solves {
        bench.run(contender);
    }
    black_box(&pad);
}
