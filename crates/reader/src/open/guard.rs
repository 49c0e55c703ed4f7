//! What to make of a line that does not have the list's shape.
//!
//! It is refused if it is plainly a move, whole or damaged, or stands for some that are left out.
//! Otherwise it is skipped. That is safe because the replay is a second guard: if a real move is
//! skipped, the rest of the list almost always fails, and a *suspect* line is then refused after
//! all.

use super::likeness::Likeness;
use super::omission::omits_moves;
use crate::lex::token::Kind::{
    self, Disk, Disks, Foreign, From, FromAfter, Junk, Mark, Move, Moves, Name, Number, Omission,
    Step, To, ToAfter, Total, Whole,
};
use crate::lex::token::{Token, Tokens};

/// Where a line stands. Above and below the list, only the nearest is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Above,
    Among,
    Below,
}

/// What the lines around one list are compared with.
#[derive(Debug)]
pub(crate) struct Guard {
    /// The tokens of one move as it is written.
    pub(super) example: Vec<Token>,
    /// Whether a template says which lines are moves.
    pub(super) has_template: bool,
    /// A line that is known to be no move: it follows every move, or starts the list over again.
    pub(super) expected_line: Vec<Token>,
}

/// A line that does not have the list's shape.
pub(crate) struct Line<'a> {
    pub(crate) tokens: &'a [Token],
    /// The text that its tokens are in.
    pub(crate) text: &'a str,
    pub(crate) place: Place,
    /// Whether it is numbered as the next move would be.
    pub(crate) has_next_step: bool,
    /// The pegs of the move right below it, if there is one.
    pub(crate) next_move: Option<[u32; 2]>,
    pub(crate) guard: &'a Guard,
    pub(crate) is_peg: &'a dyn Fn(&Token) -> bool,
}

/// Whether an arrow, or words for from and to, lead from one of the `pegs` of `line` to the next.
/// They are given as indices.
pub(super) fn joins_pegs(line: &[Token], pegs: &[usize]) -> bool {
    pegs.iter().zip(pegs.iter().skip(1)).any(|(&first, &second)| {
        let around = &line[first.saturating_sub(1)..line.len().min(second + 2)];
        let points = first + 2 == second && line[first + 1].is_pointer();
        points || around.has(&[From, FromAfter]) && around.has(&[To, ToAfter])
    })
}

