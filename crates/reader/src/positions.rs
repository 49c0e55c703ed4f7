//! A text that shows only positions is the list of the moves that lead through them.

use std::ops::Range;

use hanoi_core::{Board, Peg};

use crate::answer::{Answer, Markers};
use crate::assumption::Topic;
use crate::coverage::Tally;
use crate::error::ReadError;
use crate::hints::Hints;
use crate::lex::Given;
use crate::lex::boards::position;
use crate::listener::{Attempt, Listener, Opening, Stated};
use crate::open::without_names;
use crate::text::{HEAD_BYTES, Passage, Text, count_lines};

/// Each peg's disks, from bottom to top. A faulty program may have a larger on a smaller.
type Stacks = Vec<Vec<u8>>;

pub(crate) struct PositionList {
    /// Where its first position is in the head.
    at: usize,
    start: Board,
    /// Whether each stack is written from its top down.
    is_top_first: bool,
    markers: Markers,
}

impl PositionList {
    /// The list in the last section of the `answer` that has two positions.
    pub(crate) fn find(
        head: Passage<'_>,
        answer: &Answer,
        given: &Given,
        markers: Markers,
        hints: Hints<'_>,
    ) -> Option<Self> {
        let bounds = [&[answer.span.start], &answer.sections[..], &[answer.span.end]].concat();
        let (at, mut stacks) = bounds.windows(2).rev().find_map(|section| {
            let mut found = positions(&head.text[section[0]..section[1]], given.pegs);
            let (span, first) = found.next()?;
            found.next().map(|_| (section[0] + span.start, first))
        })?;
        let is_top_first = Board::new(stacks.clone()).is_err();
        if is_top_first {
            turn_over(&mut stacks);
        }
        let first = Board::new(stacks.clone()).ok()?;
        // A program that prints after each move never shows the start.
        let tower = Board::stacked(first.disks(), given.pegs, first.peg_of(first.disks())?).ok();
        let tower = tower.filter(|tower| difference(&stacks_of(tower), &stacks).is_some());
        let start = hints.start.cloned().or(tower).unwrap_or(first);
        Some(Self { at, start, is_top_first, markers })
    }

    pub(crate) fn opening(
        &self,
        head: Passage<'_>,
        given: &Given,
        hints: Hints<'_>,
    ) -> Result<Opening, ReadError> {
        let line = head.line_at(self.at);
        let mut opening = without_names(head.first(self.at), given, hints)?;
        opening.facts.start = Some(Stated { value: self.start.clone(), line });
        opening.assume(Topic::List, format!("the positions from line {line} on show the moves"));
        Ok(opening)
    }

    /// Yields the moves. `text` is at the start of the head, and is left after the last position.
    pub(crate) fn read(
        self,
        text: &mut Text<'_>,
        listener: &mut impl Listener,
    ) -> Result<Tally, ReadError> {
        text.consume(self.at);
        let mut tally = Tally::default();
        let mut before = stacks_of(&self.start);
        loop {
            let passage = text.peek(HEAD_BYTES)?;
            let end = self.markers.first(passage.text).unwrap_or(passage.text.len());
            let mut line = passage.line;
            let mut last_read = 0..0;
            let mut last_move_end = 0;
            for (span, mut after) in positions(&passage.text[..end], before.len()) {
                line += count_lines(&passage.text.as_bytes()[last_read.start..span.start]);
                if self.is_top_first {
                    turn_over(&mut after);
                }
                if after != before {
                    let attempt = difference(&before, &after).ok_or(ReadError::Jump(line))?;
                    listener.step(attempt, line, passage.quote(span.clone()));
                    tally.add_gap(passage, &[], last_move_end..span.start, line);
                    tally.add_move(line);
                    last_move_end = span.end;
                }
                before = after;
                last_read = span;
            }
            if last_read.is_empty() {
                return Ok(tally);
            }
            text.consume(last_read.end);
        }
    }
}

/// Each position in `text`, and where it is.
fn positions(text: &str, pegs: usize) -> impl Iterator<Item = (Range<usize>, Stacks)> {
    let mut end = 0;
    text.match_indices(['[', '(']).filter_map(move |(at, _)| {
        if at < end {
            return None;
        }
        let mut stacks = vec![Vec::new(); pegs];
        end = at + position(&text.as_bytes()[at..], pegs, |peg, disk| stacks[peg].push(disk))?;
        Some((at..end, stacks))
    })
}

fn stacks_of(board: &Board) -> Stacks {
    board.stacks().map(Vec::from).collect()
}

fn turn_over(stacks: &mut Stacks) {
    for stack in stacks {
        stack.reverse();
    }
}

/// The move that leads from one position to the other, whether or not it is legal.
fn difference(before: &Stacks, after: &Stacks) -> Option<Attempt> {
    let source = (0..before.len()).find(|&peg| before[peg].len() > after[peg].len())?;
    let target = (0..before.len()).find(|&peg| before[peg].len() < after[peg].len())?;
    let mut moved = before.clone();
    let disk = moved[source].pop();
    moved[target].extend(disk);
    let attempt = Attempt { disk, source: Peg::new(source).ok(), target: Peg::new(target).ok() };
    (moved == *after).then_some(attempt)
}
