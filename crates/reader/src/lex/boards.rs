//! Positions and drawn boards. They can outnumber the moves, so they are dropped before any shape
//! is counted.

use super::given::Given;
use super::scan::kinds;
use super::token::Kind::{
    Arrow, BackArrow, Close, Disk, Foreign, From, Junk, Mark, Move, Moves, Name, Number, Open, Peg,
    Place, Source, Target, To, Tower,
};
use super::token::{Token, Tokens};

/// The stacks of a position are no further apart than this.
const GAP_BYTES: usize = 64;

/// Whether `line` is a ruled line or a row of a drawn board, such as `=====  |  |` or `3  |  1`.
pub(crate) fn is_drawing(line: &str) -> bool {
    let is_stroke = |c: char| " \t|=-_*#+:~^/\\`".contains(c) || ('─'..='▟').contains(&c);
    if line.chars().all(is_stroke) {
        return true;
    }
    let cells = || line.split_whitespace();
    if cells().take(4).count() != 3 || line.contains(char::REPLACEMENT_CHARACTER) {
        return false;
    }
    // Disks are drawn in one character, as in `oo|oo` or `[=2=]`, and are symmetric.
    let is_ink = |c: char| !c.is_ascii_digit() && !c.is_whitespace() && !"|()[]<>".contains(c);
    let ink = line.chars().find(|&c| is_ink(c));
    let has_one_ink = line.chars().filter(|&c| is_ink(c)).all(|c| Some(c) == ink);
    let letters = cells().filter(|cell| cell.len() == 1 && cell.contains(char::is_alphabetic));
    // `1 | 3` and `1 2 3` are moves, but a wider gap, a second pole or ink in every cell shows a
    // board.
    let has_poles = line.matches('|').count() > 1 || line.contains("  |") || line.contains("|  ");
    let is_all_drawn = cells().all(|cell| cell.contains(|c: char| c == '|' || is_ink(c)));
    has_one_ink && letters.count() < 2 && (has_poles || is_all_drawn) && cells().all(is_symmetric)
}

/// Whether `cell` reads the same in a mirror, its digits aside.
fn is_symmetric(cell: &str) -> bool {
    let strokes = || cell.chars().filter(|c| !c.is_ascii_digit());
    let mirrored = |c: char| match c {
        '(' => ')',
        ')' => '(',
        '[' => ']',
        ']' => '[',
        '<' => '>',
        '>' => '<',
        other => other,
    };
    strokes().eq(strokes().rev().map(mirrored))
}

/// Whether `line` is one unbroken stroke, such as `-----` or a code fence.
pub(crate) fn is_rule(line: &str) -> bool {
    line.trim().len() >= "---".len() && !line.trim().contains([' ', '|']) && is_drawing(line)
}

/// Whether `line`, which is under a drawn board, is the row of the pegs' names.
pub(super) fn is_caption(line: &str, given: &Given) -> bool {
    let are_letters = line.split_whitespace().all(|word| word.len() == 1 && word > "9");
    let cells = line.split(if are_letters { " " } else { "  " }).map(str::trim);
    let names: Vec<&str> = cells.filter(|name| !name.is_empty()).take(given.pegs + 1).collect();
    let is_new_name = |at: usize| !names[..at].contains(&names[at]) && !is_drawing(names[at]);
    let names_each_peg = names.len() == given.pegs && (0..given.pegs).all(is_new_name);
    let labels = given.names.iter().flat_map(|label| label.split(' '));
    names_each_peg || labels.eq(line.split_whitespace())
}

/// The length of the line that `bytes` start with, if it is a position or a row of a board as
/// `solve` draws it. This is for the fast path.
pub(crate) fn board_line(bytes: &[u8], pegs: usize) -> Option<usize> {
    let line = &bytes[..memchr::memchr(b'\n', bytes)?];
    // With no early exit, this loop is vectorised.
    let is_row = line.iter().fold(true, |all, byte| all & matches!(byte, b' ' | b'|' | b'='));
    let is_position = || position(line, pegs, |_, _| ()) == Some(line.len());
    (is_row && line.contains(&b' ') || is_position()).then_some(line.len())
}

