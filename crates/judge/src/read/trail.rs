//! A text that shows only positions is the list of the moves that lead through them.

use std::ops::Range;

use hanoi_core::{Board, Peg};
use hanoi_notation::{ReadError, Topic};

use super::brief::Brief;
use super::cut::{Cut, first_marker};
use super::facts::{Facts, Stated};
use super::listener::{Attempt, Listener};
use super::opening::of_no_moves;
use super::positions::position;
use super::text::{HEAD_BYTES, Text, Window, count_lines};
use crate::Error;

/// Each peg's disks, from bottom to top. A faulty program may have a larger on a smaller.
type Stacks = Vec<Vec<u8>>;

pub(super) struct Trail {
    /// Where its first position is in the head.
    pub(super) at: usize,
    start: Board,
    is_top_first: bool,
    facts: Facts,
}

impl Trail {
    /// The trail in the last section of the answer that has two positions.
    pub(super) fn find(head: Window<'_>, cut: &Cut, brief: &Brief, above: &Facts) -> Option<Self> {
        let ends = [&[cut.answer.start], &cut.markers[..], &[cut.answer.end]].concat();
        let (at, mut stacks) = ends.windows(2).rev().find_map(|ends| {
            let mut found = positions(&head.text[ends[0]..ends[1]], brief.pegs);
            found.next().zip(found.next()).map(|((span, stacks), _)| (ends[0] + span.start, stacks))
        })?;
        let is_top_first = Board::new(stacks.clone()).is_err();
        stacks.iter_mut().filter(|_| is_top_first).for_each(|stack| stack.reverse());
        let first = Board::new(stacks.clone()).ok()?;
        // A program that prints after each move never shows the start.
        let tower = Board::stacked(first.disks(), brief.pegs, first.peg_of(first.disks())?).ok();
        let tower = tower.filter(|tower| difference(&stacks_of(tower), &stacks).is_some());
        let start = brief.options.start.clone().or(tower).unwrap_or(first);
        let mut facts = above.clone();
        facts.note(head.first(at));
        facts.start = Some(Stated { value: start.clone(), line: head.line_at(at) });
        Some(Self { at, start, is_top_first, facts })
    }

    /// Yields the moves. `text` is at the start of its head, and is left after the last position.
    pub(super) fn read<L: Listener>(self, brief: &Brief, text: &mut Text<'_>) -> Result<L, Error> {
        text.consume(self.at);
        let (mut before, line) = (stacks_of(&self.start), text.window(0)?.line);
        let mut opening = of_no_moves(brief, self.facts)?;
        opening.assume(Topic::List, format!("the positions from line {line} on show the moves"));
        let mut listener = L::open(&brief.options, opening)?;
        loop {
            let window = text.window(HEAD_BYTES)?;
            let end = first_marker(window.text, brief).unwrap_or(window.text.len());
            let (mut line, mut done) = (window.line, 0..0);
            for (span, mut after) in positions(&window.text[..end], brief.pegs) {
                line += count_lines(&window.text.as_bytes()[done.start..span.start]);
                after.iter_mut().filter(|_| self.is_top_first).for_each(|stack| stack.reverse());
                if after != before {
                    let attempt = difference(&before, &after).ok_or(ReadError::Jump(line))?;
                    listener.step(attempt, line, window.quote(span.clone()));
                }
                (before, done) = (after, span);
            }
            if done.is_empty() {
                return Ok(listener);
            }
            text.consume(done.end);
        }
    }
}

/// Each position in `text`, and where it is.
fn positions(text: &str, pegs: usize) -> impl Iterator<Item = (Range<usize>, Stacks)> {
    let mut end = 0;
    text.match_indices(['[', '(']).filter_map(move |(at, _)| {
        let mut stacks = (at >= end).then(|| vec![Vec::new(); pegs])?;
        end = at + position(&text.as_bytes()[at..], pegs, |peg, disk| stacks[peg].push(disk))?;
        Some((at..end, stacks))
    })
}

fn stacks_of(board: &Board) -> Stacks {
    board.stacks().map(Vec::from).collect()
}

/// The move that leads from one position to the other, be it legal or not.
fn difference(before: &Stacks, after: &Stacks) -> Option<Attempt> {
    let source = (0..before.len()).find(|&peg| before[peg].len() > after[peg].len())?;
    let target = (0..before.len()).find(|&peg| before[peg].len() < after[peg].len())?;
    let mut moved = before.clone();
    let disk = moved[source].pop();
    moved[target].extend(disk);
    let [source, target] = [source, target].map(|peg| Peg::new(peg).ok());
    (moved == *after).then_some(Attempt { disk, source, target })
}
