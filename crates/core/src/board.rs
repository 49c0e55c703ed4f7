//! Real stacks of disks that enforce the rules.

use crate::{Error, MAX_DISKS, MAX_PEGS, Move, Peg};

/// A position: 3 to [`MAX_PEGS`] stacks, none with a larger disk on a smaller.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    stacks: Vec<Vec<u8>>,
}

/// The rule that a move breaks. Where it breaks several, the first one listed here is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The source or the target is not on the board.
    #[error("there is no such peg")]
    NoSuchPeg,
    /// The source is the target.
    #[error("a disk must move to another peg")]
    SamePeg,
    /// The source has no disk.
    #[error("there is no disk on that peg")]
    EmptyPeg,
    /// The disk named is not on top of the source.
    #[error("only the top disk of a peg may move")]
    WrongDisk,
    /// The disk would land on a smaller one.
    #[error("a larger disk may not go on a smaller")]
    LargerOnSmaller,
}

impl Violation {
    /// The rule's name in JSON, such as `larger-on-smaller`.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoSuchPeg => "no-such-peg",
            Self::SamePeg => "same-peg",
            Self::EmptyPeg => "empty-peg",
            Self::WrongDisk => "wrong-disk",
            Self::LargerOnSmaller => "larger-on-smaller",
        }
    }
}

impl Board {
    /// The position with these stacks, from left to right, each listed from bottom to top.
    ///
    /// # Errors
    ///
    /// Unless there are 3 to [`MAX_PEGS`] stacks that hold disks 1 to n once each, with no larger
    /// disk on a smaller.
    pub fn new(stacks: Vec<Vec<u8>>) -> Result<Self, Error> {
        if !(3..=MAX_PEGS).contains(&stacks.len()) {
            return Err(Error::PegCount(stacks.len()));
        }
        let mut disks = stacks.concat();
        disks.sort_unstable();
        for (expected, disk) in (1..).zip(disks) {
            if disk == 0 || disk > MAX_DISKS {
                return Err(Error::NoSuchDisk(disk.into()));
            }
            if disk < expected {
                return Err(Error::RepeatedDisk(disk));
            }
            if disk > expected {
                return Err(Error::MissingDisk(expected));
            }
        }
        let mut neighbours = stacks.iter().flat_map(|stack| stack.windows(2));
        match neighbours.find(|pair| pair[0] < pair[1]) {
            Some(pair) => Err(Error::LargerOnSmaller { larger: pair[1], smaller: pair[0] }),
            None => Ok(Self { stacks }),
        }
    }

    /// A board of `pegs` pegs with disks 1 to `disks` all on `peg`.
    ///
    /// # Errors
    ///
    /// If there are too many disks, too few or too many pegs, or `peg` is not among them.
    pub fn stacked(disks: u8, pegs: usize, peg: Peg) -> Result<Self, Error> {
        if pegs > MAX_PEGS {
            return Err(Error::PegCount(pegs));
        }
        let mut stacks = vec![Vec::new(); pegs];
        let index = peg.index();
        let stack = stacks.get_mut(index).ok_or(Error::NoSuchPeg { index, pegs })?;
        stack.extend((1..=disks).rev());
        Self::new(stacks)
    }

    /// How many pegs the board has.
    pub fn pegs(&self) -> usize {
        self.stacks.len()
    }

    /// How many disks the board has.
    #[expect(clippy::cast_possible_truncation, reason = "a board has at most 128 disks")]
    pub fn disks(&self) -> u8 {
        self.stacks().map(<[u8]>::len).sum::<usize>() as u8
    }

    /// The disks on `peg`, from bottom to top. A peg that is not on the board has none.
    #[inline]
    pub fn stack(&self, peg: Peg) -> &[u8] {
        self.stacks.get(peg.index()).map_or(&[], Vec::as_slice)
    }

    /// Every peg's disks, from left to right.
    pub fn stacks(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.stacks.iter().map(Vec::as_slice)
    }

    /// The peg that holds `disk`, if the board has that disk.
    pub fn peg_of(&self, disk: u8) -> Option<Peg> {
        Peg::all().find(|&peg| self.stack(peg).contains(&disk))
    }

    /// The peg that holds every disk, if there are disks and they are all on one peg.
    pub fn stacked_on(&self) -> Option<Peg> {
        let mut used = Peg::all().filter(|&peg| !self.stack(peg).is_empty());
        let first = used.next()?;
        used.next().is_none().then_some(first)
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If the move breaks a rule. The board is then unchanged.
    #[inline]
    pub fn apply(&mut self, next: Move) -> Result<(), Violation> {
        let (source, target) = (next.source().index(), next.target().index());
        if source.max(target) >= self.stacks.len() {
            return Err(Violation::NoSuchPeg);
        }
        if source == target {
            return Err(Violation::SamePeg);
        }
        let &disk = self.stacks[source].last().ok_or(Violation::EmptyPeg)?;
        if disk != next.disk() {
            return Err(Violation::WrongDisk);
        }
        if self.stacks[target].last().is_some_and(|&top| top < disk) {
            return Err(Violation::LargerOnSmaller);
        }
        self.stacks[source].pop();
        self.stacks[target].push(disk);
        Ok(())
    }
}
