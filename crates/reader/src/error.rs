//! Why a text is refused.

use std::io;

use hanoi_core::MAX_DISKS;
use hanoi_notation::printable;

/// A text that gives no list of moves, or none that can be trusted. Lines count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input failed.
    #[error("cannot be read (name a text file that exists): {0}")]
    Io(#[from] io::Error),
    /// The input, or the name of a peg in it, is not UTF-8, and there is no byte-order mark.
    #[error("this is not text that can be read: save it as plain text or CSV, in UTF-8")]
    NotText,
    /// The text holds no moves.
    #[error(
        "no moves were found: write one on each line, such as `A -> C`, or give --template and --labels"
    )]
    NoMoves,
    /// Something among or beside the moves looks like one, and cannot be read.
    #[error("line {line}: `{}` looks like a move, but cannot be read as one: {}", printable(.text), remedy_for(.text))]
    #[non_exhaustive]
    Unreadable {
        /// The line.
        line: u64,
        /// The line's text, or the part of it that is at fault.
        text: String,
    },
    /// A move among or beside the list's is written in another way, so it may or may not belong.
    #[error(
        "line {0}: this move is written unlike those around it: write it like them, or remove it"
    )]
    Stray(u64),
    /// The list on this line differs from one above it, and neither is plainly the answer.
    #[error(
        "line {0}: this list differs from the list of moves above it: keep only the one that is meant"
    )]
    Rival(u64),
    /// The list leaves moves out.
    #[error("line {0}: the list is abridged here: write out every move")]
    Abridged(u64),
    /// The bracketed list that starts on this line never ends.
    #[error("line {0}: the list that starts here is cut off: complete it, and close its bracket")]
    Unclosed(u64),
    /// Brackets are nested too deep.
    #[error("line {0}: brackets are nested more than 64 deep: give the moves as one flat list")]
    TooDeep(u64),
    /// A disk, or a stated number of disks, is above 128.
    #[error(
        "line {0}: this needs more than {MAX_DISKS} disks, which is the limit: if the number is a step, write it as `3.`"
    )]
    TooManyDisks(u64),
    /// The names of the pegs cannot be worked out from the list that starts on this line.
    #[error("line {0}: the first moves do not tell the names of the pegs: give them with --labels")]
    UnknownLabels(u64),
    /// Another answer, or another run of a program, starts on this line.
    #[error(
        "line {0}: another list of moves starts here: keep one, put `Final answer:` above it, or give several to --batch"
    )]
    SeveralLists(u64),
    /// The last of several lists starts on this line, and is too short for the puzzle.
    #[error("line {0}: this list and those above it look like excerpts: give one whole list")]
    Excerpts(u64),
    /// The reasoning that starts on this line never ends, so no answer follows it.
    #[error("line {0}: the reasoning that starts here is cut off: give the answer after </think>")]
    NoAnswer(u64),
    /// The moves from this line on seem to name a disk and a target, and no source.
    #[error(
        "line {0}: these moves seem to name a disk and its target: name both pegs, or give --labels if they do"
    )]
    NoSource(u64),
    /// The moves from this line on are in unknown words, and may name the target first.
    #[error(
        "line {0}: it is not clear which peg is the source: describe the lines with --template"
    )]
    UnknownDirection(u64),
    /// In a text of positions, the one on this line is not one move on from the one before.
    #[error(
        "line {0}: no one move leads to this position: show the position after every move, or write out the moves"
    )]
    Jump(u64),
    /// Every move from this line on has the same number, which may or may not be its disk.
    #[error(
        "line {0}: every move has the same number, which may be its disk: number the disks, or describe the lines with --template"
    )]
    SameNumber(u64),
    /// The word of size on this line does not fit the disk that is moved.
    #[error(
        "line {0}: the word for this disk's size does not fit the disk that moves: give each disk its own word in order of size, or its number"
    )]
    WrongSize(u64),
    /// The step numbers skip ahead or start late on this line, and nothing gives the tower's size.
    #[error(
        "line {0}: the step numbers show that moves are missing before this one: write out every move, or give --disks"
    )]
    StepsSkip(u64),
    /// This line speaks of a tower of another size than the moves solve.
    #[error("line {0}: the `n` here is not the number of disks that the moves solve: give --disks")]
    OtherSize(u64),
    /// The moves from this line on may be only the single steps of a plan.
    #[error(
        "line {0}: this looks like part of a plan, as too few of its lines are single moves: write out every move, or give --disks"
    )]
    Plan(u64),
    /// The text goes on past its first MiB, and the answer may start there.
    #[error(
        "line {0}: the answer must start within the first MiB of a text: remove what comes before it"
    )]
    PastTheHead(u64),
}

impl ReadError {
    /// The cause's name in JSON.
    pub fn kind(&self) -> &'static str {
        self.kind_and_line().0
    }

    /// The line at fault, if there is one.
    pub fn line(&self) -> Option<u64> {
        self.kind_and_line().1
    }

    fn kind_and_line(&self) -> (&'static str, Option<u64>) {
        match *self {
            Self::Io(_) => ("io", None),
            Self::NotText => ("not-text", None),
            Self::NoMoves => ("no-moves", None),
            Self::Unreadable { line, .. } => ("unreadable", Some(line)),
            Self::Stray(line) => ("stray", Some(line)),
            Self::Rival(line) => ("rival", Some(line)),
            Self::Abridged(line) | Self::Plan(line) => ("abridged", Some(line)),
            Self::Unclosed(line) => ("unclosed", Some(line)),
            Self::TooDeep(line) => ("too-deep", Some(line)),
            Self::TooManyDisks(line) => ("too-many-disks", Some(line)),
            Self::UnknownLabels(line) => ("unknown-labels", Some(line)),
            Self::SeveralLists(line) => ("several-lists", Some(line)),
            Self::Excerpts(line) => ("excerpts", Some(line)),
            Self::NoAnswer(line) => ("no-answer", Some(line)),
            Self::NoSource(line) => ("no-source", Some(line)),
            Self::UnknownDirection(line) => ("unknown-direction", Some(line)),
            Self::Jump(line) => ("jump", Some(line)),
            Self::SameNumber(line) => ("same-number", Some(line)),
            Self::WrongSize(line) => ("wrong-size", Some(line)),
            Self::StepsSkip(line) => ("steps-skip", Some(line)),
            Self::OtherSize(line) => ("other-size", Some(line)),
            Self::PastTheHead(line) => ("too-long", Some(line)),
        }
    }
}

/// What to do about the `text` of a move that cannot be read.
fn remedy_for(text: &str) -> &'static str {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return "save the file as UTF-8";
    }
    "write it as `A -> C` or like the other moves, remove it if it is no move, or describe the lines \
     with --template and --labels"
}
