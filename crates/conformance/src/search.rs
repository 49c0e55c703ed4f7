//! Breadth-first search: the shortest distances, found with no theory at all.

use std::collections::{HashMap, VecDeque};

use hanoi_core::{Board, Move, Peg};
use itertools::iproduct;

/// The fewest moves from `start` to every position. There are pegsᵈⁱˢᵏˢ of them, so keep it small.
pub fn distances_from(start: &Board) -> HashMap<Board, u128> {
    let pegs = Peg::all().take(start.pegs());
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for (source, target) in iproduct!(pegs.clone(), pegs.clone()) {
            let Some(&disk) = board.stack(source).last() else { continue };
            let mut next = board.clone();
            let is_legal = next.apply(Move::new(disk, source, target)).is_ok();
            if is_legal && !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}
