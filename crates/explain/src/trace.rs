//! The text trace: steps and moves on the left, the strategy on the right.

use std::fmt::{self, Formatter};
use std::io::{self, BufWriter, Write};
use std::iter;

use hanoi_core::explain::{Cell, Explainer, Lesson, Node, Notes, SmallTower};
use hanoi_core::{Move, Peg, Tower};
use hanoi_notation::{Label, Labels};
use hanoi_strategies::Strategy;
use unicode_bidi::{BidiClass, bidi_class};
use unicode_width::UnicodeWidthStr;

use crate::{Error, MAX_TRACE_DISKS, admit, counted, formula};

/// Each move of `tower` beside what `strategy` is doing, as lines of text.
///
/// # Errors
///
/// As for [`Trace::new`], which can write the same text without holding it all.
pub fn trace(strategy: Strategy, tower: Tower, labels: &Labels) -> Result<String, Error> {
    Ok(Trace::new(strategy, tower, labels)?.to_string())
}

/// A trace that is ready to be written. Its lines are made one at a time, and none is kept.
pub struct Trace {
    name: &'static str,
    pub(crate) explainer: &'static dyn Explainer,
    tower: SmallTower,
    moves: Vec<Move>,
    labels: Vec<String>,
    /// The width of the column of moves.
    width: usize,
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
            tower: admit(tower, MAX_TRACE_DISKS)?,
            explainer: strategy.explainer().ok_or(Error::NoExplainer(strategy.name()))?,
            moves: tower.solve(strategy)?,
            labels: labels.iter().map(isolated).collect(),
            width: 0,
        };
        let widths = trace.moves.iter().map(|&made| trace.words(&[Cell::Move(made)]).width());
        trace.width = widths.max().unwrap_or("move".len());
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

    fn peg(&self, peg: Peg) -> &str {
        &self.labels[peg.index()]
    }

    fn words(&self, row: &[Cell]) -> String {
        row.iter().map(|cell| cell.words(&|peg| self.peg(peg))).collect()
    }

    /// Writes `doing` on the right, beside the move at `index` if there is one.
    fn line(&self, f: &mut Formatter<'_>, index: Option<usize>, doing: &str) -> fmt::Result {
        let step = index.map(|index| (index + 1).to_string()).unwrap_or_default();
        let made =
            index.map(|index| self.words(&[Cell::Move(self.moves[index])])).unwrap_or_default();
        let gap = " ".repeat(self.width - made.width());
        writeln!(f, "{step:>5}  {made}{gap}  {}", doing.trim_end())
    }

    /// Writes a step's notes. Its move stands beside the row with a mark, or else the first.
    fn notes(&self, f: &mut Formatter<'_>, index: Option<usize>, notes: &Notes) -> fmt::Result {
        let is_mark = |cell: &Cell| matches!(cell, Cell::Marked(_));
        let marked = notes.iter().position(|(_, row)| row.iter().any(is_mark)).unwrap_or(0);
        let width = notes.iter().map(|(heading, _)| heading.len()).max().unwrap_or(0);
        notes.iter().enumerate().try_for_each(|(place, (heading, row))| {
            let gap = if width == 0 { "" } else { "  " };
            let doing = format!("{heading:width$}{gap}{}", self.words(row));
            self.line(f, index.filter(|_| place == marked), &doing)
        })
    }

    /// Writes `node`, whose first move is at index `first`, and all beneath it.
    fn node(
        &self,
        f: &mut Formatter<'_>,
        lesson: &Lesson,
        node: &Node,
        first: usize,
        aim: Option<String>,
    ) -> fmt::Result {
        let tower = node.tower();
        if tower.disks() == 0 {
            return Ok(());
        }
        let indent = "  ".repeat(usize::from(self.tower.get().disks() - tower.disks()));
        let aim = aim.map(|aim| format!(" (to {aim})")).unwrap_or_default();
        self.line(f, None, &format!("{indent}{}: {}{aim}", node.starting(), self.roles(tower)))?;

        let purposes = lesson.code.map(|code| code(tower).map(|line| Some(line.purpose)));
        let [_, _, first_aim, making, second_aim, _] = purposes.unwrap_or_default();
        let making = making.as_deref().unwrap_or(node.making());
        let make = |f: &mut Formatter<'_>, offset: usize| {
            let origin = node.origin().map(|origin| format!(" from step {}", origin + offset + 1));
            let doing = format!("{indent}  {making}{}", origin.unwrap_or_default());
            self.line(f, Some(first + offset), &doing)
        };
        let moves = (1 << tower.disks()) - 1;
        if let Some([before, after]) = node.halves() {
            self.node(f, lesson, before, first, first_aim)?;
            make(f, moves / 2)?;
            self.node(f, lesson, after, first + moves / 2 + 1, second_aim)?;
        } else {
            (0..moves).try_for_each(|offset| make(f, offset))?;
        }
        node.ending().map_or(Ok(()), |ending| self.line(f, None, &format!("{indent}{ending}")))
    }

    /// `2 disks, source A, spare B, target C`
    fn roles(&self, tower: Tower) -> String {
        let [source, spare, target] =
            [tower.source(), tower.spare(), tower.target()].map(|peg| self.peg(peg));
        let disks = counted(tower.disks().into(), "disk");
        format!("{disks}, source {source}, spare {spare}, target {target}")
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let others =
            Strategy::all().filter(|each| each.name() != self.name && each.explainer().is_some());
        let others = others.map(Strategy::name).collect::<Vec<_>>().join("|");
        writeln!(f, "Strategy: {}. For another, use --strategy {others}.", self.name)?;
        writeln!(f, "{}", self.explainer.summary())?;
        let formula = formula(self.tower.get());
        if self.moves.is_empty() {
            return writeln!(f, "\nSolved in {formula}: with no disks, there is nothing to do.");
        }

        let mut lesson = self.explainer.lesson(self.tower);
        if let Some([zero, one, two]) = lesson.ring.map(|ring| ring.map(|peg| self.peg(peg))) {
            writeln!(
                f,
                "The ring: place 0 holds peg {zero}, place 1 peg {one}, and place 2 peg {two}."
            )?;
        }
        writeln!(f, "\n step  {:width$}  {}", "move", self.name, width = self.width)?;
        if let Some(root) = &lesson.tree {
            self.node(f, &lesson, root, 0, None)?;
        } else if let Some(steps) = lesson.steps.take() {
            let indices = iter::once(None).chain((0..self.moves.len()).map(Some));
            indices.zip(steps).try_for_each(|(index, notes)| self.notes(f, index, &notes))?;
        }
        let end = format!("Solved in {formula}.\n{}\n{}", lesson.why, lesson.sum);
        writeln!(f, "\n{}", end.trim_end())
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Trace").field(&self.name).field(&self.tower).finish()
    }
}

/// The label, between Unicode's isolates if it could otherwise turn an arrow round.
fn isolated(label: &Label) -> String {
    use BidiClass::{AL, AN, R, RLE, RLO};
    let turns = label.as_str().contains(|c| matches!(bidi_class(c), R | AL | AN | RLE | RLO));
    if turns { format!("\u{2068}{label}\u{2069}") } else { label.to_string() }
}
