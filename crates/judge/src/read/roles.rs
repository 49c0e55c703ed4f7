//! Which slots of a shape are the pegs and the disk: by the words beside them, then by their
//! values.

use hanoi_core::MAX_DISKS;

use super::token::Kind::{
    self, Arrow, BackArrow, Break, Close, Disk, Disks, Fields, Foreign, From, FromAfter, Junk,
    Name, Number, Omission, Open, Step, To, ToAfter, Total, Whole,
};
use super::token::{Token, Tokens};

/// Three moves show that a shape repeats, and seven show how each of its slots behaves.
const REPEATED: usize = 3;
const SETTLED: usize = 7;

/// Where the fields are, as indices into a move's tokens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Roles {
    /// The source and the target.
    pub(super) pegs: [u8; 2],
    pub(super) disk: Option<u8>,
    /// Whether an arrow or a word says which peg is the source.
    pub(super) is_directed: bool,
    /// Whether the values alone show that these are pegs.
    pub(super) is_regular: bool,
    /// What a number was taken for, if no word says.
    pub(super) guess: Option<&'static str>,
}

/// One slot, and its value in each move.
#[derive(Debug)]
struct Column {
    at: usize,
    kind: Kind,
    values: Vec<u32>,
    /// The nearest tokens on either side that are more than punctuation.
    before: Kind,
    after: Kind,
}

impl Roles {
    /// The roles in `shape`, unless the `sample` of its records shows that it is no move.
    pub(super) fn new(shape: &[Token], sample: &[&[Token]]) -> Option<Self> {
        let columns = columns(shape, sample);
        let (first, second) = pegs(shape, &columns)?;
        let others: Vec<&Column> =
            columns.iter().filter(|it| ![first.at, second.at].contains(&it.at)).collect();
        let (forward, backward) = (marks(first, second, Arrow), marks(second, first, BackArrow));
        let is_regular = sample.len() >= REPEATED && first.trades_with(second);
        let is_plain = (forward.max(backward) == 2 || !shape.has(&[Foreign]))
            && others.len() <= 2
            && others.iter().all(|it| it.kind == Number);
        // `Move 3 disks from A to C` is a task, and `hanoi(3, A, C, B)` a call.
        let counts_disks = shape.has(&[Disks]) && others.iter().any(|it| it.values[0] > 1);
        let is_task = counts_disks || shape.has(&[Disks, Whole, Total]) && !is_regular;
        let is_call = others.iter().any(|it| it.kind == Name && it.trades_with(first));
        // `[[2], [1], []]` and `[3, 2] [] [2]` are stacks side by side, if not a sound position.
        let is_nested = shape[0].kind == Open && shape[1].kind == Open;
        let is_row = !is_regular && shape.count(|token| token.kind == Open) > 1;
        let is_position = shape.is_bare() && shape.has(&[Close]) && (is_nested || is_row);
        let is_other = is_task || is_call || is_position || shape.has(&[Junk, Omission]);
        if is_other || !is_regular && !is_plain {
            return None;
        }
        let (disk, guess) = disk(shape, &others);
        let [source, target] = if backward > forward { [second, first] } else { [first, second] };
        let index = |column: &Column| u8::try_from(column.at).ok();
        let (pegs, disk) = ([index(source)?, index(target)?], disk.and_then(index));
        Some(Self { pegs, disk, is_directed: forward != backward, is_regular, guess })
    }
}

/// The slots, without those that are words of one letter, like the `a` of `de A a C`.
fn columns(shape: &[Token], sample: &[&[Token]]) -> Vec<Column> {
    let is_small = |token: &Token| char::from_u32(token.id).is_some_and(char::is_lowercase);
    let names = shape.count(|token| token.kind == Name);
    // In a short list a peg may not change either, so the letter must also stand out.
    let stands_out = names == 1 || shape.count(|it| it.kind == Name && is_small(it)) < names;
    let is_word = |&at: &usize| {
        let is_constant = sample.iter().all(|row| row[at].id == shape[at].id);
        shape[at].kind == Name && is_small(&shape[at]) && is_constant
    };
    let slots = (0..shape.len()).filter(|&at| shape[at].is_slot());
    let (words, mut kept): (Vec<usize>, Vec<usize>) = slots.clone().partition(is_word);
    let pairs = |kind: Kind| kept.iter().filter(|&&at| shape[at].kind == kind).count() > 1;
    if !pairs(Name) && !pairs(Number)
        || shape.has(&[Fields])
        || !stands_out && sample.len() < REPEATED
    {
        kept = slots.collect();
    }
    let row = sample[0];
    let tells = |&at: &usize| {
        !row[at].is_punctuation()
            && row[at].kind != Break
            && (kept.contains(&at) || !words.contains(&at))
    };
    let kind = |at: Option<usize>| at.map_or(Break, |at| row[at].kind);
    let column = |&at: &usize| Column {
        at,
        kind: shape[at].kind,
        values: sample.iter().map(|row| row[at].id).collect(),
        before: kind((0..at).rfind(tells)),
        after: kind((at + 1..row.len()).find(tells)),
    };
    kept.iter().map(column).collect()
}

