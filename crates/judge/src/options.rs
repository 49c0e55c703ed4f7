//! What the caller says about the puzzle, and the judge that this gives.

use std::io::{self, Read};

use hanoi_core::{Board, Move, Peg, Tower};
use hanoi_notation::{Labels, ReadError, Template};
use hanoi_planner::Setup;

use crate::read::{Change, HEAD_BYTES, Opening, Patterns, read};
use crate::replay::Attempt;
use crate::runs::Runs;
use crate::{Error, Report};

/// What is known beforehand. Each method takes a value, or an `Option` of one.
///
/// An option wins over what a text states, and that wins over what its moves suggest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) disks: Option<u8>,
    pegs: Option<usize>,
    pub(crate) labels: Option<Labels>,
    pub(crate) source: Option<String>,
    pub(crate) target: Option<String>,
    pub(crate) start: Option<Board>,
    pub(crate) goal: Option<Board>,
    pub(crate) template: Option<Template>,
    pub(crate) first_to_last: bool,
}

impl Options {
    /// Options that leave everything open.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of disks.
    pub fn disks(self, disks: impl Into<Option<u8>>) -> Self {
        Self { disks: disks.into(), ..self }
    }

    /// The number of pegs. There are three, unless this, the labels or a position says otherwise.
    pub fn pegs(self, pegs: impl Into<Option<usize>>) -> Self {
        Self { pegs: pegs.into(), ..self }
    }

    /// The names of the pegs, from left to right.
    pub fn labels(self, labels: impl Into<Option<Labels>>) -> Self {
        Self { labels: labels.into(), ..self }
    }

    /// The name of the peg that the tower starts on.
    pub fn source<'a>(self, name: impl Into<Option<&'a str>>) -> Self {
        Self { source: name.into().map(String::from), ..self }
    }

    /// The name of the peg that the tower must end on.
    pub fn target<'a>(self, name: impl Into<Option<&'a str>>) -> Self {
        Self { target: name.into().map(String::from), ..self }
    }

    /// The position to start from.
    pub fn start(self, start: impl Into<Option<Board>>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// The position to reach.
    pub fn goal(self, goal: impl Into<Option<Board>>) -> Self {
        Self { goal: goal.into(), ..self }
    }

    /// The shape of a move's line, for a notation that the reader does not know.
    pub fn template(self, template: impl Into<Option<Template>>) -> Self {
        Self { template: template.into(), ..self }
    }

    /// Whether to ask for the classic task, as a test of a program does. The default is not to.
    ///
    /// Unless [`source`](Self::source) or [`target`](Self::target) says otherwise, the tower must
    /// then go from the first peg to the last, whatever the text states or its first move suggests.
    /// That holds for any names with an order: `0 1 2`, `A B C`, `X Y Z`, `S A D` or `src aux dst`.
    /// For others the ends are still worked out. With zero disks, any text without moves is a
    /// solution.
    pub fn first_to_last(self, first_to_last: bool) -> Self {
        Self { first_to_last, ..self }
    }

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
        let (patterns, change) = (Patterns::new(pegs, &self)?, Change::default());
        Ok(Judge { options: self, pegs, patterns, change, head_bytes: HEAD_BYTES })
    }

    pub(crate) fn gives_disks(&self) -> bool {
        self.disks.is_some() || self.start.is_some() || self.goal.is_some()
    }

    /// The source and the target, where they are given.
    pub(crate) fn named_pegs(&self, labels: &Labels) -> Result<[Option<Peg>; 2], Error> {
        let peg = |name: &Option<String>| name.as_ref().map(|name| labels.peg(name)).transpose();
        Ok([peg(&self.source)?, peg(&self.target)?])
    }
}

/// Judges lists of moves. [`Options::judge`] makes one.
#[derive(Clone, Debug)]
pub struct Judge {
    pub(crate) options: Options,
    pub(crate) pegs: usize,
    pub(crate) patterns: Patterns,
    pub(crate) change: Change,
    pub(crate) head_bytes: usize,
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
    /// This needs only `hanoi-judge`, which has [`Move`] and [`Peg`] from `hanoi-core`.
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
        let numbered = || Labels::numbered(self.pegs);
        let labels = self.options.labels.clone().map_or_else(numbered, Ok)?;
        let mut moves = moves.into_iter().peekable();
        let first_source = moves.peek().map(|it| it.source()).filter(|it| it.index() < self.pegs);
        let mut runs = Runs::new(self, Opening { labels, first_source, ..Opening::default() })?;
        for (step, next) in (1..).zip(moves) {
            let (source, target) = (Some(next.source()), Some(next.target()));
            runs.step(Attempt { disk: Some(next.disk()), source, target }, step, &[]);
        }
        runs.conclude()
    }

    /// Reads `input`, and replays its list.
    pub(crate) fn replay(&self, input: impl Read) -> Result<Runs, Error> {
        let needs_none = self.options.first_to_last && self.options.disks == Some(0);
        match read(self, input) {
            Err(Error::Read(ReadError::NoMoves)) if needs_none => read(self, io::empty()),
            runs => runs,
        }
    }
}
