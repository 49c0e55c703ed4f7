//! How the numbers in a list name its disks.

use hanoi_core::MAX_DISKS;

/// Up or down from the smallest disk's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbering {
    Up(u32),
    Down(u32),
}

impl Numbering {
    /// Up from 1, or from 0 if that is among the first `numbers`. If `rise` is given, it says which
    /// way they go from the first.
    pub(super) fn new(numbers: &[u32], rise: Option<bool>) -> Self {
        match (rise, numbers.first()) {
            (Some(true), Some(&first)) => Self::Up(first),
            (Some(false), Some(&first)) => Self::Down(first),
            (None, Some(&first)) if first != 1 && numbers.contains(&0) => Self::Up(0),
            _ => Self::Up(1),
        }
    }

    /// The disk that `number` names, counting from 1, unless it is past the limit.
    #[inline]
    pub(crate) fn disk(self, number: u32) -> Option<u8> {
        let disk = match self {
            Self::Up(smallest) => number.saturating_add(1).saturating_sub(smallest),
            Self::Down(smallest) => smallest.saturating_add(1).saturating_sub(number),
        };
        u8::try_from(disk).ok().filter(|&disk| disk <= MAX_DISKS)
    }
}