/// The likeliest two pegs: those that are marked, else letters, else the last two that could be.
fn pegs<'a>(shape: &[Token], columns: &'a [Column]) -> Option<(&'a Column, &'a Column)> {
    let is_claimed = |it: &&Column| match (it.kind, it.before) {
        // In `Disk: 1 -> 3` the word is a heading, and in `1번 원판 2 -> 3` it follows its number.
        (Number, Disk) if shape[it.at - 1].is_one_of(":") => columns.len() > 2,
        (Number, Disk) => it.at < 2 || shape[it.at - 2].kind != Number,
        (kind, before) => (kind, before) == (Number, Step),
    };
    let could_be = |it: &Column| {
        it.values.len() < SETTLED || !(it.is_constant() || it.is_rising() || it.is_ruler())
    };
    let free = || columns.iter().filter(|it| !is_claimed(it));
    let pairs = free().flat_map(|a| free().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.at < b.at && a.kind == b.kind).max_by_key(|&(a, b)| {
        let marks = marks(a, b, Arrow).max(marks(b, a, BackArrow));
        (marks, a.kind == Name, could_be(a) && could_be(b), b.at, a.at)
    })
}

/// How many of the two are marked as the `source` and the `target`. An `arrow` between marks both.
fn marks(source: &Column, target: &Column, arrow: Kind) -> usize {
    let (left, right) = if source.at < target.at { (source, target) } else { (target, source) };
    let is_source = source.before == From || source.after == FromAfter;
    let is_target = target.before == To || target.after == ToAfter;
    let has_arrow = left.after == arrow && right.before == arrow;
    usize::from(is_source || has_arrow) + usize::from(is_target || has_arrow)
}

/// The disk among the slots that are no pegs, and what was guessed about them.
fn disk<'a>(shape: &[Token], others: &[&'a Column]) -> (Option<&'a Column>, Option<&'static str>) {
    let is_step = |it: &Column| {
        let is_ordinal = shape.get(it.at + 1).is_some_and(|next| next.is_one_of(".)"));
        it.before == Step || is_ordinal && it.before != Disk && !shape[..it.at].has(&[Open])
    };
    let numbers = || others.iter().copied().rev().filter(|it| it.kind == Number && !is_step(it));
    // A triple in brackets has a disk. The 1 of `1 A C` may be one, but not that of `Move 1 disk`.
    let is_lone = others.len() == 1 && shape.words() == 0;
    if is_lone && shape[0].kind == Open && others[0].kind == Number && !shape.has(&[Close]) {
        return (Some(others[0]), None);
    }
    let could_be = |it: &&Column| {
        !it.is_rising() && (is_lone || !it.is_constant()) && it.values[0] <= MAX_DISKS.into()
    };
    let named = numbers().find(|it| it.before == Disk);
    let disk = numbers().find(|it| it.is_ruler()).or(named).or_else(|| numbers().find(could_be));
    let guess = match disk {
        Some(_) => "the number with each move is its disk, as it does not always rise",
        None => "the number with each move is its step, and is not checked",
    };
    (disk, (named.is_none() && numbers().next().is_some()).then_some(guess))
}

/// Whether `values` start 1, 2, 1, 3, 1, 2, 1 or one less, as the disks of a solution do.
pub(super) fn is_ruler(values: &[u32]) -> bool {
    let mut steps = (1_u32..).zip(values).take(SETTLED);
    values.len() >= REPEATED
        && values[0] <= 1
        && steps.all(|(step, &value)| value == values[0] + step.trailing_zeros())
}

impl Column {
    fn is_constant(&self) -> bool {
        self.values.iter().all(|&value| value == self.values[0])
    }

    /// Whether it counts the moves. A few slips are allowed, since disks rise only half the time.
    fn is_rising(&self) -> bool {
        let rises = self.values.windows(2).filter(|pair| pair[0] < pair[1]).count();
        let could_count = self.values[0] <= 1 || self.values.len() >= REPEATED;
        self.kind == Number && could_count && 4 * rises >= 3 * (self.values.len() - 1)
    }

    fn is_ruler(&self) -> bool {
        self.kind == Number && is_ruler(&self.values)
    }

    /// Whether both vary and share a value, as sources and targets do.
    fn trades_with(&self, other: &Self) -> bool {
        let is_count = |it: &Self| it.values.len() >= SETTLED && it.is_rising();
        let is_shared = self.values.iter().take(SETTLED).any(|value| other.values.contains(value));
        is_shared && [self, other].iter().all(|it| !it.is_constant() && !is_count(it))
    }
}
