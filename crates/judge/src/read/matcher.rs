//! The fast path: one move and its separator, compiled into a few steps that match bytes.
//!
//! `Step 12: Move disk 3 from A to C⏎` becomes the text `Step `, a number, the text `: Move disk `,
//! the disk, and so on. Whatever does not match goes the slow way, so this only saves time.
#![expect(clippy::inline_always, reason = "passing each move through memory doubles the time")]

use hanoi_core::{MAX_DISKS, Peg};

use super::listener::Attempt;
use super::pegs::Pegs;
use super::positions::scenery;
use super::split::Piece;
use super::stencil::{HOLE, Stencil, WORD_BYTES, Word};
use super::text::count_lines;

/// How the numbers in a list name its disks: up or down from the smallest disk's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Numbering {
    Up(u32),
    Down(u32),
}

impl Numbering {
    /// Up from 1, or from 0 if that is among the first `numbers`; unless `rise` says otherwise.
    pub(super) fn new(numbers: &[u32], rise: Option<bool>) -> Self {
        match (rise, numbers.first()) {
            (Some(true), Some(&first)) => Self::Up(first),
            (Some(false), Some(&first)) => Self::Down(first),
            (_, first) => Self::Up((first == Some(&1) || !numbers.contains(&0)).into()),
        }
    }

    /// The disk that `number` names, counting from 1, unless it is past the limit.
    #[inline]
    pub(super) fn disk(self, number: u32) -> Option<u8> {
        let disk = match self {
            Self::Up(smallest) => number.saturating_add(1).saturating_sub(smallest),
            Self::Down(smallest) => smallest.saturating_add(1).saturating_sub(number),
        };
        u8::try_from(disk).ok().filter(|&disk| disk <= MAX_DISKS)
    }
}

/// What comes before a piece of fixed text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Nothing,
    Disk,
    /// A number that is not checked, such as the step.
    Number,
    /// The source, or if `true` the target.
    Peg(bool),
    /// A line with a position, or a row of a board, on so many pegs.
    Scenery(usize),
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
    /// The peg of each name of one byte, and the other names, the longest first.
    short_names: [Option<Peg>; 256],
    long_names: Vec<(String, Peg)>,
    numbering: Option<Numbering>,
    lines: u64,
}

/// A move's disk as it is numbered, its source and target, and its end.
type Found = (u32, [Peg; 2], usize);

