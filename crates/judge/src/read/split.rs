//! Records to pieces, once the forms are known: moves, damage, and other text.

use super::shape::{Form, MAX_TOKENS};
use super::token::Kind::{
    Break, Close, Disk, Foreign, From, FromAfter, Junk, Mark, Omission, Open, To, ToAfter,
};
use super::token::{Token, Tokens};
use crate::Judge;

/// This many moves show what follows every one.
const REFRAINS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Move,
    /// The move before it again, in another form.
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

    fn ids(&self) -> [u32; 2] {
        self.pegs().map(|peg| peg.id)
    }
}

pub(super) fn split<'t>(
    records: impl IntoIterator<Item = &'t [Token]>,
    forms: &[Form],
) -> Vec<Piece<'t>> {
    let form_at = |tokens: &[Token]| {
        forms.iter().filter(|form| form.starts(tokens)).max_by_key(|form| form.shape.len())
    };
    let (mut pieces, mut last_move) = (Vec::new(), None);
    for record in records {
        let (mut rest, mut next) = (record, form_at(record));
        if next.is_none() {
            pieces.push(Piece { tokens: record, sort: Sort::Other, pegs: [0; 2], disk: None });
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
pub(super) fn refrain(pieces: &[Piece<'_>]) -> Option<Vec<Token>> {
    let mut after = pieces.windows(2).filter(|pair| pair[0].is_move()).map(|pair| pair[1]);
    let first =
        after.next().filter(|first| first.sort == Sort::Other && first.tokens.words() > 0)?;
    let mut next = after.take(REFRAINS);
    let is_usual = next.clone().count() > 1 && next.all(|it| it.tokens.is_like(first.tokens));
    is_usual.then(|| first.tokens.to_vec())
}

/// The pieces of `record` after a prompt or a title, if moves follow one there.
fn behind_prompt<'t>(record: &'t [Token], forms: &[Form]) -> Option<Vec<Piece<'t>>> {
    let is_heading = record.last()?.is_one_of(":");
    (1..record.len().min(MAX_TOKENS)).filter(|_| !is_heading).find_map(|at| {
        let (prompt, rest) = record.split_at(at);
        // Without a mark at its end, a prompt needs a word there. Anything else may be damage.
        let end = prompt.iter().rfind(|token| token.is_word() || token.is_slot());
        let is_sign = prompt[at - 1].is_one_of("-");
        let is_prompt =
            prompt[at - 1].is_one_of(":?=") || end.is_some_and(Token::is_word) && !is_sign;
        let is_prompt = is_prompt && !prompt.has(&[Junk, Omission]);
        let pieces = is_prompt.then(|| split([rest], forms))?;
        (pieces[0].is_move() && pieces.get(1).is_none_or(Piece::is_move)).then_some(pieces)
    })
}

/// Looks for the first move on the line of a prompt. If one is there, returns whether it is taken.
///
/// A title can look the same, so the move is left if the list opens well without it: with that very
/// move, or with two from one peg.
pub(super) fn take_prompt(
    pieces: &mut Vec<Piece<'_>>,
    forms: &[Form],
    judge: &Judge,
) -> Option<bool> {
    let Some(first) = pieces.iter().position(Piece::is_move) else {
        // The whole list is on one line, behind some words.
        let mut lists = pieces.iter().filter_map(|piece| behind_prompt(piece.tokens, forms));
        *pieces = lists.next().filter(|_| lists.next().is_none())?;
        return None;
    };
    let found = behind_prompt(pieces[first.checked_sub(1)?].tokens, forms)?;
    let [source, target] = pieces[first].ids();
    let second = pieces[first + 1..].iter().find(|piece| piece.is_move());
    let lifts_two = judge.pegs == 3 && second.is_some_and(|second| second.ids()[0] == source);
    let opens_well = lifts_two || found[0].ids() == [source, target];
    let is_taken = found.len() > 1 || judge.change.takes_prompt.unwrap_or(!opens_well);
    pieces.splice(..first, if is_taken { found } else { Vec::new() });
    Some(is_taken)
}
