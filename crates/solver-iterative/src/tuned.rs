//! Tuning: the five smallest disks get no frames.
//!
//! All but one move in 32 belong to a tower of five disks. Writing those out leaves one push and
//! one pop for every 32 moves. The recursive strategy unrolls just as many levels.

use hanoi_core::{Move, Solver, Tower, Window};

use crate::{Frame, Walk};

const LEAF_DISKS: u8 = 5;

/// The iterative strategy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Iterative;

impl Solver for Iterative {
    fn fill(&self, window: Window<'_>) {
        let mut walk = Walk::at(window.tower(), window.first());
        let mut moves = window.into_moves();
        // The plain walk runs until it has a tall enough tower in hand: at most 32 moves.
        while walk.in_hand.disks() < LEAF_DISKS {
            let Some((slot, next)) = moves.split_off_first_mut().zip(walk.next()) else { return };
            *slot = next;
        }
        // With a move still to come after a leaf, the stack cannot be empty.
        let (runs, rest) = moves.as_chunks_mut::<{ 1 << LEAF_DISKS }>();
        let Walk { mut in_hand, mut stack } = walk;
        for [leaf @ .., last] in runs {
            while let Some((before, largest, after)) =
                in_hand.split().filter(|_| in_hand.disks() > LEAF_DISKS)
            {
                stack.push(Frame { largest, after });
                in_hand = before;
            }
            five_disks(in_hand, leaf);
            let Some(Frame { largest, after }) = stack.pop() else { return };
            (*last, in_hand) = (largest, after);
        }
        for (slot, next) in rest.iter_mut().zip(Walk { in_hand, stack }) {
            *slot = next;
        }
    }
}

#[inline]
fn five_disks(tower: Tower, leaf: &mut [Move; 31]) {
    let Some((before, largest, after)) = tower.split() else { return };
    leaf[..15].copy_from_slice(&four_disks(before));
    leaf[15] = largest;
    leaf[16..].copy_from_slice(&four_disks(after));
}

#[inline]
fn four_disks(tower: Tower) -> [Move; 15] {
    let (source, spare, target) = (tower.source(), tower.spare(), tower.target());
    let [one, two, three, four] = [0, 1, 2, 3].map(|rank| tower.smallest() + rank);
    [
        Move::new(one, source, spare),
        Move::new(two, source, target),
        Move::new(one, spare, target),
        Move::new(three, source, spare),
        Move::new(one, target, source),
        Move::new(two, target, spare),
        Move::new(one, source, spare),
        Move::new(four, source, target),
        Move::new(one, spare, target),
        Move::new(two, spare, source),
        Move::new(one, target, source),
        Move::new(three, spare, target),
        Move::new(one, source, spare),
        Move::new(two, source, target),
        Move::new(one, spare, target),
    ]
}

#[cfg(test)]
mod iterative {
    use hanoi_core::Peg;
    use itertools::Itertools;

    use super::*;
    use crate::Plain;

    #[test]
    fn the_unrolled_leaf_is_the_plain_algorithm_on_every_tower_of_five_disks() {
        for pegs in Peg::all().permutations(3) {
            let lowest = Tower::new(5).unwrap().with_pegs(pegs[0], pegs[1], pegs[2]).unwrap();
            for tower in (1..=124).map(|smallest| lowest.starting_at(smallest).unwrap()) {
                let mut leaf = [Move::default(); 31];
                five_disks(tower, &mut leaf);
                assert_eq!(leaf[..], tower.solve(Plain).unwrap(), "{tower:?}");
            }
        }
    }
}
