//! Every list in an answer, in brackets or on lines.

use std::collections::VecDeque;
use std::ops::Range;

use super::brackets::inside;
use super::census::{Census, Search};
use super::shape::MAX_TOKENS;
use crate::answer::MAX_LISTS;
use crate::error::ReadError;
use crate::lex::token::Kind::{Break, Disks, Foreign, Name, Omission, Open};
use crate::lex::token::{Token, Tokens, lines};
use crate::text::Passage;

/// A list that may be the answer.
#[derive(Debug)]
pub(crate) struct Candidate<'t> {
    pub(crate) census: Census,
    /// From its opening bracket to its closing one, or else its whole section.
    pub(crate) tokens: &'t [Token],
    pub(crate) is_bracketed: bool,
    /// Whether it is in brackets, with words around it on its line.
    pub(super) is_in_sentence: bool,
    /// How many markers, such as `Final answer`, come before it.
    pub(super) section: usize,
}

impl<'t> Candidate<'t> {
    /// Where its first move starts.
    pub(crate) fn start(&self) -> usize {
        self.census.start()
    }

    /// Its elements, or the lines of its section.
    pub(crate) fn records(&self) -> Box<dyn Iterator<Item = &'t [Token]> + 't> {
        if self.is_bracketed {
            return Box::new(inside(&self.tokens[1..]).elements.into_iter());
        }
        Box::new(lines(self.tokens))
    }

    pub(super) fn is_abridged(&self) -> bool {
        self.is_bracketed && self.tokens.has(&[Omission])
    }
}

/// The outermost lists in brackets.
#[derive(Default)]
pub(super) struct Bracketed<'t> {
    /// The last of them, without the asides.
    pub(super) lists: VecDeque<Candidate<'t>>,
    /// Where each aside starts: a list in a sentence or in code, under half as long as one before.
    pub(super) asides: Vec<usize>,
    /// The text that all those of several moves take up.
    spans: Vec<Range<usize>>,
}

impl<'t> Bracketed<'t> {
    pub(super) fn find(
        head: Passage<'_>,
        tokens: &'t [Token],
        search: Search<'_>,
    ) -> Result<Self, ReadError> {
        let mut found = Self::default();
        let mut longest = 0;
        let mut next = 0;
        while let Some(open) = (next..tokens.len()).find(|&at| tokens[at].kind == Open) {
            let Some(mut list) = list_in_brackets(head, &tokens[open..], search)? else {
                next = open + 1;
                continue;
            };
            next = open + list.tokens.len();
            list.is_in_sentence = is_in_sentence(&tokens[..open], &tokens[next..]);
            let moves = list.census.moves;
            if moves > 1 {
                found.spans.push(list.tokens.span());
            }
            longest = longest.max(moves);
            // As in `return [(source, target)]`.
            let is_code = moves == 1 && list.census.forms[0].shape.has(&[Name]);
            if 2 * moves < longest && (is_code || list.is_in_sentence) {
                found.asides.extend((!list.is_abridged()).then(|| list.start()));
                continue;
            }
            found.lists.push_back(list);
            if found.lists.len() > MAX_LISTS {
                found.lists.pop_front();
            }
        }
        Ok(found)
    }

    /// The lines of `tokens` that have no part in these lists.
    pub(super) fn other_lines(
        &self,
        tokens: &'t [Token],
    ) -> impl Iterator<Item = &'t [Token]> + Clone {
        lines(tokens).filter(|line| {
            let next = self.spans.partition_point(|list| list.end <= line[0].span().start);
            self.spans.get(next).is_none_or(|list| list.start >= line.span().end)
        })
    }

    /// Takes out these lists, and adds one of lines for each section that has any. `sections` says
    /// where each but the first starts.
    ///
    /// The likeliest comes last. A later section beats an earlier. In one section the last list in
    /// brackets wins, unless the lines hold more moves.
    pub(super) fn ranked_with_lines(
        &mut self,
        tokens: &'t [Token],
        sections: &[usize],
        search: Search<'_>,
    ) -> Vec<Candidate<'t>> {
        let mut ranked = Vec::new();
        let mut start = 0;
        for (section, &end) in sections.iter().chain([&usize::MAX]).enumerate() {
            let first = ranked.len();
            let count = self.lists.partition_point(|list| list.tokens[0].span().start < end);
            ranked.extend(self.lists.drain(..count).map(|list| Candidate { section, ..list }));

            let tokens = &tokens[start..tokens.count_before(end).max(start)];
            start += tokens.len();
            let records = self.other_lines(tokens);
            let census = search.census(records.clone()).or_else(|| lone_move(records, search));
            let Some(census) = census else { continue };
            let wins = ranked[first..].last().is_none_or(|last| census.moves > last.census.moves);
            let list =
                Candidate { census, tokens, is_bracketed: false, is_in_sentence: false, section };
            ranked.insert(if wins { ranked.len() } else { first }, list);
        }
        ranked
    }
}

/// The list that the bracket at the start of `tokens` opens, if it opens one.
fn list_in_brackets<'t>(
    head: Passage<'_>,
    tokens: &'t [Token],
    search: Search<'_>,
) -> Result<Option<Candidate<'t>>, ReadError> {
    let inside = inside(&tokens[1..]);
    if let Some(deepest) = inside.too_deep {
        // A trace that leaves a `(` open on each line nests nothing.
        if !tokens[0].is_one_of("[") && tokens[..=deepest].has(&[Break]) {
            return Ok(None);
        }
        return Err(ReadError::TooDeep(head.line_at(tokens[deepest + 1].span().start)));
    }
    let elements = &inside.elements;
    let is_remark = elements.len() < 2 && elements.first().is_none_or(|only| only[0].kind != Open);
    let is_stray_bracket = inside.close.is_none() && !tokens[0].is_one_of("[");
    if is_remark || is_stray_bracket {
        return Ok(None);
    }
    let Some(census) = search.census(elements.iter().copied()) else { return Ok(None) };
    let is_move = |element: &[Token]| census.forms.iter().any(|form| form.starts(element));
    let moves = elements.iter().filter(|element| is_move(element)).count();
    if 2 * moves < elements.len() && !is_move(elements[0]) {
        return Ok(None);
    }
    let tokens = inside.close.map_or(tokens, |close| &tokens[..close + 2]);
    Ok(Some(Candidate { census, tokens, is_bracketed: true, is_in_sentence: false, section: 0 }))
}

/// Whether a list has words `after` it on its line, or words `before` it that end in no `:` or `=`.
pub(super) fn is_in_sentence(before: &[Token], after: &[Token]) -> bool {
    let is_on_line = |token: &&Token| token.kind != Break;
    let is_introduced = before.last().is_some_and(|token| token.is_one_of(":="));
    let mut after = after.iter().take(MAX_TOKENS).take_while(is_on_line);
    let mut before = before.iter().rev().take(MAX_TOKENS).take_while(is_on_line);
    after.any(Token::is_word) || !is_introduced && before.any(Token::is_word)
}

/// The move of a one-disk tower, on the line of the prompt that asked for its height.
fn lone_move<'t>(records: impl Iterator<Item = &'t [Token]>, search: Search<'_>) -> Option<Census> {
    let behind_prompt = |record: &'t [Token]| {
        let end = record.iter().position(|token| token.is_one_of(":?"))?;
        record[..end].has(&[Disks, Foreign]).then(|| &record[end + 1..])
    };
    search.census(records.filter_map(behind_prompt)).filter(|census| census.moves == 1)
}
