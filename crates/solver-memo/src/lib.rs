//! Dynamic programming: a sub-tower is solved once, and copied from then on.
//!
//! For n disks the recursion makes 2ⁿ⁺¹ − 1 calls, but they ask for at most three different towers
//! of each height. The memo notes where in the output each one's moves already stand:
//!
//! ```text
//! step    1     2     3     4     5     6     7
//!       1 A→C 2 A→B 1 C→B 3 A→C 1 B→A 2 B→C 1 A→C
//!         └──────────────── copied ───────────┘
//! ```
//!
//! So a tower takes only O(n) calls and, beside the output, O(n) memory. It still takes O(2ⁿ) time,
//! since every move must be written, but that time goes to copying.
//!
//! Why it makes 2ⁿ − 1 moves, and the right ones, is proved in
//! [`docs/proofs/memo.md`](../../../docs/proofs/memo.md).

mod explain;
mod seek;
mod tuned;

use std::collections::HashMap;
use std::ops::Range;

use hanoi_core::{Move, Solver, Tower, Window};

pub use tuned::Memo;

/// A stretch of the output, which has a slot for each move.
type Slots = Range<usize>;

/// Writes the solution of `tower` from slot `start` on, and returns the slot after its last move.
fn solve(tower: Tower, start: usize, out: &mut [Move], memo: &mut HashMap<Tower, Slots>) -> usize {
    let Some((before, largest, after)) = tower.split() else { return start };
    if let Some(solved) = memo.get(&tower) {
        out.copy_within(solved.clone(), start);
        return start + solved.len();
    }
    let middle = solve(before, start, out, memo);
    out[middle] = largest;
    let end = solve(after, middle + 1, out, memo);
    memo.insert(tower, start..end);
    end
}

/// Remembers every sub-tower in a hash map, which lasts for one call of `fill`. [`Memo`] makes the
/// same moves faster.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plain;

impl Solver for Plain {
    fn fill(&self, window: Window<'_>) {
        let mut memo = HashMap::new();
        seek::fill(window, |tower, slots, out| {
            let made = solve(tower, slots.start, out, &mut memo) - slots.start;
            assert!(made == slots.len(), "{made} moves were made, and {} were due", slots.len());
        });
    }
}
