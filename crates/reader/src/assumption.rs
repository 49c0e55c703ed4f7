//! What was worked out because nobody said it.

use std::fmt;

/// What an [`Assumption`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// The names of the pegs.
    Labels,
    /// The peg that the tower starts on.
    From,
    /// The peg that the tower must end on.
    To,
    /// The number of disks.
    Disks,
    /// The position to start from.
    Start,
    /// The position to reach.
    Goal,
    /// What the numbers in the moves mean.
    Numbers,
    /// Which of several lists is meant.
    List,
}

impl Topic {
    /// The topic's name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Labels => "labels",
            Self::From => "from",
            Self::To => "to",
            Self::Disks => "disks",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Numbers => "numbers",
            Self::List => "list",
        }
    }

    /// The flag of `hanoi verify`, or the edit, that replaces the guess.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Labels => "--labels",
            Self::From => "--from",
            Self::To => "--to",
            Self::Disks => "--disks",
            Self::Start => "--start",
            Self::Goal => "--goal",
            Self::Numbers => "--template",
            Self::List => "--template, or remove the others",
        }
    }
}

/// One guess. It prints as what was taken, and why.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Assumption {
    topic: Topic,
    text: String,
}

impl Assumption {
    /// A guess about `topic`, put in words.
    pub fn new(topic: Topic, text: impl Into<String>) -> Self {
        Self { topic, text: text.into() }
    }

    /// What it is about.
    pub fn topic(&self) -> Topic {
        self.topic
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
