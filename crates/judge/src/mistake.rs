//! The classic mistakes of a solver, each found by replaying its moves under one change.

use std::fmt;
use std::io::{self, Read};

use crate::{Judge, Peg, Report, Verdict};

/// A classic mistake in a solver. It prints as what is wrong, and what to look at in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// The tower ends on the spare peg.
    EndsOnSpare,
    /// Each move is printed backwards, or the tower goes from the target to the source.
    SwappedPegs,
    /// The largest disk has the smallest number.
    ReversedDisks,
    /// The moves are those of a tower with one disk more.
    TooTall,
    /// The moves are those of a tower with one disk fewer.
    TooShort,
}

impl Mistake {
    /// Its name in JSON. A tower that is too tall and one that is too short are both
    /// `wrong-height`.
    pub fn name(self) -> &'static str {
        match self {
            Self::EndsOnSpare => "ends-on-spare",
            Self::SwappedPegs => "swapped-pegs",
            Self::ReversedDisks => "reversed-disks",
            Self::TooTall | Self::TooShort => "wrong-height",
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::EndsOnSpare => "the tower ends on the spare peg: look at the order of the pegs in the first call or, in a loop, at how odd and even heights differ",
            Self::SwappedPegs => "the source and the target are swapped: look at their order in the line that prints a move, and in the first call",
            Self::ReversedDisks => "the disks are numbered from the largest, but disk 1 is the smallest: look at the number that is printed",
            Self::TooTall => "the tower is one disk too tall: look at the base case, which may move a disk 0, and at the height in the first call",
            Self::TooShort => "the tower is one disk too short: look at the base case, which may skip its move, and at the height in the first call, which must be the one that is given",
        })
    }
}

impl Judge {
    /// The classic mistake in a list, if the list is no solution and undoing just that makes it
    /// one.
    ///
    /// `open` gives the text from its start, for each of about a dozen replays in bounded memory. A
    /// move on the line of a prompt is tried both ways. A text that cannot be read has no
    /// diagnosis.
    ///
    /// ```
    /// use hanoi_judge::{Mistake, Options};
    ///
    /// let judge = Options::new().disks(2).first_to_last(true).judge()?;
    /// let mistake = judge.diagnose(|| Ok("A -> C\nA -> B\nC -> B".as_bytes()));
    /// assert_eq!(mistake, Some(Mistake::EndsOnSpare));
    /// # Ok::<(), hanoi_judge::Error>(())
    /// ```
    pub fn diagnose<R: Read>(&self, mut open: impl FnMut() -> io::Result<R>) -> Option<Mistake> {
        let mut replay = |judge: &Self| {
            let listening = judge.listen(open().ok()?).ok()?;
            let has_prompt = listening.has_prompt();
            Some(Trial { has_prompt, report: listening.conclude().ok()? })
        };
        let as_written = replay(self);
        if as_written.as_ref().is_some_and(|trial| trial.report.verdict.is_solution()) {
            return None;
        }
        // A list may be refused for its very mistake. Read backwards, it still shows the puzzle.
        let backwards = self.changed(|judge| judge.variation.is_backwards = true);
        let Trial { has_prompt, report } = as_written.or_else(|| replay(&backwards))?;
        let prompts = if has_prompt { &[Some(true), Some(false)][..] } else { &[None] };

        let mut suspects = vec![(Mistake::SwappedPegs, backwards)];
        suspects.extend(self.suspects(&report));
        let explains = |(mistake, judge): &(Mistake, Self)| {
            // A part of a tall tower's solution can be a long solution of a short one.
            let is_height = matches!(mistake, Mistake::TooTall | Mistake::TooShort);
            let worst = if is_height { Verdict::Optimal } else { Verdict::Solved };
            prompts.iter().any(|&takes_prompt| {
                let judge = judge.changed(|judge| judge.variation.takes_prompt = takes_prompt);
                replay(&judge).is_some_and(|trial| trial.report.verdict <= worst)
            })
        };
        suspects.into_iter().find(explains).map(|(mistake, _)| mistake)
    }

    /// The other mistakes, each with a judge that expects it in the puzzle of `report`.
    fn suspects(&self, report: &Report) -> Vec<(Mistake, Self)> {
        let numbered = |rise: bool| self.changed(|judge| judge.variation.disks_rise = Some(rise));
        let name = |peg: Peg| report.labels.get(peg).map(ToString::to_string);
        let between = |source: Peg, target: Peg| {
            self.changed(|judge| {
                judge.options.source = name(source);
                judge.options.target = name(target);
            })
        };
        let mut suspects = vec![(Mistake::ReversedDisks, numbered(false))];
        if let Some((source, target)) = report.source.zip(report.target) {
            let spares = Peg::all().take(self.pegs).filter(|peg| ![source, target].contains(peg));
            suspects.extend(spares.map(|spare| (Mistake::EndsOnSpare, between(source, spare))));
            suspects.push((Mistake::SwappedPegs, between(target, source)));
        }
        // A wrong base case also shifts the numbers: it prints a disk 0, or never prints disk 1.
        for (mistake, extra) in [(Mistake::TooTall, 1), (Mistake::TooShort, -1)] {
            if let Some(disks) = report.position.disks().checked_add_signed(extra) {
                let judge = numbered(true).changed(|judge| judge.options.disks = Some(disks));
                suspects.push((mistake, judge));
            }
        }
        suspects
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut judge = self.clone();
        change(&mut judge);
        judge
    }
}

/// What one replay of a list shows.
struct Trial {
    has_prompt: bool,
    report: Report,
}
