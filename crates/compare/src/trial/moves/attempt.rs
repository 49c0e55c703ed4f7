//! What one solver did with one small tower, and how that is shown.

use std::io::{self, Write};

use anyhow::Result;
use hanoi_core::{Form, RawMove, Tower};
use hanoi_notation::counted;
use hanoi_process::{End, Finished};
use itertools::Itertools;

use super::child::{Event, MARK};
use crate::launcher::text_of;
use crate::trial::fault::OVERFLOW;
use crate::trial::watchdog;

/// How many moves are shown beyond those that are due.
const SURPLUS_SHOWN: usize = 10;

/// How many lines are shown of what a solver printed, if it might have gone on for ever.
const ENDLESS_LINES_SHOWN: usize = 40;

/// What one solver did with one tower.
pub(super) struct Attempt {
    made: Vec<RawMove>,
    due: Vec<RawMove>,
    /// What it printed to standard output.
    output: String,
    /// What it printed to standard error, with the message of a panic.
    errors: String,
    /// Why it did not return, unless it did.
    mishap: Option<Mishap>,
}

enum Mishap {
    /// It might have gone on for ever. The text completes "It was stopped after".
    Stopped(String),
    OutOfStack,
    Panicked,
    EndedTheProgram,
}

impl Attempt {
    /// Reads what a child has left behind.
    pub(super) fn read(finished: &Finished, tower: Tower, form: Form) -> Result<Self> {
        let errors = text_of(&finished.errors)?;
        let mut mishap = Some(Mishap::of(finished, &errors, tower));
        let mut made = Vec::new();
        let mut output = String::new();
        for line in text_of(&finished.output)?.split_inclusive('\n') {
            let (printed, event) = line.split_once(MARK).unwrap_or((line, ""));
            output.push_str(printed);
            match serde_json::from_str(event).ok() {
                Some(Event::Move(disk, from, to)) => made.push(RawMove { disk, from, to }),
                Some(Event::Returned) => mishap = None,
                Some(Event::CutOff) => mishap = Some(Mishap::Stopped(moves(made.len()))),
                None => {}
            }
        }
        let due = (1..).map_while(|step| tower.move_at(step)).map(|due| form.raw(due)).collect();
        Ok(Self { made, due, output, errors, mishap })
    }

    pub(super) fn is_right(&self) -> bool {
        self.made == self.due && self.mishap.is_none()
    }

    /// The index of the first move that is wrong, missing or one too many.
    fn first_difference(&self) -> Option<usize> {
        (0..=self.due.len()).find(|&index| self.made.get(index) != self.due.get(index))
    }

    pub(super) fn write(&self, heading: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{heading}")?;
        self.write_prints(&self.output, out)?;
        out.flush()?;
        self.write_prints(&self.errors, &mut io::stderr())?;
        writeln!(out)?;
        self.write_table(out)?;
        writeln!(out, "\n{}", self.verdict())?;
        match &self.mishap {
            Some(mishap) => writeln!(out, "{}", mishap.describe()),
            None => Ok(()),
        }
    }

    fn write_prints(&self, text: &str, out: &mut dyn Write) -> io::Result<()> {
        let is_endless = matches!(self.mishap, Some(Mishap::Stopped(_) | Mishap::OutOfStack));
        for (index, line) in text.lines().enumerate() {
            if !is_endless {
                writeln!(out, "{line}")?;
            } else if index < ENDLESS_LINES_SHOWN {
                // One line may be endless too.
                writeln!(out, "{line:.200}")?;
            } else {
                return writeln!(out, "(The rest of what it printed is left out.)");
            }
        }
        Ok(())
    }

    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let steps = self.made.len().clamp(self.due.len(), self.due.len() + SURPLUS_SHOWN);
        let column = |moves: &[RawMove]| (0..steps).map(|at| cell(moves.get(at))).collect_vec();
        let made = column(&self.made);
        let due = column(&self.due);
        let width = made.iter().chain(&due).map(String::len).max().unwrap_or_default();
        let first_difference = self.first_difference();

        writeln!(out, "step  {:width$}  due", "made")?;
        for (index, (made, due)) in made.iter().zip(&due).enumerate() {
            let mark = if first_difference == Some(index) { "<- first difference" } else { "" };
            let row = format!("{:4}  {made:width$}  {due:width$}  {mark}", index + 1);
            writeln!(out, "{}", row.trim_end())?;
        }
        if self.made.len() > steps {
            writeln!(out, "      and {} more", self.made.len() - steps)?;
        }
        Ok(())
    }

    fn verdict(&self) -> String {
        let made = moves(self.made.len());
        let Some(index) = self.first_difference() else {
            return format!("It made the {made} due.");
        };
        let difference = format!("The first difference is at step {}.", index + 1);
        if self.made.len() == self.due.len() {
            return difference;
        }
        format!("{difference} It made {made}, not {}.", self.due.len())
    }
}

impl Mishap {
    /// What happened to a solver that has not returned, by how its process `finished` and its `errors`.
    fn of(finished: &Finished, errors: &str, tower: Tower) -> Self {
        match finished.end {
            // A crash comes first, since printing a backtrace can use up the time too.
            _ if errors.contains(OVERFLOW) => Self::OutOfStack,
            _ if errors.contains("panicked at") => Self::Panicked,
            End::TimedOut => Self::Stopped(format!("{} s", finished.time.as_secs())),
            End::Flooded => Self::Stopped("printing megabytes".into()),
            end if watchdog::has_stopped(end) => {
                Self::Stopped(watchdog::limit_in_words(tower.disks()))
            }
            End::Exited(_) => Self::EndedTheProgram,
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::Stopped(limit) => format!(
                "It did not return, and was stopped after {limit}: look for a loop that never ends."
            ),
            Self::OutOfStack => {
                "It ran out of stack: look for a recursion that never reaches its base case.".into()
            }
            Self::Panicked => "It panicked, with the message above.".into(),
            Self::EndedTheProgram => "It ended the whole program, and did not return.".into(),
        }
    }
}

fn cell(raw: Option<&RawMove>) -> String {
    match raw {
        Some(RawMove { disk: Some(disk), from, to }) => format!("disk {disk}: {from} -> {to}"),
        Some(RawMove { disk: None, from, to }) => format!("{from} -> {to}"),
        None => "nothing".into(),
    }
}

fn moves(count: usize) -> String {
    counted(count, "move")
}