impl Line<'_> {
    /// Whether it is refused, whatever the other moves come to.
    ///
    /// The examples are for a list of lines such as `Move disk 1 from A to C`.
    pub(crate) fn is_damage(&self) -> bool {
        // `Press Enter` after every move.
        if self.tokens.is_like(&self.guard.expected_line) {
            return false;
        }
        // A heading that says what the next line does, in more words than `disk 3 from A to C:`.
        let likeness = self.likeness();
        if self.announces_next_move() {
            return likeness.lacks_first_word();
        }
        // `Move disk 2 from A`, or `Move disk 2 from None to C`.
        if likeness.is_cut(self.place == Place::Among) || likeness.has_spoilt_slots() {
            return true;
        }
        // A template says what a move is, so any other line is narration, except for `...`.
        if self.guard.has_template {
            return self.tokens.iter().all(|token| token.kind == Omission);
        }
        // `... (moves omitted)`.
        if omits_moves(self.tokens, self.text) && !self.is_heading() {
            return true;
        }
        // A title.
        if self.place == Place::Above {
            return false;
        }
        // `8. Move disks 1 and 2 from C to A`, or `Move disk {n} from {source} to {target}`.
        let is_next_step = self.has_next_step && self.pegs().count() > 1;
        if (is_next_step || likeness.has_fixed_words()) && !self.is_heading() {
            return true;
        }
        // A plan such as `Move 2 disks from A to B`.
        if self.has_word_that_moves_lack(&[Disks]) {
            return false;
        }
        self.is_move_with_part_missing()
            || self.holds_shape()
            || self.is_move_in_other_words()
            || self.place == Place::Among && self.joins_pegs()
    }

    /// Whether it could be the move that a failing list lacks.
    pub(crate) fn is_suspect(&self) -> bool {
        let Guard { example, has_template, expected_line } = self.guard;
        let is_prose =
            self.is_heading() || self.has_word_that_moves_lack(&[Disks, Whole, Moves, Total]);
        let is_narration = *has_template && self.tokens[0].key() != example[0].key();
        !is_prose && !is_narration && !self.tokens.is_like(expected_line) && self.resembles_move()
    }

    /// Whether it names a peg, and has more of what moves have than of anything else. Among the
    /// moves, a lone value or an ellipsis will do.
    fn resembles_move(&self) -> bool {
        let tokens = self.tokens;
        let is_lone_value = matches!(tokens, [only] if only.is(&[Number, Junk]));
        if is_lone_value || tokens.has(&[Omission]) {
            return self.place == Place::Among;
        }
        // As in `Result: C`.
        if matches!(tokens, [.., sign, _] if sign.is_one_of("=:")) {
            return false;
        }
        let pegs = self.pegs().count();
        if tokens.words() == 0 {
            return (1..=2).contains(&pegs);
        }
        let is_in_moves = |word: &Token| word.is_word() && self.guard.example.has_like(word);
        let is_of_moves = |word: &Token| word.is_pointer() || word.is(&[Move, Disk, From]);
        let is_unknown = |word: &Token| word.is(&[Foreign, Name]) && !(self.is_peg)(word);
        let like = tokens.count(|word| is_in_moves(word) || is_of_moves(word));
        let unlike = tokens.count(|word| is_unknown(word) && !is_in_moves(word));
        pegs > 0 && pegs + like > unlike
    }

    fn likeness(&self) -> Likeness<'_> {
        let Guard { example, has_template, .. } = self.guard;
        Likeness { line: self.tokens, example, has_template: *has_template, is_peg: self.is_peg }
    }

    /// As `Move disk 1 to A` is, among moves that name their source.
    fn is_move_with_part_missing(&self) -> bool {
        let is_summary = self.has_word_that_moves_lack(&[Whole, Moves, Total]);
        self.pegs().next().is_some() && !is_summary && self.likeness().lacks_a_part()
    }

    /// Whether the whole of a shape with words stands inside it, and moves no whole tower.
    fn holds_shape(&self) -> bool {
        let shape = self.likeness().shape();
        let is_inside = self.tokens.windows(shape.len().max(1)).any(|part| part.is_like(shape));
        let is_summary = self.has_word_that_moves_lack(&[Whole]) && !self.tokens.has(&[Disk]);
        is_inside && !is_summary && self.guard.example.words() > 1 && self.pegs().count() > 1
    }

    /// The line without a remark after its second peg, such as the brackets of `A -> B (parked)`.
    fn without_remark(&self) -> &[Token] {
        let Some(target) = self.pegs().nth(1) else { return self.tokens };
        let (start, rest) = self.tokens.split_at(target + 1);
        let has_remark = rest.first().is_some_and(|mark| mark.is_one_of("([-"));
        if has_remark && start.iter().any(Token::is_pointer) { start } else { self.tokens }
    }

    /// Whether it is one move in another notation, such as `A -> B`, or a whole row of them.
    fn is_move_in_other_words(&self) -> bool {
        let line = self.without_remark();
        let could_be_in_move = |at: usize| match line[at].kind {
            Mark => {
                let is_last = at + 1 == line.len();
                line[at].is_one_of(",") || is_last || self.is_disk_or_step(at.saturating_sub(1))
            }
            Number | Name => self.is_disk_or_step(at) || (self.is_peg)(&line[at]),
            kind => ![Foreign, Whole, Moves, Total].contains(&kind),
        };
        match self.pegs().take_while(|&at| at < line.len()).count() {
            // `[2, 1]` is more likely a pile of disks than a move.
            2 => (0..line.len()).all(could_be_in_move) && !line[0].is_one_of("["),
            4.. => !line.iter().any(|token| token.kind == Foreign || token.is_one_of("=")),
            // Three pegs are more likely the labels under a drawn board.
            _ => false,
        }
    }

    fn joins_pegs(&self) -> bool {
        // `Move the tower from A to B:` heads a phase.
        let heads_phase = self.is_heading() && self.has_word_that_moves_lack(&[Whole, Moves]);
        !heads_phase && joins_pegs(self.tokens, &self.pegs().collect::<Vec<_>>())
    }

    /// As `Now move the largest disk from A to C:` does, above that very move.
    fn announces_next_move(&self) -> bool {
        self.is_heading() && self.next_move.is_some_and(|pegs| self.tokens.names_in_order(pegs))
    }

    /// Where it names pegs.
    fn pegs(&self) -> impl Iterator<Item = usize> {
        let is_peg = |&at: &usize| !self.is_disk_or_step(at) && (self.is_peg)(&self.tokens[at]);
        (0..self.tokens.len()).filter(is_peg)
    }

    /// Whether the token `at` is a number as in `disk 3`, `step 3` or, at the start, `3.`.
    fn is_disk_or_step(&self, at: usize) -> bool {
        let is_marked = match self.tokens[..at].last() {
            Some(word) => word.is(&[Disk, Step]),
            None => self.tokens.get(1).is_some_and(|mark| mark.is_one_of(".)")),
        };
        self.tokens[at].kind == Number && is_marked
    }

    fn is_heading(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.is_one_of(":"))
    }

    fn has_word_that_moves_lack(&self, kinds: &[Kind]) -> bool {
        self.tokens.iter().any(|token| token.is(kinds) && !self.guard.example.has_like(token))
    }
}
