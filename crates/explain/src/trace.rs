//! The text trace: steps and moves on the left, the strategy on the right.

use std::fmt::{self, Formatter};
use std::io::{self, BufWriter, Write};

use hanoi_core::explain::{Cell, Explainer, Lesson, Node, Notes, SmallTower};
use hanoi_core::{Move, Peg, Tower};
use hanoi_notation::{Label, Labels, counted};
use hanoi_strategies::Strategy;
use unicode_bidi::{BidiClass, bidi_class};
use unicode_width::UnicodeWidthStr;

use crate::{Error, MAX_TRACE_DISKS, check_showable, formula};

/// Each move of a tower beside what a strategy is doing. Display it, or [write](Self::write_to) it.
///
/// Its lines are made one at a time, so a long trace is never held in memory.
pub struct Trace {
    name: &'static str,
    pub(crate) explainer: &'static dyn Explainer,
    tower: SmallTower,
    moves: Vec<Move>,
    labels: Vec<String>,
    move_column_width: usize,
}

impl Trace {
    /// The trace of `strategy` on `tower`.
    ///
    /// # Errors
    ///
    /// If the tower has more than [`MAX_TRACE_DISKS`] or uses a peg beyond the third, or the
    /// strategy has no explainer.
    pub fn new(strategy: Strategy, tower: Tower, labels: &Labels) -> Result<Self, Error> {
        let mut trace = Self {
            name: strategy.name(),
            tower: check_showable(tower, MAX_TRACE_DISKS)?,
            explainer: strategy.explainer().ok_or(Error::NoExplainer(strategy.name()))?,
            moves: tower.solve(strategy)?,
            labels: labels.iter().map(isolated).collect(),
            move_column_width: 0,
        };
        let widths = trace.moves.iter().map(|&made| trace.words(&[Cell::Move(made)]).width());
        trace.move_column_width = widths.max().unwrap_or("move".len());
        Ok(trace)
    }

