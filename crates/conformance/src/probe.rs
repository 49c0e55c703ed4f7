//! How the checks look at what a solver wrote.

use hanoi_core::{Board, Form, Move, Peg, Solver, Tower};
use itertools::{Itertools, iproduct};

use crate::answer::play;
use crate::failure::{describe_wrong_moves, fail};
use crate::request::{Request, on_pegs, peg_indices, tower};

/// Panics unless `claim` holds of the moves that `solver` makes for the whole of `tower`.
pub(crate) fn assert_claim(solver: &dyn Solver, tower: Tower, claim: impl Fn(&[Move]) -> bool) {
    let request = Request::whole(tower);
    let mut moves = request.ask(solver);
    if solver.form() == Form::Pairs && moves != request.due() {
        name_the_top_disks(tower, &mut moves);
    }
    if !claim(&moves) {
        fail(describe_wrong_moves(solver, request, &moves));
    }
}

/// `Pairs` fills in the disks of the right solution, which wrong pegs may not move. So that a claim
/// is about the pegs alone, each of `moves` is given the disk that it does move, or else disk 0.
fn name_the_top_disks(tower: Tower, moves: &mut [Move]) {
    let mut board = stacked(tower, tower.source());
    for made in moves {
        let illegal = Move::new(0, made.source(), made.target());
        *made = play(&mut board, Form::Pairs.raw(*made)).unwrap_or(illegal);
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
    let pegs = peg_indices(tower);
    for (disks, pegs) in iproduct!(1..=tower.disks().min(4), pegs.into_iter().permutations(3)) {
        let simpler = Request::whole(on_pegs(disks, &pegs));
        let moves = simpler.ask(solver);
        if moves != simpler.due() {
            return describe_wrong_moves(solver, simpler, &moves);
        }
    }
    describe_wrong_moves(solver, request, moves)
}
