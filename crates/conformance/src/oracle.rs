//! The right moves, by a recursion that shares no logic with `hanoi-core` or any solver.

use std::ops::Range;

use hanoi_core::{Move, Peg, Tower};

/// The moves of `tower` whose indices lie in `wanted`.
pub(crate) fn moves(tower: Tower, wanted: Range<u128>) -> Vec<Move> {
    let mut oracle = Oracle { offset: tower.smallest() - 1, wanted, index: 0, moves: Vec::new() };
    oracle.carry(tower.disks(), tower.source(), tower.spare(), tower.target());
    oracle.moves
}

/// How many moves the recursion makes for `disks` disks.
pub(crate) fn count(disks: u8) -> u128 {
    (0..disks).fold(0, |smaller, _| smaller + 1 + smaller)
}

struct Oracle {
    /// What to add to the number of a disk, if the tower does not start at disk 1.
    offset: u8,
    wanted: Range<u128>,
    /// The index of the next move.
    index: u128,
    moves: Vec<Move>,
}

impl Oracle {
    fn carry(&mut self, disks: u8, source: Peg, spare: Peg, target: Peg) {
        let end = self.index + count(disks);
        let is_unwanted = end <= self.wanted.start || self.wanted.end <= self.index;
        if disks == 0 || is_unwanted {
            self.index = end;
            return;
        }
        self.carry(disks - 1, source, target, spare);
        if self.wanted.contains(&self.index) {
            self.moves.push(Move::new(self.offset + disks, source, target));
        }
        self.index += 1;
        self.carry(disks - 1, spare, source, target);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oracle_gives_the_well_known_seven_moves() {
        let moves = moves(Tower::new(3).unwrap(), 0..7).into_iter();
        let moves = moves.map(|made| (made.disk(), made.source().index(), made.target().index()));
        let known = [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)];
        assert!(moves.eq(known));
    }
}
