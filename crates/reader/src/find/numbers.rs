//! Which of a move's other numbers is its disk, and which its step.

use hanoi_core::MAX_DISKS;

use super::column::Column;
use crate::lex::token::Kind::{Close, Disk, Foreign, Move, Number, Open, Step};
use crate::lex::token::{Token, Tokens};

/// What a number was taken for, where no word says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Disk,
    /// It was taken for the disk, but it never changes and may be something else.
    DoubtfulDisk,
    NoDisk,
}

/// The slots of a shape other than its pegs.
pub(super) struct Numbers<'a> {
    pub(super) shape: &'a [Token],
    pub(super) others: &'a [&'a Column],
    /// The index of the later of the two pegs.
    pub(super) last_peg: usize,
}

impl<'a> Numbers<'a> {
    /// The disk, and what was guessed.
    pub(super) fn disk(&self) -> (Option<&'a Column>, Option<Guess>) {
        let shape = self.shape;
        if let [only] = self.others
            && only.kind == Number
            && self.is_lone()
            && shape[0].kind == Open
            && !shape.has(&[Close])
        {
            // It is one of three in brackets, as in `[1, A, C]`.
            return (Some(only), None);
        }
        let candidates = || {
            let numbers = self.others.iter().copied().rev().filter(|other| other.kind == Number);
            numbers.filter(|number| !self.is_marked_as_step(number))
        };
        let ruler = candidates().find(|number| number.is_ruler());
        if let Some(named) = candidates().find(|number| number.before == Disk) {
            return (ruler.or(Some(named)), None);
        }
        let could_be_disks = || {
            candidates()
                .filter(|number| !number.is_rising() && number.values[0] <= MAX_DISKS.into())
        };
        if let Some(disk) = ruler.or_else(|| could_be_disks().find(|number| !number.is_constant()))
        {
            return (Some(disk), Some(Guess::Disk));
        }
        match could_be_disks().find_map(|number| Some((number, self.guess_constant(number)?))) {
            Some((disk, guess)) => (Some(disk), Some(guess)),
            None => (None, candidates().next().map(|_| Guess::NoDisk)),
        }
    }

    /// The number that counts the moves. Among many numbers, such as a date's, it must be marked.
    pub(super) fn step(&self) -> Option<&'a Column> {
        let numbers = || self.others.iter().copied().filter(|other| other.kind == Number);
        let marked = numbers().find(|number| {
            self.is_marked_as_step(number) && (number.is_rising() || number.values.len() == 1)
        });
        marked.or_else(|| numbers().find(|number| self.others.len() <= 2 && number.rises_by_one()))
    }

    /// Whether the shape has just one other slot, and no word.
    fn is_lone(&self) -> bool {
        self.others.len() == 1 && self.shape.words() == 0
    }

    fn is_followed_by(&self, number: &Column, marks: &str) -> bool {
        self.shape.get(number.at + 1).is_some_and(|next| next.is_one_of(marks))
    }

    /// Whether `number` is written as in `Step 3` or, at the start of a move, `3.` or `3)`.
    fn is_marked_as_step(&self, number: &Column) -> bool {
        number.before == Step || number.at == 0 && self.is_followed_by(number, ".)")
    }

    /// How sure it is that a `number` which never changes is the disk. `None` if it is plainly not.
    fn guess_constant(&self, number: &Column) -> Option<Guess> {
        // `Move 1 disk`, or `A -> C (0 ms)`.
        let is_one_disk = number.after == Disk && number.values[0] == 1;
        let is_measure = number.after != Disk && number.at > self.last_peg;
        let is_quantity = number.has_unit && (is_one_disk || is_measure);
        // `Case 1: A -> C`, `n = 3: A -> C` or `[1] Move A to C`.
        let is_set_off = self.is_followed_by(number, ":,-|]");
        let follows_word =
            number.before == Foreign || self.shape[..number.at].iter().any(Token::is_n);
        let is_label = is_set_off && (follows_word || [Move, Step].contains(&number.after));
        // The 7 of `2 of 7`.
        let is_total = number.before == Number && number.values[0] as usize >= number.values.len();
        // A part of a date.
        let is_one_of_many = self.others.iter().filter(|other| other.kind == Number).count() > 2;
        if is_quantity || is_label || is_total || is_one_of_many {
            return None;
        }
        // `1 A C`, but not the `[1]` that R prints on every line.
        let is_only_number = self.is_lone() && !self.is_followed_by(number, "]");
        // `Move 1 from A to C`.
        let is_object = number.before == Move && !is_set_off && number.after != Foreign;
        Some(if is_only_number || is_object { Guess::Disk } else { Guess::DoubtfulDisk })
    }
}
