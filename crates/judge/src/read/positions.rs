//! Positions and drawn boards. They can outnumber the moves, so they go before any shape is
//! counted.

use std::ops::Range;

use hanoi_core::MAX_DISKS;

use super::token::Kind::{
    Arrow, BackArrow, Break, Close, Disk, From, Junk, Mark, Move, Moves, Name, Number, Open, Peg,
    Place, Source, Target, To, Tower,
};
use super::token::{Token, Tokens};
use crate::Judge;

/// No position has more tokens than this.
const MAX_TOKENS: usize = 4 * MAX_DISKS as usize;

/// Whether `line` is a rule or a row of a drawn board, such as `=====  |  |` or `3  |  1`.
pub(super) fn is_drawing(line: &str) -> bool {
    let is_stroke = |c: char| " \t|=-_*#+:~^/\\`".contains(c) || ('─'..='▟').contains(&c);
    let is_row = line.bytes().all(|byte| b" |".contains(&byte) || byte.is_ascii_digit())
        && line.split_whitespace().count() == 3
        && (line.matches('|').count() > 1 || line.contains("  |") || line.contains("|  "));
    is_row || line.chars().all(is_stroke)
}

/// Whether `line` is one unbroken stroke, such as `-----` or a code fence.
pub(super) fn is_rule(line: &str) -> bool {
    line.trim().len() >= "---".len() && !line.trim().contains([' ', '|']) && is_drawing(line)
}

/// Whether `line`, which is under a drawn board, is the row of the pegs' names.
pub(super) fn is_caption(line: &str, judge: &Judge) -> bool {
    let are_letters = line.split_whitespace().all(|word| word.len() == 1 && word > "9");
    let names = line.split(if are_letters { " " } else { "  " }).map(str::trim);
    let names: Vec<&str> = names.filter(|name| !name.is_empty()).take(judge.pegs + 1).collect();
    let is_new = |at: usize| !names[..at].contains(&names[at]) && !is_drawing(names[at]);
    let labels = judge.patterns.labels.iter().flat_map(|label| label.split(' '));
    names.len() == judge.pegs && (0..judge.pegs).all(is_new) || labels.eq(line.split_whitespace())
}

/// Drops a position that ends in the line that starts at the token `first`.
pub(super) fn blank_positions(tokens: &mut Vec<Token>, first: usize, pegs: usize) {
    if lists_stacks(&tokens[first..]) {
        tokens.truncate(first);
    } else if let Some(range) = bracketed(tokens, first, pegs) {
        // What is left of earlier lines becomes blank, so that this line keeps its place.
        let earlier = range.start.min(first)..first;
        tokens[earlier].iter_mut().for_each(|token| token.kind = Break);
        tokens.drain(range.start.max(first)..range.end);
    }
}

/// Whether `line` says what is on one or more pegs, as `A: 3 2` and `Peg 1: [3, 2]` do.
/// `n: 1 3` is a prompt and a move.
fn lists_stacks(line: &[Token]) -> bool {
    let is_name = |&at: &usize| {
        let follows_noun = at > 0 && line[at - 1].is(&[Peg, Tower]);
        let is_prompt = line[at].is_n() && line.slots() > 2;
        line[at].is(&[Name, Source, Target, Place]) && !is_prompt
            || line[at].is_slot() && follows_noun
    };
    let mut names = (0..line.len()).filter(is_name);
    let opens = names.clone().next().is_some_and(|at| !line[..at].has(&[Number]));
    // `source: 1, target: 3` is a move, and `m = [[1, 3]]` a list.
    let ends = line.count(|token| token.is(&[Source, Target]));
    let has_stack = line.has(&[Place]) || line.iter().any(|token| token.is_one_of("["));
    let is_move = ends > 0 && line.slots() >= ends && !has_stack;
    opens
        && names.all(|at| line.get(at + 1).is_some_and(|next| next.is_one_of(":=[|")))
        && !is_move
        && !line.has(&[Arrow, BackArrow, From, To, Move, Disk, Junk, Moves])
        && line.count(|token| token.kind == Open) == line.count(|token| token.kind == Close)
        && !line.windows(2).any(|pair| pair[0].kind == Open && pair[1].kind == Open)
}

/// The last `pegs` stacks in brackets, if they end after the token `first` and hold each disk once.
fn bracketed(tokens: &[Token], first: usize, pegs: usize) -> Option<Range<usize>> {
    let mut end = (first..tokens.len()).rfind(|&at| tokens[at].is_one_of("]"))? + 1;
    while end > first + 1 && tokens[end - 2].kind == Close {
        end -= 1;
    }
    let near = end.saturating_sub(MAX_TOKENS);
    let (mut start, mut disks, mut name) = (end, 0_u128, 0);
    for _ in 0..pegs {
        let close = (near..start).rfind(|&at| tokens[at].kind == Close)?;
        let open = (near..close).rfind(|&at| tokens[at].kind == Open)?;
        // Stacks follow each other directly, or each follows its name: `A: [3] B: [2] C: [1]`.
        let between = &tokens[close + 1..start];
        name = between.iter().skip_while(|token| token.is(&[Mark, Break])).count();
        let last = between.iter().rfind(|token| !token.is(&[Mark, Break]));
        let is_name = |last: &Token| (last.is_slot() || last.kind >= Source) && close >= first;
        if between.has(&[Open, Arrow, Move, From, To]) || !last.is_none_or(is_name) {
            return None;
        }
        for token in tokens[open + 1..close].iter().filter(|token| token.kind != Mark) {
            let disk = 1_u128.checked_shl(token.id.checked_sub(1)?)?;
            disks |= (token.kind == Number && disks & disk == 0).then_some(disk)?;
        }
        start = open;
    }
    start = start.saturating_sub(name);
    while start > 0
        && tokens[start - 1].kind == Open
        && tokens.get(end).is_some_and(|it| it.kind == Close)
    {
        (start, end) = (start - 1, end + 1);
    }
    start -= usize::from(start > first && tokens[start - 1].is_arrow());
    (disks.count_ones() == disks.trailing_ones()).then_some(start..end)
}