/// Whether `line` says what is on one or more pegs, as `A: 3 2` and `Peg 1: [3, 2]` do.
pub(super) fn lists_stacks(line: &[Token]) -> bool {
    let is_name = |&at: &usize| {
        // `n: 1 3` is a prompt and a move.
        let is_prompt = line[at].is_n() && line.slots() > 2;
        let follows_noun = at > 0 && line[at - 1].is(&[Peg, Tower]);
        line[at].is(&[Name, Source, Target, Place]) && !is_prompt
            || line[at].is_slot() && follows_noun
    };
    let mut names = (0..line.len()).filter(is_name);
    let starts_with_name = names.clone().next().is_some_and(|at| !line[..at].has(&[Number]));
    let introduces_stack = |at: usize| line.get(at + 1).is_some_and(|next| next.is_one_of(":=[|"));
    starts_with_name && names.all(introduces_stack) && !holds_moves(line)
}

/// Whether `line`, which has names as keys, is a move, a part of one, or a list of them.
fn holds_moves(line: &[Token]) -> bool {
    // `source: 1, target: 3` is a move, and either half may have a line to itself. Two numbers
    // after one such key, as in `Start: 3 2`, are a stack.
    let ends = line.count(|token| token.is(&[Source, Target]));
    let has_stack = line.has(&[Place]) || line.iter().any(|token| token.is_one_of("["));
    let is_stack_of_one_end = ends == 1 && line.words() <= 2 && line.slots() > 1;
    let has_ends = ends > 0 && line.slots() >= ends && !has_stack && !is_stack_of_one_end;

    let has_words_of_moves = line.has(&[Arrow, BackArrow, From, To, Move, Disk, Junk, Moves]);
    let is_unclosed =
        line.count(|token| token.kind == Open) != line.count(|token| token.kind == Close);
    // As in `m = [[1, 3]]`.
    let is_nested = line.windows(2).any(|pair| pair[0].kind == Open && pair[1].kind == Open);
    has_ends || has_words_of_moves || is_unclosed || is_nested
}

/// The length of the position that `bytes` start with: a stack in `[]` or `()` for each of the
/// `pegs`, which hold every disk once. `put` is given each disk, after the index of its peg.
pub(crate) fn position(bytes: &[u8], pegs: usize, mut put: impl FnMut(usize, u8)) -> Option<usize> {
    let (open, close) = match bytes.first()? {
        b'[' => (b'[', b']'),
        b'(' => (b'(', b')'),
        _ => return None,
    };
    let is_in_stack = |byte: &u8| matches!(byte, b'0'..=b'9' | b',' | b' ' | b'\n');
    let mut at = 0;
    // One bit for each disk that has been met.
    let mut disks = 0_u128;
    let mut spans_lines = None;
    for peg in 0..pegs {
        let gap_len = bytes[at..].iter().take(GAP_BYTES).position(|&byte| byte == open)?;
        let gap = &bytes[at..at + gap_len];
        // The stacks share a line or have one each, so the move `[1, 2]` above them is none.
        let is_break = gap.contains(&b'\n');
        if peg > 0 && (*spans_lines.get_or_insert(is_break) != is_break || !separates_stacks(gap)) {
            return None;
        }
        at += gap_len + 1;
        let stack_len = bytes[at..].iter().position(|byte| !is_in_stack(byte))?;
        if bytes[at + stack_len] != close {
            return None;
        }
        let numbers = bytes[at..at + stack_len].split(|byte| !byte.is_ascii_digit());
        for number in numbers.filter(|number| !number.is_empty()) {
            let disk: u8 = str::from_utf8(number).ok()?.parse().ok()?;
            let bit = 1_u128.checked_shl(disk.checked_sub(1)?.into())?;
            if disks & bit != 0 {
                return None;
            }
            disks |= bit;
            put(peg, disk);
        }
        at += stack_len + 1;
    }
    let has_every_disk = disks.count_ones() == disks.trailing_ones();
    has_every_disk.then_some(at)
}

/// Whether `gap` is only marks, the next stack's name as in `[3] Peg B: [2]`, or a `deque(`.
fn separates_stacks(gap: &[u8]) -> bool {
    if gap == b"/" {
        return true;
    }
    let mut words = kinds(&String::from_utf8_lossy(gap));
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
