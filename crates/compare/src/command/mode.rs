//! What a command line asks for. The same program is both the parent and its child processes.

use std::path::Path;

use anyhow::Result;

use super::flags::Compare;
use crate::program::Program;

pub(super) enum Mode<'a> {
    /// `--reports`: show what was saved.
    Saved,
    /// `--counts`: run children under Valgrind.
    Counts,
    /// `--moves`: show what each added solver does in a child.
    Moves,
    /// Time the rows in many children, and rank them.
    Runs,
    /// `--against`: time them in children of this build and of an older one.
    Pairs { old_program: &'a Path },
    /// Time the rows once, in this process. Each child of `Runs` and `Pairs` does this.
    ///
    /// Its flag is the public `--runs 1`, since every older build knows that too.
    OneRun,
    /// A child that tries out one row, and says how it went.
    Trial { row: &'a str },
    /// A child of `Moves`, which tells each move of one row.
    ToldMoves { row: &'a str },
    /// A child under Valgrind, which solves so many times with one row.
    CountedSolves { row: &'a str, solves: u8 },
}

impl<'a> Mode<'a> {
    pub(super) fn of(flags: &'a Compare, program: &Program<'_>) -> Result<Self> {
        if let Some(row) = &flags.trial {
            return Ok(match flags.solves {
                Some(solves) => Self::CountedSolves { row, solves },
                None if flags.moves => Self::ToldMoves { row },
                None => Self::Trial { row },
            });
        }
        if !flags.reports.is_empty() {
            return Ok(Self::Saved);
        }
        if flags.moves {
            return Ok(Self::Moves);
        }
        if flags.counts {
            return Ok(Self::Counts);
        }
        if let Some(old_program) = &flags.against {
            return Ok(Self::Pairs { old_program });
        }
        // A row that might hang or panic must first be tried out in a child, even for one run.
        let plan = flags.plan(program);
        let is_safe_here = plan.untried(&plan.rows(program.added)?).is_empty();
        Ok(if flags.runs == Some(1) && is_safe_here { Self::OneRun } else { Self::Runs })
    }
}
