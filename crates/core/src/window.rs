//! A window: the part of a solution that a solver is asked to write.

use crate::{Error, Move, Tower};

/// A run of consecutive moves of one tower's solution, and the slots to write them to.
///
/// A window never reaches past the last move. That is checked once, in [`Window::new`], and
/// splitting keeps it true, so solvers have no error paths.
#[derive(Debug)]
pub struct Window<'a> {
    tower: Tower,
    first: u128,
    moves: &'a mut [Move],
}

impl<'a> Window<'a> {
    /// The window of `tower` that starts at index `first` and is as long as `moves`.
    ///
    /// # Errors
    ///
    /// If it would reach past the last move.
    #[inline]
    pub fn new(tower: Tower, first: u128, moves: &'a mut [Move]) -> Result<Self, Error> {
        match first.checked_add(moves.len() as u128) {
            Some(end) if end <= tower.move_count() => Ok(Self { tower, first, moves }),
            _ => Err(Error::PastTheEnd(tower.move_count())),
        }
    }

    /// The longest window of `tower` that starts at index `first` and fits in `moves`.
    #[inline]
    pub fn clipped(tower: Tower, first: u128, moves: &'a mut [Move]) -> Self {
        let first = first.min(tower.move_count());
        let len = at_most(tower.move_count() - first, moves.len());
        Self { tower, first, moves: &mut moves[..len] }
    }

    /// The tower whose moves these are.
    #[inline]
    pub fn tower(&self) -> Tower {
        self.tower
    }

    /// The index of the window's first move in the tower's solution, counting from 0.
    #[inline]
    pub fn first(&self) -> u128 {
        self.first
    }

    /// How many moves the window holds.
    #[inline]
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether the window holds no moves.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The slots to write.
    #[inline]
    pub fn into_moves(self) -> &'a mut [Move] {
        self.moves
    }

    /// The first `len` moves (or all, if there are fewer) and the rest, as two windows.
    #[inline]
    pub fn split_at(self, len: usize) -> (Self, Self) {
        let Self { tower, first, moves } = self;
        let (head, tail) = moves.split_at_mut(len.min(moves.len()));
        let tail = Self { tower, first: first + head.len() as u128, moves: tail };
        (Self { tower, first, moves: head }, tail)
    }

    /// Cuts the window as [`Tower::split`] cuts its tower: a window of the first sub-tower, the
    /// largest disk's slot and move if they lie inside, and a window of the second sub-tower.
    /// Either of the two may be empty. `None` for an empty window.
    #[inline]
    #[expect(clippy::type_complexity, reason = "the tuple mirrors that of `Tower::split`")]
    pub fn split(self) -> Option<(Self, Option<(&'a mut Move, Move)>, Self)> {
        let (before, largest, after) = self.tower.split().filter(|_| !self.is_empty())?;
        let Self { first, moves, .. } = self;
        // The largest disk's move has this index.
        let middle = before.move_count();

        let head_len = at_most(middle.saturating_sub(first), moves.len());
        let (head, rest) = moves.split_at_mut(head_len);
        // That move gets the next slot, if there is one, unless the window starts after it.
        let middle_len = usize::from(first <= middle).min(rest.len());
        let (slot, tail) = rest.split_at_mut(middle_len);
        Some((
            Self { tower: before, first: first.min(middle), moves: head },
            slot.first_mut().map(|slot| (slot, largest)),
            Self { tower: after, first: first.saturating_sub(middle + 1), moves: tail },
        ))
    }

    /// Fills the window with a function that can only solve whole towers. It hands `solve` each
    /// sub-tower that lies inside the window, with its slots, and writes the moves between them.
    ///
    /// There are at most two such towers of each height, and none is empty.
    #[inline]
    pub fn fill_by_towers(self, solve: impl Fn(Tower, &mut [Move]) + Copy) {
        if !self.is_empty() && self.len() as u128 == self.tower.move_count() {
            solve(self.tower, self.moves);
        } else if let Some((before, middle, after)) = self.split() {
            before.fill_by_towers(solve);
            if let Some((slot, largest)) = middle {
                *slot = largest;
            }
            after.fill_by_towers(solve);
        }
    }
}

/// The smaller of a count of moves and a count of slots.
#[inline]
pub(crate) fn at_most(moves: u128, slots: usize) -> usize {
    usize::try_from(moves).map_or(slots, |moves| moves.min(slots))
}
