//! Whether a line that is no move may be skipped, or might be a damaged one.

use super::token::Kind::{
    Arrow, Disk, Disks, Foreign, From, Heading, Junk, Move, Moves, Name, Number, Omission, Step,
    To, Total, Whole,
};
use super::token::{Token, Tokens};
use super::vocabulary::{EXITS, PARTS, SOURCE, TARGET};

/// A line that starts with this many of a move's tokens is taken for one.
const TELLING_TOKENS: usize = 4;

/// A total or a note of omission has at most this many words, as in `Done in 7 moves`.
const NOTE_WORDS: usize = 4;

/// Where a line stands. On either side of the list, only the nearest is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Before,
    Among,
    /// After this many moves.
    After(u64),
}

/// One line, and what it is judged by.
pub(super) struct Guard<'a> {
    pub(super) line: &'a [Token],
    pub(super) place: Place,
    /// One of the list's moves.
    pub(super) example: &'a [Token],
    pub(super) is_peg: &'a dyn Fn(&Token) -> bool,
}

impl Guard<'_> {
    /// Whether the line might be a damaged move.
    pub(super) fn is_suspect(&self) -> bool {
        let (line, shared) = (self.line, self.shared());
        if self.place == Place::Before && self.hides_damage() {
            return true;
        }
        if self.is_nothing_like_a_move() || self.heads_a_part() {
            return false;
        }
        let names_disk = line[..shared].has(&[Disk]);
        let starts_alike = shared >= TELLING_TOKENS && (names_disk || !self.is_about_all());
        if shared == line.len() || starts_alike {
            return true;
        }
        let is_fragment = line.words() == 0 && self.place == Place::Among;
        let lacks_only_slots = self.has_own_words() && !line.has(&[Foreign]);
        let is_numbered_alike = shared > 1 && line[..shared].slots() > 0;
        !self.is_excused()
            && (is_fragment
                || lacks_only_slots
                || is_numbered_alike
                || self.is_row()
                || self.is_familiar())
    }

    /// Whether a peg's name fills one of its cells, as in the rows of a list with no words.
    fn is_row(&self) -> bool {
        let is_delimiter = |it: &Token| it.is_one_of(",;|") && self.example.has_like(it);
        let mut cells = self.line.split(is_delimiter);
        self.example.words() == 0 && cells.any(|cell| matches!(cell, [only] if (self.is_peg)(only)))
    }

    /// How many tokens it starts with that a move starts with too.
    fn shared(&self) -> usize {
        self.line.iter().zip(self.example).take_while(|(a, b)| a.key() == b.key()).count()
    }

    fn has_own_words(&self) -> bool {
        let mut own = self.example.iter().filter(|token| token.is_word());
        self.example.words() > 1 && own.all(|word| self.line.has_like(word))
    }

    fn is_about_all(&self) -> bool {
        self.line.iter().any(|it| it.is(&[Disks, Whole, Total]) && !self.example.has_like(it))
    }

    /// Whether it is a prompt, and then the start of a move.
    fn hides_damage(&self) -> bool {
        let prompt = self.line.iter().position(|token| token.is_one_of(":?="));
        let rest = Guard { line: prompt.map_or(&[], |at| &self.line[at + 1..]), ..*self };
        (rest.shared() > 1 || rest.line.has(&[Junk]))
            && Guard { place: Place::Among, ..rest }.is_suspect()
    }

    fn is_nothing_like_a_move(&self) -> bool {
        let line = self.line;
        let is_count = |moves: u64| {
            let is_it = |token: &Token| token.kind == Number && u64::from(token.id) == moves;
            let is_result = |pair: &[Token]| pair[0].is_one_of("=") && is_it(&pair[1]);
            let is_formula = line.slots() > 2 && line.windows(2).any(is_result);
            let is_stated = line.slots() == 1 && line.iter().any(is_it);
            (is_formula || is_stated && (line.len() == 1 || line.words() > 1)) && self.shared() < 2
        };
        match (self.place, line) {
            (_, [only]) if only.kind == Heading || only.is_one_of(":") => true,
            (Place::Before, [only]) if only.kind == Number => true,
            (Place::Before, [.., mark, last]) if mark.is_one_of(":=") && last.kind == Number => {
                (mark.is_one_of(":") || line.slots() > 2) && self.shared() < 2 && !line.has(&[Junk])
            }
            (Place::Before, _) => line.slots() == 0 && line.words() > 0 && !self.has_own_words(),
            // A script that prints its function's result ends with `None`.
            (Place::After(_), [only]) if only.kind == Junk => true,
            (Place::After(_), [only]) if only.spells(EXITS) => !(self.is_peg)(only),
            (Place::After(moves), _) => is_count(moves),
            (Place::Among, _) => false,
        }
    }

    /// Whether it is like `Phase 2` or `Phase 2: move disk 3`, and so names no peg.
    fn heads_a_part(&self) -> bool {
        let [word, number, rest @ ..] = self.line else { return false };
        let is_no_peg = |pair: &&[Token]| {
            (pair[0].kind == Disk || pair[0].is_one_of(".")) && pair[1].kind == Number
        };
        let names_no_peg = rest.slots() == rest.windows(2).filter(is_no_peg).count()
            && !rest.has(&[Arrow, From, To, Junk]);
        number.kind == Number && word.spells(PARTS) && self.shared() == 0 && names_no_peg
    }

    /// Whether it is a heading, a remark in parentheses, a figure, or about the whole puzzle.
    fn is_excused(&self) -> bool {
        let (line, last) = (self.line, self.line[self.line.len() - 1]);
        let names = line.count(|token| token.kind == Name && (self.is_peg)(token));
        let is_summary = self.is_about_all()
            && (self.place != Place::Among || !line.has(&[Arrow]) || line.has(&[Disks]));
        let is_remark = line[0].is_one_of("(") && line.count(|it| it.kind == Foreign) > 1;
        let is_labelled = |pair: &[Token]| {
            pair[1].kind == Number && (pair[0].is_one_of(":=?") || pair[0].is(&[Step, Move]))
        };
        let is_figure = (line.windows(2).any(is_labelled) && self.shared() == 0
            || line.has(&[Moves]))
            && line.count(|token| token.kind == Number) == 1
            && !(line.has(&[Arrow]) || names > 1 || self.has_own_words());
        // A move names two pegs, and a banner all of them.
        let is_banner = self.place == Place::Before && names > 2 && !line.has(&[Disk]);
        let is_heading = last.is_one_of(":");
        let is_prose = (is_summary
            || is_remark && last.is_one_of(")")
            || is_figure
            || is_banner
            || is_heading)
            && line.words() > 0;
        (is_prose || self.place == Place::Before && self.is_legend()) && !line.has(&[Junk])
    }

    /// Whether it gives pegs their roles, as `Goal: A -> C` and `A: left, B: middle, C: right` do.
    fn is_legend(&self) -> bool {
        let is_new =
            |it: &Token| !(self.is_peg)(it) && self.example.iter().all(|own| own.id != it.id);
        let is_role = |it: &Token| (it.spells(SOURCE) || it.spells(TARGET)) && is_new(it);
        let places = self.line.count(|it| it.kind == Name && !(self.is_peg)(it));
        self.line.count(is_role) > 0 && self.line.len() > 3 && !self.line.has(&[Move, Disk])
            || self.line.count(self.is_peg).min(places) > 2
    }

    /// Whether it has at least as many tokens that moves have as it has other words.
    fn is_familiar(&self) -> bool {
        let is_known = |token: &Token| {
            token.is(&[Arrow, Junk, Move, Disk, From, To])
                || token.is_word() && self.example.has_like(token)
        };
        let line = self.line;
        let (known, pegs) = (line.count(is_known), line.count(self.is_peg));
        // A small number among words says little, unless a move is nothing more than numbers.
        let peg_tells = self.example.is_bare() || line.words() == 0 || line.has(&[Name]);
        let tells =
            pegs > 0 && peg_tells || known > 0 && (pegs > 0 || line.has(&[Junk, Arrow, Number]));
        tells && known + pegs >= line.count(|token| token.is_word() && !is_known(token))
    }
}

/// Whether the ellipsis or the word of omission in `line` stands for moves. Prose may only trail
/// off, and a console ends with `...Program finished with exit code 0`.
pub(super) fn omits(line: &[Token], place: Place) -> bool {
    let first = line.iter().find(|token| !token.is_punctuation());
    let is_exit = |pair: &[Token]| pair.iter().all(|word| word.spells(EXITS));
    first.is_some_and(|first| first.kind == Omission) && !line.windows(2).any(is_exit)
        || match place {
            Place::Before => false,
            Place::Among => true,
            Place::After(_) => line.words() <= NOTE_WORDS || line.has(&[Moves]),
        }
}

/// The number of moves that `line` states, as `Total moves: 7` does.
pub(super) fn total(line: &[Token]) -> Option<u32> {
    let is_total = line.has(&[Moves]) || line.has(&[Total]) && line.words() == 1;
    let is_plain = line.words() <= NOTE_WORDS && !line.has(&[Whole, Disks, Disk]);
    let number = line.iter().find(|token| token.kind == Number && token.id < u32::MAX)?;
    // `Invalid moves: 0` counts something else.
    let is_other = number.id == 0 && line.has(&[Foreign]);
    (is_total && is_plain && !is_other && line.slots() == 1).then_some(number.id)
}
