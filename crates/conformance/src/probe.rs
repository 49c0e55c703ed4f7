//! How the checks call a solver and look at what it wrote.

use hanoi_core::{Board, Move, Peg, Solver, Tower, Window};

use crate::oracle;

/// What a buffer holds before a solver fills it. It is never legal, so an unwritten slot shows.
const POISON: Move = Move::new(u8::MAX, Peg::THIRD, Peg::THIRD);

pub(crate) fn tower(disks: u8) -> Tower {
    Tower::new(disks).expect("the suite stays within 128 disks")
}

pub(crate) fn on_pegs(disks: u8, pegs: &[usize]) -> Tower {
    let peg = |role: usize| Peg::new(pegs[role]).expect("the suite stays within 16 pegs");
    tower(disks).with_pegs(peg(0), peg(1), peg(2)).expect("the suite's pegs differ")
}

/// What `solver` writes into a poisoned window.
pub(crate) fn window(solver: &dyn Solver, tower: Tower, first: u128, len: usize) -> Vec<Move> {
    let mut moves = vec![POISON; len];
    solver.fill(Window::new(tower, first, &mut moves).expect("the suite's windows are valid"));
    moves
}

pub(crate) fn length(tower: Tower) -> usize {
    usize::try_from(oracle::count(tower.disks())).expect("only small towers are solved whole")
}

pub(crate) fn whole(solver: &dyn Solver, tower: Tower) -> Vec<Move> {
    window(solver, tower, 0, length(tower))
}

/// The board that `solver`'s moves lead to, and how many it took to first stack the target.
pub(crate) fn replay(solver: &dyn Solver, tower: Tower) -> (Board, Option<u128>) {
    let mut board = Board::stacked(tower.disks(), 3, tower.source()).expect("three pegs suffice");
    let is_done = |board: &Board| board.stack(tower.target()).len() == tower.disks().into();
    let mut finished_at = is_done(&board).then_some(0);
    for (step, next) in (1..).zip(whole(solver, tower)) {
        if let Err(rule) = board.apply(next) {
            panic!("step {step} of {tower:?} is {next:?}, but {rule}");
        }
        finished_at = finished_at.or(is_done(&board).then_some(step));
    }
    (board, finished_at)
}

/// Panics at the first of `moves`, which start at index `first`, that is not the oracle's.
pub(crate) fn assert_right(tower: Tower, first: u128, moves: &[Move]) {
    let expected = oracle::moves(tower, first..first + moves.len() as u128);
    assert_eq!(moves.len(), expected.len());
    for (offset, (made, expected)) in moves.iter().zip(&expected).enumerate() {
        let len = moves.len();
        assert_eq!(
            made, expected,
            "the oracle differs at slot {offset} of {len}, from index {first} of {tower:?}"
        );
    }
}

pub(crate) fn assert_window(solver: &dyn Solver, tower: Tower, first: u128, len: usize) {
    assert_right(tower, first, &window(solver, tower, first, len));
}

pub(crate) fn assert_whole(solver: &dyn Solver, tower: Tower) {
    assert_window(solver, tower, 0, length(tower));
}
