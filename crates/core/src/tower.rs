//! A tower: the task that every solver solves.

use std::cmp::Ordering;
use std::ops::Range;

use crate::{Board, Error, MAX_DISKS, Move, Peg};

/// A run of consecutive disks, to be carried from a source to a target with one spare peg.
///
/// A tower need not start at disk 1, because a plan may move the larger disks alone. It may be
/// empty. Its disks always lie within 1 to [`MAX_DISKS`], and its three pegs always differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tower {
    smallest: u8,
    disks: u8,
    source: Peg,
    spare: Peg,
    target: Peg,
}

impl Tower {
    /// The usual puzzle: disks 1 to `disks`, from the first peg to the third.
    ///
    /// # Errors
    ///
    /// If `disks` is more than [`MAX_DISKS`].
    pub fn new(disks: u8) -> Result<Self, Error> {
        if disks > MAX_DISKS {
            return Err(Error::NoSuchDisk(disks.into()));
        }
        Ok(Self { smallest: 1, disks, source: Peg::FIRST, spare: Peg::SECOND, target: Peg::THIRD })
    }

    /// The same disks on other pegs.
    ///
    /// # Errors
    ///
    /// If the three pegs are not all different.
    pub fn with_pegs(self, source: Peg, spare: Peg, target: Peg) -> Result<Self, Error> {
        if source == spare || spare == target || target == source {
            return Err(Error::RepeatedPeg);
        }
        Ok(Self { source, spare, target, ..self })
    }

    /// As many disks on the same pegs, numbered up from `smallest`.
    ///
    /// # Errors
    ///
    /// If a disk would fall outside 1 to [`MAX_DISKS`].
    pub fn starting_at(self, smallest: u8) -> Result<Self, Error> {
        if smallest == 0 {
            return Err(Error::NoSuchDisk(0));
        }
        let largest = u32::from(smallest) + u32::from(self.disks) - 1;
        if largest > u32::from(MAX_DISKS) {
            return Err(Error::NoSuchDisk(largest));
        }
        Ok(Self { smallest, ..self })
    }

    /// How many disks the tower has.
    #[inline]
    pub const fn disks(self) -> u8 {
        self.disks
    }

    /// The number of the disk on top.
    #[inline]
    pub const fn smallest(self) -> u8 {
        self.smallest
    }

    /// The numbers of the disks, from the top down.
    #[inline]
    pub const fn disk_numbers(self) -> Range<u8> {
        self.smallest..self.smallest + self.disks
    }

    /// The peg that the tower starts on.
    #[inline]
    pub const fn source(self) -> Peg {
        self.source
    }

    /// The peg that holds disks on the way.
    #[inline]
    pub const fn spare(self) -> Peg {
        self.spare
    }

    /// The peg that the tower ends on.
    #[inline]
    pub const fn target(self) -> Peg {
        self.target
    }

    /// The length of the shortest solution: 2ⁿ − 1, which is n ones in binary.
    #[inline]
    pub fn move_count(self) -> u128 {
        u128::MAX.unbounded_shr(u128::BITS - u32::from(self.disks))
    }

    /// The three parts of the solution, in order: the smaller disks go to the spare, the largest
    /// disk goes to the target, and the smaller disks follow it. `None` for an empty tower.
    #[inline]
    pub fn split(self) -> Option<(Self, Move, Self)> {
        let Self { smallest, source, spare, target, .. } = self;
        let disks = self.disks.checked_sub(1)?;
        Some((
            Self { smallest, disks, source, spare: target, target: spare },
            Move::new(smallest + disks, source, target),
            Self { smallest, disks, source: spare, spare: source, target },
        ))
    }

    /// Where the tower's disks are after `step` moves of its solution, in O(disks).
    ///
    /// The board has three pegs, or as many as it takes to reach the tower's rightmost.
    ///
    /// # Errors
    ///
    /// If `step` is more than [`move_count`](Self::move_count), or the tower lacks disk 1, which
    /// every board has. [`starting_at(1)`](Self::starting_at) renumbers such a tower.
    pub fn position_after(self, mut step: u128) -> Result<Board, Error> {
        if step > self.move_count() {
            return Err(Error::PastTheEnd(self.move_count()));
        }
        let rightmost = self.source.max(self.spare).max(self.target);
        let mut stacks = vec![Vec::new(); rightmost.index() + 1];
        let mut tower = self;
        while let Some((before, largest, after)) = tower.split() {
            if step <= before.move_count() {
                stacks[largest.source().index()].push(largest.disk());
                tower = before;
            } else {
                stacks[largest.target().index()].push(largest.disk());
                step -= before.move_count() + 1;
                tower = after;
            }
        }
        Board::new(stacks)
    }

    /// The move made at `step`, counting from 1, in O(disks). `None` at step 0 and past the end.
    pub fn move_at(self, step: u128) -> Option<Move> {
        let (before, largest, after) = self.split()?;
        let middle = before.move_count() + 1;
        match step.cmp(&middle) {
            Ordering::Less => before.move_at(step),
            Ordering::Equal => Some(largest),
            Ordering::Greater => after.move_at(step - middle),
        }
    }

    /// The step after which the tower's disks stand as in `position`, in O(disks). This undoes
    /// [`position_after`](Self::position_after).
    ///
    /// It is the binary counter read backwards. From the largest disk down, each gives one bit of
    /// the step: 0 if it is still on its source, and 1 if it is on its target.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfPlace`], with the largest disk that is on neither.
    pub fn locate(self, position: &Board) -> Result<u128, Error> {
        let mut peg_of = [None; MAX_DISKS as usize + 1];
        for (peg, stack) in Peg::all().zip(position.stacks()) {
            for &disk in stack {
                peg_of[usize::from(disk)] = Some(peg);
            }
        }
        let mut tower = self;
        let mut step = 0;
        while let Some((before, largest, after)) = tower.split() {
            let peg = peg_of[usize::from(largest.disk())];
            if peg == Some(largest.source()) {
                step *= 2;
                tower = before;
            } else if peg == Some(largest.target()) {
                step = 2 * step + 1;
                tower = after;
            } else {
                return Err(Error::OutOfPlace(largest.disk()));
            }
        }
        Ok(step)
    }
}
