//! The judge: it checks its options, and hands what the reader yields to the replay.

use std::io::{self, Read};

use hanoi_core::{Move, Tower};
use hanoi_notation::{Labels, ReadError};
use hanoi_planner::Setup;

use crate::read::{Attempt, Brief, Listener, Opening, read};
use crate::runs::Runs;
use crate::{Error, Options, Report};

impl Options {
    /// A judge with these options, for any number of texts.
    ///
    /// # Errors
    ///
    /// If the options contradict each other, or the template's lines cannot be read back.
    pub fn judge(self) -> Result<Judge, Error> {
        let pegs = Labels::agreed_pegs(self.labels.as_ref(), self.pegs)?;
        let setup = Setup::new().pegs(pegs).start(self.start.clone()).goal(self.goal.clone());
        let pegs = setup.peg_count()?;
        let [source, target] = match &self.labels {
            Some(labels) => self.named_pegs(labels)?,
            None => [None; 2],
        };
        let is_same = source.is_some() && source == target
            || self.source.is_some() && self.source == self.target;
        if self.start.is_some() || self.goal.is_some() {
            setup.disks(self.disks.map(u32::from)).source(source).target(target).positions()?;
        } else if is_same {
            return Err(hanoi_planner::Error::SamePeg.into());
        } else if let Some(disks) = self.disks {
            Tower::new(disks)?;
        }
        Labels::numbered(pegs)?;
        Ok(Judge { brief: Brief::new(self, pegs)? })
    }
}

/// Judges lists of moves. [`Options::judge`] makes one.
#[derive(Clone, Debug)]
pub struct Judge {
    pub(crate) brief: Brief,
}

impl Judge {
    /// Reads `input` once, in bounded memory, and judges the list in it.
    ///
    /// # Errors
    ///
    /// If the text is refused. A list that is merely wrong is no error: it gets a report.
    pub fn verify(&self, input: impl Read) -> Result<Report, Error> {
        self.replay(input)?.conclude()
    }

    /// Judges moves that are not text. A fault's line is its step.
    ///
    /// This needs only `hanoi-judge`, which has `Move` and `Peg` from `hanoi-core`.
    ///
    /// ```
    /// use hanoi_judge::{Move, Options, Peg, Verdict};
    ///
    /// let (a, b, c) = (Peg::FIRST, Peg::SECOND, Peg::THIRD);
    /// let moves = [Move::new(1, a, b), Move::new(2, a, c), Move::new(1, b, c)];
    /// let report = Options::new().disks(2).judge()?.verify_moves(moves)?;
    /// assert_eq!(report.verdict(), Verdict::Optimal);
    /// # Ok::<(), hanoi_judge::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the source or the target is none of the labels, which are `1, 2, 3` unless they are
    /// given; or if no option gives the disks, and there are no moves or one names a disk above
    /// 128.
    pub fn verify_moves(&self, moves: impl IntoIterator<Item = Move>) -> Result<Report, Error> {
        let Brief { options, pegs, .. } = &self.brief;
        let labels = options.labels.clone().map_or_else(|| Labels::numbered(*pegs), Ok)?;
        let mut moves = moves.into_iter().peekable();
        let first_source = moves.peek().map(|it| it.source()).filter(|it| it.index() < *pegs);
        let mut runs = Runs::open(options, Opening { labels, first_source, ..Opening::default() })?;
        for (step, next) in (1..).zip(moves) {
            let (source, target) = (Some(next.source()), Some(next.target()));
            runs.step(Attempt { disk: Some(next.disk()), source, target }, step, &[]);
        }
        runs.conclude()
    }

    /// Reads `input`, and replays its list.
    pub(crate) fn replay(&self, input: impl Read) -> Result<Runs, Error> {
        let brief = &self.brief;
        let needs_none = brief.options.first_to_last && brief.options.disks == Some(0);
        match read(brief, input) {
            Err(Error::Read(ReadError::NoMoves)) if needs_none => read(brief, io::empty()),
            runs => runs,
        }
    }
}
