//! Step numbers that show moves to be missing.

use crate::lex::token::{Kind, Token};

/// Follows the step numbers of a list. They may repeat or start again, but not skip ahead.
#[derive(Debug, Default)]
pub(super) struct Steps {
    last: u64,
}

impl Steps {
    /// Takes the number of the next move, and returns whether it skips ahead.
    pub(super) fn skips(&mut self, number: Option<u32>) -> bool {
        let expected = self.last + 1;
        self.last = number.map_or(expected, u64::from);
        self.last > expected
    }

    /// Passes so many `moves` whose numbers are not read. If they skip, the next number shows it.
    pub(super) fn pass_moves(&mut self, moves: u64) {
        self.last += moves;
    }

    /// Passes a line that is no move. It may have the next number, as `4. Now A is free` does.
    pub(super) fn pass_line(&mut self, line: &[Token]) {
        self.last += u64::from(self.is_next(line));
    }

    /// Whether `line` starts with the number of the next step.
    pub(super) fn is_next(&self, line: &[Token]) -> bool {
        let first_slot = line.iter().take(3).find(|token| token.is_slot());
        let number = first_slot.filter(|slot| slot.kind == Kind::Number).map(|slot| slot.id.into());
        line.len() > 1 && number == Some(self.last + 1)
    }
}
