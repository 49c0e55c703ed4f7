//! Every list in a head, and the one that the text means.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use hanoi_notation::ReadError;

use super::brackets::inside;
use super::brief::Brief;
use super::cut::{Cut, MAX_LISTS};
use super::shape::{Census, MAX_TOKENS, Test, census};
use super::text::Window;
use super::token::Kind::{Break, Disks, Fields, Foreign, Name, Omission, Open};
use super::token::{Token, Tokens, lines};

/// Names are learned from at most this many tokens, at the end of the head.
const NAMING_TOKENS: usize = 1 << 16;

/// A list that may be the answer.
#[derive(Debug)]
pub(super) struct Candidate<'t> {
    pub(super) census: Census,
    /// From its opening bracket to its closing one, or else its whole section.
    pub(super) tokens: &'t [Token],
    pub(super) is_bracketed: bool,
    /// How many markers, such as `Final answer`, come before it.
    pub(super) section: usize,
}

#[derive(Debug)]
pub(super) struct Choice<'t> {
    pub(super) list: Candidate<'t>,
    /// Where the marker that announces it is, or 0.
    pub(super) marker: usize,
    /// Where the text that is about it starts: within the answer, and after any earlier list.
    pub(super) preamble: usize,
    pub(super) has_rivals: bool,
    /// Whether it is the last of several bracketed lists that no marker tells apart.
    pub(super) may_be_excerpt: bool,
}

impl<'t> Candidate<'t> {
    /// Where its first move starts.
    pub(super) fn start(&self) -> usize {
        self.census.sample[0].0
    }

    /// Its elements, or the lines of its section.
    pub(super) fn records(&self) -> Box<dyn Iterator<Item = &'t [Token]> + 't> {
        if self.is_bracketed {
            let inside = inside(Window::default(), &self.tokens[1..]).unwrap_or_default();
            return Box::new(inside.elements.into_iter());
        }
        Box::new(lines(self.tokens))
    }
}

/// The list that `tokens` mean, which are those of the answer that `cut` finds in `head`.
pub(super) fn choose<'t>(
    head: Window<'_>,
    tokens: &'t [Token],
    cut: &Cut,
    brief: &Brief,
) -> Result<Option<Choice<'t>>, ReadError> {
    // Where a template fits whole lines, nothing else is a move, and no bracket opens a list.
    let by_template = brief.options.template.is_some() && tokens.has(&[Fields]);
    let by_lines = by_template && lines(tokens).any(|line| line[0].kind == Fields);
    let test = |census: &Census| {
        let shape = &census.forms[0].shape;
        !by_template || shape[..if by_lines { 1 } else { shape.len() }].has(&[Fields])
    };
    let lists = if by_lines { Lists::default() } else { bracketed(head, tokens, &test)? };
    let mut others = candidates(tokens, lists, &cut.markers, &test);
    let Some(mut list) = others.pop() else { return Ok(None) };
    // An abridged list yields only to a longer whole one that opens alike.
    let is_abridged = |it: &Candidate<'_>| it.is_bracketed && it.tokens.has(&[Omission]);
    let is_whole = |it: &Candidate<'_>| !is_abridged(it) && it.census.moves > list.census.moves;
    if let Some(whole) = others.iter().rposition(is_whole).filter(|_| is_abridged(&list))
        && others[whole].census.sample[0].1 == list.census.sample[0].1
    {
        list = others.remove(whole);
    }
    others.retain(|other| other.census.moves > 1);
    let earlier = || others.iter().filter(|other| other.census.last < list.start());
    // A marker before a move or two may be only a turn of phrase.
    let outweighs = |it: &Candidate<'_>| it.section < list.section && it.census.moves > 2;
    if list.census.moves <= 2 && earlier().any(outweighs) {
        return Err(ReadError::Rival(head.line_at(list.start())));
    }
    let line_end = |at: usize| head.text[at..].find('\n').map_or(head.text.len(), |len| at + len);
    let marker = list.section.checked_sub(1).map_or(0, |last| cut.markers[last]);
    let earlier_end = earlier().map(|it| it.census.last).max().map(line_end);
    let preamble = earlier_end.map_or(cut.answer.start, |end| end.max(marker));
    let is_sibling = |it: &Candidate<'_>| it.is_bracketed && it.section == list.section;
    let may_be_excerpt = list.is_bracketed && earlier().any(is_sibling);
    Ok(Some(Choice { marker, preamble, has_rivals: !others.is_empty(), may_be_excerpt, list }))
}

/// Every list that passes `test`, the likeliest last.
///
/// A later section beats an earlier. In one section the last bracketed list wins, unless the lines
/// outside the brackets hold more moves.
fn candidates<'t>(
    tokens: &'t [Token],
    (lists, taken): Lists,
    markers: &[usize],
    test: Test<'_>,
) -> Vec<Candidate<'t>> {
    let is_free = |line: &&[Token]| {
        let next = taken.partition_point(|list| list.end <= line[0].span().start);
        taken.get(next).is_none_or(|list| list.start >= line.span().end)
    };
    let ends = markers.iter().map(|&at| tokens.partition_point(|token| token.span().start < at));
    let (mut all, mut lists, mut start) = (Vec::new(), lists.into_iter().peekable(), 0);
    for (section, end) in ends.chain([tokens.len()]).enumerate() {
        let first = all.len();
        while let Some((range, census)) = lists.next_if(|(range, _)| range.start < end) {
            all.push(Candidate { census, tokens: &tokens[range], is_bracketed: true, section });
        }
        let tokens = &tokens[start..end.max(start)];
        let records = lines(tokens).filter(is_free);
        if let Some(census) = census(records.clone(), test).or_else(|| lone_move(records, test)) {
            let wins = all[first..].last().is_none_or(|last| census.moves > last.census.moves);
            let list = Candidate { census, tokens, is_bracketed: false, section };
            all.insert(if wins { all.len() } else { first }, list);
        }
        start = end;
    }
    all
}

