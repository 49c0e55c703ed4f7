//! The fast path: every possible move's line, ready to be copied.
//!
//! Each line is padded to one fixed width `W`, so a copy is one or two machine stores rather than a
//! call to `memcpy`. The next line starts where this one really ends, and covers the padding.

use std::fmt::Debug;

use hanoi_core::{MAX_PEGS, Move, Peg};

use super::Line;
use super::counter::{Counter, MAX_PREFIX_BYTES, Run, STEM_BYTES, TAIL_BYTES};
use crate::template::Part;

/// About how much text is made between two writes. It stays in cache, and a pipe gets it soon.
pub(super) const BATCH_BYTES: usize = 1 << 16;

const MAX_WIDTH: usize = 128;
/// The stem is all of a step but its last three digits. One of up to this many bytes is copied in one store.
const SHORT_STEM: usize = 16;
const KEYS: usize = 1 << 16;

/// A [`Table`] of any width.
pub(super) trait Encoder: Debug + Send + Sync {
    /// The most moves that [`encode`](Self::encode) takes at once.
    fn batch_moves(&self) -> usize;

    /// The text of the next moves.
    fn encode(&mut self, batch: &[Move]) -> &[u8];
}

/// The narrowest table that holds `line`, for moves that follow step `step`.
///
/// `None` if a line is too long, or has its step anywhere but at, or close to, its start.
pub(super) fn encoder(line: &Line, disks: u8, step: u128) -> Option<Box<dyn Encoder>> {
    let (counter, parts) = match &line.parts[..] {
        [Part::Step, rest @ ..] => (Some(Counter::new("", step)), rest),
        [Part::Text(prefix), Part::Step, rest @ ..] if prefix.len() <= MAX_PREFIX_BYTES => {
            (Some(Counter::new(prefix, step)), rest)
        }
        parts => (None, parts),
    };
    if parts.contains(&Part::Step) {
        return None;
    }
    let lines = every_line(&Line { parts: parts.to_vec(), names: line.names.clone() }, disks)?;
    Some(match lines.iter().map(|(_, text)| text.len()).max()? {
        ..=4 => Box::new(Table::<4>::new(&lines, counter)),
        5..=16 => Box::new(Table::<16>::new(&lines, counter)),
        17..=48 => Box::new(Table::<48>::new(&lines, counter)),
        _ => Box::new(Table::<MAX_WIDTH>::new(&lines, counter)),
    })
}

/// The text of every possible move, unless one is too long for a table.
fn every_line(line: &Line, disks: u8) -> Option<Vec<(Move, String)>> {
    let pegs = || Peg::all().take(line.names.len());
    let pairs = pegs().flat_map(|source| pegs().map(move |target| (source, target)));
    let mut lines = Vec::new();
    for disk in 1..=disks {
        for (source, target) in pairs.clone() {
            let next = Move::new(disk, source, target);
            let mut text = String::new();
            line.push(next, 0, &mut text);
            if text.len() > MAX_WIDTH {
                return None;
            }
            lines.push((next, text));
        }
    }
    Some(lines)
}

/// A move's place in a table. This is the move's own two bytes, so it compiles to nothing.
fn key(next: Move) -> usize {
    (usize::from(next.disk()) * MAX_PEGS + next.source().index()) * MAX_PEGS + next.target().index()
}

#[derive(Debug)]
struct Table<const W: usize> {
    /// `W` bytes for every [`key`], so that a look-up needs no bounds check. Few are ever touched.
    lines: Vec<u8>,
    /// The true length of each line.
    lengths: Vec<u8>,
    /// Whether every line is exactly `W` bytes, so that each one's place is known beforehand.
    is_uniform: bool,
    counter: Option<Counter>,
    text: Vec<u8>,
}

impl<const W: usize> Table<W> {
    #[expect(clippy::cast_possible_truncation, reason = "a line is at most 128 bytes")]
    fn new(texts: &[(Move, String)], counter: Option<Counter>) -> Self {
        let mut lines = vec![0; KEYS * W];
        let mut lengths = vec![0; KEYS];
        for (next, text) in texts {
            lines[key(*next) * W..][..text.len()].copy_from_slice(text.as_bytes());
            lengths[key(*next)] = text.len() as u8;
        }
        let is_uniform = texts.iter().all(|(_, text)| text.len() == W);
        let widest = if counter.is_some() { STEM_BYTES + TAIL_BYTES + W } else { W };
        Self { lines, lengths, is_uniform, counter, text: vec![0; BATCH_BYTES / W * widest] }
    }
}

impl<const W: usize> Encoder for Table<W> {
    fn batch_moves(&self) -> usize {
        BATCH_BYTES / W
    }

    fn encode(&mut self, batch: &[Move]) -> &[u8] {
        let lines = &self.lines.as_chunks::<W>().0[..KEYS];
        let lengths = &self.lengths[..KEYS];
        let text = &mut self.text[..];
        // Copies the line of `next` to `end`, and returns where it really ends.
        let copy = |next: Move, text: &mut [u8], end: usize| {
            text[end..end + W].copy_from_slice(&lines[key(next)]);
            end + usize::from(lengths[key(next)])
        };
        let mut end = 0;
        if let Some(counter) = &mut self.counter {
            let mut rest = batch;
            while !rest.is_empty() {
                let Run { stem, tails, tail_len } = counter.advance(rest.len());
                let mut padded = [0; STEM_BYTES];
                padded[..stem.len()].copy_from_slice(stem.as_bytes());
                for (&next, tail) in rest.iter().zip(tails) {
                    // With the room checked once, the copies below need no checks of their own.
                    let room = &mut text[end..end + STEM_BYTES + TAIL_BYTES + W];
                    if stem.len() <= SHORT_STEM {
                        room[..SHORT_STEM].copy_from_slice(&padded[..SHORT_STEM]);
                    } else {
                        room[..STEM_BYTES].copy_from_slice(&padded);
                    }
                    room[stem.len()..][..TAIL_BYTES].copy_from_slice(tail);
                    // `min` changes nothing, but shows the compiler that the line fits the room.
                    end += copy(next, room, stem.len() + tail_len.min(TAIL_BYTES));
                }
                rest = &rest[tails.len()..];
            }
        } else if self.is_uniform {
            for (slot, &next) in text.as_chunks_mut().0.iter_mut().zip(batch) {
                *slot = lines[key(next)];
            }
            end = batch.len() * W;
        } else {
            for &next in batch {
                end = copy(next, text, end);
            }
        }
        &text[..end]
    }
}
