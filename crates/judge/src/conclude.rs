//! The end of a replay: settling what only the whole list tells, and giving the verdict.

use hanoi_core::{Board, Move, Peg, Violation};
use hanoi_notation::{Assumption, Topic};
use hanoi_planner::{Plan, Setup};

use crate::read::{Attempt, Opening};
use crate::replay::Replay;
use crate::terms::{Goal, peg_assumption, there_are};
use crate::{Error, Fault, Report, Verdict};

/// `total` is the number of moves that the text states below them.
pub(crate) fn conclude(
    replay: Replay,
    opening: &Opening,
    total: Option<u128>,
) -> Result<Report, Error> {
    let terms = &replay.terms;
    let mut guesses = [&opening.assumptions[..], &terms.assumptions].concat();
    let disks = disks(&replay, opening, &mut guesses)?;
    let (start, position) = (top(&terms.start, disks)?, top(&replay.stacks.board()?, disks)?);
    let pegs = start.pegs();
    let goal = match &terms.goal {
        Goal::Position(goal) => goal.clone(),
        Goal::Tower(target) => Board::stacked(disks, pegs, *target)?,
        Goal::Anywhere => {
            let (target, why) = target(&replay, &position);
            guesses.push(peg_assumption(Topic::To, target, why, &opening.labels));
            Board::stacked(disks, pegs, target)?
        }
    };
    guesses.sort_by_key(Assumption::topic);

    let optimal_moves = plan(&start, &goal)?.map(|plan| plan.move_count());
    let moves = u128::from(replay.legal_moves);
    let counts = [opening.facts.lone_number.filter(|&number| number != disks.into()), total];
    let wrong_count = counts.into_iter().flatten().find(|&count| count != moves);
    let verdict = match () {
        () if replay.stop.is_some() => Verdict::Illegal,
        () if position != goal => Verdict::Unfinished,
        () if wrong_count.is_some() => Verdict::Miscounted,
        () if optimal_moves.is_some_and(|fewest| moves <= fewest) => Verdict::Optimal,
        () => Verdict::Solved,
    };
    let rest = if pegs == 3 { plan(&position, &goal)? } else { None };
    let first_detour = first_detour(&replay, &goal);
    // With the disks that were never real gone, the same move may break an earlier rule.
    let fault = replay.stop.map(|it| Fault { reason: violation(it.attempt, &position), ..it });
    Ok(Report {
        verdict,
        source: terms.source,
        target: if let Goal::Tower(target) = terms.goal { Some(target) } else { goal.stacked_on() },
        labels: opening.labels.clone(),
        moves: replay.legal_moves,
        optimal_moves,
        wrong_count,
        fault,
        first_detour,
        remaining: rest.as_ref().map(Plan::move_count),
        next: rest.and_then(|rest| rest.move_at(1)),
        position,
        assumptions: guesses,
    })
}

/// `board` without the disks larger than `disks`.
fn top(board: &Board, disks: u8) -> Result<Board, Error> {
    let stacks =
        board.stacks().map(|stack| stack.iter().copied().filter(|&disk| disk <= disks).collect());
    Ok(Board::new(stacks.collect())?)
}

/// The shortest known way, unless a position is scrambled on more than three pegs.
fn plan(start: &Board, goal: &Board) -> Result<Option<Plan>, Error> {
    match Setup::new().start(start.clone()).goal(goal.clone()).puzzle() {
        Err(hanoi_planner::Error::Scrambled(_)) => Ok(None),
        puzzle => Ok(Some(puzzle?.plan()?)),
    }
}

fn disks(replay: &Replay, opening: &Opening, guesses: &mut Vec<Assumption>) -> Result<u8, Error> {
    let Replay { terms, extent, .. } = replay;
    let lifted = u8::try_from(extent.most_lifted).unwrap_or(0);
    let by_moves = match (extent.largest_named, extent.line_past_limit) {
        _ if terms.knows_disks => return Ok(terms.start.disks()),
        (named @ 1.., _) => (named.max(extent.largest_moved), "the largest that is named"),
        (0, Some(line)) => return Err(Error::TooManyDisks(line)),
        (0, None) => (lifted, "as many as the moves lift off the source"),
    };
    // A count of 2ⁿ − 1 is n ones in binary.
    let is_full = |count: &u128| count.count_ones() == count.trailing_ones();
    let by_count = opening.facts.lone_number.filter(|&count| count > extent.moves.into());
    let by_count = by_count.filter(is_full).filter(|_| terms.start.pegs() == 3);
    let by_count = by_count.and_then(|count| u8::try_from(count.count_ones()).ok());
    let (disks, why) = match by_count {
        Some(disks) if disks > by_moves.0 => (disks, "as the count line implies"),
        _ => (by_moves.0.max(1), by_moves.1),
    };
    guesses.push(Assumption::new(Topic::Disks, format!("{}, {why}", there_are(disks))));
    Ok(disks)
}

/// The target among pegs that have no order, and why.
fn target(replay: &Replay, position: &Board) -> (Peg, &'static str) {
    let (disks, source) = (position.disks(), replay.terms.source);
    let others = || Peg::all().take(position.pegs()).filter(|&peg| Some(peg) != source);
    let progress = |peg: &Peg| {
        let goal = Board::stacked(disks, position.pegs(), *peg).ok();
        let followed = goal.map(|goal| first_detour(replay, &goal).unwrap_or(u64::MAX));
        (position.peg_of(disks) == Some(*peg), followed)
    };
    match replay.last_tower {
        Some((peg, height)) if height == disks => (peg, "where it last stood whole"),
        _ => (others().max_by_key(progress).unwrap_or(Peg::THIRD), "where the moves are heading"),
    }
}

/// The first detour on the way to `goal`, from the guide that followed it.
///
/// A guide may have followed a taller tower. With an odd number of extra disks, its first moves are
/// those of the real tower on its way to the *other* peg.
fn first_detour(replay: &Replay, goal: &Board) -> Option<u64> {
    let is_swapped = (replay.terms.start.disks() - goal.disks()) % 2 == 1;
    let mut guides = replay.guides.iter();
    guides.find(|guide| (guide.goal.stacked_on() == goal.stacked_on()) != is_swapped)?.first_detour
}

/// The rule that an illegal `attempt` breaks on `board`. If it names no disk, it means the top one.
fn violation(attempt: Attempt, board: &Board) -> Violation {
    let Some((source, target)) = attempt.source.zip(attempt.target) else {
        return Violation::NoSuchPeg;
    };
    let disk = attempt.disk.or_else(|| board.stack(source).last().copied()).unwrap_or(0);
    board.clone().apply(Move::new(disk, source, target)).err().unwrap_or(Violation::WrongDisk)
}
