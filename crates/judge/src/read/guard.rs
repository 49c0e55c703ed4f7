//! What to make of a line that does not have the list's shape.
//!
//! It is skipped, unless it is plainly a damaged move or stands for some that are left out. That is
//! safe because the replay is a second guard: skip a real move, and the rest almost always fails.

use super::token::Kind::{
    self, Disk, Disks, Foreign, From, FromAfter, Junk, Mark, Move, Moves, Name, Number, Omission,
    Step, To, ToAfter, Total, Whole,
};
use super::token::{Token, Tokens};

/// Below the list, a note that does not start with its omission has at most this many words.
const NOTE_WORDS: usize = 4;

/// Where a line stands. Above and below the list, only the nearest is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Above,
    Among,
    Below,
}

/// What the lines around one list are judged by.
pub(super) struct Guard {
    /// The tokens of one move as it is written, and whether a template says that it is one.
    pub(super) example: Vec<Token>,
    pub(super) has_template: bool,
    /// A line that is no move: it follows every move, or starts the list over again.
    pub(super) refrain: Vec<Token>,
}

pub(super) struct Line<'a> {
    pub(super) tokens: &'a [Token],
    pub(super) place: Place,
    pub(super) guard: &'a Guard,
    pub(super) is_peg: &'a dyn Fn(&Token) -> bool,
}

