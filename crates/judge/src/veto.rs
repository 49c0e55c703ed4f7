//! The ways in which a replay can show that a text may mean something else than what was read.
//!
//! A veto is always a refusal. It never picks another reading, since trying readings until one
//! passes would pass wrong lists.

use std::collections::BTreeSet;

use hanoi_reader::{Doubt, Opening, ReadError, Stated};

use crate::blocks::Blocks;
use crate::conclude::conclude;
use crate::replay::Replay;
use crate::{Report, Verdict, Violation};

/// A list that fails within this many moves may only have been misread, or be an excerpt.
pub(crate) const OPENING_MOVES: u64 = 2;

/// A skipped line that could be a move.
#[derive(Debug)]
pub(crate) struct Suspect {
    pub(crate) refusal: ReadError,
    pub(crate) moves_before: u64,
    /// Whether the text shows that a move is missing there.
    pub(crate) is_missed: bool,
}

impl Suspect {
    pub(crate) fn new(refusal: ReadError, moves_before: u64) -> Self {
        let is_missed = matches!(refusal, ReadError::Abridged(_));
        Self { refusal, moves_before, is_missed }
    }

    /// Whether the list falls short just as it would if a move were missing here.
    pub(crate) fn explains(&self, report: &Report) -> bool {
        let stops_soon_after = report.moves < self.moves_before + OPENING_MOVES;
        let lacks_one_move = report.remaining.is_none_or(|left| left == 1);
        match report.verdict {
            Verdict::Optimal | Verdict::Miscounted => false,
            Verdict::Illegal => self.is_missed || stops_soon_after,
            Verdict::Solved | Verdict::Unfinished => {
                self.is_missed || stops_soon_after && lacks_one_move
            }
        }
    }
}

/// The words of size that the moves give their disks, such as `small` and `large`.
#[derive(Debug, Default)]
pub(crate) struct SizeWords {
    /// How many moves have one.
    moves: u64,
    /// Each disk, with each size that it was given.
    seen: BTreeSet<(u8, u8)>,
    first_out_of_order: Option<u64>,
}

impl SizeWords {
    /// Takes the `word` of a move, and the `disk` that it moved if it was legal.
    pub(crate) fn add(&mut self, word: Stated<u8>, disk: Option<u8>) {
        self.moves += 1;
        let Some(disk) = disk else { return };
        let disagrees =
            |&(other, size): &(u8, u8)| other != disk && other.cmp(&disk) != size.cmp(&word.value);
        if self.seen.iter().any(disagrees) {
            self.first_out_of_order.get_or_insert(word.line);
        }
        self.seen.insert((disk, word.value));
    }

    pub(crate) fn are_in_all(&self, moves: u64) -> bool {
        self.moves == moves
    }

    /// If each of so many `moves` has such a word, they must order the disks as they are.
    pub(crate) fn veto_if_out_of_order(&self, moves: u64) -> Result<(), ReadError> {
        match self.first_out_of_order {
            Some(line) if self.are_in_all(moves) => Err(ReadError::WrongSize(line)),
            _ => Ok(()),
        }
    }
}

/// A part of a tall tower's solution solves a short tower. So where the size was assumed from the
/// moves, neither the step numbers, nor a plan around them, nor a stated `n` may speak of another.
pub(crate) fn if_size_is_contradicted(
    opening: &Opening,
    steps_skip: Option<u64>,
    report: &Report,
) -> Result<(), ReadError> {
    if let Some(line) = steps_skip {
        return Err(ReadError::StepsSkip(line));
    }
    if let Some(plan) = opening.doubts.iter().find(|doubt| doubt.value == Doubt::Plan) {
        return Err(ReadError::Plan(plan.line));
    }
    let facts = &opening.facts;
    let agrees = |n: &Stated<u64>| n.value == u64::from(report.position.disks());
    match facts.values_of_n.last() {
        Some(n) if !facts.values_of_n.iter().any(agrees) => Err(ReadError::OtherSize(n.line)),
        _ => Ok(()),
    }
}

/// If the `blocks` fail together, but the first or the last is a solution, they are several runs.
pub(crate) fn if_several_runs(blocks: Blocks, opening: &Opening) -> Result<(), ReadError> {
    let is_solution = |block: Replay| {
        block.legal_moves > 1
            && conclude(block, opening, None, None).is_ok_and(|report| report.verdict.is_solution())
    };
    if is_solution(blocks.first) || is_solution(blocks.last) {
        return Err(ReadError::SeveralLists(blocks.last_line.unwrap_or(0)));
    }
    Ok(())
}

/// Refuses a list of so many `moves` that fails just as one of the reader's `doubts` foresaw.
pub(crate) fn if_misread(
    doubts: &[Stated<Doubt>],
    moves: u64,
    report: &Report,
) -> Result<(), ReadError> {
    let is_illegal = report.verdict == Verdict::Illegal;
    let fails_at_once = is_illegal && report.moves < OPENING_MOVES;
    let has_unknown_peg = report.fault().is_some_and(|fault| fault.reason == Violation::NoSuchPeg);
    let is_too_short = report.optimal_moves.is_some_and(|fewest| u128::from(moves) < fewest);
    let refusal = |&Stated { value: doubt, line }: &Stated<Doubt>| match doubt {
        Doubt::NoSource => is_illegal.then_some(ReadError::NoSource(line)),
        Doubt::Steps => is_illegal.then_some(ReadError::UnknownLabels(line)),
        Doubt::Direction => fails_at_once.then_some(ReadError::UnknownDirection(line)),
        Doubt::SameNumber => is_illegal.then_some(ReadError::SameNumber(line)),
        Doubt::Encoding => (fails_at_once || has_unknown_peg).then_some(ReadError::NotText),
        // That matters only if the size was assumed.
        Doubt::Plan => None,
        Doubt::OnlyBoards => (report.optimal_moves != Some(0)).then_some(ReadError::NoMoves),
        Doubt::Excerpt => {
            (is_too_short && (fails_at_once || !is_illegal)).then_some(ReadError::Excerpts(line))
        }
    };
    doubts.iter().find_map(refusal).map_or(Ok(()), Err)
}
