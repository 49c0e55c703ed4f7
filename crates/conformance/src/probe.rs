//! How the checks call a solver and look at what it wrote.

use hanoi_core::{Board, Move, Peg, Solver, Tower, Window};

use crate::failure::{UNWRITTEN, describe, fail};
use crate::oracle;

pub(crate) fn tower(disks: u8) -> Tower {
    Tower::new(disks).expect("the suite stays within 128 disks")
}

pub(crate) fn on_pegs(disks: u8, pegs: &[usize]) -> Tower {
    let peg = |role: usize| Peg::new(pegs[role]).expect("the suite stays within 16 pegs");
    tower(disks).with_pegs(peg(0), peg(1), peg(2)).expect("the suite's pegs differ")
}

/// What `solver` writes into a blank window.
fn window(solver: &dyn Solver, tower: Tower, first: u128, len: usize) -> Vec<Move> {
    let mut moves = vec![UNWRITTEN; len];
    solver.fill(Window::new(tower, first, &mut moves).expect("the suite's windows are valid"));
    moves
}

fn length(tower: Tower) -> usize {
    usize::try_from(oracle::count(tower.disks())).expect("only small towers are solved whole")
}

/// Panics unless `claim` holds of the moves that `solver` makes for the whole of `tower`.
pub(crate) fn assert_claim(solver: &dyn Solver, tower: Tower, claim: impl Fn(&[Move]) -> bool) {
    let moves = window(solver, tower, 0, length(tower));
    if !claim(&moves) {
        fail(describe(tower, 0, &moves));
    }
}

/// The board that `moves` lead to, if they are all legal.
pub(crate) fn replay(tower: Tower, moves: &[Move]) -> Option<Board> {
    let mut board = stacked(tower, tower.source());
    moves.iter().try_for_each(|&next| board.apply(next)).ok()?;
    Some(board)
}

/// How many of `moves` it takes to first stack the target, if they are legal and do so.
pub(crate) fn steps_to_the_goal(tower: Tower, moves: &[Move]) -> Option<u128> {
    let (mut board, mut steps) = (stacked(tower, tower.source()), 0);
    while board.stack(tower.target()).len() < tower.disks().into() {
        board.apply(*moves.get(steps)?).ok()?;
        steps += 1;
    }
    Some(steps as u128)
}

pub(crate) fn stacked(tower: Tower, peg: Peg) -> Board {
    Board::stacked(tower.disks(), 3, peg).expect("three pegs suffice")
}

/// A solver whose moves are compared with the oracle's.
pub(crate) struct Probe<'a>(&'a dyn Solver);

impl<'a> Probe<'a> {
    /// Tries the small towers first, so that a mistake is shown where it is easiest to follow.
    pub(crate) fn new(solver: &'a dyn Solver) -> Self {
        let probe = Self(solver);
        (0..=10).for_each(|disks| probe.whole(tower(disks)));
        probe
    }

    pub(crate) fn whole(&self, tower: Tower) {
        self.window(tower, 0, length(tower));
    }

    pub(crate) fn window(&self, tower: Tower, first: u128, len: usize) {
        let moves = window(self.0, tower, first, len);
        if moves != oracle::moves(tower, first..first + len as u128) {
            fail(describe(tower, first, &moves));
        }
    }
}
