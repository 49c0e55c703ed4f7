//! Records to pieces, once the forms are known: moves, damage, and other text.

use super::remark::is_harmless;
use super::sizes::size_in;
use crate::find::{Form, Places};
use crate::lex::token::Kind::{Disk, Fields, Foreign, Moves};
use crate::lex::token::{Token, Tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Move,
    /// The move before it again, in another form or in a remark.
    Echo,
    /// A move with more after it than a remark or another move, or an echo of another move.
    Damage,
    /// A record that does not start as a move does. The [guard](super::guard) looks at it.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece<'t> {
    pub(crate) tokens: &'t [Token],
    pub(crate) sort: Sort,
    /// Where a move's fields are.
    places: Places,
}

impl Piece<'_> {
    pub(crate) fn is_move(&self) -> bool {
        self.sort == Sort::Move
    }

    pub(crate) fn start(&self) -> usize {
        self.tokens[0].span().start
    }

    /// The source and the target of a move.
    pub(crate) fn pegs(&self) -> [Token; 2] {
        [self.places.source, self.places.target].map(|at| self.tokens[usize::from(at)])
    }

    pub(crate) fn peg_ids(&self) -> [u32; 2] {
        self.pegs().map(|peg| peg.folded_id())
    }

    pub(crate) fn disk(&self) -> Option<Token> {
        self.places.disk.map(|at| self.tokens[usize::from(at)])
    }

    /// The number that a move has as its step.
    pub(crate) fn step(&self) -> Option<u32> {
        let written = self.places.step.map(|at| &self.tokens[usize::from(at)]);
        let known = || self.tokens.iter().find(|token| token.kind == Fields && token.id > 0);
        written.or_else(known).map(|step| step.id)
    }
}

pub(crate) fn split<'t>(
    records: impl IntoIterator<Item = &'t [Token]>,
    forms: &[Form],
    text: &str,
) -> Vec<Piece<'t>> {
    let mut pieces = Vec::new();
    let mut last_move = None;
    for record in records {
        if let Some(form) = form_at(record, forms).filter(|form| !is_prose(record, form, text)) {
            split_moves(record, form, forms, text, &mut last_move, &mut pieces);
        } else {
            let is_echo = last_move.is_some_and(|pegs| comments_on(record, pegs));
            let sort = if is_echo { Sort::Echo } else { Sort::Other };
            pieces.push(Piece { tokens: record, sort, places: Places::default() });
        }
    }
    for at in 1..pieces.len().saturating_sub(1) {
        let around = &pieces[at - 1..=at + 1];
        if let Some(piece) = forms.iter().find_map(|form| with_described_disk(around, form, text)) {
            pieces[at] = piece;
        }
    }
    pieces
}

/// The longest of the `forms` that `tokens` start with.
fn form_at<'f>(tokens: &[Token], forms: &'f [Form]) -> Option<&'f Form> {
    forms.iter().filter(|form| form.starts(tokens)).max_by_key(|form| form.shape.len())
}

/// Adds the pieces of a `record` that starts with a move in the form `first`.
fn split_moves<'t>(
    record: &'t [Token],
    first: &Form,
    forms: &[Form],
    text: &str,
    last_move: &mut Option<[u32; 2]>,
    pieces: &mut Vec<Piece<'t>>,
) {
    let mut rest = record;
    let mut next_form = Some(first);
    while let Some(form) = next_form {
        let (tokens, after) = rest.split_at(form.shape.len());
        let mut piece = Piece { tokens, sort: Sort::Move, places: form.roles.places };
        if form.is_echo {
            let is_same = last_move.take() == Some(piece.peg_ids());
            piece.sort = if is_same { Sort::Echo } else { Sort::Damage };
        } else {
            *last_move = Some(piece.peg_ids());
        }
        pieces.push(piece);

        let next = (0..after.len()).find_map(|at| Some((at, form_at(&after[at..], forms)?)));
        let gap = &after[..next.map_or(after.len(), |(at, _)| at)];
        let [_, target] = piece.pegs();
        if !is_harmless(gap, form, &target, next.is_some(), text) {
            let tokens = &rest[..tokens.len() + gap.len()];
            pieces.push(Piece { tokens, sort: Sort::Damage, ..piece });
        }
        rest = &after[gap.len()..];
        next_form = next.map(|(_, form)| form);
    }
}

/// Whether `record` starts as a `form` with no words does only because `and` is dropped from
/// `1 and 2 are empty`, or because `1,023 moves` has a comma.
fn is_prose(record: &[Token], form: &Form, text: &str) -> bool {
    let (start, rest) = record.split_at(form.shape.len());
    let Some(word) = rest.first().filter(|next| next.is_word() && !form.tail.has_like(next)) else {
        return false;
    };
    let has_word_between = |pair: &[Token]| {
        text[pair[0].span().end..pair[1].span().start].contains(char::is_alphabetic)
    };
    start.is_bare() && (word.kind == Moves || start.windows(2).any(has_word_between))
}

/// Whether `record` is a remark in parentheses on the move between these `pegs`.
fn comments_on(record: &[Token], pegs: [u32; 2]) -> bool {
    record.names_in_order(pegs) && record[0].is_one_of("(") && record.has(&[Foreign])
}

/// The middle of three `pieces` as a move, if it only has `the largest disk` for `disk 3`.
///
/// Anywhere but between two other moves, such a line may be a plan or a heading.
fn with_described_disk<'t>(pieces: &[Piece<'t>], form: &Form, text: &str) -> Option<Piece<'t>> {
    let [before, line @ Piece { sort: Sort::Other, .. }, after] = pieces else { return None };
    let number = usize::from(form.roles.places.disk?);
    let noun = number.checked_sub(1)?;
    // An unknown word is a token, but a word of size is not, so all that follows stands one
    // earlier.
    let has_unknown_word = line.tokens.get(noun)?.kind == Foreign;
    let dropped = u8::from(!has_unknown_word);
    let (tokens, rest) = line.tokens.split_at_checked(form.shape.len() - usize::from(dropped))?;
    let own_noun = noun + usize::from(has_unknown_word);
    let is_alike = tokens[own_noun].kind == Disk
        && tokens[..noun].is_like(&form.shape[..noun])
        && tokens[own_noun + 1..].is_like(&form.shape[number + 1..])
        && rest.iter().all(Token::is_punctuation);
    if !is_alike || !has_unknown_word && size_in(&text[tokens.span()]).is_none() {
        return None;
    }
    let shifted = |at: u8| if usize::from(at) > number { at - dropped } else { at };
    let Places { source, target, step, .. } = form.roles.places;
    let places = Places {
        source: shifted(source),
        target: shifted(target),
        disk: None,
        step: step.map(shifted),
    };
    let piece = Piece { tokens, sort: Sort::Move, places };
    let is_other_move = |other: &Piece<'_>| other.is_move() && other.peg_ids() != piece.peg_ids();
    // `from the source to the target` only describes the pegs of a list that calls them `A B C`.
    let is_known = |peg: &u32| before.peg_ids().contains(peg) || after.peg_ids().contains(peg);
    let fits =
        is_other_move(before) && is_other_move(after) && piece.peg_ids().iter().any(is_known);
    fits.then_some(piece)
}
