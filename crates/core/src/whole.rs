//! A solver made from one function that solves whole towers.

use std::slice::IterMut;

use crate::{Move, Peg, Solver, Window};

/// Makes a [`Solver`] of the function that everyone writes first.
///
/// The function is given a number of disks, never 0, and the source, the spare and the target. It
/// pushes each move, and must stop by itself, since it is not told how many moves are due. `Whole`
/// fills any window of any tower by calling it on the sub-towers that lie inside the window.
///
/// ```
/// use hanoi_core::{Out, Peg, Tower, Whole};
///
/// fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
///     if disks > 0 {
///         solve(disks - 1, source, target, spare, out);
///         out.push(disks, source, target);
///         solve(disks - 1, spare, source, target, out);
///     }
/// }
///
/// assert_eq!(Tower::new(3)?.solve(Whole(solve))?.len(), 7);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
///
/// # Panics
///
/// Solving panics, and gives the counts, unless the function pushes exactly 2ⁿ − 1 moves. A function
/// that never stops is cut off after 16 times that many moves plus 1,000.
#[derive(Clone, Copy, Debug)]
pub struct Whole<F: Fn(u32, Peg, Peg, Peg, &mut Out<'_>)>(pub F);

impl<F: Fn(u32, Peg, Peg, Peg, &mut Out<'_>) + Send + Sync> Solver for Whole<F> {
    fn fill(&self, window: Window<'_>) {
        window.fill_by_towers(|tower, slots| {
            let disks = tower.disks();
            let due = slots.len();
            let offset = tower.smallest() - 1;
            let mut out = Out { free_slots: slots.iter_mut(), offset, disks, surplus: 0 };
            self.0(disks.into(), tower.source(), tower.spare(), tower.target(), &mut out);

            let made = due - out.free_slots.len() + out.surplus;
            if made < due {
                miscount(disks, made, "it stops too soon");
            }
            if made > due {
                miscount(disks, made, "it makes too many");
            }
        });
    }
}

/// Where the function in a [`Whole`] puts its moves. It counts them all.
#[derive(Debug)]
pub struct Out<'a> {
    free_slots: IterMut<'a, Move>,
    /// The function numbers its disks from 1. This is added if the tower starts at a larger disk.
    offset: u8,
    disks: u8,
    /// How many moves came after the last slot was written.
    surplus: usize,
}

impl Out<'_> {
    /// Makes the next move. The smallest disk is 1.
    ///
    /// # Panics
    ///
    /// If the function has pushed so many that it seems never to stop.
    #[inline]
    pub fn push(&mut self, disk: u32, source: Peg, target: Peg) {
        // A number that is too large must not wrap round to the right one.
        let disk = u8::try_from(u64::from(disk) + u64::from(self.offset)).unwrap_or(u8::MAX);
        match self.free_slots.next() {
            Some(slot) => *slot = Move::new(disk, source, target),
            None => self.surplus = one_more(self.surplus, self.disks),
        }
    }
}

/// Counts one more surplus move, and cuts off a function that seems never to stop.
#[cold]
fn one_more(surplus: usize, disks: u8) -> usize {
    let due: usize = (1 << disks) - 1;
    if surplus >= due.saturating_mul(15).saturating_add(1000) {
        miscount(disks, due + surplus, "it had to be cut off, so look for a loop that never ends");
    }
    surplus + 1
}

#[cold]
fn miscount(disks: u8, made: usize, cause: &str) -> ! {
    let due = (1_u128 << disks) - 1;
    panic!(
        "The function makes the wrong number of moves: {cause}.\n  \
         disks: {disks}\n  made:  {made}\n  due:   {due}"
    );
}
