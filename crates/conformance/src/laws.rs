//! Two laws that tie one of a solver's answers to another.
//!
//! Whether a law holds is decided without the oracle. It is asked only which answer is to blame.

use hanoi_core::{Move, Peg, Solver};

use crate::probe::describe_mistake;
use crate::request::Request;

/// The puzzle from the target back to the source has the same moves, last first and each undone.
pub(crate) fn reversal(solver: &dyn Solver, forward: Request) -> Result<(), String> {
    let tower = forward.tower;
    let reverse_tower = tower.with_pegs(tower.target(), tower.spare(), tower.source());
    let backward = Request {
        tower: reverse_tower.expect("the pegs still differ"),
        first: tower.move_count() - forward.end(),
        len: forward.len,
    };
    let forward_moves = forward.ask(solver);
    let backward_moves = backward.ask(solver);

    let undo = |made: &Move| Move::new(made.disk(), made.target(), made.source());
    if forward_moves.iter().rev().map(undo).eq(backward_moves.iter().copied()) {
        return Ok(());
    }
    let blame = blame(solver, [(forward, forward_moves), (backward, backward_moves)]);
    Err(format!("The way back is not the way there, reversed.\n{blame}"))
}

/// A tower on other pegs has the moves of the usual tower, with the pegs renamed.
pub(crate) fn renaming(solver: &dyn Solver, renamed: Request) -> Result<(), String> {
    let tower = renamed.tower;
    let usual_tower = tower.with_pegs(Peg::FIRST, Peg::SECOND, Peg::THIRD);
    let usual = Request { tower: usual_tower.expect("the usual pegs differ"), ..renamed };
    let usual_moves = usual.ask(solver);
    let renamed_moves = renamed.ask(solver);

    let new_names = [tower.source(), tower.spare(), tower.target()];
    let new_name = |peg: Peg| new_names.get(peg.index()).copied().unwrap_or(peg);
    let rename =
        |made: &Move| Move::new(made.disk(), new_name(made.source()), new_name(made.target()));
    if usual_moves.iter().map(rename).eq(renamed_moves.iter().copied()) {
        return Ok(());
    }
    let blame = blame(solver, [(usual, usual_moves), (renamed, renamed_moves)]);
    Err(format!("Other pegs change more than the names in the moves.\n{blame}"))
}

/// Describes the first of two answers that is wrong.
fn blame(solver: &dyn Solver, answers: [(Request, Vec<Move>); 2]) -> String {
    let wrong = answers.into_iter().find(|(request, moves)| *moves != request.due());
    let (request, moves) = wrong.expect("the oracle's own moves obey both laws");
    describe_mistake(solver, request, &moves)
}
