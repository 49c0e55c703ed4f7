//! Tuning: the same formula, a row of 128 steps at a time.
//!
//! Write a step as `128 × row + offset`, with an offset from 1 to 128. Below 128 the offset holds
//! the lowest one-bit, so it alone decides the disk and the two places. The row only turns the ring,
//! by `128 × row mod 3`. The compiler can therefore work out the formula for each offset, once.
//! What is left to do is to read pegs off the turned ring, eight or sixteen moves to a register.
//!
//! Three rows turn the ring full circle. So in a long window the compiler reads off the pegs only
//! once, keeps the results in registers, and stores them row after row. Only a row's last move is
//! worked out each time. Unlike in `memo`, a slot is written, and never read.
#![expect(clippy::inline_always, reason = "each instruction set needs a copy of its own")]
#![expect(clippy::cast_possible_truncation, reason = "offsets and counts of zeros are at most 128")]

use hanoi_core::{Move, Peg, Solver, Window};
use multiversion::multiversion;

use crate::seek::{formula, ring};

const ROW_BITS: u32 = 7;
const ROW_STEPS: usize = 1 << ROW_BITS;

/// The formula's three results for each offset. They are `u16`, so that a lane is as wide as a move.
struct Columns {
    zeros: [u16; ROW_STEPS],
    from: [u16; ROW_STEPS],
    to: [u16; ROW_STEPS],
}

const COLUMNS: Columns = {
    let mut columns = Columns { zeros: [0; ROW_STEPS], from: [0; ROW_STEPS], to: [0; ROW_STEPS] };
    let mut lane = 0;
    while lane < ROW_STEPS {
        let (zeros, from, to) = formula(lane as u128 + 1);
        columns.zeros[lane] = zeros as u16;
        columns.from[lane] = from as u16;
        columns.to[lane] = to as u16;
        lane += 1;
    }
    columns
};

/// The binary strategy. It uses AVX2 if it finds, at run time, that the processor has it.
///
/// ```
/// use hanoi_core::Tower;
/// use hanoi_solver_binary::Binary;
///
/// let moves = Tower::new(3)?.solve(Binary)?;
/// assert!(moves.iter().map(|next| next.disk()).eq([1, 2, 1, 3, 1, 2, 1]));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Binary;

