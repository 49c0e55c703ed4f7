//! Which slots of a shape are the pegs: by the words beside them, and then by their values.

use super::column::{Column, REPEATED, SETTLED, columns};
use super::numbers::{Guess, Numbers};
use super::shape::{MAX_TOKENS, ends_before_remark};
use crate::lex::token::Kind::{
    self, Arrow, BackArrow, Close, Disk, Disks, Foreign, From, FromAfter, Junk, Name, Number,
    Omission, Open, Step, To, ToAfter, Total, Whole,
};
use crate::lex::token::{Token, Tokens};

/// Where the fields of a move are, as indices into its tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places {
    pub(crate) source: u8,
    pub(crate) target: u8,
    pub(crate) disk: Option<u8>,
    pub(crate) step: Option<u8>,
}

/// What the slots of a shape mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roles {
    pub(crate) places: Places,
    /// Whether an arrow or a word says which peg is the source.
    pub(crate) is_directed: bool,
    /// Whether the values alone show that these are pegs.
    pub(crate) is_regular: bool,
    pub(crate) guess: Option<Guess>,
}

impl Roles {
    /// The roles in `shape`, unless the `sample` of its records shows that it is no move.
    pub(super) fn new(shape: &[Token], sample: &[&[Token]]) -> Option<Self> {
        let columns = columns(shape, sample);
        let (left, right) = likeliest_pegs(shape, &columns)?;
        if runs_into_remark(shape, sample, &columns) {
            return None;
        }
        let is_other = |column: &&Column| column.at != left.at && column.at != right.at;
        let others: Vec<&Column> = columns.iter().filter(is_other).collect();
        let forward = marks(left, right, Arrow);
        let backward = marks(right, left, BackArrow);

        // A shape is a move if its values show it, or if it has nothing that could mean otherwise.
        let is_regular = sample.len() >= REPEATED && left.trades_with(right);
        let has_clear_words = forward.max(backward) == 2 || !shape.has(&[Foreign]);
        let has_few_numbers = others.len() <= 2 && others.iter().all(|other| other.kind == Number);
        let is_plain = has_clear_words && has_few_numbers;
        if !is_regular && !is_plain || shape.has(&[Junk, Omission]) {
            return None;
        }
        if is_task(shape, &others, is_regular)
            || is_call(left, &others)
            || is_position(shape, is_regular)
        {
            return None;
        }

        let (source, target) = if backward > forward { (right, left) } else { (left, right) };
        let numbers = Numbers { shape, others: &others, last_peg: right.at };
        let (disk, guess) = numbers.disk();
        let index = |column: &Column| u8::try_from(column.at).ok();
        let places = Places {
            source: index(source)?,
            target: index(target)?,
            disk: disk.and_then(index),
            step: numbers.step().and_then(index),
        };
        Some(Self { places, is_directed: forward != backward, is_regular, guess })
    }
}

/// Whether `shape` is a whole move and then the start of a remark, as `1 3 (frees peg 1` is. The
/// shorter shape is then the list's, unless the remark names the disk, as `(size 2)` does.
fn runs_into_remark(shape: &[Token], sample: &[&[Token]], columns: &[Column]) -> bool {
    let record = &sample[0][..sample[0].len().min(MAX_TOKENS)];
    let marks_of = |columns: &[Column]| {
        let (left, right) = likeliest_pegs(shape, columns)?;
        let is_regular = sample.len() >= REPEATED && left.trades_with(right);
        is_regular.then(|| marks(left, right, Arrow).max(marks(right, left, BackArrow)))
    };
    ends_before_remark(record).filter(|&end| end + 1 < shape.len()).any(|end| {
        let (own, in_remark) = columns.split_at(columns.partition_point(|column| column.at <= end));
        let is_whole_move =
            marks_of(own).is_some_and(|marks| marks == 2 || marks_of(columns) != Some(2));
        let is_terse = record[end..].words() == 1;
        let is_disk = |column: &Column| {
            column.kind == Number && column.alternates() && (is_terse || column.values[0] <= 1)
        };
        is_whole_move && !in_remark.iter().any(is_disk)
    })
}

/// Whether `shape` moves several disks, as `Move 3 disks from A to C` does.
fn is_task(shape: &[Token], others: &[&Column], is_regular: bool) -> bool {
    let counts_disks = shape.has(&[Disks]) && others.iter().any(|other| other.values[0] > 1);
    counts_disks || shape.has(&[Disks, Whole, Total]) && !is_regular
}

/// Whether a third slot behaves as a `peg` does, as in `hanoi(3, A, C, B)`.
fn is_call(peg: &Column, others: &[&Column]) -> bool {
    others.iter().any(|other| other.kind == Name && other.trades_with(peg))
}

/// Whether `shape` is stacks side by side, as in `[[2], [1], []]` or `[3, 2] [] [2]`.
fn is_position(shape: &[Token], is_regular: bool) -> bool {
    let is_nested = shape[0].kind == Open && shape[1].kind == Open;
    let is_row = !is_regular && shape.count(|token| token.kind == Open) > 1;
    shape.is_bare() && shape.has(&[Close]) && (is_nested || is_row)
}

/// The two columns that are marked as pegs; else letters; else the last two that could be pegs.
fn likeliest_pegs<'a>(shape: &[Token], columns: &'a [Column]) -> Option<(&'a Column, &'a Column)> {
    let could_be_peg = |column: &Column| {
        let is_something_else = column.is_constant() || column.is_rising() || column.is_ruler();
        // A prompt may hide one move of the seven.
        column.values.len() < SETTLED - 1 || !is_something_else
    };
    let free = || columns.iter().filter(|column| !is_disk_or_step(shape, column, columns.len()));
    let pairs = free().flat_map(|left| free().map(move |right| (left, right)));
    let pairs = pairs.filter(|(left, right)| left.at < right.at && left.kind == right.kind);
    pairs.max_by_key(|&(left, right)| {
        let marks = marks(left, right, Arrow).max(marks(right, left, BackArrow));
        let could_be_pegs = could_be_peg(left) && could_be_peg(right);
        (marks, left.kind == Name, could_be_pegs, right.at, left.at)
    })
}

/// Whether the word before `column` claims it, in a shape of so many `columns`.
fn is_disk_or_step(shape: &[Token], column: &Column, columns: usize) -> bool {
    if column.kind != Number {
        return false;
    }
    let is_quantity = |pair: &[Token]| pair[0].kind == Number && pair[1].kind == Disk;
    match column.before {
        Step => true,
        // In `1 disk: 2 -> 3` the word belongs to the number before it.
        Disk if columns == 3 && shape[..column.at].windows(2).any(is_quantity) => false,
        // In `Disk: 1 -> 3` it is a heading.
        Disk => columns > 2 || !shape[column.at - 1].is_one_of(":"),
        _ => false,
    }
}

/// How many of the two are marked as the `source` and the `target`. An `arrow` between marks both.
fn marks(source: &Column, target: &Column, arrow: Kind) -> usize {
    let (left, right) = if source.at < target.at { (source, target) } else { (target, source) };
    let has_arrow = left.after == arrow && right.before == arrow;
    let is_source = has_arrow || source.before == From || source.after == FromAfter;
    let is_target = has_arrow || target.before == To || target.after == ToAfter;
    usize::from(is_source) + usize::from(is_target)
}
