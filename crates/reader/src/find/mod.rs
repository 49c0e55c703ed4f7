//! Stage 4: the list that a text means, and its shape.
//!
//! `shape` says how each line could be moves, and `census` counts those shapes. `roles` says what
//! the slots of a shape mean. `candidates` gathers the lists that this finds, and [`choose`] picks
//! one, unless its `sequel` holds another.

mod brackets;
mod candidates;
mod census;
mod column;
mod names;
mod notation;
mod numbers;
mod roles;
mod sequel;
mod shape;

use crate::answer::Answer;
use crate::error::ReadError;
use crate::lex::Given;
use crate::lex::token::Kind::Fields;
use crate::lex::token::{Token, Tokens, lines};
use crate::text::{HEAD_BYTES, Passage, rest_of_line};
pub(crate) use brackets::inside;
use candidates::{Bracketed, Candidate};
use census::{Census, Search};
pub(crate) use census::{Form, SAMPLE_MOVES};
pub(crate) use column::is_ruler;
pub(crate) use names::peg_names;
pub use notation::Notation;
pub(crate) use numbers::Guess;
pub(crate) use roles::Places;
use sequel::Sequel;
pub(crate) use shape::MAX_TOKENS;

/// After a marker, a list of at most this many moves may be only a turn of phrase.
const PHRASE_MOVES: usize = 2;

/// Of a list that starts in the last quarter of a full head, at least this many moves must be
/// there.
const MOVES_IN_SIGHT: usize = 64;

#[derive(Debug)]
pub(crate) struct Choice<'t> {
    pub(crate) list: Candidate<'t>,
    /// Where the text that is about it starts: within the answer, and after any earlier list.
    pub(crate) preamble: usize,
    pub(crate) has_rivals: bool,
    /// Whether it is the last of several bracketed lists that no marker tells apart.
    pub(crate) may_be_excerpt: bool,
    /// Where its moves start again in another notation, if they do.
    pub(crate) repeat: Option<usize>,
}

/// The list that `tokens` mean, which are those of the `answer` in `head`.
pub(crate) fn choose<'t>(
    head: Passage<'_>,
    tokens: &'t [Token],
    answer: &Answer,
    given: &Given,
    notation: Option<&Notation>,
) -> Result<Option<Choice<'t>>, ReadError> {
    // Where a template fits, nothing else is a move. Where it fits whole lines, no bracket opens a
    // list.
    let by_template = given.has_template && tokens.has(&[Fields]);
    let by_lines = by_template && lines(tokens).any(|line| line[0].kind == Fields);
    // Nor is anything else a move beside a known notation. In its place, a shape needs words or an
    // arrow.
    let used_notation = notation.filter(|notation| notation.occurs_in(tokens));
    let accepts = |census: &Census| {
        let Form { shape, roles, .. } = &census.forms[0];
        let fits_template =
            if by_lines { shape[0].kind == Fields } else { !by_template || shape.has(&[Fields]) };
        let fits_notation = match used_notation {
            Some(notation) => notation.roles(shape).is_some(),
            None => notation.is_none() || roles.is_directed,
        };
        fits_template && fits_notation
    };
    let search = Search { pegs: given.pegs, accepts: &accepts };
    let mut bracketed =
        if by_lines { Bracketed::default() } else { Bracketed::find(head, tokens, search)? };
    let mut others = bracketed.ranked_with_lines(tokens, &answer.sections, search);
    let Some(list) = take_likeliest(&mut others) else { return Ok(None) };
    let is_late = !head.is_last && list.start() > HEAD_BYTES / 4 * 3;
    if is_late && list.census.moves < MOVES_IN_SIGHT {
        return Ok(None);
    }
    others.retain(|other| other.census.moves > 1);
    let (earlier, later): (Vec<_>, Vec<_>) =
        others.iter().partition(|other| other.census.last < list.start());

    // A marker before a move or two may be only a turn of phrase.
    let is_ruled_out =
        |other: &&Candidate<'_>| other.section < list.section && other.census.moves > PHRASE_MOVES;
    if list.census.moves <= PHRASE_MOVES && earlier.iter().any(is_ruled_out) {
        return Err(ReadError::Rival(head.line_at(list.start())));
    }
    let sequel = Sequel { head, answer, tokens, bracketed: &bracketed, search, list: &list };
    let repeat = sequel.check(&later)?;

    let marker = list.section.checked_sub(1).map_or(0, |previous| answer.sections[previous]);
    let preamble = match earlier.iter().map(|other| other.census.last).max() {
        Some(last_move) => rest_of_line(head.text, last_move).end.max(marker),
        None => answer.span.start,
    };
    let is_sibling = |other: &&Candidate<'_>| other.is_bracketed && other.section == list.section;
    let may_be_excerpt = list.is_bracketed && earlier.iter().any(is_sibling);
    Ok(Some(Choice { preamble, has_rivals: !others.is_empty(), may_be_excerpt, repeat, list }))
}

/// Takes the last of the `ranked` lists, unless it only refers back to an earlier one.
fn take_likeliest<'t>(ranked: &mut Vec<Candidate<'t>>) -> Option<Candidate<'t>> {
    let mut last = ranked.pop()?;
    while let Some(previous) = ranked.pop_if(|previous| is_formula(&last, previous)) {
        last = previous;
    }
    // An abridged list yields to a longer whole one that opens alike.
    let is_whole =
        |other: &Candidate<'_>| !other.is_abridged() && other.census.moves > last.census.moves;
    if last.is_abridged()
        && let Some(whole) = ranked.iter().rposition(is_whole)
        && ranked[whole].census.sample[0].pegs == last.census.sample[0].pegs
    {
        return Some(ranked.remove(whole));
    }
    Some(last)
}

/// Whether `line` is like `Answer: 2^3 - 1 = 7`: in the shape of a move, but without the pegs of
/// the `list` above it.
fn is_formula(line: &Candidate<'_>, list: &Candidate<'_>) -> bool {
    let is_lone_line = !line.is_bracketed && line.census.moves == 1;
    let known = list.census.peg_ids();
    is_lone_line
        && !line.census.forms[0].roles.is_directed
        && list.census.moves > PHRASE_MOVES
        && !line.census.peg_ids().iter().all(|id| known.contains(id))
}

/// Where a list of moves starts in `tokens`, if one surely does.
pub(crate) fn any_list(tokens: &[Token], given: &Given) -> Option<usize> {
    let accepts = |census: &Census| {
        let fits_template = !given.has_template || census.forms[0].shape.has(&[Fields]);
        fits_template && census.is_surely_moves(given.pegs)
    };
    let search = Search { pegs: given.pegs, accepts: &accepts };
    let mut bracketed = Bracketed::find(Passage::default(), tokens, search).unwrap_or_default();
    bracketed.ranked_with_lines(tokens, &[], search).iter().map(Candidate::start).min()
}
