//! Records to pieces, once the forms are known: moves, damage, and other text.

use super::shape::Form;
use super::token::Kind::{
    Break, Close, Disk, Foreign, From, FromAfter, Junk, Mark, Moves, Omission, Open, To, ToAfter,
};
use super::token::{Token, Tokens};

/// This many moves show what follows every one.
const REFRAINS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Move,
    /// The move before it again, in another form or in a remark.
    Echo,
    /// A move with more after it than a remark or another move, or an echo of another move.
    Damage,
    /// A record that does not start as a move does. The [guard](super::guard) looks at it.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'t> {
    pub(super) tokens: &'t [Token],
    pub(super) sort: Sort,
    /// Where a move's fields are among its tokens.
    pegs: [u8; 2],
    disk: Option<u8>,
}

impl Piece<'_> {
    pub(super) fn is_move(&self) -> bool {
        self.sort == Sort::Move
    }

    pub(super) fn start(&self) -> usize {
        self.tokens[0].span().start
    }

    /// The source and the target of a move.
    pub(super) fn pegs(&self) -> [Token; 2] {
        self.pegs.map(|at| self.tokens[usize::from(at)])
    }

    pub(super) fn disk(&self) -> Option<Token> {
        self.disk.map(|at| self.tokens[usize::from(at)])
    }

    pub(super) fn ids(&self) -> [u32; 2] {
        self.pegs().map(|peg| peg.id)
    }
}

pub(super) fn split<'t>(
    records: impl IntoIterator<Item = &'t [Token]>,
    forms: &[Form],
    text: &str,
) -> Vec<Piece<'t>> {
    let form_at = |tokens: &[Token]| {
        forms.iter().filter(|form| form.starts(tokens)).max_by_key(|form| form.shape.len())
    };
    let (mut pieces, mut last_move) = (Vec::new(), None);
    for record in records {
        let (mut rest, mut next) = (record, form_at(record));
        next.take_if(|form| is_prose(record, form, text));
        if next.is_none() {
            let is_echo = last_move.is_some_and(|pegs| is_gloss(record, pegs));
            let sort = if is_echo { Sort::Echo } else { Sort::Other };
            pieces.push(Piece { tokens: record, sort, pegs: [0; 2], disk: None });
        }
        while let Some(form) = next {
            let (tokens, after) = rest.split_at(form.shape.len());
            let found = (0..after.len()).find_map(|at| Some((at, form_at(&after[at..])?)));
            let gap = &after[..found.map_or(after.len(), |(at, _)| at)];
            let (pegs, disk) = (form.roles.pegs, form.roles.disk);
            let mut piece = Piece { tokens, sort: Sort::Move, pegs, disk };
            if form.is_echo {
                let is_same = last_move.take() == Some(piece.ids());
                piece.sort = if is_same { Sort::Echo } else { Sort::Damage };
            } else {
                last_move = Some(piece.ids());
            }
            pieces.push(piece);
            if !is_harmless(gap, form, found.is_some()) {
                let tokens = &rest[..tokens.len() + gap.len()];
                pieces.push(Piece { tokens, sort: Sort::Damage, ..piece });
            }
            (rest, next) = (&after[gap.len()..], found.map(|(_, form)| form));
        }
    }
    for at in 2..pieces.len() {
        if let Some(piece) = forms.iter().find_map(|form| described(&pieces[at - 2..=at], form)) {
            pieces[at - 1] = piece;
        }
    }
    pieces
}

/// Whether `record` starts as a `form` with no words does only because `and` is dropped from
/// `1 and 2 are empty`, or because `1,023 moves` has a comma.
fn is_prose(record: &[Token], form: &Form, text: &str) -> bool {
    let (start, rest) = record.split_at(form.shape.len());
    let between = |pair: &[Token]| &text[pair[0].span().end..pair[1].span().start];
    let has_word = |pair: &[Token]| between(pair).contains(char::is_alphabetic);
    let remark = rest.first().filter(|it| it.is_word() && !form.tail.has_like(it));
    remark.is_some_and(|it| start.is_bare() && (it.kind == Moves || start.windows(2).any(has_word)))
}

/// Whether `record` is a remark in parentheses on the move between these `pegs`.
fn is_gloss(record: &[Token], pegs: [u32; 2]) -> bool {
    let mut ids = record.iter().map(|token| token.id);
    let names_both = pegs.iter().all(|&peg| ids.any(|id| id == peg));
    names_both && record[0].is_one_of("(") && record.has(&[Foreign])
}

/// The middle of three `pieces` as a move, if it only has `the largest disk` for `disk 3`.
///
/// Anywhere but between two other moves, such a line may be a plan or a heading.
fn described<'t>(pieces: &[Piece<'t>], form: &Form) -> Option<Piece<'t>> {
    let [before, line @ Piece { sort: Sort::Other, .. }, after] = pieces else { return None };
    let (tokens, rest) = line.tokens.split_at_checked(form.shape.len())?;
    let disk = usize::from(form.roles.disk?);
    let word = disk.checked_sub(1)?;
    let is_alike = [tokens[word].kind, tokens[disk].kind] == [Foreign, Disk]
        && tokens[..word].is_like(&form.shape[..word])
        && tokens[disk + 1..].is_like(&form.shape[disk + 1..])
        && rest.iter().all(Token::is_punctuation);
    let piece = Piece { tokens, sort: Sort::Move, pegs: form.roles.pegs, disk: None };
    let is_other_move = |other: &Piece<'_>| other.is_move() && other.ids() != piece.ids();
    (is_alike && is_other_move(before) && is_other_move(after)).then_some(piece)
}

/// Whether `gap`, which follows a move, only ends it, leads to the next one, or remarks on it.
fn is_harmless(gap: &[Token], form: &Form, leads_to_move: bool) -> bool {
    let closes = |tokens: &[Token]| tokens.count(|token| token.kind == Close);
    let is_open = closes(&form.shape) + closes(gap) < form.shape.count(|it| it.kind == Open);
    let is_usual = |it: &Token| it.is_punctuation() || it.kind == Break || form.tail.has_like(it);
    let points = |at: usize| gap[at].is_pointer() && gap.get(at + 1).is_none_or(Token::is_slot);
    let holds_move =
        (0..gap.len()).any(points) || gap.has(&[From, FromAfter]) && gap.has(&[To, ToAfter]);
    // The slot of `C, B` or `1.5` carries on from the move. A remark's come after a word or
    // bracket.
    let carries_on = gap.iter().find(|token| token.kind != Mark).is_some_and(Token::is_slot);
    let is_remark =
        !(leads_to_move || holds_move || carries_on) && (gap.slots() == 0 || gap.words() > 0);
    !is_open && !gap.has(&[Junk, Omission]) && (is_remark || gap.iter().all(is_usual))
}

/// The line that follows every move among `pieces`, if one does, as `Disk 1 is on C` may.
pub(super) fn refrain<'t>(pieces: &[Piece<'t>]) -> Option<&'t [Token]> {
    let mut after = pieces.windows(2).filter(|pair| pair[0].is_move()).map(|pair| pair[1]);
    let first =
        after.next().filter(|first| first.sort == Sort::Other && first.tokens.words() > 0)?;
    let mut next = after.take(REFRAINS);
    let is_usual = next.clone().count() > 1 && next.all(|it| it.tokens.is_like(first.tokens));
    is_usual.then_some(first.tokens)
}
