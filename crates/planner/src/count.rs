//! Exact counts of moves, however large.

use std::fmt;

use num_bigint::BigUint;

/// A number of moves. It prints in full: 301,030 digits for a million disks on three pegs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

impl Count {
    /// The Frame–Stewart count for a whole tower, in closed form.
    ///
    /// Each further disk adds a power of two. With s = pegs − 3, the power 2ᵗ is added C(t + s, s)
    /// times before 2ᵗ⁺¹ takes over. On four pegs that is 1, 2, 2, 4, 4, 4, 8, …, so a million
    /// disks need only 1,414 terms.
    pub(crate) fn of_tower(disks: u32, pegs: usize) -> Self {
        if pegs == 3 {
            return Self((BigUint::from(1_u8) << disks) - 1_u8);
        }
        let extra_pegs = pegs as u64 - 3;
        let mut sum = BigUint::ZERO;
        let mut disks_left = u64::from(disks);
        let mut exponent = 0_u64;
        let mut times = 1_u64;
        while disks_left > 0 {
            sum += BigUint::from(times.min(disks_left)) << exponent;
            disks_left = disks_left.saturating_sub(times);
            exponent += 1;
            times = times * (exponent + extra_pegs) / exponent;
        }
        Self(sum)
    }
}

impl From<u128> for Count {
    fn from(count: u128) -> Self {
        Self(count.into())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
