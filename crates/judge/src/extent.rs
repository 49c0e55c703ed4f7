//! What all the moves, legal or not, say about the number of disks.
#![expect(clippy::inline_always, reason = "passing each move through memory doubles the time")]

use hanoi_core::{MAX_DISKS, Peg};
use hanoi_reader::Attempt;

#[derive(Clone, Debug, Default)]
pub(crate) struct Extent {
    pub(crate) moves: u64,
    /// 0 if no move names its disk.
    pub(crate) largest_named: u8,
    pub(crate) largest_moved: u8,
    /// How many disks are off the source now.
    lifted: u64,
    /// The most that ever were.
    pub(crate) most_lifted: u64,
    /// The line on which that passed the limit.
    pub(crate) line_past_limit: Option<u64>,
}

impl Extent {
    /// Takes in the move on `line`, in a puzzle whose tower starts on `source`.
    #[inline(always)]
    pub(crate) fn widen(&mut self, attempt: Attempt, source: Option<Peg>, line: u64) {
        self.moves += 1;
        // Where disks are named, their numbers tell more than the lifts do.
        if let Some(named @ 1..) = attempt.disk {
            self.largest_named = self.largest_named.max(named);
            return;
        }
        self.lifted += u64::from(attempt.source == source);
        if self.lifted > self.most_lifted {
            self.most_lifted = self.lifted;
            if self.lifted > MAX_DISKS.into() {
                self.line_past_limit.get_or_insert(line);
            }
        }
        self.lifted = self.lifted.saturating_sub(u64::from(attempt.target == source));
    }
}