    /// Writes the trace to `out`, which needs no buffer of its own.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_to(&self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        write!(out, "{self}")?;
        out.flush()
    }

    fn label(&self, peg: Peg) -> &str {
        &self.labels[peg.index()]
    }

    fn words(&self, row: &[Cell]) -> String {
        row.iter().map(|cell| cell.words(&|peg| self.label(peg))).collect()
    }

    /// `2 disks, source A, spare B, target C`
    fn describe(&self, tower: Tower) -> String {
        let disks = counted(tower.disks(), "disk");
        let [source, spare, target] =
            [tower.source(), tower.spare(), tower.target()].map(|peg| self.label(peg));
        format!("{disks}, source {source}, spare {spare}, target {target}")
    }

    /// Writes one line of the table, from its three columns.
    fn write_line(&self, f: &mut Formatter<'_>, step: &str, made: &str, text: &str) -> fmt::Result {
        // Padding by `{:width$}` would count characters, and some are two columns wide.
        let padding = " ".repeat(self.move_column_width - made.width());
        writeln!(f, "{step:>5}  {made}{padding}  {}", text.trim_end())
    }

    /// Writes `text` on a line that has no move.
    fn write_text(&self, f: &mut Formatter<'_>, text: &str) -> fmt::Result {
        self.write_line(f, "", "", text)
    }

    /// Writes `text` beside the move at `index`.
    fn write_move(&self, f: &mut Formatter<'_>, index: usize, text: &str) -> fmt::Result {
        let made = self.words(&[Cell::Move(self.moves[index])]);
        self.write_line(f, &(index + 1).to_string(), &made, text)
    }

    /// Writes the notes of `step`. Its move stands beside the marked row, or else beside the first.
    /// Step 0 is the start, which has no move.
    fn write_notes(&self, f: &mut Formatter<'_>, step: usize, notes: &Notes) -> fmt::Result {
        let is_marked = |cell: &Cell| matches!(cell, Cell::Marked(_));
        let marked_row = notes.iter().position(|(_, row)| row.iter().any(is_marked)).unwrap_or(0);
        let width = notes.iter().map(|(heading, _)| heading.len()).max().unwrap_or(0);
        let gap = if width == 0 { "" } else { "  " };
        for (row_index, (heading, row)) in notes.iter().enumerate() {
            let text = format!("{heading:width$}{gap}{}", self.words(row));
            if step > 0 && row_index == marked_row {
                self.write_move(f, step - 1, &text)?;
            } else {
                self.write_text(f, &text)?;
            }
        }
        Ok(())
    }

    /// Writes `node` and all the nodes below it. Its tower's first move is at index `first`, and
    /// `purpose` is what its caller wants it for.
    fn write_node(
        &self,
        f: &mut Formatter<'_>,
        lesson: &Lesson,
        node: &Node,
        first: usize,
        purpose: Option<String>,
    ) -> fmt::Result {
        let tower = node.tower();
        if tower.disks() == 0 {
            return Ok(());
        }
        let indent = "  ".repeat(usize::from(self.tower.get().disks() - tower.disks()));
        let purpose = purpose.map(|purpose| format!(" (to {purpose})")).unwrap_or_default();
        let heading = format!("{indent}{}: {}{purpose}", node.starting(), self.describe(tower));
        self.write_text(f, &heading)?;

        // Only a lesson that has code says what its lines are for.
        let purposes = lesson.code.map(|code| code(tower).map(|line| Some(line.purpose)));
        let [_, _, before_purpose, move_purpose, after_purpose, _] = purposes.unwrap_or_default();
        let making = move_purpose.as_deref().unwrap_or(node.making());
        let text_of_move = |offset: usize| match node.origin() {
            Some(origin) => format!("{indent}  {making} from step {}", origin + offset + 1),
            None => format!("{indent}  {making}"),
        };

        let moves = (1 << tower.disks()) - 1;
        if let Some([before, after]) = node.halves() {
            let middle = moves / 2;
            self.write_node(f, lesson, before, first, before_purpose)?;
            self.write_move(f, first + middle, &text_of_move(middle))?;
            self.write_node(f, lesson, after, first + middle + 1, after_purpose)?;
        } else {
            for offset in 0..moves {
                self.write_move(f, first + offset, &text_of_move(offset))?;
            }
        }
        if let Some(ending) = node.ending() {
            self.write_text(f, &format!("{indent}{ending}"))?;
        }
        Ok(())
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let others: Vec<_> = Strategy::all()
            .filter(|strategy| strategy.name() != self.name && strategy.explainer().is_some())
            .map(Strategy::name)
            .collect();
        writeln!(f, "Strategy: {}. For another, use --strategy {}.", self.name, others.join("|"))?;

        let mut lesson = self.explainer.lesson(self.tower);
        if !lesson.summary.is_empty() {
            writeln!(f, "{}", lesson.summary)?;
        }
        let formula = formula(self.tower.get());
        if self.moves.is_empty() {
            return writeln!(f, "\nSolved in {formula}: with no disks, there is nothing to do.");
        }
        if let Some(ring) = lesson.ring {
            let [zero, one, two] = ring.map(|peg| self.label(peg));
            writeln!(
                f,
                "The ring: place 0 holds peg {zero}, place 1 peg {one}, and place 2 peg {two}."
            )?;
        }

        writeln!(f)?;
        self.write_line(f, "step", "move", self.name)?;
        if let Some(root) = &lesson.tree {
            self.write_node(f, &lesson, root, 0, None)?;
        } else if let Some(steps) = lesson.steps.take() {
            for (step, notes) in (0..=self.moves.len()).zip(steps) {
                self.write_notes(f, step, &notes)?;
            }
        } else {
            for index in 0..self.moves.len() {
                self.write_move(f, index, "")?;
            }
        }
        let conclusion = format!("Solved in {formula}.\n{}\n{}", lesson.why, lesson.sum);
        writeln!(f, "\n{}", conclusion.trim_end())
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Trace").field(&self.name).field(&self.tower).finish()
    }
}

/// A right-to-left label would make `A → B` read backwards, so it goes between Unicode's isolates.
fn isolated(label: &Label) -> String {
    use BidiClass::{AL, AN, R, RLE, RLO};
    let is_right_to_left = |letter| matches!(bidi_class(letter), R | AL | AN | RLE | RLO);
    if label.as_str().contains(is_right_to_left) {
        format!("\u{2068}{label}\u{2069}")
    } else {
        label.to_string()
    }
}
