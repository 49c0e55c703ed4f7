//! A solver made from one function that solves whole towers.

use std::fmt;
use std::slice::IterMut;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::{Form, Listener, Move, Peg, RawMove, Solver, Tower, Window};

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
            let surplus = AtomicUsize::new(0);
            let count_surplus = |_| {
                let made = due + surplus.fetch_add(1, Ordering::Relaxed) + 1;
                if made == most_moves(due) {
                    miscount(disks, made);
                }
            };
            let mut out = Out::new(tower, slots, &count_surplus);
            self.0(disks.into(), tower.source(), tower.spare(), tower.target(), &mut out);
            assert_count(disks, due - out.free_slots.len() + surplus.into_inner());
        });
    }

    fn form(&self) -> Form {
        Form::Whole
    }

    fn raw_moves(&self, tower: Tower, listener: Listener<'_>) {
        // With no slots, every move goes to the listener.
        let mut out = Out::new(tower, &mut [], listener);
        self.0(tower.disks().into(), tower.source(), tower.spare(), tower.target(), &mut out);
    }
}

/// Where the function in a [`Whole`] puts its moves. It counts them all.
pub struct Out<'a> {
    free_slots: IterMut<'a, Move>,
    /// The function numbers its disks from 1. This is added if the tower starts at a larger disk.
    offset: u8,
    /// Takes the moves that come after the last slot was written.
    listener: Listener<'a>,
}

impl<'a> Out<'a> {
    #[inline]
    fn new(tower: Tower, slots: &'a mut [Move], listener: Listener<'a>) -> Self {
        Self { free_slots: slots.iter_mut(), offset: tower.smallest() - 1, listener }
    }

    /// Makes the next move. The smallest disk is 1.
    ///
    /// # Panics
    ///
    /// If the function has pushed so many that it seems never to stop.
    #[inline]
    pub fn push(&mut self, disk: u32, source: Peg, target: Peg) {
        // A number that is too large must not wrap round to the right one.
        let renumbered = u8::try_from(u64::from(disk) + u64::from(self.offset)).unwrap_or(u8::MAX);
        match self.free_slots.next() {
            Some(slot) => *slot = Move::new(renumbered, source, target),
            None => pass_on(self.listener, disk, source, target),
        }
    }
}

impl fmt::Debug for Out<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Out").field("free_slots", &self.free_slots.len()).finish_non_exhaustive()
    }
}

/// A right function never gets here while it fills a window, so this stays out of its loop.
#[cold]
#[inline(never)]
fn pass_on(listener: Listener<'_>, disk: u32, source: Peg, target: Peg) {
    listener(RawMove::new(disk, source, target));
}

/// The count of moves at which a function that has `due` to make seems never to stop, and is cut off.
#[inline]
pub fn most_moves(due: usize) -> usize {
    due.saturating_mul(16).saturating_add(1000)
}

/// Panics unless `made` is the number of moves that `disks` disks take.
#[inline]
pub(crate) fn assert_count(disks: u8, made: usize) {
    if made != (1 << disks) - 1 {
        miscount(disks, made);
    }
}

#[cold]
fn miscount(disks: u8, made: usize) -> ! {
    let due: usize = (1 << disks) - 1;
    let cause = if made < due {
        "it stops too soon"
    } else if made < most_moves(due) {
        "it makes too many"
    } else {
        "it had to be cut off, so look for a loop that never ends"
    };
    reject(&format!(
        "The function makes the wrong number of moves: {cause}.\n  \
         disks: {disks}\n  made:  {made}\n  due:   {due}"
    ));
}

/// The one place where a function's answer is refused. By this file's name, a report can tell that
/// from a panic in the function itself.
pub(crate) fn reject(reason: &str) -> ! {
    panic!("{reason}");
}
