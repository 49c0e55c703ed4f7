//! Which lines the moves were read from, and which among them were skipped.

use std::mem::take;
use std::ops::Range;

use crate::lex::token::{Token, Tokens};
use crate::listener::Stated;
use crate::text::{Passage, count_lines};

/// This many skipped lines are quoted.
const QUOTED_LINES: usize = 3;

/// The lines that a verdict rests on. They count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// The line of the first move.
    pub first_line: u64,
    /// The line of the last move.
    pub last_line: u64,
    /// The lines between them that are not blank and hold no move, other than the `boards`.
    pub remarks: Skipped,
    /// The lines of boards or piles, if those follow every move.
    pub boards: Skipped,
}

impl Coverage {
    /// How many lines between the first move and the last are not blank and hold no move.
    pub fn skipped_lines(&self) -> u64 {
        self.remarks.lines + self.boards.lines
    }
}

/// Some skipped lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    /// How many there are.
    pub lines: u64,
    /// The first few. A long one is cut short.
    pub quotes: Vec<Stated<String>>,
}

impl Skipped {
    fn add(&mut self, passage: Passage<'_>, span: Range<usize>, line: u64) {
        self.lines += 1;
        if self.quotes.len() < QUOTED_LINES {
            self.quotes.push(Stated { value: passage.quoted_text(span), line });
        }
    }
}

/// Works out a [`Coverage`] while a list is read.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    coverage: Coverage,
    /// How many gaps between two moves have shown a board, and how many have not.
    gaps_with_board: u64,
    gaps_without: u64,
}

impl Tally {
    /// Takes a move on `line`.
    pub(crate) fn add_move(&mut self, line: u64) {
        if self.coverage.first_line == 0 {
            self.coverage.first_line = line;
        }
        self.coverage.last_line = line;
    }

    /// Takes the `gap` between two moves of a `passage` with these `tokens`. It ends on `line`.
    ///
    /// What comes before the first move is no gap.
    pub(crate) fn add_gap(
        &mut self,
        passage: Passage<'_>,
        tokens: &[Token],
        gap: Range<usize>,
        line: u64,
    ) {
        if self.coverage.first_line == 0 {
            return;
        }
        let first_line =
            line - count_lines(passage.text.get(gap.clone()).unwrap_or_default().as_bytes());
        let Coverage { remarks, boards, .. } = &mut self.coverage;
        let boards_before = boards.lines;
        for (offset, span) in skipped_lines(passage.text, gap) {
            let own = &tokens[tokens.count_before(span.start)..tokens.count_before(span.end)];
            let skipped = if is_board(own) { &mut *boards } else { &mut *remarks };
            skipped.add(passage, span, first_line + offset);
        }
        if boards.lines > boards_before {
            self.gaps_with_board += 1;
        } else {
            self.gaps_without += 1;
        }
    }

    /// Takes so many skipped `lines` that are like some it has already taken.
    pub(crate) fn add_more(&mut self, lines: u64) {
        let Coverage { remarks, boards, .. } = &mut self.coverage;
        let skipped = if boards.lines > 0 { boards } else { remarks };
        skipped.lines += lines;
    }

    /// The coverage, unless there was no move.
    pub(crate) fn finish(self) -> Option<Coverage> {
        let mut coverage = self.coverage;
        let boards_follow_every_move = self.gaps_with_board > 1 && self.gaps_without == 0;
        if !boards_follow_every_move {
            let Skipped { lines, quotes } = take(&mut coverage.boards);
            let remarks = &mut coverage.remarks;
            remarks.lines += lines;
            remarks.quotes.extend(quotes);
            remarks.quotes.sort_by_key(|quote| quote.line);
            remarks.quotes.truncate(QUOTED_LINES);
        }
        (coverage.first_line > 0).then_some(coverage)
    }
}

/// The whole lines within the `gap` between two moves, each after its distance from the gap's first
/// line. Blank lines are left out, and so are the brackets around a move that takes several lines.
pub(crate) fn skipped_lines(
    text: &str,
    gap: Range<usize>,
) -> impl Iterator<Item = (u64, Range<usize>)> {
    let mut at = gap.start;
    let lines = text.get(gap).unwrap_or_default().split_inclusive('\n');
    (0..).zip(lines).filter_map(move |(offset, line)| {
        let span = at..at + line.len() - 1;
        at += line.len();
        let is_whole = offset > 0 && line.ends_with('\n');
        let is_empty =
            matches!(line.trim().trim_end_matches(','), "]" | "}" | ")") || line.trim().is_empty();
        (is_whole && !is_empty).then_some((offset, span))
    })
}

/// Whether `line` has no word but a label, as in `State: 3 2`. Most boards have no token at all.
fn is_board(line: &[Token]) -> bool {
    match line {
        [label, next, ..] if label.is_word() => {
            (next.is_slot() || next.is_one_of(":=")) && line[1..].is_bare()
        }
        _ => line.is_bare(),
    }
}
