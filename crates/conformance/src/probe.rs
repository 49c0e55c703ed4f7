//! How the checks make their towers, and look at what a solver wrote.

use hanoi_core::{Board, Move, Peg, Solver, Tower};
use itertools::{Itertools, iproduct};

use crate::failure::{describe_wrong_moves, fail};
use crate::request::Request;

pub(crate) fn tower(disks: u8) -> Tower {
    Tower::new(disks).expect("the suite stays within 128 disks")
}

/// A tower whose source, spare and target have the three indices in `pegs`.
pub(crate) fn on_pegs(disks: u8, pegs: &[usize]) -> Tower {
    let peg = |role: usize| Peg::new(pegs[role]).expect("the suite stays within 16 pegs");
    tower(disks).with_pegs(peg(0), peg(1), peg(2)).expect("the suite's pegs differ")
}

/// Panics unless `claim` holds of the moves that `solver` makes for the whole of `tower`.
pub(crate) fn assert_claim(solver: &dyn Solver, tower: Tower, claim: impl Fn(&[Move]) -> bool) {
    let request = Request::whole(tower);
    let moves = request.ask(solver);
    if !claim(&moves) {
        fail(describe_wrong_moves(request, &moves));
    }
}

/// The board that `moves` lead to, if they are all legal.
pub(crate) fn replay(tower: Tower, moves: &[Move]) -> Option<Board> {
    let mut board = stacked(tower, tower.source());
    for &next in moves {
        board.apply(next).ok()?;
    }
    Some(board)
}

/// How many of `moves` it takes to first stack the target, if they are legal and do so.
pub(crate) fn steps_to_the_goal(tower: Tower, moves: &[Move]) -> Option<u128> {
    let mut board = stacked(tower, tower.source());
    let mut steps = 0;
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
        for disks in 0..=10 {
            probe.whole(tower(disks));
        }
        probe
    }

    pub(crate) fn whole(&self, tower: Tower) {
        self.compare(Request::whole(tower)).unwrap_or_else(|message| fail(message));
    }

    pub(crate) fn window(&self, tower: Tower, first: u128, len: usize) {
        self.compare(Request { tower, first, len }).unwrap_or_else(|message| fail(message));
    }

    pub(crate) fn compare(&self, request: Request) -> Result<(), String> {
        let moves = request.ask(self.0);
        if moves == request.due() { Ok(()) } else { Err(describe_mistake(self.0, request, &moves)) }
    }
}

/// Describes the wrong `moves` that `solver` made for `request`.
///
/// A small whole tower is easier to follow. So if one goes wrong on the same pegs, in any order, it
/// is shown instead.
pub(crate) fn describe_mistake(solver: &dyn Solver, request: Request, moves: &[Move]) -> String {
    let tower = request.tower;
    let pegs = [tower.source(), tower.spare(), tower.target()].map(Peg::index);
    for (disks, pegs) in iproduct!(1..=tower.disks().min(4), pegs.into_iter().permutations(3)) {
        let simpler = Request::whole(on_pegs(disks, &pegs));
        let moves = simpler.ask(solver);
        if moves != simpler.due() {
            return describe_wrong_moves(simpler, &moves);
        }
    }
    describe_wrong_moves(request, moves)
}
