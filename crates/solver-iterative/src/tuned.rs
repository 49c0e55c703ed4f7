//! Tuning: the five smallest disks get no frames.
//!
//! All but one move in 32 belong to a tower of five disks. Writing those out leaves one push and
//! one pop for every 32 moves. The recursive strategy unrolls just as many levels.
#![expect(clippy::inline_always, reason = "a leaf must compile to a straight run of stores")]

use hanoi_core::{Move, Solver, Tower, Window};

use crate::seek::{Frame, Walk};

/// A *leaf* is a tower of this many disks, whose moves are written out without the stack.
const LEAF_DISKS: u8 = 5;
const LEAF_MOVES: usize = 31;

/// The iterative strategy.
///
/// ```
/// use hanoi_core::Tower;
/// use hanoi_solver_iterative::Iterative;
///
/// let moves = Tower::new(3)?.solve(Iterative)?;
/// assert!(moves.iter().map(|next| next.disk()).eq([1, 2, 1, 3, 1, 2, 1]));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Iterative;

impl Solver for Iterative {
    fn fill(&self, window: Window<'_>) {
        let tower = window.tower();
        let first = window.first();
        let moves = window.into_moves();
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
    // The plain walk runs until it has a leaf or more in hand, which takes at most 32 moves.
    while walk.in_hand.disks() < LEAF_DISKS {
        let Some(slot) = moves.split_off_first_mut() else { return };
        let Some(next) = walk.next() else { return };
        *slot = next;
    }

    // From there on, the solution is a leaf, one move of a larger disk, a leaf, and so on.
    let Walk { mut in_hand, mut stack } = walk;
    while moves.len() >= LEAF_MOVES {
        let (leaf, rest) = moves.split_at_mut(LEAF_MOVES);
        while in_hand.disks() > LEAF_DISKS
            && let Some((before, largest, after)) = in_hand.split()
        {
            stack.push(Frame { largest, after });
            in_hand = before;
        }
        five_disks(in_hand, leaf);
        let Some((slot, rest)) = rest.split_first_mut() else { return };
        let Some(frame) = stack.pop() else { return };
        *slot = frame.largest;
        in_hand = frame.after;
        moves = rest;
    }

    // Less than a leaf is left.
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
