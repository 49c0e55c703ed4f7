//! A report for people. No control character of the input is in it.

use std::fmt;

use hanoi_core::{Peg, Violation};
use hanoi_notation::{Label, counted, draw, printable};
use hanoi_reader::{Attempt, Coverage, Topic};

use crate::{Fault, Report, Verdict};

/// A taller position is written as one line, since its drawing would be wider than a terminal.
const MAX_DRAWN_DISKS: u8 = 12;

impl Report {
    /// The verdict in one line, with the number of disks and the target.
    pub fn headline(&self) -> String {
        let way = match (self.source, self.target) {
            (Some(source), Some(target)) => {
                format!("from {} to {}", self.name(source), self.name(target))
            }
            (None, Some(target)) => format!("to {}", self.name(target)),
            (_, None) => "to the goal position".to_owned(),
        };
        let puzzle = format!("{} {way}", counted(self.position.disks(), "disk"));
        printable(&format!("{}: {puzzle}, {}", self.verdict, self.reason_for_verdict()))
    }

    fn reason_for_verdict(&self) -> String {
        if let Some(fault) = &self.fault {
            return format!("at step {} {}", fault.step, self.describe(fault));
        }
        let moves = counted(self.moves, "move");
        match self.verdict {
            Verdict::Optimal if self.position.pegs() > 4 => format!("{moves}, the fewest known"),
            Verdict::Optimal => moves,
            Verdict::Solved => match self.optimal_moves {
                Some(fewest) => format!("{moves}, where {fewest} would do"),
                None => format!("{moves}; the fewest is not known"),
            },
            Verdict::Miscounted => {
                format!("{moves}, but the text counts {}", self.wrong_count.unwrap_or(0))
            }
            Verdict::Unfinished | Verdict::Illegal => {
                format!("the goal is not reached after {moves}")
            }
        }
    }

    fn name(&self, peg: Peg) -> &str {
        self.labels.get(peg).map_or("?", Label::as_str)
    }

    fn describe(&self, fault: &Fault) -> String {
        let Attempt { disk, source, target } = fault.attempt;
        let top = |peg: Option<Peg>| self.position.stack(peg?).last().copied();
        let named = disk.unwrap_or(0);
        let lifted = top(source).unwrap_or(0);
        let covered = top(target).unwrap_or(0);
        let name = source.map_or("?", |peg| self.name(peg));
        match fault.reason {
            Violation::NoSuchPeg => format!("a peg is not one of {}", self.labels),
            Violation::SamePeg => format!("a disk goes from {name} to the same peg"),
            Violation::EmptyPeg => format!("peg {name} has no disk to move"),
            Violation::WrongDisk => {
                format!("disk {named} is named, but disk {lifted} is on top of {name}")
            }
            Violation::LargerOnSmaller => {
                format!("disk {lifted} goes on the smaller disk {covered}")
            }
            other => other.to_string(),
        }
    }

    /// The flag that might accept the list, where a guess is what rejects it.
    fn hint(&self) -> Option<String> {
        if let Some(fault) = &self.fault {
            let hint = "If that peg is meant, give --labels or --pegs.";
            return (fault.reason == Violation::NoSuchPeg).then(|| hint.into());
        }
        let name = self.name(self.position.stacked_on().filter(|&peg| Some(peg) != self.source)?);
        let hint =
            format!("The whole tower ends on {name}. If that is the target, give --to {name}.");
        self.assumptions.iter().any(|assumed| assumed.topic() == Topic::To).then_some(hint)
    }

    fn findings(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(fault) = &self.fault {
            if !fault.text.is_empty() {
                lines.push(format!("Line {}: {}", fault.line, fault.text));
            }
            lines.push(format!("The rule: {}.", fault.reason));
        }
        if matches!(self.verdict, Verdict::Illegal | Verdict::Unfinished) {
            let when = if self.fault.is_some() { "before that move" } else { "at the end" };
            if self.position.disks() <= MAX_DRAWN_DISKS {
                let drawing = draw(&self.position, &self.labels);
                lines.push(format!("The position {when}:"));
                lines.extend(drawing.lines().map(|row| format!("  {row}")));
            } else {
                lines.push(format!("The position {when}: {}", self.position));
            }
            lines.extend(self.hint());
        }
        if let Some(step) = self.first_detour {
            let why = "it does not bring the goal closer";
            lines.push(format!("The first detour is step {step}: {why}."));
        } else if self.remaining.is_some_and(|left| left > 0) && self.moves > 0 {
            lines.push("Up to there, every move was a best one.".into());
        }
        if let Some(next) = self.next.and_then(|next| self.labels.label(next))
            && let Some(left) = self.remaining
        {
            let left = counted(left, "move");
            lines.push(format!("Best next: {next} ({left} to go, with this one)."));
        }
        lines
    }

    /// What the verdict rests on: the lines that were read, and those among them that were not.
    fn basis(&self) -> Vec<String> {
        let Some(Coverage { first_line, last_line, remarks, boards }) = &self.coverage else {
            return Vec::new();
        };
        let mut lines = vec![if first_line == last_line {
            format!("The moves were read from line {first_line}.")
        } else {
            format!("The moves were read from lines {first_line} to {last_line}.")
        }];
        if !self.names_disks {
            lines.push("They name no disks by number, so the disks were not checked.".into());
        }
        if remarks.lines + boards.lines > 0 {
            lines.push("Skipped among them:".into());
        }
        for quote in &remarks.quotes {
            lines.push(format!("  line {}: {}", quote.line, quote.value));
        }
        let unquoted = remarks.lines - remarks.quotes.len() as u64;
        if unquoted > 0 {
            lines.push(format!("  {}", counted(unquoted, "more line")));
        }
        if let Some(first) = boards.quotes.first() {
            let (count, line) = (boards.lines, first.line);
            lines.push(format!(
                "  {count} lines like line {line}, such as boards or piles, which follow every move"
            ));
        }
        lines
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        for paragraph in [self.findings(), self.basis()] {
            if !paragraph.is_empty() {
                writeln!(f)?;
            }
            paragraph.iter().try_for_each(|line| writeln!(f, "{}", printable(line)))?;
        }
        if self.assumptions.is_empty() {
            return writeln!(f, "\nNothing was assumed.");
        }
        writeln!(f, "\nAssumed (and what overrides it):")?;
        for assumed in &self.assumptions {
            writeln!(f, "  {} ({})", printable(&assumed.to_string()), assumed.topic().remedy())?;
        }
        Ok(())
    }
}
