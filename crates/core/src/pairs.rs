//! A solver made from one function that returns pairs of pegs.

use crate::whole::{assert_count, most_moves, reject};
use crate::{Form, Listener, Move, RawMove, Solver, Tower, Window};

/// Makes a [`Solver`] of the function that the online judges ask for.
///
/// The function is given a number of disks, never 0, and carries them from peg 1 to peg 3. It
/// returns anything that can be iterated over, with a [`Pair`] for each move. `Pairs` renames the
/// pegs, works out the disks, and seeks as [`Whole`](crate::Whole) does.
///
/// ```
/// use hanoi_core::{Pairs, Tower};
///
/// fn carry(disks: u32, from: u8, spare: u8, to: u8) -> Vec<(u8, u8)> {
///     if disks == 0 {
///         return Vec::new();
///     }
///     let before = carry(disks - 1, from, to, spare);
///     let after = carry(disks - 1, spare, from, to);
///     [before, vec![(from, to)], after].concat()
/// }
///
/// let moves = Tower::new(3)?.solve(Pairs(|disks| carry(disks, 1, 2, 3)))?;
/// assert_eq!(moves[3].to_string(), "Move disk 3 from peg 1 to peg 3");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
///
/// # Panics
///
/// Solving panics unless the function returns exactly 2ⁿ − 1 pairs, all of the pegs 1, 2 and 3. An
/// iterator that never ends is cut off after 16 times that many plus 1,000.
#[derive(Clone, Copy, Debug)]
pub struct Pairs<F: Fn(u32) -> I, I>(pub F);

impl<F, I> Solver for Pairs<F, I>
where
    F: Fn(u32) -> I + Send + Sync,
    I: IntoIterator<Item: Pair>,
{
    fn fill(&self, window: Window<'_>) {
        window.fill_by_towers(|tower, slots| {
            let mut pairs = self.0(tower.disks().into()).into_iter().fuse();
            let written = write(tower, &mut pairs, slots);
            let surplus = pairs.take(most_moves(slots.len()) - written).count();
            assert_count(tower.disks(), written + surplus);
        });
    }

    fn form(&self) -> Form {
        Form::Pairs
    }

    fn raw_moves(&self, tower: Tower, listener: Listener<'_>) {
        for pair in self.0(tower.disks().into()) {
            let [from, to] = pair.pegs();
            listener(RawMove { disk: None, from, to });
        }
    }
}

/// Pairs are taken a block at a time, so that each pass over them is a loop that can be vectorised.
const BLOCK: usize = 512;

/// The [`rank`] of each step of a block. Only that of the last step differs from block to block.
const RANKS: [u8; BLOCK] = {
    let mut ranks = [0; BLOCK];
    let mut index = 0;
    while index < BLOCK {
        ranks[index] = rank(index + 1);
        index += 1;
    }
    ranks
};

/// How many places below the top of the tower lies the disk that moves at `step`.
///
/// That holds in the shortest solution. So no board is kept: if the pegs are right, the disks are.
#[expect(clippy::cast_possible_truncation, reason = "a step has at most 64 bits")]
const fn rank(step: usize) -> u8 {
    step.trailing_zeros() as u8
}

/// Writes `pairs` to `slots` as moves of `tower`, until either runs out, and returns how many.
fn write(tower: Tower, pairs: &mut impl Iterator<Item: Pair>, slots: &mut [Move]) -> usize {
    let mut buffer = [[0; 2]; BLOCK];
    let mut written = 0;
    for block in slots.chunks_mut(BLOCK) {
        let mut taken = 0;
        for (place, pair) in buffer[..block.len()].iter_mut().zip(&mut *pairs) {
            // A number that is too large must not wrap round to a peg.
            *place = pair.pegs().map(|number| u8::try_from(number).unwrap_or(0));
            taken += 1;
        }
        write_block(tower, written, &buffer[..taken], block);
        written += taken;
    }
    written
}

/// Writes one block of `pairs`, which has `before` moves before it.
fn write_block(tower: Tower, before: usize, pairs: &[[u8; 2]], slots: &mut [Move]) {
    let is_peg = |number: &u8| (1..=3).contains(number);
    // Unlike `all`, this does not stop early, so it tests many numbers at once.
    if !pairs.as_flattened().iter().fold(true, |so_far, number| so_far & is_peg(number)) {
        let step = before + pairs.iter().take_while(|pair| pair.iter().all(is_peg)).count() + 1;
        reject(&format!("Step {step} has a peg that is not 1, 2 or 3."));
    }

    let rename = |number: u16| match number {
        1 => tower.source(),
        2 => tower.spare(),
        _ => tower.target(),
    };
    let to_move = |pair: [u8; 2], rank: u8| {
        // Read as one number, a pair takes one lane of a vector, as a move does.
        let both = u16::from_le_bytes(pair);
        Move::new(tower.smallest() + rank, rename(both % 256), rename(both / 256))
    };
    for ((slot, &pair), &rank) in slots.iter_mut().zip(pairs).zip(&RANKS) {
        *slot = to_move(pair, rank);
    }
    if let Some(&last) = pairs.get(BLOCK - 1) {
        slots[BLOCK - 1] = to_move(last, rank(before + BLOCK));
    }
}

/// A move as two pegs: `(from, to)` or `[from, to]`, of any integer type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a pair of pegs",
    note = "give each move as `(from, to)` or `[from, to]`, with the integers 1, 2 and 3 as pegs"
)]
pub trait Pair {
    /// The numbers of the two pegs.
    fn pegs(&self) -> [i128; 2];
}

impl<T: Copy + TryInto<i128>> Pair for [T; 2] {
    fn pegs(&self) -> [i128; 2] {
        self.map(number)
    }
}

impl<T: Copy + TryInto<i128>, U: Copy + TryInto<i128>> Pair for (T, U) {
    fn pegs(&self) -> [i128; 2] {
        [number(self.0), number(self.1)]
    }
}

impl<P: Pair> Pair for &P {
    fn pegs(&self) -> [i128; 2] {
        (**self).pegs()
    }
}

/// Only the upper half of `u128` does not fit, and none of that is a peg.
fn number(peg: impl TryInto<i128>) -> i128 {
    peg.try_into().unwrap_or(i128::MAX)
}