impl Line<'_> {
    /// Whether it is refused, whatever the other moves come to.
    pub(super) fn is_damage(&self) -> bool {
        let Self { tokens, place, guard, .. } = *self;
        let end = guard.example.iter().rposition(Token::is_slot).map_or(0, |last| last + 1);
        let shape = &guard.example[..end];
        let is_spoilt = || self.is_cut(shape) || self.fit(tokens, shape, 2) > Some(0);
        let is_move = || match place {
            Place::Above => false,
            Place::Among => self.holds(shape) || self.is_stray() || self.joins_pegs(),
            Place::Below => self.holds(shape) || self.is_stray(),
        };
        match () {
            () if tokens.is_like(&guard.refrain) => false,
            () if guard.has_template => is_spoilt() || tokens.iter().all(|it| it.kind == Omission),
            () if self.is_heading() => is_spoilt(),
            () => is_spoilt() || self.omits() || is_move() && !self.has_other(&[Disks]),
        }
    }

    /// Whether it could be the move that a failing list lacks: it names a peg, and has more of what
    /// moves have than of anything else. Among the moves, a lone value or an ellipsis will do.
    pub(super) fn could_be_move(&self) -> bool {
        let Self { tokens, place, guard: Guard { example, has_template, refrain }, is_peg } = *self;
        let is_own = |it: &Token| it.is_word() && example.has_like(it);
        let known = tokens.count(|it| is_own(it) || it.is_pointer() || it.is(&[Move, Disk, From]));
        let others = tokens.count(|it| it.is(&[Foreign, Name]) && !is_peg(it) && !is_own(it));
        let pegs = self.pegs().count();
        let is_like = match tokens {
            _ if tokens.has(&[Omission]) => place == Place::Among,
            [only] if only.is(&[Number, Junk]) => place == Place::Among,
            [.., sign, _] if sign.is_one_of("=:") => false,
            _ if tokens.words() == 0 => (1..=2).contains(&pegs),
            _ => pegs > 0 && pegs + known > others,
        };
        let is_prose = self.is_heading() || self.has_other(&[Disks, Whole, Moves, Total]);
        let is_narration = *has_template && tokens[0].key() != example[0].key();
        is_like && !is_prose && !is_narration && !tokens.is_like(refrain)
    }

    /// Whether a `token` that fits the shape says anything. Any line may have a dot or a number.
    fn tells(&self, token: &Token) -> bool {
        token.is_word() || token.is_arrow() || token.is_one_of("([{,;|") || (self.is_peg)(token)
    }

    /// Whether it is the start of the `shape`, and stops there or has got past a disk's source.
    fn is_cut(&self, shape: &[Token]) -> bool {
        let len = self.tokens.iter().zip(shape).take_while(|(a, b)| a.key() == b.key()).count();
        let start = &self.tokens[..len];
        let is_enough = len > 1 || self.place == Place::Among && start.slots() > 0;
        let is_far = start.has(&[Disk]) && start.has(&[From]) && !self.guard.has_template;
        (len == self.tokens.len() || is_far) && is_enough && start.iter().any(|it| self.tells(it))
    }

    /// How many telling tokens fit, if `rest` is `shape` but for what so many `slots` hold. Words
    /// in a slot count against that, since `Part 2` is no damaged `1 2`.
    fn fit(&self, rest: &[Token], shape: &[Token], slots: u8) -> Option<i32> {
        let example = &self.guard.example;
        let Some((own, shape)) = shape.split_first() else {
            let is_usual = |it: &Token| it.is_punctuation() || it.is_word() && example.has_like(it);
            let ends = rest.iter().all(is_usual) || example.words() > 1;
            return (ends && self.tokens.len() > 1).then_some(0);
        };
        let same = |it| Some(self.fit(&rest[1..], shape, slots)? + i32::from(self.tells(it)));
        let other = |len: usize| {
            let cost = match rest.get(..len)? {
                words @ [_, ..] if words.iter().all(|it| it.kind == Foreign) => 1,
                [word] if word.is_word() => 2,
                [] => 0,
                [only] if !only.is_one_of("()[].#") => 0,
                [sign, _] if sign.is_one_of("-") => 0,
                [_, point, digits] if point.is_one_of(".") && digits.kind == Number => 0,
                _ => return None,
            };
            Some(self.fit(&rest[len..], shape, slots.checked_sub(1)?)? - cost)
        };
        let same = rest.first().filter(|token| token.key() == own.key()).and_then(same);
        same.or_else(|| (0..=3).filter(|_| own.is_slot()).filter_map(other).max())
    }

    /// Whether the whole of a `shape` with words stands inside it, and moves no whole tower.
    fn holds(&self, shape: &[Token]) -> bool {
        let is_inside = self.tokens.windows(shape.len().max(1)).any(|part| part.is_like(shape));
        let is_summary = self.has_other(&[Whole]) && !self.tokens.has(&[Disk]);
        is_inside && !is_summary && self.guard.example.words() > 1 && self.pegs().count() > 1
    }

    /// Whether it has two pegs and nothing that moves do not have, or is a whole row of moves.
    fn is_stray(&self) -> bool {
        let line = self.tokens;
        let is_plain = |at: usize| match line[at].kind {
            Mark => line[at].is_one_of(",") || at + 1 == line.len() || self.is_label(at.max(1) - 1),
            Number | Name => self.is_label(at) || (self.is_peg)(&line[at]),
            kind => ![Foreign, Whole, Moves, Total].contains(&kind),
        };
        match self.pegs().count() {
            2 => (0..line.len()).all(is_plain) && !line[0].is_one_of("["),
            pegs => pegs > 3 && !line.iter().any(|it| it.kind == Foreign || it.is_one_of("=")),
        }
    }

    /// Whether an arrow, or a word for from or to, leads from one of its pegs to another.
    fn joins_pegs(&self) -> bool {
        self.pegs().zip(self.pegs().skip(1)).any(|(first, second)| {
            let around = &self.tokens[first.max(1) - 1..self.tokens.len().min(second + 2)];
            let points = first + 2 == second && self.tokens[first + 1].is_pointer();
            points || around.has(&[From, FromAfter]) && around.has(&[To, ToAfter])
        })
    }

    /// Whether an ellipsis or a word of omission stands for moves, unlike in `It goes 1, 3, ...`.
    fn omits(&self) -> bool {
        let Self { tokens, place, .. } = *self;
        let of_moves = tokens.has(&[Move, Moves, Step, Disk, Disks]);
        let of_others = tokens.has(&[Name]) || tokens.has(&[Number]) && tokens.has(&[Foreign]);
        let is_note = match place {
            _ if !tokens.has(&[Omission]) => return false,
            Place::Above => false,
            Place::Among => of_moves || tokens.words() == 0,
            Place::Below => tokens.words() <= NOTE_WORDS,
        };
        let first = tokens.iter().find(|token| !token.is_punctuation());
        (is_note || first.is_some_and(|it| it.kind == Omission)) && (of_moves || !of_others)
    }

    /// Where it names pegs.
    fn pegs(&self) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(|&at| !self.is_label(at) && (self.is_peg)(&self.tokens[at]))
    }

    /// Whether the token `at` is the number of a disk or a step.
    fn is_label(&self, at: usize) -> bool {
        let is_ordinal = self.tokens.get(1).is_some_and(|next| next.is_one_of(".)"));
        let before = self.tokens[..at].last();
        self.tokens[at].kind == Number && before.map_or(is_ordinal, |it| it.is(&[Disk, Step]))
    }

    fn is_heading(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.is_one_of(":"))
    }

    /// Whether it has a word of one of these `kinds` that the moves lack.
    fn has_other(&self, kinds: &[Kind]) -> bool {
        self.tokens.iter().any(|token| token.is(kinds) && !self.guard.example.has_like(token))
    }
}
