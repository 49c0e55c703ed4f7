//! Helpers that replay a plan.

use hanoi_core::{Board, Chunks, Move};
use hanoi_planner::Plan;
use hanoi_solver_memo::Memo;

pub(crate) fn moves(plan: &Plan, skip: u128, take: Option<u128>) -> Vec<Move> {
    let mut chunks = Chunks::new(Memo, plan.towers(), plan.range(skip, take).unwrap());
    let mut moves = Vec::new();
    while let Some(chunk) = chunks.next_chunk() {
        moves.extend_from_slice(chunk);
    }
    moves
}

/// Replays the plan by the rules, and returns its length.
pub(crate) fn assert_leads(plan: &Plan, start: &Board, goal: &Board) -> u128 {
    let mut board = start.clone();
    let moves = moves(plan, 0, None);
    assert!(plan.moves(Memo).eq(moves.iter().copied()));
    for &next in &moves {
        assert_eq!(board.apply(next), Ok(()), "{next:?} on the way from {start:?} to {goal:?}");
    }
    assert_eq!(board, *goal);
    assert_eq!(plan.move_count(), moves.len() as u128);
    plan.move_count()
}

/// Checks that jumping to each step gives what replaying up to it gives.
pub(crate) fn assert_every_step_is_reachable(plan: &Plan) {
    let mut board = plan.position_after(0).unwrap();
    for (step, next) in (1..).zip(moves(plan, 0, None)) {
        board.apply(next).unwrap();
        assert_eq!(plan.position_after(step).as_ref(), Ok(&board));
        assert_eq!(plan.move_at(step), Some(next));
        assert_eq!(moves(plan, step - 1, Some(1)), [next]);
    }
    assert_eq!([0, plan.move_count() + 1].map(|step| plan.move_at(step)), [None, None]);
}
