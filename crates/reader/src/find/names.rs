//! Unknown words that turn out to name pegs, as in `foo -> bar`.

use super::candidates::Bracketed;
use super::census::{Census, Search};
use crate::lex::token::Kind::{Foreign, Name};
use crate::lex::token::{Token, Tokens};
use crate::text::Passage;

/// Names are learned from at most this many tokens, at the end of the head.
const NAMING_TOKENS: usize = 1 << 16;

/// The ids of the unknown words that name pegs, if taking them so finds over twice the moves.
///
/// The factor keeps one damaged line from making a peg of whatever word it has.
pub(crate) fn peg_names(tokens: &[Token], pegs: usize) -> Vec<u32> {
    let tokens = &tokens[tokens.len().saturating_sub(NAMING_TOKENS)..];
    if !tokens.has(&[Foreign]) {
        return Vec::new();
    }
    let mut with_names = tokens.to_vec();
    for token in with_names.iter_mut().filter(|token| token.kind == Foreign && !token.is_garbled())
    {
        token.kind = Name;
    }
    let is_list = |census: &Census| {
        let form = &census.forms[0];
        let is_lone_arrow = matches!(form.shape[..], [_, arrow, _] if arrow.is_arrow());
        (form.roles.is_regular || is_lone_arrow) && census.usual_pegs(pegs).is_some()
    };
    let Some(named) = longest(&with_names, Search { pegs, accepts: &is_list }) else {
        return Vec::new();
    };
    let is_moves = |census: &Census| !(census.overlaps(&named) && census.looks_like_stacks(pegs));
    let unnamed = longest(tokens, Search { pegs, accepts: &is_moves });
    if named.moves <= 2 * unnamed.map_or(0, |census| census.moves) {
        return Vec::new();
    }
    named.usual_pegs(pegs).unwrap_or_default()
}

fn longest(tokens: &[Token], search: Search<'_>) -> Option<Census> {
    let mut bracketed = Bracketed::find(Passage::default(), tokens, search).ok()?;
    let lists = bracketed.ranked_with_lines(tokens, &[], search);
    lists.into_iter().map(|list| list.census).max_by_key(|census| census.moves)
}
