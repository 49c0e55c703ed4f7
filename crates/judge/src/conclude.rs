//! The end of a replay: settling what only the whole list tells, and giving the verdict.

use hanoi_core::{Board, Move, Peg, Violation};
use hanoi_planner::{Plan, Setup};
use hanoi_reader::{Assumption, Attempt, Opening, Topic};

use crate::guide::Guide;
use crate::replay::{IllegalMove, Replay};
use crate::terms::{Goal, assume_peg, there_are};
use crate::{Error, Fault, Report, Verdict};

/// The report on a `replay`. The text states the totals `above` and `below` its moves.
pub(crate) fn conclude(
    replay: Replay,
    opening: &Opening,
    above: Option<u128>,
    below: Option<u128>,
) -> Result<Report, Error> {
    let terms = &replay.terms;
    // A number alone above the moves is their count, or only echoes the number of disks.
    let lone_number = opening.facts.lone_number;
    let mut assumptions = [&opening.assumptions[..], &terms.assumptions].concat();
    let disks = if terms.knows_disks {
        terms.start.disks()
    } else {
        // A count above the list says how many moves are due, and one below how many were made.
        let (disks, why) = assumed_disks(&replay, above.max(lone_number))?;
        assumptions.push(Assumption::new(Topic::Disks, format!("{}, {why}", there_are(disks))));
        disks
    };
    let start = top(&terms.start, disks)?;
    let position = top(&replay.stacks.board()?, disks)?;
    let pegs = start.pegs();
    let goal = match &terms.goal {
        Goal::Position(goal) => goal.clone(),
        Goal::Tower(target) => Board::stacked(disks, pegs, *target)?,
        Goal::Anywhere => {
            let (target, why) = assumed_target(&replay, &position);
            assumptions.push(assume_peg(Topic::To, target, why, &opening.labels));
            Board::stacked(disks, pegs, target)?
        }
    };
    assumptions.sort_by_key(Assumption::topic);

    let moves = u128::from(replay.legal_moves);
    let counts = [lone_number.filter(|&number| number != u128::from(disks)), above, below];
    let wrong_count = counts.into_iter().flatten().find(|&count| count != moves);

    let optimal_moves = plan(&start, &goal)?.map(|plan| plan.move_count());
    let verdict = if replay.fault.is_some() {
        Verdict::Illegal
    } else if position != goal {
        Verdict::Unfinished
    } else if wrong_count.is_some() {
        Verdict::Miscounted
    } else if optimal_moves.is_some_and(|fewest| moves <= fewest) {
        Verdict::Optimal
    } else {
        Verdict::Solved
    };

    let rest = if pegs == 3 { plan(&position, &goal)? } else { None };
    Ok(Report {
        verdict,
        source: terms.source,
        target: if let Goal::Tower(target) = terms.goal { Some(target) } else { goal.stacked_on() },
        labels: opening.labels.clone(),
        moves: replay.legal_moves,
        optimal_moves,
        wrong_count,
        first_detour: first_detour(&replay, &goal),
        coverage: None,
        notation: opening.notation.clone(),
        names_disks: replay.extent.largest_named > 0,
        fault: replay.fault.map(|illegal| fault(illegal, &position)),
        remaining: rest.as_ref().map(Plan::move_count),
        next: rest.and_then(|rest| rest.move_at(1)),
        position,
        assumptions,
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

/// The number of disks where nothing gives it, and why. The text may say how many moves are `due`.
fn assumed_disks(replay: &Replay, due: Option<u128>) -> Result<(u8, &'static str), Error> {
    let extent = &replay.extent;
    let (disks, why) = if extent.largest_named > 0 {
        (extent.largest_named.max(extent.largest_moved), "the largest that is named")
    } else if let Some(line) = extent.line_past_limit {
        return Err(Error::TooManyDisks(line));
    } else {
        (u8::try_from(extent.most_lifted).unwrap_or(0), "as many as the moves lift off the source")
    };
    let due = due.filter(|&due| due > extent.moves.into() && replay.terms.start.pegs() == 3);
    match due.and_then(disks_that_take) {
        Some(more) if more > disks => Ok((more, "as the count line implies")),
        _ => Ok((disks.max(1), why)),
    }
}

/// The n for which `moves` is 2ⁿ − 1, which is n ones in binary.
fn disks_that_take(moves: u128) -> Option<u8> {
    u8::try_from(moves.count_ones()).ok().filter(|_| moves.count_ones() == moves.trailing_ones())
}

/// The target among pegs that have no order, and why.
fn assumed_target(replay: &Replay, position: &Board) -> (Peg, &'static str) {
    let disks = position.disks();
    if let Some((peg, height)) = replay.last_tower
        && height == disks
    {
        return (peg, "where it last stood whole");
    }
    let progress = |&peg: &Peg| {
        let has_largest_disk = position.peg_of(disks) == Some(peg);
        let goal = Board::stacked(disks, position.pegs(), peg).ok();
        let steps_towards = goal.map(|goal| first_detour(replay, &goal).unwrap_or(u64::MAX));
        (has_largest_disk, steps_towards)
    };
    let others = Peg::all().take(position.pegs()).filter(|&peg| Some(peg) != replay.terms.source);
    (others.max_by_key(progress).unwrap_or(Peg::THIRD), "where the moves are heading")
}

/// The first detour on the way to `goal`.
///
/// The replay has a guide for each possible target, which follows the shortest solution there. If the
/// size was unknown, it followed a taller tower. With an odd number of extra disks, that tower's first
/// moves are those of the real one on its way to the *other* peg.
fn first_detour(replay: &Replay, goal: &Board) -> Option<u64> {
    let is_swapped = (replay.terms.start.disks() - goal.disks()) % 2 == 1;
    let leads_to_goal = |guide: &&Guide| {
        let has_same_target = guide.goal.stacked_on() == goal.stacked_on();
        if is_swapped { !has_same_target } else { has_same_target }
    };
    replay.guides.iter().find(leads_to_goal)?.first_detour
}

/// The fault of a move that was tried in `position`.
fn fault(illegal: IllegalMove, position: &Board) -> Fault {
    let IllegalMove { step, line, attempt, text } = illegal;
    Fault { step, line, reason: violation(attempt, position), attempt, text }
}

/// The rule that an illegal `attempt` breaks on `board`. If it names no disk, it means the top one.
fn violation(attempt: Attempt, board: &Board) -> Violation {
    let Some((source, target)) = attempt.source.zip(attempt.target) else {
        return Violation::NoSuchPeg;
    };
    let disk = attempt.disk.or_else(|| board.stack(source).last().copied()).unwrap_or(0);
    board.clone().apply(Move::new(disk, source, target)).err().unwrap_or(Violation::WrongDisk)
}