impl Matcher {
    /// A matcher for moves like the first of a `pair`, with all of `text` up to the second.
    pub(super) fn new(
        text: &str,
        pair: &[Piece<'_>],
        pegs: &Pegs,
        order: Numbering,
    ) -> Option<Self> {
        let (piece, unit) = (&pair[0], pair[0].start()..pair[1].start());
        let [source, target] = piece.pegs();
        let mut fields =
            vec![(source.span(), Field::Peg(false)), (target.span(), Field::Peg(true))];
        fields.extend(piece.disk().map(|disk| (disk.span(), Field::Disk)));
        let (bytes, count) = (text.as_bytes(), pegs.labels.pegs());
        let ends: Vec<usize> = unit.clone().filter(|&at| bytes[at] == b'\n').collect();
        let lines = ends.windows(2).map(|ends| ends[0] + 1..ends[1]);
        let lines = lines.filter(|line| scenery(&bytes[line.start..], count).is_some());
        fields.extend(lines.map(|line| (line, Field::Scenery(count))));
        let is_free = |at: &usize| !fields.iter().any(|(span, _)| span.contains(at));
        let is_digit = |&at: &usize| bytes[at].is_ascii_digit() && !bytes[..=at].ends_with(b".0");
        let digits: Vec<usize> = unit.clone().filter(is_digit).filter(is_free).collect();
        for run in digits.chunk_by(|a, b| a + 1 == *b) {
            fields.push((run[0]..run[0] + run.len(), Field::Number));
        }
        fields.push((unit.start..unit.start, Field::Nothing));
        fields.sort_by_key(|(span, _)| (span.start, span.end));

        let mut parts = Vec::new();
        for (index, (span, field)) in fields.iter().enumerate() {
            let end = fields.get(index + 1).map_or(unit.end, |(next, _)| next.start);
            parts.push((*field, bytes.get(span.end..end)?));
        }
        let (steps, stencil) = (steps(&parts), stencil(&parts));

        let (mut short_names, mut long_names) = ([None; 256], pegs.spellings.clone());
        long_names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        for (name, peg) in long_names.iter().filter(|_| long_names[0].0.len() == 1) {
            short_names[usize::from(*name.as_bytes().first()?)] = Some(*peg);
        }
        let (numbering, lines) = (piece.disk().map(|_| order), count_lines(&bytes[unit]));
        Some(Self { steps, stencil, short_names, long_names, numbering, lines })
    }

    /// The move at `at`, and its end. One within a word's length of the end may not match.
    #[inline(always)]
    pub(super) fn next(&self, bytes: &[u8], at: usize) -> Option<(Attempt, usize)> {
        let (number, [source, target], end) = match self.by_stencil(bytes, at) {
            None => self.by_steps(bytes, at)?,
            Some(found) => found,
        };
        let disk = self.numbering.map_or(Some(None), |it| it.disk(number).map(Some))?;
        Some((Attempt { disk, source: Some(source), target: Some(target) }, end))
    }

    #[inline(always)]
    fn by_stencil(&self, bytes: &[u8], at: usize) -> Option<Found> {
        let stencil = self.stencil.as_ref()?;
        let [source, target, digit] = stencil.lay(&bytes[at..])?;
        let number = if self.numbering.is_some() { char::from(digit).to_digit(10)? } else { 0 };
        let peg = |name: u8| self.short_names[usize::from(name)];
        Some((number, [peg(source)?, peg(target)?], at + stencil.len))
    }

    #[inline(always)]
    fn by_steps(&self, bytes: &[u8], mut at: usize) -> Option<Found> {
        let (mut number, mut pegs) = (0, [Peg::FIRST; 2]);
        for step in &self.steps {
            match step.field {
                Field::Nothing => {}
                Field::Disk => number = digits(bytes, &mut at)?,
                Field::Number => _ = digits(bytes, &mut at)?,
                Field::Peg(end) => pegs[usize::from(end)] = self.peg(bytes, &mut at)?,
                Field::Scenery(pegs) => at += scenery(&bytes[at..], pegs)?,
            }
            if !step.text.fits(bytes.get(at..)?.first_chunk()?) {
                return None;
            }
            at += step.len;
        }
        Some((number, pegs, at))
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

/// Hands each move that `bytes` start with to `take`, with its line and its text, for as long as
/// any of the `matchers` fits. Returns where the last one starts.
pub(super) fn run(
    matchers: &[Matcher],
    bytes: &[u8],
    mut line: u64,
    mut take: impl FnMut(Attempt, u64, &[u8]),
) -> Option<usize> {
    let (mut last, mut at, mut before) = (0, 0, None);
    while before.replace(at) != Some(at) {
        for matcher in matchers {
            while let Some((attempt, end)) = matcher.next(bytes, at) {
                take(attempt, line, &bytes[at..end]);
                (last, at, line) = (at, end, line + matcher.lines);
            }
        }
    }
    (at > 0).then_some(last)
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
    let (mut text, mut pegs, mut disk) = (Vec::new(), [0; 2], 0);
    for &(field, fixed) in parts {
        match field {
            Field::Nothing => {}
            Field::Peg(end) => pegs[usize::from(end)] = text.len(),
            Field::Disk => disk = text.len(),
            Field::Number | Field::Scenery(_) => return None,
        }
        if field != Field::Nothing {
            text.push(HOLE);
        }
        text.extend(fixed);
    }
    Some(Stencil::new(&text, [pegs[0], pegs[1], disk]))
}

/// Passes the digits at `at`, and returns their value.
#[inline(always)]
fn digits(bytes: &[u8], at: &mut usize) -> Option<u32> {
    let (start, mut value) = (*at, 0_u64);
    while let Some(digit @ b'0'..=b'9') = bytes.get(*at) {
        value = (10 * value + u64::from(digit - b'0')).min(u32::MAX.into());
        *at += 1;
    }
    u32::try_from(value).ok().filter(|_| *at > start)
}
