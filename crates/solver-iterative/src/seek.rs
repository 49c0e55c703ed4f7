//! Seeking: the plain loop as a value, whose stack can be rebuilt as it would stand at any index.

use hanoi_core::{Move, Tower};

/// What is left of a call once its first half is done.
pub(crate) struct Frame {
    pub(crate) largest: Move,
    pub(crate) after: Tower,
}

/// The moves still to come: those of the tower in hand, then each frame's, from the top down.
pub(crate) struct Walk {
    pub(crate) in_hand: Tower,
    pub(crate) stack: Vec<Frame>,
}

impl Walk {
    /// The walk of `tower` whose next move is the one at `index`, in O(disks).
    ///
    /// A call has a frame exactly when it has begun, and its own move has not been made yet: that
    /// is, when `index` lies in its first half or on its middle move.
    pub(crate) fn at(mut tower: Tower, mut index: u128) -> Self {
        let mut stack = Vec::with_capacity(tower.disks().into());
        while index > 0
            && let Some((before, largest, after)) = tower.split()
        {
            if index <= before.move_count() {
                stack.push(Frame { largest, after });
                tower = before;
            } else {
                index -= before.move_count() + 1;
                tower = after;
            }
        }
        Self { in_hand: tower, stack }
    }
}

impl Iterator for Walk {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        while let Some((before, largest, after)) = self.in_hand.split() {
            self.stack.push(Frame { largest, after });
            self.in_hand = before;
        }
        let Frame { largest, after } = self.stack.pop()?;
        self.in_hand = after;
        Some(largest)
    }
}
