//! Positions and drawn boards. They can outnumber the moves, so they go before any shape is
//! counted.

use super::brief::Brief;
use super::scan::kinds;
use super::token::Kind::{
    Arrow, BackArrow, Close, Disk, Foreign, From, Junk, Mark, Move, Moves, Name, Number, Open, Peg,
    Place, Source, Target, To, Tower,
};
use super::token::{Token, Tokens};

/// The stacks of a position are no further apart than this.
const GAP_BYTES: usize = 64;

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
pub(super) fn is_caption(line: &str, brief: &Brief) -> bool {
    let are_letters = line.split_whitespace().all(|word| word.len() == 1 && word > "9");
    let names = line.split(if are_letters { " " } else { "  " }).map(str::trim);
    let names: Vec<&str> = names.filter(|name| !name.is_empty()).take(brief.pegs + 1).collect();
    let is_new = |at: usize| !names[..at].contains(&names[at]) && !is_drawing(names[at]);
    let labels = brief.patterns.labels.iter().flat_map(|label| label.split(' '));
    names.len() == brief.pegs && (0..brief.pegs).all(is_new) || labels.eq(line.split_whitespace())
}

/// The length of the line that `bytes` start with, if it is a position or a row of a board.
pub(super) fn scenery(bytes: &[u8], pegs: usize) -> Option<usize> {
    let line = &bytes[..memchr::memchr(b'\n', bytes)?];
    // With no early exit, this loop is vectorised.
    let is_row = line.iter().fold(true, |all, byte| all & matches!(byte, b' ' | b'|' | b'='));
    let is_position = || position(line, pegs, |_, _| ()) == Some(line.len());
    (is_row && line.contains(&b' ') || is_position()).then_some(line.len())
}

/// Whether `line` says what is on one or more pegs, as `A: 3 2` and `Peg 1: [3, 2]` do.
/// `n: 1 3` is a prompt and a move.
pub(super) fn lists_stacks(line: &[Token]) -> bool {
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

/// The length of the position that `bytes` start with: a stack in `[]` or `()` for each of the
/// `pegs`, which hold every disk once. `put` is given each disk, after the index of its peg.
pub(super) fn position(bytes: &[u8], pegs: usize, mut put: impl FnMut(usize, u8)) -> Option<usize> {
    let (mut at, mut disks, mut spans_lines) = (0, 0_u128, None);
    let [open, close] = [*b"[]", *b"()"].into_iter().find(|it| bytes.first() == Some(&it[0]))?;
    for peg in 0..pegs {
        let gap = &bytes[at..][..bytes[at..].iter().take(GAP_BYTES).position(|&it| it == open)?];
        let is_break = gap.contains(&b'\n');
        // The stacks share a line or have one each, so the move `[1, 2]` above them is none.
        if peg > 0 && (*spans_lines.get_or_insert(is_break) != is_break || !parts_stacks(gap)) {
            return None;
        }
        at += gap.len() + 1;
        let len =
            bytes[at..].iter().position(|it| !matches!(it, b'0'..=b'9' | b',' | b' ' | b'\n'));
        let stack = &bytes[at..][..len.filter(|len| bytes[at + len] == close)?];
        for number in stack.split(|byte| !byte.is_ascii_digit()).filter(|it| !it.is_empty()) {
            let disk: u8 = str::from_utf8(number).ok()?.parse().ok()?;
            let bit = 1_u128.checked_shl(disk.checked_sub(1)?.into())?;
            disks |= (disks & bit == 0).then_some(bit)?;
            put(peg, disk);
        }
        at += stack.len() + 1;
    }
    (disks.count_ones() == disks.trailing_ones()).then_some(at)
}

/// Whether `gap` is only marks, the next stack's name as in `[3] Peg B: [2]`, or a `deque(`.
fn parts_stacks(gap: &[u8]) -> bool {
    let mut words = if gap == b"/" { Vec::new() } else { kinds(&String::from_utf8_lossy(gap)) };
    words.retain(|word| *word != Mark);
    let is_key = gap.contains(&b':') || gap.contains(&b'=');
    match words[..] {
        [] | [Close, Foreign, Open] => true,
        [name] | [Peg | Tower | Foreign, name] => {
            [Number, Name, Source, Target, Place].contains(&name) || name == Foreign && is_key
        }
        _ => false,
    }
}
