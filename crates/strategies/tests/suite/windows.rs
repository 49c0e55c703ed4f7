//! Windows, by which the strategies share out the slots of a solution.

use hanoi_strategies::{Move, Tower, Window};
use itertools::iproduct;

use crate::lemmas::solution;
use crate::mistakes::right;

#[test]
fn the_parts_of_a_window_are_disjoint_and_cover_it() {
    let tower = Tower::new(4).unwrap();
    let all = solution(tower);
    for (first, end, cut) in iproduct!(0..=15, 0..=15, 0..=16) {
        if first <= end {
            let mut moves = vec![Move::default(); end - first];
            let window = Window::new(tower, first as u128, &mut moves).unwrap();
            let (head, tail) = window.split_at(cut);
            assert_eq!(head.len(), cut.min(end - first));
            assert_eq!(tail.first(), (first + head.len()) as u128);
            assert_eq!(tail.is_empty(), cut >= end - first);
            // This solver only ever splits its window.
            right(head);
            right(tail);
            assert_eq!(moves, all[first..end]);
        }
    }
}