type Lists = (VecDeque<(Range<usize>, Census)>, Vec<Range<usize>>);

/// The last outermost lists in brackets, each with its range in `tokens`; and the text that all
/// lists of several moves take up. A much shorter list in a sentence or in code is an aside.
fn bracketed(head: Window<'_>, tokens: &[Token], test: Test<'_>) -> Result<Lists, ReadError> {
    let (mut lists, mut taken, mut longest, mut at) = (VecDeque::new(), Vec::new(), 0, 0);
    while let Some(open) = (at..tokens.len()).find(|&at| tokens[at].kind == Open) {
        at = open + 1;
        let inside = inside(head, &tokens[at..])?;
        let elements = &inside.elements;
        // A remark in parentheses is no list, nor is all that follows a stray one.
        let is_remark = elements.len() < 2 && elements.first().is_none_or(|it| it[0].kind != Open);
        if is_remark || inside.close.is_none() && !tokens[open].is_one_of("[") {
            continue;
        }
        let Some(census) = census(elements.iter().copied(), test) else { continue };
        let is_move = |element: &&[Token]| census.forms.iter().any(|form| form.starts(element));
        let moves = elements.iter().copied().filter(is_move).count();
        if 2 * moves < elements.len() && !is_move(&elements[0]) {
            continue;
        }
        at = inside.close.map_or(tokens.len(), |close| at + close + 1);
        taken.extend((census.moves > 1).then(|| tokens[open..at].span()));
        longest = longest.max(census.moves);
        let is_code = census.moves == 1 && census.forms[0].shape.has(&[Name]);
        if 2 * census.moves >= longest || !is_code && !is_in_sentence(tokens, &(open..at)) {
            lists.drain(..lists.len().saturating_sub(MAX_LISTS));
            lists.push_back((open..at, census));
        }
    }
    Ok((lists, taken))
}

/// The move of a one-disk tower, on the line of the prompt that asked for its height.
fn lone_move<'t>(records: impl Iterator<Item = &'t [Token]>, test: Test<'_>) -> Option<Census> {
    let behind_prompt = |record: &'t [Token]| {
        let end = record.iter().position(|token| token.is_one_of(":?"))?;
        record[..end].has(&[Disks, Foreign]).then(|| &record[end + 1..])
    };
    census(records.filter_map(behind_prompt), test).filter(|census| census.moves == 1)
}

/// Whether the list at `range` has words after it on its line, or words and no `:` or `=` before
/// it.
fn is_in_sentence(tokens: &[Token], range: &Range<usize>) -> bool {
    let is_near = |token: &&Token| token.kind != Break;
    let after = tokens[range.end..].iter().take(MAX_TOKENS).take_while(is_near);
    let before = tokens[..range.start].iter().rev().take(MAX_TOKENS).take_while(is_near);
    let is_introduced = before.clone().next().is_some_and(|token| token.is_one_of(":="));
    after.chain(before.filter(|_| !is_introduced)).any(Token::is_word)
}

/// The ids of the unknown words that name pegs, if taking them so finds over twice the moves.
///
/// The factor keeps one damaged line from making a peg of whatever word it has.
pub(super) fn learn_names(tokens: &[Token], pegs: usize) -> Option<Vec<u32>> {
    let tokens = &tokens[tokens.len().saturating_sub(NAMING_TOKENS)..];
    let mut as_names = tokens.has(&[Foreign]).then(|| tokens.to_vec())?;
    as_names.iter_mut().filter(|token| token.kind == Foreign).for_each(|it| it.kind = Name);
    let is_list = |census: &Census| {
        let is_lone_arrow = matches!(census.forms[0].shape[..], [_, arrow, _] if arrow.is_arrow());
        (census.forms[0].roles.is_regular || is_lone_arrow) && commonest(census, pegs).is_some()
    };
    let longest = |tokens: &[Token], test: Test<'_>| {
        let lists = candidates(tokens, bracketed(Window::default(), tokens, test).ok()?, &[], test);
        lists.into_iter().map(|list| list.census).max_by_key(|census| census.moves)
    };
    let known = longest(tokens, &|_| true).map_or(0, |census| census.moves);
    commonest(&longest(&as_names, &is_list).filter(|census| census.moves > 2 * known)?, pegs)
}

/// The `pegs` commonest values in the place of pegs, if they are most of them.
fn commonest(census: &Census, pegs: usize) -> Option<Vec<u32>> {
    let mut ids: Vec<u32> = census.sample.iter().flat_map(|(_, ids)| *ids).collect();
    ids.sort_unstable();
    let mut runs: Vec<&[u32]> = ids.chunk_by(u32::eq).collect();
    runs.sort_by_key(|run| Reverse(run.len()));
    runs.truncate(pegs);
    (4 * runs.concat().len() >= 3 * ids.len()).then(|| runs.iter().map(|run| run[0]).collect())
}
