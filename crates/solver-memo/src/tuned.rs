//! Tuning: copy only from what is still in the fastest cache, and look it up without hashing.
//!
//! A copy of a tall tower reads slow memory as well as writing it. Splitting tall towers instead
//! makes every copy read the same few kilobytes, so only the writing is left to pay for. Forgetting
//! a tower cannot make a move wrong, and costs only a few more calls for each copy.

use hanoi_core::{Move, Solver, Tower, Window};

use crate::{Slots, seek};

/// The tallest tower that is copied. The three towers of this height take 12 KiB together. One disk
/// more would nearly fill a 32 KiB cache, and the writes would then often push them out of it.
const COPIED_DISKS: usize = 11;

/// The memoised strategy.
///
/// ```
/// use hanoi_core::Tower;
/// use hanoi_solver_memo::Memo;
///
/// let moves = Tower::new(3)?.solve(Memo)?;
/// assert!(moves.iter().map(|next| next.disk()).eq([1, 2, 1, 3, 1, 2, 1]));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Memo;

impl Solver for Memo {
    fn fill(&self, window: Window<'_>) {
        let mut table = Table::default();
        seek::fill(window, |tower, slots, moves| table.solve(tower, slots, moves));
    }
}

/// The first slot of each solved sub-tower, by its height and then by its source.
///
/// An entry is that slot plus one, or 0 for "not solved yet". An `Option` would double the size of
/// the table, and clearing the table is most of the cost of a small tower.
#[derive(Default)]
pub(crate) struct Table([[usize; 3]; COPIED_DISKS + 1]);

impl Table {
    #[inline]
    fn solve(&mut self, tower: Tower, slots: Slots, moves: &mut [Move]) {
        let smallest = tower.smallest();
        let (source, spare, target) = (tower.source(), tower.spare(), tower.target());
        match tower.disks() {
            // Making three moves is quicker than looking them up.
            2 => moves[slots].copy_from_slice(&[
                Move::new(smallest, source, spare),
                Move::new(smallest + 1, source, target),
                Move::new(smallest, spare, target),
            ]),
            _ => self.copy_or_split(tower, slots, moves),
        }
    }

    fn copy_or_split(&mut self, tower: Tower, slots: Slots, moves: &mut [Move]) {
        let Some((before, largest, after)) = tower.split() else { return };
        if let Some(start) = self.recall_or_note(tower, slots.start) {
            return moves.copy_within(start..start + slots.len(), slots.start);
        }
        let middle = slots.start.midpoint(slots.end);
        self.solve(before, slots.start..middle, moves);
        moves[middle] = largest;
        self.solve(after, middle + 1..slots.end, moves);
    }

    /// The slot to copy `tower` from. If there is none, notes that it is being solved at `start`.
    ///
    /// Noting it early is safe: until it is finished, only lower towers are asked for.
    pub(crate) fn recall_or_note(&mut self, tower: Tower, start: usize) -> Option<usize> {
        // Sub-towers of one height differ only by a rotation of their pegs, so the source's rank
        // among the three tells them apart.
        let others = [tower.spare(), tower.target()];
        let rank = others.into_iter().filter(|&peg| peg < tower.source()).count();
        // A tower that is too tall to copy has no row.
        let row = self.0.get_mut(usize::from(tower.disks()))?;
        let entry = &mut row[rank];
        let solved = entry.checked_sub(1);
        *entry = solved.unwrap_or(start) + 1;
        solved
    }
}
