//! A report for people. No control character of the input is in it.

use std::fmt;

use hanoi_core::{Peg, Violation};
use hanoi_notation::{Label, Topic, draw, printable};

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
        let puzzle = format!("{} {way}", plural(self.position.disks().into(), "disk"));
        let moves = plural(self.moves.into(), "move");
        let detail = match (self.verdict, &self.fault, self.optimal_moves) {
            (_, Some(fault), _) => format!("at step {} {}", fault.step, self.describe(fault)),
            (Verdict::Optimal, ..) if self.position.pegs() > 4 => {
                format!("{moves}, the fewest known")
            }
            (Verdict::Optimal, ..) => moves,
            (Verdict::Solved, _, Some(fewest)) => format!("{moves}, where {fewest} would do"),
            (Verdict::Solved, _, None) => format!("{moves}; the fewest is not known"),
            (Verdict::Miscounted, ..) => {
                format!("{moves}, but the text counts {}", self.wrong_count.unwrap_or(0))
            }
            _ => format!("the goal is not reached after {moves}"),
        };
        printable(&format!("{}: {puzzle}, {detail}", self.verdict))
    }

    fn name(&self, peg: Peg) -> &str {
        self.labels.get(peg).map_or("?", Label::as_str)
    }

    fn describe(&self, fault: &Fault) -> String {
        let top = |peg: Option<Peg>| {
            peg.and_then(|peg| self.position.stack(peg).last().copied()).unwrap_or(0)
        };
        let (source, target) = (fault.attempt.source, fault.attempt.target);
        let name = source.map_or("?", |peg| self.name(peg));
        match fault.reason {
            Violation::NoSuchPeg => format!("a peg is not one of {}", self.labels),
            Violation::SamePeg => format!("a disk goes from {name} to the same peg"),
            Violation::EmptyPeg => format!("peg {name} has no disk to move"),
            Violation::WrongDisk => {
                format!(
                    "disk {} is named, but disk {} is on top of {name}",
                    fault.attempt.disk.unwrap_or(0),
                    top(source)
                )
            }
            Violation::LargerOnSmaller => {
                format!("disk {} goes on the smaller disk {}", top(source), top(target))
            }
            other => other.to_string(),
        }
    }

    /// The flag that might accept the list, where a guess is what rejects it.
    fn hint(&self) -> Option<String> {
        let is_assumed = |topic: Topic| self.assumptions.iter().any(|each| each.topic() == topic);
        match (self.fault.as_ref().map(Fault::reason), self.position.stacked_on()) {
            (Some(Violation::NoSuchPeg), _) => {
                Some("If that peg is meant, give --labels or --pegs.".into())
            }
            (None, Some(peg)) if is_assumed(Topic::To) && Some(peg) != self.source => {
                Some(format!(
                    "The whole tower ends on {0}. If that is the target, give --to {0}.",
                    self.name(peg)
                ))
            }
            _ => None,
        }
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
                lines.push(format!("The position {when}:"));
                lines.extend(
                    draw(&self.position, &self.labels).lines().map(|row| format!("  {row}")),
                );
            } else {
                lines.push(format!(
                    "The position {when}: {}",
                    hanoi_notation::Position::from(self.position.clone())
                ));
            }
            lines.extend(self.hint());
        }
        match self.first_detour {
            Some(step) => lines.push(format!(
                "The first detour is step {step}: it does not bring the goal closer."
            )),
            None if self.remaining.is_some_and(|left| left > 0) && self.moves > 0 => {
                lines.push("Up to there, every move was a best one.".into());
            }
            None => {}
        }
        if let Some((next, left)) =
            self.next.and_then(|next| self.labels.label(next)).zip(self.remaining)
        {
            lines.push(format!(
                "Best next: {next} ({} to go, with this one).",
                plural(left, "move")
            ));
        }
        lines
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        let guesses =
            self.assumptions.iter().map(|each| format!("  {each} ({})", each.topic().remedy()));
        let heading = if self.assumptions.is_empty() {
            "Nothing was assumed."
        } else {
            "Assumed (and what overrides it):"
        };
        for paragraph in
            [self.findings(), [heading.to_owned()].into_iter().chain(guesses).collect()]
        {
            if !paragraph.is_empty() {
                writeln!(f)?;
            }
            paragraph.iter().try_for_each(|line| writeln!(f, "{}", printable(line)))?;
        }
        Ok(())
    }
}

fn plural(count: u128, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
