//! What follows the likeliest list. The last list is the answer, so a later one may only repeat it,
//! or be a short one within a sentence. Otherwise neither is plainly the answer.

use std::sync::LazyLock;

use regex::Regex;

use super::candidates::{Bracketed, Candidate, is_in_sentence};
use super::census::{Census, Sampled, Search};
use crate::answer::Answer;
use crate::error::ReadError;
use crate::lex::token::Kind::{Break, Close, Moves};
use crate::lex::token::{Token, Tokens, lines};
use crate::text::{Passage, regex, rest_of_line};

/// At most this many lists of lines are looked for after the likeliest.
const MAX_LATER_LISTS: usize = 4;

/// Code that fills or returns a variable called `moves`.
static USE_OF_MOVES: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i-u)moves(?:\.[a-z_]+\(| *\+=| *<<)|[(,] *moves[,)]|return moves"));

/// The text after the likeliest `list`.
pub(super) struct Sequel<'a, 't> {
    pub(super) head: Passage<'a>,
    pub(super) answer: &'a Answer,
    pub(super) tokens: &'t [Token],
    pub(super) bracketed: &'a Bracketed<'t>,
    pub(super) search: Search<'a>,
    pub(super) list: &'a Candidate<'t>,
}

impl<'t> Sequel<'_, 't> {
    /// Refuses a later list that differs, be it on lines or among the `ranked` ones. Returns where
    /// the first starts that repeats the list.
    pub(super) fn check(&self, ranked: &[&Candidate<'t>]) -> Result<Option<usize>, ReadError> {
        let rival = |at: usize| Err(ReadError::Rival(self.head.line_at(at)));
        let last_move = self.list.census.last;
        for &marker in self.answer.sections.iter().filter(|&&marker| marker > last_move) {
            if self.announces_short_list(marker) {
                return rival(marker);
            }
        }
        let mut repeat = None;
        for later in self.lists_of_lines() {
            if self.is_repeat(&later) || self.is_commentary(&later) {
                repeat = repeat.or(Some(later.start()));
            } else if !(self.is_short(&later)
                && self.is_quote(&later)
                && self.is_in_sentence(&later))
            {
                return rival(later.start());
            }
        }
        for candidate in ranked.iter().filter(|list| list.is_bracketed && !list.is_abridged()) {
            let later = &candidate.census;
            if later.start() < last_move || !later.is_surely_moves(self.search.pegs) {
                continue;
            }
            let is_aside = self.is_short(later) && candidate.is_in_sentence;
            if !is_aside && !self.is_repeat(later) {
                return rival(later.start());
            }
        }
        Ok(repeat)
    }

    /// Whether the marker at the byte `marker` announces an answer that is too short to have been
    /// ranked: `[]`, or a few moves in a sentence.
    fn announces_short_list(&self, marker: usize) -> bool {
        let text = &self.head.text[..self.answer.span.end];
        let after = &self.tokens[self.tokens.count_before(marker)..];
        // After a number or a peg's name, `[]` is a stack. The marker's own `final` is no such
        // name.
        let lead = after.iter().skip(1).take_while(|token| !token.is_slot());
        let mut lead = lead.filter(|token| token.kind != Break);
        let is_empty_list = lead.any(|token| token.is_one_of("["))
            && lead.next().is_some_and(|token| token.kind == Close);
        // `moves = [` may also be a line of a program, or an example of the format.
        if after.first().is_some_and(|word| word.kind == Moves) {
            return is_empty_list && !USE_OF_MOVES.is_match(&text[marker..]);
        }
        let line = rest_of_line(text, marker);
        is_empty_list || self.bracketed.asides.iter().any(|aside| line.contains(aside))
    }

    /// The tokens below the line of the byte `at`.
    fn below(&self, at: usize) -> &'t [Token] {
        let rest = &self.tokens[self.tokens.count_before(at)..];
        &rest[rest.iter().position(|token| token.kind == Break).unwrap_or(rest.len())..]
    }

    /// The lists on the lines below the list, in their order.
    fn lists_of_lines(&self) -> Vec<Census> {
        let Search { pegs, accepts } = self.search;
        let accepts = |census: &Census| accepts(census) && census.is_surely_moves(pegs);
        let search = Search { pegs, accepts: &accepts };
        let mut found: Vec<Census> = Vec::new();
        while found.len() < MAX_LATER_LISTS {
            let below = self.below(found.last().unwrap_or(&self.list.census).last);
            let Some(census) = search.census(self.bracketed.other_lines(below)) else { break };
            found.push(census);
        }
        found
    }

    /// What to add to an id of `later` to get the list's id for that peg. One of them may call the
    /// pegs `A B C` and the other `0 1 2`, so each peg in turn is tried as the first source.
    fn shifts(&self, later: &Census) -> impl Iterator<Item = u32> + use<> {
        let [first_source, _] = later.sample[0].pegs;
        self.list.census.peg_ids().into_iter().map(move |id| id.wrapping_sub(first_source))
    }

    /// Whether `later` has at most half as many moves, rounded up.
    fn is_short(&self, later: &Census) -> bool {
        later.moves <= self.list.census.moves.div_ceil(2)
    }

    /// Whether all of `later` is on one line, with words around it.
    fn is_in_sentence(&self, later: &Census) -> bool {
        let first = self.tokens.count_before(later.start());
        let end = self.tokens.count_before(later.last) + later.forms[0].shape.len();
        let (before, rest) = self.tokens.split_at(first);
        let (moves, after) = rest.split_at(rest.len().min(end - first));
        !moves.has(&[Break]) && is_in_sentence(before, after)
    }

    /// Whether `later` is known to have the very same moves. Only their samples can be compared.
    fn is_repeat(&self, later: &Census) -> bool {
        let own = &self.list.census;
        let repeats = |shift: u32| {
            later.sample.iter().zip(&own.sample).all(|(again, first)| {
                let disks_agree = again.disk.zip(first.disk).is_none_or(|(a, b)| a == b);
                has_same_pegs(again, first, shift) && disks_agree
            })
        };
        let lengths = [later.moves, later.sample.len(), own.sample.len()];
        lengths == [own.moves; 3] && self.shifts(later).any(repeats)
    }

    /// Whether the moves of `later` are some of the list's, in their order.
    fn is_quote(&self, later: &Census) -> bool {
        self.shifts(later).any(|shift| {
            let mut own = self.list.census.sample.iter();
            later.sample.iter().all(|quoted| own.any(|first| has_same_pegs(quoted, first, shift)))
        })
    }

    /// Whether the lines below go through all the moves again, a line each, in words that vary so
    /// much that only those of `later` have one shape.
    fn is_commentary(&self, later: &Census) -> bool {
        let own = &self.list.census;
        let mut below = lines(self.below(own.last));
        let is_retold = |sampled: &Sampled| below.any(|line| line.names_in_order(sampled.pegs));
        later.moves < own.moves && self.is_quote(later) && own.sample.iter().all(is_retold)
    }
}

fn has_same_pegs(later: &Sampled, earlier: &Sampled, shift: u32) -> bool {
    later.pegs.map(|id| id.wrapping_add(shift)) == earlier.pegs
}
