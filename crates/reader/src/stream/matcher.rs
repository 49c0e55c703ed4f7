//! The fast path: one move and its separator, compiled into a few steps that match bytes.
//!
//! `Step 12: Move disk 3 from A to C⏎` becomes the text `Step `, a number, the text `: Move disk `,
//! the disk, and so on.
#![expect(clippy::inline_always, reason = "passing each move through memory doubles the time")]

use std::cmp::Reverse;
use std::ops::Range;

use hanoi_core::Peg;

use super::stencil::{HOLE, Stencil, WORD_BYTES, Word};
use crate::coverage::skipped_lines;
use crate::lex::boards::board_line;
use crate::lex::token::Tokens;
use crate::listener::Attempt;
use crate::open::{Layout, Numbering, Piece};
use crate::text::count_lines;

/// What comes before a piece of fixed text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Nothing,
    Disk,
    /// Any other number, such as the step.
    Number,
    Source,
    Target,
    /// A line with a position, or a row of a board, on so many pegs.
    Board(usize),
}

#[derive(Debug)]
struct Step {
    field: Field,
    text: Word,
    len: usize,
}

#[derive(Debug)]
pub(super) struct Matcher {
    steps: Vec<Step>,
    /// The same, for most moves of a list that does not count its steps.
    stencil: Option<Stencil>,
    /// The peg that each byte names, if every name is one byte.
    short_names: [Option<Peg>; 256],
    /// Every name, the longest first.
    long_names: Vec<(String, Peg)>,
    /// `None` if the moves name no disk.
    numbering: Option<Numbering>,
    /// How many line ends a move and its separator have.
    lines: u64,
    /// How many lines of the separator are skipped, such as the rows of a board.
    skipped_lines: u64,
}

/// A move that has matched.
struct Found {
    /// The disk's number as it is written.
    number: u32,
    /// The source and the target.
    pegs: [Peg; 2],
    end: usize,
}

impl Matcher {
    /// A matcher for moves like `piece`, with all of `text` up to the next move at `end`.
    pub(super) fn new(text: &str, piece: &Piece<'_>, end: usize, layout: &Layout) -> Option<Self> {
        let bytes = text.as_bytes();
        let fields = fields(bytes, piece, end, layout.pegs.labels.pegs());
        let mut parts = Vec::new();
        for (index, (span, field)) in fields.iter().enumerate() {
            let next_field = fields.get(index + 1).map_or(end, |(next, _)| next.start);
            parts.push((*field, bytes.get(span.end..next_field)?));
        }

        let mut long_names = layout.pegs.spellings.clone();
        long_names.sort_by_key(|(name, _)| Reverse(name.len()));
        let mut short_names = [None; 256];
        if long_names.iter().all(|(name, _)| name.len() == 1) {
            for (name, peg) in &long_names {
                short_names[usize::from(name.as_bytes()[0])] = Some(*peg);
            }
        } else if long_names.iter().any(|(name, _)| name.is_empty()) {
            return None;
        }
        Some(Self {
            steps: steps(&parts),
            stencil: stencil(&parts),
            short_names,
            long_names,
            numbering: piece.disk().map(|_| layout.numbering),
            lines: count_lines(&bytes[piece.start()..end]),
            skipped_lines: skipped_lines(text, piece.tokens.span().end..end).count() as u64,
        })
    }

    /// The move at `at`, and its end. One within a word's length of the end may not match.
    #[inline(always)]
    pub(super) fn next(&self, bytes: &[u8], at: usize) -> Option<(Attempt, usize)> {
        let Found { number, pegs: [source, target], end } = match self.by_stencil(bytes, at) {
            None => self.by_steps(bytes, at)?,
            Some(found) => found,
        };
        let disk = match self.numbering {
            Some(numbering) => Some(numbering.disk(number)?),
            None => None,
        };
        Some((Attempt { disk, source: Some(source), target: Some(target) }, end))
    }

    #[inline(always)]
    fn by_stencil(&self, bytes: &[u8], at: usize) -> Option<Found> {
        let stencil = self.stencil.as_ref()?;
        let [source, target, digit] = stencil.lay(&bytes[at..])?;
        let number = if self.numbering.is_some() { char::from(digit).to_digit(10)? } else { 0 };
        let peg = |name: u8| self.short_names[usize::from(name)];
        Some(Found { number, pegs: [peg(source)?, peg(target)?], end: at + stencil.len })
    }

    #[inline(always)]
    fn by_steps(&self, bytes: &[u8], mut at: usize) -> Option<Found> {
        let mut number = 0;
        let mut pegs = [Peg::FIRST; 2];
        for step in &self.steps {
            match step.field {
                Field::Nothing => {}
                Field::Disk => number = digits(bytes, &mut at)?,
                Field::Number => _ = digits(bytes, &mut at)?,
                Field::Source => pegs[0] = self.peg(bytes, &mut at)?,
                Field::Target => pegs[1] = self.peg(bytes, &mut at)?,
                Field::Board(pegs) => at += board_line(&bytes[at..], pegs)?,
            }
            if !step.text.fits(bytes.get(at..)?.first_chunk()?) {
                return None;
            }
            at += step.len;
        }
        Some(Found { number, pegs, end: at })
    }