impl Solver for Binary {
    fn fill(&self, window: Window<'_>) {
        fill_in_widest_lanes(window);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn fill_in_widest_lanes(window: Window<'_>) {
    fill_rows(window);
}

/// Cuts the window into the rest of its first row, whole rows, and the start of one more.
#[inline(always)]
fn fill_rows(window: Window<'_>) {
    let tower = window.tower();
    let number = window.first() >> ROW_BITS;
    let skipped = window.first() as usize % ROW_STEPS;
    let mut row = Row { number, smallest: tower.smallest(), ring: ring(tower) };
    // Three rows turn the ring full circle.
    for _ in 0..number % 3 {
        row.turn();
    }

    let (head, rest) = window.split_at((ROW_STEPS - skipped) % ROW_STEPS);
    let (whole_rows, tail) = rest.into_moves().as_chunks_mut::<ROW_STEPS>();
    row.write_part(skipped, head.into_moves());
    // After three rows the ring stands as it did, so the compiler need not read it afresh.
    let (triples, last_rows) = whole_rows.as_chunks_mut::<3>();
    for [first, second, third] in triples {
        row.write(first);
        row.write(second);
        row.write(third);
    }
    for slots in last_rows {
        row.write(slots);
    }
    row.write_part(0, tail);
}

struct Row {
    number: u128,
    smallest: u8,
    /// The ring, turned so that the step before the row's first is at place 0.
    ring: [Peg; 3],
}

impl Row {
    /// Writes the row's steps, and becomes the next row.
    #[inline(always)]
    fn write(&mut self, slots: &mut [Move; ROW_STEPS]) {
        let Columns { zeros, from, to } = &COLUMNS;
        // The compiler can lift the choice of pegs out of the rows only if it unrolls this loop. With
        // registers of eight moves, as on Arm, a whole row is too long for that, and a quarter is not.
        for quarter in [0..32, 32..64, 64..96, 96..ROW_STEPS] {
            for lane in quarter {
                slots[lane] = self.make(zeros[lane] as u8, from[lane], to[lane]);
            }
        }
        // The last step is a multiple of 128, so its lowest one-bit lies in the next row's number.
        // The step itself is at place 0 of that row's ring, and its bit is 1 mod 3 if it has an
        // even number of zeros, and 2 mod 3 if odd.
        self.number += 1;
        self.turn();
        let zeros = (ROW_BITS + self.number.trailing_zeros()) as u8;
        let bit = 1 + u16::from(zeros % 2);
        slots[ROW_STEPS - 1] = self.make(zeros, 3 - bit, bit);
    }

    /// The same, but drops the first `skipped` steps, and any that do not fit in `slots`. Making
    /// the whole row in vector registers is quicker than making a part of it one move at a time.
    #[inline(always)]
    fn write_part(&mut self, skipped: usize, slots: &mut [Move]) {
        if !slots.is_empty() {
            let mut whole = [Move::default(); ROW_STEPS];
            self.write(&mut whole);
            slots.copy_from_slice(&whole[skipped..skipped + slots.len()]);
        }
    }

    /// Turns the ring by one row: 128 mod 3 is two places.
    #[inline(always)]
    fn turn(&mut self) {
        let [a, b, c] = self.ring;
        self.ring = [c, a, b];
    }

    #[inline(always)]
    fn make(&self, zeros: u8, from: u16, to: u16) -> Move {
        // Indexing would go lane by lane; these tests become blends of whole registers.
        let [a, b, c] = self.ring;
        let peg = |place: u16| {
            if place == 0 {
                a
            } else if place == 1 {
                b
            } else {
                c
            }
        };
        Move::new(self.smallest.wrapping_add(zeros), peg(from), peg(to))
    }
}

#[cfg(test)]
mod tests {
    use hanoi_core::Tower;
    use itertools::{Itertools, iproduct};

    use super::*;
    use crate::seek::move_at;

    /// What [`Binary`] runs on a processor without AVX2, so that it is tested on one that has it.
    struct WithoutAvx2;

    impl Solver for WithoutAvx2 {
        fn fill(&self, window: Window<'_>) {
            fill_rows(window);
        }
    }

    hanoi_conformance::suite!(without_avx2, WithoutAvx2);

    /// Checks the window in each instruction set.
    fn assert_formula(tower: Tower, first: u128, len: usize) {
        let expected = (first + 1..=first + len as u128).map(|step| move_at(tower, step));
        let expected = expected.collect_vec();
        for kernel in [&Binary as &dyn Solver, &WithoutAvx2] {
            let mut moves = vec![Move::default(); len];
            kernel.fill(Window::new(tower, first, &mut moves).unwrap());
            assert_eq!(moves, expected, "from index {first} of {tower:?}");
        }
    }

    #[test]
    fn the_kernel_is_the_formula_from_every_offset_to_every_other_at_each_turn_of_the_ring() {
        for (first, len) in iproduct!(0..3 * ROW_STEPS as u128, 0..=4 * ROW_STEPS) {
            assert_formula(Tower::new(11).unwrap(), first, len);
        }
    }

    #[test]
    fn the_kernel_is_the_formula_on_every_ring() {
        for pegs in Peg::all().permutations(3) {
            let tower = Tower::new(9).unwrap().with_pegs(pegs[0], pegs[1], pegs[2]).unwrap();
            assert_formula(tower, 0, 511);
        }
    }

    #[test]
    fn the_kernel_is_the_formula_for_every_disk_that_ends_a_row() {
        for (zeros, odd) in iproduct!(ROW_BITS..128, [1_u128, 3, 5]) {
            if let Some(step) = odd.checked_mul(1 << zeros) {
                assert_formula(Tower::new(128).unwrap(), step.saturating_sub(300), 600);
            }
        }
    }
}
