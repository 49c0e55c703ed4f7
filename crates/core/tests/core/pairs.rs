//! A solver from a function that returns pairs of pegs: it renames, seeks and counts.

use std::iter;
use std::sync::Mutex;

use hanoi_core::{Move, Pairs, Peg, Solver, Tower, Window};

fn carry(disks: u32, from: u8, spare: u8, to: u8) -> Vec<(u8, u8)> {
    if disks == 1 {
        return vec![(from, to)];
    }
    let before = carry(disks - 1, from, to, spare);
    [before, vec![(from, to)], carry(disks - 1, spare, from, to)].concat()
}

fn solution(disks: u32) -> Vec<(u8, u8)> {
    carry(disks, 1, 2, 3)
}

fn two_disks(solver: impl Solver) -> Vec<Move> {
    Tower::new(2).unwrap().solve(solver).unwrap()
}

#[test]
fn it_is_never_called_with_no_disks() {
    assert_eq!(Tower::new(0).unwrap().solve(Pairs(solution)), Ok(vec![]));
}

#[test]
fn it_reaches_a_far_window_on_other_pegs_and_works_out_the_disks() {
    let [source, spare, target] = [15, 0, 7].map(|index| Peg::new(index).unwrap());
    let tower = Tower::new(100).unwrap().starting_at(29).unwrap();
    let tower = tower.with_pegs(source, spare, target).unwrap();
    let first = (1 << 99) - 5000;
    let mut moves = vec![Move::default(); 10_000];
    Pairs(solution).fill(Window::new(tower, first, &mut moves).unwrap());
    assert!((first + 1..).zip(moves).all(|(step, made)| tower.move_at(step) == Some(made)));
}

#[test]
fn a_pair_is_a_tuple_or_an_array_of_any_integer_type() {
    let due: Vec<Move> = (1..=3).filter_map(|step| Tower::new(2).unwrap().move_at(step)).collect();
    macro_rules! try_types {
        ($($integer:ty),+) => {$(
            assert_eq!(two_disks(Pairs(|_| [(1 as $integer, 2 as $integer), (1, 3), (2, 3)])), due);
            assert_eq!(two_disks(Pairs(|_| vec![[1 as $integer, 2], [1, 3], [2, 3]])), due);
        )+};
    }
    try_types!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
    assert_eq!(two_disks(Pairs(|_| &[(1, 2), (1, 3), (2, 3)])), due);
}

#[test]
#[should_panic(expected = "Step 1 has a peg that is not 1, 2 or 3.")]
fn there_is_no_peg_0() {
    two_disks(Pairs(|disks| carry(disks, 0, 1, 2)));
}

#[test]
#[should_panic(expected = "Step 2 has a peg that is not 1, 2 or 3.")]
fn a_peg_number_that_is_too_large_does_not_wrap_round() {
    two_disks(Pairs(|_| [[1, 2], [1, (1_u128 << 64) + 3], [2, 3]]));
}

#[test]
#[should_panic(expected = "it stops too soon.\n  disks: 2\n  made:  1\n  due:   3")]
fn too_few_pairs_are_counted() {
    two_disks(Pairs(|disks| solution(disks - 1)));
}

#[test]
#[should_panic(expected = "it makes too many.\n  disks: 2\n  made:  7\n  due:   3")]
fn too_many_pairs_are_counted() {
    two_disks(Pairs(|disks| solution(disks + 1)));
}

#[test]
#[should_panic(expected = "a loop that never ends.\n  disks: 2\n  made:  1048\n  due:   3")]
fn an_endless_iterator_is_cut_off() {
    two_disks(Pairs(|_| iter::repeat((1, 3))));
}

#[test]
fn raw_moves_are_the_pairs_as_they_were_returned() {
    let heard = Mutex::new(Vec::new());
    let solver = Pairs(|_| [(0, -2), (1, 3)]);
    solver.raw_moves(Tower::new(1).unwrap(), &|raw| heard.lock().unwrap().push(raw.to_string()));
    assert_eq!(*heard.lock().unwrap(), ["Move from peg 0 to peg -2", "Move from peg 1 to peg 3"]);
}
