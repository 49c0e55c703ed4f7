//! What the reader yields: a list's opening, its moves, and notes on what lies between them.

use hanoi_core::{Board, Peg};
use hanoi_notation::Labels;

use crate::assumption::{Assumption, Topic};
use crate::coverage::Coverage;
use crate::error::ReadError;
use crate::find::Notation;

/// Takes in one list. Nothing that it makes of a move reaches the reader.
pub trait Listener {
    /// Takes the next move, which is `text` on `line`.
    fn step(&mut self, attempt: Attempt, line: u64, text: &[u8]);

    /// Takes a note on what comes after the moves so far.
    fn note(&mut self, note: Note);
}

/// A move as it is written, which may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The disk, counting from 1, if the move names one.
    pub disk: Option<u8>,
    /// The source, or `None` if its name is not one of the labels.
    pub source: Option<Peg>,
    /// The target, or `None` if its name is not one of the labels.
    pub target: Option<Peg>,
}

/// What the reader has seen besides moves.
#[derive(Debug)]
pub enum Note {
    /// Words or a ruled line, which may divide two runs of a program.
    Divider,
    /// A skipped line that could be a move. The refusal is for the case that one is missing there.
    Suspect(ReadError),
    /// The list breaks off here.
    CutOff(ReadError),
    /// The step number on this line is higher than the moves so far account for.
    StepsSkip(u64),
    /// The last move calls its disk `small`, `large` or the like. A larger disk has a higher value.
    SizeWord(Stated<u8>),
    /// The number of moves, as stated right below them.
    Total(u128),
    /// The lines that the moves were read from. This comes last, if there were any moves.
    Covered(Coverage),
}

/// Something that the text says, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stated<T> {
    /// What it says.
    pub value: T,
    /// The line that says it, counting from 1.
    pub line: u64,
}

/// What a text states about its puzzle above the first move.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// The number of disks.
    pub disks: Option<Stated<u64>>,
    /// Each `n = 5` within a sentence or a title. It may be about another tower.
    pub values_of_n: Vec<Stated<u64>>,
    /// The source and the target.
    pub ends: Option<Stated<(Peg, Peg)>>,
    /// The position to start from.
    pub start: Option<Stated<Board>>,
    /// The position to reach.
    pub goal: Option<Stated<Board>>,
    /// The last number on a line of its own: the count of the moves, or an echo of the disks.
    pub lone_number: Option<u128>,
    /// The number of moves, as stated right above them.
    pub total: Option<u128>,
}

/// What is known about a list before its first move.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    /// The labels, given or worked out. A peg that nothing names is called `?1`, `?2` and so on.
    pub labels: Labels,
    /// Whether their order from left to right is unknown.
    pub is_unordered: bool,
    /// The peg that the first move leaves.
    pub first_source: Option<Peg>,
    /// Whether a move shares a line with a prompt or a title, whether or not it is counted.
    pub has_prompt: bool,
    /// How its moves are written.
    pub notation: Notation,
    /// What the text states.
    pub facts: Facts,
    /// The ways in which the list may have been misread.
    pub doubts: Vec<Stated<Doubt>>,
    /// What the reader had to assume.
    pub assumptions: Vec<Assumption>,
}

impl Opening {
    pub(crate) fn assume(&mut self, topic: Topic, text: impl Into<String>) {
        self.assumptions.push(Assumption::new(topic, text));
    }
}

/// A way in which a list may have been misread. A replay that fails in that way should refuse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Its sources run 1, 2, 1, 3, so they may be disks.
    NoSource,
    /// Its sources keep rising, so they may be steps.
    Steps,
    /// Its words are unknown, and its opening is legal only backwards.
    Direction,
    /// Every move has the same number, which was taken for the disk but may be something else.
    SameNumber,
    /// Other lists come before it, so it may be an excerpt.
    Excerpt,
    /// Its lines hold bytes that are not UTF-8.
    Encoding,
    /// It seems to show only boards, which are no moves.
    OnlyBoards,
    /// Its moves do not outnumber the other lines that join two pegs, so it may be part of a plan.
    Plan,
}
