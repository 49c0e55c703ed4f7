//! Tuning: the five smallest disks get no frames.
//!
//! All but one move in 32 belong to a tower of five disks. Writing those out leaves one push and
//! one pop for every 32 moves. The recursive strategy unrolls just as many levels.
#![expect(clippy::inline_always, reason = "a leaf must compile to a straight run of stores")]

use hanoi_core::{Move, Solver, Tower, Window};

use crate::seek::{Frame, Walk};

const LEAF_DISKS: u8 = 5;

/// The iterative strategy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Iterative;

impl Solver for Iterative {
    fn fill(&self, window: Window<'_>) {
        let (tower, first, moves) = (window.tower(), window.first(), window.into_moves());
        // A whole tower this small needs no stack, which would cost more than its moves.
        match (tower.disks(), moves.len()) {
            (3, 7) => three_disks(tower, moves),
            (4, 15) => four_disks(tower, moves),
            (5, 31) => five_disks(tower, moves),
            _ => walk_by_leaves(Walk::at(tower, first), moves),
        }
    }
}

fn walk_by_leaves(mut walk: Walk, mut moves: &mut [Move]) {
    // The plain walk runs until it has a tall enough tower in hand: at most 32 moves.
    while walk.in_hand.disks() < LEAF_DISKS {
        let Some((slot, next)) = moves.split_off_first_mut().zip(walk.next()) else { return };
        *slot = next;
    }
    let Walk { mut in_hand, mut stack } = walk;
    while moves.len() >= 31 {
        let (leaf, rest) = moves.split_at_mut(31);
        while let Some((before, largest, after)) =
            in_hand.split().filter(|_| in_hand.disks() > LEAF_DISKS)
        {
            stack.push(Frame { largest, after });
            in_hand = before;
        }
        five_disks(in_hand, leaf);
        let Some(((slot, rest), frame)) = rest.split_first_mut().zip(stack.pop()) else { return };
        (*slot, in_hand, moves) = (frame.largest, frame.after, rest);
    }
    for (slot, next) in moves.iter_mut().zip(Walk { in_hand, stack }) {
        *slot = next;
    }
}

#[inline(always)]
fn five_disks(tower: Tower, leaf: &mut [Move]) {
    let Some((before, largest, after)) = tower.split() else { return };
    four_disks(before, &mut leaf[..15]);
    leaf[15] = largest;
    four_disks(after, &mut leaf[16..]);
}

#[inline(always)]
fn four_disks(tower: Tower, leaf: &mut [Move]) {
    let Some((before, largest, after)) = tower.split() else { return };
    three_disks(before, &mut leaf[..7]);
    leaf[7] = largest;
    three_disks(after, &mut leaf[8..]);
}

#[inline(always)]
fn three_disks(tower: Tower, leaf: &mut [Move]) {
    let (source, spare, target) = (tower.source(), tower.spare(), tower.target());
    let [one, two, three] = [0, 1, 2].map(|rank| tower.smallest() + rank);
    leaf.copy_from_slice(&[
        Move::new(one, source, target),
        Move::new(two, source, spare),
        Move::new(one, target, spare),
        Move::new(three, source, target),
        Move::new(one, spare, source),
        Move::new(two, spare, target),
        Move::new(one, source, target),
    ]);
}
