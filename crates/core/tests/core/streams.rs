//! Windows, and the three ways to get moves out of a solver.

use hanoi_core::{Chunks, Error, Move, Peg, Solver, Tower, Window};
use itertools::iproduct;

/// The simplest solver there is: it only ever splits its window.
struct Splitter;

impl Solver for Splitter {
    fn fill(&self, window: Window<'_>) {
        assert!(window.first() + window.len() as u128 <= window.tower().move_count());
        if let Some((before, middle, after)) = window.split() {
            self.fill(before);
            if let Some((slot, largest)) = middle {
                *slot = largest;
            }
            self.fill(after);
        }
    }
}

fn tower(disks: u8) -> Tower {
    Tower::new(disks).unwrap()
}

fn solution(tower: Tower) -> Vec<Move> {
    match tower.split() {
        Some((before, largest, after)) => {
            [solution(before), vec![largest], solution(after)].concat()
        }
        None => Vec::new(),
    }
}

fn drain(mut chunks: Chunks<Splitter, impl Iterator<Item = Tower>>) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(chunk) = chunks.next_chunk() {
        assert!((1..=1 << 20).contains(&chunk.len()));
        moves.extend_from_slice(chunk);
    }
    assert_eq!(chunks.next_chunk(), None);
    moves
}

#[test]
fn a_window_cannot_reach_past_the_end() {
    let slots = &mut [Move::default(); 2];
    assert!(Window::new(tower(3), 5, slots).is_ok());
    assert_eq!(Window::new(tower(3), 6, slots).err(), Some(Error::PastTheEnd(7)));
    let overflowing = Window::new(tower(128), u128::MAX - 1, slots);
    assert_eq!(overflowing.err(), Some(Error::PastTheEnd(u128::MAX)));
}

#[test]
fn the_parts_of_a_window_are_disjoint_and_cover_it() {
    let all = solution(tower(4));
    for (first, end, cut) in iproduct!(0..=15, 0..=15, 0..=16) {
        if first <= end {
            let mut moves = vec![Move::default(); end - first];
            let window = Window::new(tower(4), first as u128, &mut moves).unwrap();
            let (head, tail) = window.split_at(cut);
            assert_eq!(head.len(), cut.min(end - first));
            assert_eq!(tail.first(), (first + head.len()) as u128);
            assert_eq!(tail.is_empty(), cut >= end - first);
            Splitter.fill(head);
            Splitter.fill(tail);
            assert_eq!(moves, all[first..end]);
        }
    }
}

#[test]
fn a_window_hands_over_its_own_slots() {
    let mut moves = solution(tower(2));
    assert_eq!(Window::new(tower(3), 1, &mut moves).unwrap().into_moves(), solution(tower(2)));
}

#[test]
fn collecting_gives_the_whole_solution() {
    for disks in 0..=6 {
        assert_eq!(tower(disks).solve(&Splitter as &dyn Solver), Ok(solution(tower(disks))));
    }
}

#[test]
fn a_solution_too_large_for_memory_is_an_error() {
    for tower in [60, 64, 128].map(tower) {
        assert_eq!(tower.solve(Splitter), Err(Error::TooLargeForMemory(tower.move_count())));
    }
}

#[test]
fn the_iterator_gives_the_whole_solution_and_then_stays_at_its_end() {
    for disks in [0, 1, 12, 14] {
        let mut moves = tower(disks).moves(Splitter);
        assert!(moves.by_ref().eq(solution(tower(disks))));
        assert_eq!(moves.next(), None);
        assert_eq!(moves.size_hint(), (0, Some(0)));
    }
}

#[test]
fn the_iterator_skips_like_a_slice() {
    let all = solution(tower(14));
    for stride in [1, 2, 7, 4095, 4096, 4097, 20_000] {
        let strided = tower(14).moves(Splitter).step_by(stride);
        assert!(strided.eq(all.iter().copied().step_by(stride)), "stride {stride}");
    }
}

#[test]
fn the_iterator_seeks_both_ways_in_128_disks() {
    let mut moves = tower(128).moves(Splitter);
    assert_eq!(moves.size_hint(), (usize::MAX, None));
    moves.seek(u128::MAX - 3);
    assert_eq!(moves.size_hint(), (3, Some(3)));
    assert_eq!(moves.nth(1).map(Move::disk), Some(2));
    assert_eq!(moves.nth(usize::MAX), None);
    moves.seek(u128::MAX / 2);
    assert_eq!(moves.next().map(Move::disk), Some(128));
}

#[test]
fn chunks_give_every_range_of_a_sequence_of_towers() {
    let towers = [0, 3, 0, 1, 2].map(tower);
    let all = towers.map(solution).concat();
    for (first, end) in iproduct!(0..14, 0..14) {
        let expected: Vec<_> = all.iter().copied().take(end).skip(first).collect();
        assert_eq!(drain(Chunks::new(Splitter, towers, first as u128..end as u128)), expected);
    }
}

#[test]
fn chunks_of_a_long_solution_join_up() {
    let streamed = drain(Chunks::new(Splitter, [tower(21)], 5..u128::MAX));
    assert!(streamed.iter().eq(&solution(tower(21))[5..]));
}

#[test]
fn the_last_move_is_reached_at_once() {
    let mut moves = tower(128).moves(&Splitter);
    assert_eq!(moves.clone().last(), Some(Move::new(1, Peg::SECOND, Peg::THIRD)));
    moves.seek(u128::MAX);
    assert_eq!(moves.last(), None);
    assert_eq!(tower(0).moves(Splitter).last(), None);
}

#[test]
fn move_at_gives_each_step_of_the_solution() {
    for tower in (0..6).map(|disks| tower(disks).starting_at(3).unwrap()) {
        let expected = [None].into_iter().chain(solution(tower).into_iter().map(Some));
        let steps = 0..=tower.move_count() + 1;
        assert!(steps.map(|step| tower.move_at(step)).eq(expected.chain([None])));
    }
}
