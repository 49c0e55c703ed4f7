//! Why a run failed. Where one run cannot tell, the program is tried on another size.

use hanoi_judge::Mistake;

use crate::capture::Capture;
use crate::run::Outcome;
use crate::runner::Runner;
use crate::{Program, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Classic(Mistake),
    /// The program moves this many disks whatever it is given, and whether to the right peg.
    Fixed(u8, bool),
    PrintsNothing,
}

impl Cause {
    pub(crate) fn name(self) -> Option<&'static str> {
        match self {
            Self::Classic(mistake) => Some(mistake.name()),
            Self::Fixed(_, is_right) => is_right.then_some("ignores-disks"),
            Self::PrintsNothing => Some("prints-nothing"),
        }
    }
}

impl Runner<'_> {
    /// Why the last of `runs`, which printed `output`, failed.
    ///
    /// A wrong base case and a fixed number of disks can print the very same text, so a tower of
    /// the wrong height is tried on another size.
    pub(crate) fn cause(&self, program: &Program, runs: &[Run], output: &Capture) -> Option<Cause> {
        let (&Run { disks, ref outcome, .. }, passed) = runs.split_last()?;
        if !matches!(outcome, Outcome::Judged(_) | Outcome::Unreadable(_)) {
            return None;
        } else if output.start().ok()?.is_empty() {
            return Some(Cause::PrintsNothing);
        }
        let mistake_in = |text: &Capture, disks| self.judge(disks).ok()?.diagnose(|| text.open());
        let mistake = mistake_in(output, disks);
        let may_be_fixed = |height| height != disks && passed.iter().all(|run| run.disks == height);
        let tower = self.tower_moved(output).filter(|&(height, _)| may_be_fixed(height));
        if tower.is_none() && !matches!(mistake, Some(Mistake::TooTall | Mistake::TooShort)) {
            return mistake.map(Cause::Classic);
        }
        let other =
            disks + if tower.is_some_and(|(height, _)| height == disks + 1) { 2 } else { 1 };
        let (_, again) = self.trial(program, other)?;
        match tower.filter(|_| self.tower_moved(&again) == tower) {
            Some((height, is_right)) => Some(Cause::Fixed(height, is_right)),
            None => mistake.filter(|_| mistake_in(&again, other) == mistake).map(Cause::Classic),
        }
    }

    /// The height of the tower that `text` moves whole, and whether to the right peg.
    fn tower_moved(&self, text: &Capture) -> Option<(u8, bool)> {
        let report = self.options.clone().judge().ok()?.verify(text.open().ok()?).ok()?;
        let (position, is_right) = (report.position(), report.verdict().is_solution());
        let is_moved = position.stacked_on().is_some_and(|peg| Some(peg) != report.source());
        (is_moved && report.fault().is_none()).then_some((position.disks(), is_right))
    }
}

/// Another way to call `program`, if none of `runs` has shown a move. It is advice, and never run.
pub(crate) fn other_call(program: &Program, runs: &[Run], cause: Option<Cause>) -> Option<Program> {
    let failed = runs.last()?;
    let has_its_number = runs.iter().any(Run::has_moves);
    if has_its_number || matches!(failed.outcome, Outcome::TimedOut(_) | Outcome::Counted) {
        return None;
    }
    let driver = program.driver().filter(|_| cause == Some(Cause::PrintsNothing));
    driver.or_else(|| program.with_number())
}