    #[inline(always)]
    fn peg(&self, bytes: &[u8], at: &mut usize) -> Option<Peg> {
        let rest = bytes.get(*at..)?;
        let long = || self.long_names.iter().find(|(name, _)| rest.starts_with(name.as_bytes()));
        let (len, peg) = match self.short_names[usize::from(*rest.first()?)] {
            Some(peg) => (1, peg),
            None => long().map(|(name, peg)| (name.len(), *peg))?,
        };
        *at += len;
        Some(peg)
    }
}

/// A stretch of moves that the fast path has matched.
pub(super) struct Matched {
    pub(super) moves: u64,
    /// Where the last of them starts, or 0.
    pub(super) last: usize,
    /// How many lines were skipped up to there.
    pub(super) skipped_lines: u64,
}

/// Hands each move that `bytes` start with to `take`, with its line and its text, for as long as
/// any of the `matchers` fits.
// On its own, this loop gets all the registers.
#[inline(never)]
pub(super) fn match_moves(
    matchers: &[Matcher],
    bytes: &[u8],
    mut line: u64,
    mut take: impl FnMut(Attempt, u64, &[u8]),
) -> Matched {
    let mut matched = Matched { moves: 0, last: 0, skipped_lines: 0 };
    let mut skipped_after_last = 0;
    let mut at = 0;
    loop {
        let round_start = at;
        for matcher in matchers {
            let moves_before = matched.moves;
            while let Some((attempt, end)) = matcher.next(bytes, at) {
                take(attempt, line, &bytes[at..end]);
                matched.moves += 1;
                matched.last = at;
                at = end;
                line += matcher.lines;
            }
            if let Some(gaps) = (matched.moves - moves_before).checked_sub(1) {
                matched.skipped_lines += skipped_after_last + gaps * matcher.skipped_lines;
                skipped_after_last = matcher.skipped_lines;
            }
        }
        if at == round_start {
            return matched;
        }
    }
}

/// What may differ from one move to the next, from the start of `piece` up to `end`, in order.
fn fields(bytes: &[u8], piece: &Piece<'_>, end: usize, pegs: usize) -> Vec<(Range<usize>, Field)> {
    let start = piece.start();
    let [source, target] = piece.pegs();
    let mut fields = vec![(source.span(), Field::Source), (target.span(), Field::Target)];
    fields.extend(piece.disk().map(|disk| (disk.span(), Field::Disk)));

    let line_ends: Vec<usize> = (start..end).filter(|&at| bytes[at] == b'\n').collect();
    for line in line_ends.windows(2).map(|ends| ends[0] + 1..ends[1]) {
        if board_line(&bytes[line.start..], pegs).is_some() {
            fields.push((line, Field::Board(pegs)));
        }
    }

    // The `.0` that a spreadsheet puts after a whole number is fixed text.
    let is_digit = |&at: &usize| bytes[at].is_ascii_digit() && !bytes[..=at].ends_with(b".0");
    let is_free = |at: &usize| !fields.iter().any(|(span, _)| span.contains(at));
    let digits: Vec<usize> = (start..end).filter(is_digit).filter(is_free).collect();
    for number in digits.chunk_by(|at, next| at + 1 == *next) {
        fields.push((number[0]..number[0] + number.len(), Field::Number));
    }

    fields.push((start..start, Field::Nothing));
    fields.sort_by_key(|(span, _)| (span.start, span.end));
    fields
}

/// The steps for a move's `parts`, each a field and the fixed text after it.
fn steps(parts: &[(Field, &[u8])]) -> Vec<Step> {
    let step = |field, fixed: &[u8]| Step { field, text: Word::new(fixed), len: fixed.len() };
    let mut steps = Vec::new();
    for &(field, fixed) in parts {
        let mut words = fixed.chunks(WORD_BYTES);
        steps.push(step(field, words.next().unwrap_or_default()));
        steps.extend(words.map(|word| step(Field::Nothing, word)));
    }
    steps.retain(|step| step.field != Field::Nothing || step.len > 0);
    steps
}

/// The stencil for the same `parts`, unless one outgrows a hole, as a step's number does.
fn stencil(parts: &[(Field, &[u8])]) -> Option<Stencil> {
    let mut text = Vec::new();
    let [mut source, mut target, mut disk] = [0; 3];
    for &(field, fixed) in parts {
        match field {
            Field::Nothing => {}
            Field::Source => source = text.len(),
            Field::Target => target = text.len(),
            Field::Disk => disk = text.len(),
            Field::Number | Field::Board(_) => return None,
        }
        if field != Field::Nothing {
            text.push(HOLE);
        }
        text.extend(fixed);
    }
    Some(Stencil::new(&text, [source, target, disk]))
}

/// Passes the digits at `at`, and returns their value.
#[inline(always)]
fn digits(bytes: &[u8], at: &mut usize) -> Option<u32> {
    let start = *at;
    let mut value = 0_u64;
    while let Some(digit @ b'0'..=b'9') = bytes.get(*at) {
        value = (10 * value + u64::from(digit - b'0')).min(u32::MAX.into());
        *at += 1;
    }
    u32::try_from(value).ok().filter(|_| *at > start)
}
