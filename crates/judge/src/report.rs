//! The outcome of judging one list.

use std::fmt;

use hanoi_core::{Board, Move, Peg, Violation};
use hanoi_notation::Labels;
use hanoi_reader::{Assumption, Attempt, Coverage, Notation};

/// How good a list of moves is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It reaches the goal in the fewest moves; on five or more pegs, the fewest known.
    Optimal,
    /// It reaches the goal in more, or where the fewest is not known.
    Solved,
    /// It reaches the goal, but a count above or below the moves is not their number.
    Miscounted,
    /// Every move is legal, and the last position is not the goal.
    Unfinished,
    /// A move breaks a rule, even after the goal was reached.
    Illegal,
}

impl Verdict {
    /// Whether the list is a solution: optimal or solved.
    pub fn is_solution(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Miscounted => "miscounted",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
        })
    }
}

/// The first move that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) step: u64,
    pub(crate) line: u64,
    pub(crate) reason: Violation,
    pub(crate) attempt: Attempt,
    pub(crate) text: String,
}

impl Fault {
    /// The move's step, counting from 1.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The move's line, counting from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The rule that it breaks.
    pub fn reason(&self) -> Violation {
        self.reason
    }
}

/// A verdict, and all that explains it. It prints as the report for people, and serialises as JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) verdict: Verdict,
    pub(crate) labels: Labels,
    pub(crate) source: Option<Peg>,
    pub(crate) target: Option<Peg>,
    pub(crate) moves: u64,
    pub(crate) optimal_moves: Option<u128>,
    pub(crate) wrong_count: Option<u128>,
    pub(crate) fault: Option<Fault>,
    pub(crate) first_detour: Option<u64>,
    pub(crate) position: Board,
    pub(crate) remaining: Option<u128>,
    pub(crate) next: Option<Move>,
    pub(crate) assumptions: Vec<Assumption>,
    pub(crate) coverage: Option<Coverage>,
    pub(crate) notation: Notation,
    /// Whether any move says which disk it moves.
    pub(crate) names_disks: bool,
}

impl Report {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The names of the pegs, given or worked out.
    pub fn labels(&self) -> &Labels {
        &self.labels
    }

    /// The peg that the tower starts on, unless the start is scrambled.
    pub fn source(&self) -> Option<Peg> {
        self.source
    }

    /// The peg that the tower must end on, unless the goal is scrambled.
    pub fn target(&self) -> Option<Peg> {
        self.target
    }

    /// How many legal moves were made.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The fewest moves known. `None` for a scrambled position on more than three pegs.
    pub fn optimal_moves(&self) -> Option<u128> {
        self.optimal_moves
    }

    /// The first illegal move.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// The first legal step that did not bring the goal closer. Always `None` beyond three pegs.
    pub fn first_detour(&self) -> Option<u64> {
        self.first_detour
    }

    /// The position after the last legal move. It also tells the number of disks.
    pub fn position(&self) -> &Board {
        &self.position
    }

    /// The fewest moves from that position to the goal. `None` beyond three pegs.
    pub fn remaining(&self) -> Option<u128> {
        self.remaining
    }

    /// The first of those moves.
    pub fn next_move(&self) -> Option<Move> {
        self.next
    }

    /// The lines that the moves were read from. `None` if they were not text, or there are none.
    pub fn coverage(&self) -> Option<&Coverage> {
        self.coverage.as_ref()
    }

    /// All that was worked out because no option gave it.
    pub fn assumptions(&self) -> &[Assumption] {
        &self.assumptions
    }
}
