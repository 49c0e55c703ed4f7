//! The judge: it checks its options, and hands what the reader yields to the replay.

use std::io::{self, Read};

use hanoi_core::{Move, Tower};
use hanoi_notation::Labels;
use hanoi_planner::Setup;
use hanoi_reader::{Attempt, Hints, Listener, Opening, ReadError, Reader, Variation};

use crate::listening::Listening;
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
        let is_same_peg = source.is_some() && source == target;
        let is_same_name = self.source.is_some() && self.source == self.target;
        if self.start.is_some() || self.goal.is_some() {
            setup.disks(self.disks.map(u32::from)).source(source).target(target).positions()?;
        } else if is_same_peg || is_same_name {
            return Err(hanoi_planner::Error::SamePeg.into());
        } else if let Some(disks) = self.disks {
            Tower::new(disks)?;
        }
        Labels::numbered(pegs)?;
        let reader = Reader::new(pegs, self.labels.clone(), self.template.as_ref())?;
        Ok(Judge { options: self, pegs, reader, variation: Variation::default() })
    }
}

/// Judges lists of moves. [`Options::judge`] makes one.
#[derive(Clone, Debug)]
pub struct Judge {
    pub(crate) options: Options,
    pub(crate) pegs: usize,
    reader: Reader,
    pub(crate) variation: Variation,
}

impl Judge {
    /// Reads `input` once, in bounded memory, and judges the list in it.
    ///
    /// # Errors
    ///
    /// If the text is refused. A list that is merely wrong is no error: it gets a report.
    pub fn verify(&self, input: impl Read) -> Result<Report, Error> {
        self.listen(input)?.conclude()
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
        let labels = self.options.labels.clone().map_or_else(|| Labels::numbered(self.pegs), Ok)?;
        let mut moves = moves.into_iter().peekable();
        let first_source = moves.peek().map(|first| first.source());
        let first_source = first_source.filter(|peg| peg.index() < self.pegs);
        let opening = Opening { labels, first_source, ..Opening::default() };
        let mut listening = Listening::new(&self.options, opening)?;
        for (step, next) in (1..).zip(moves) {
            let (source, target) = (Some(next.source()), Some(next.target()));
            listening.step(Attempt { disk: Some(next.disk()), source, target }, step, &[]);
        }
        listening.conclude()
    }

    /// Reads `input`, and replays its list.
    pub(crate) fn listen(&self, input: impl Read) -> Result<Listening, Error> {
        let options = &self.options;
        let hints = Hints {
            source: options.source.as_deref(),
            target: options.target.as_deref(),
            start: options.start.as_ref(),
            names_count_up: options.first_to_last,
            notation: options.notation.as_ref(),
            variation: self.variation,
        };
        let start = |opening| Listening::new(options, opening);
        let needs_no_moves = options.first_to_last && options.disks == Some(0);
        match self.reader.read(input, hints, start) {
            Err(Error::Read(ReadError::NoMoves)) if needs_no_moves => {
                self.reader.read(io::empty(), hints, start)
            }
            listening => listening,
        }
    }
}
