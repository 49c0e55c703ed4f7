//! Tuning: copy only from what is still in the fastest cache, and look it up without hashing.
//!
//! A copy of a tall tower reads slow memory as well as writing it. Splitting tall towers instead
//! makes every copy read the same few kilobytes, so only the writing is left to pay for.

use hanoi_core::{Move, Solver, Tower, Window};

use crate::{Slots, seek};

/// The tallest tower that is copied. The three towers of this height take 24 KiB together.
pub(crate) const COPIED_DISKS: usize = 12;

/// The memoised strategy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memo;

impl Solver for Memo {
    fn fill(&self, window: Window<'_>) {
        let mut table = Table::default();
        seek::fill(window, |tower, slots, moves| table.solve(tower, slots, moves));
    }
}

/// The first slot of each solved sub-tower, by its height and then by its source.
#[derive(Default)]
pub(crate) struct Table([[Option<usize>; 3]; COPIED_DISKS + 1]);

impl Table {
    fn solve(&mut self, tower: Tower, slots: Slots, moves: &mut [Move]) {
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
        let entry = &mut self.0.get_mut(usize::from(tower.disks()))?[rank];
        let solved = *entry;
        entry.get_or_insert(start);
        solved
    }
}
