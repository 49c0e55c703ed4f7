//! Stage 1: bytes to clean text, a passage at a time.

mod clean;
mod passage;

use std::io::{self, Read};
use std::mem::take;

use encoding_rs_io::DecodeReaderBytes;

use crate::error::ReadError;
pub(crate) use clean::{clean, regex};
use clean::{clean_lines, safe_cut};
pub(crate) use passage::{Passage, count_lines, rest_of_line};

/// The size of the head: the start of a text, which is held and studied as a whole.
pub(crate) const HEAD_BYTES: usize = 1 << 20;

/// The input is read in blocks of this size.
const BLOCK_BYTES: usize = 1 << 16;

/// This much of the input shows whether it is text at all.
const SAMPLE_BYTES: usize = 1 << 10;

/// The input, from the first byte that has not been consumed.
pub(crate) struct Text<'a> {
    input: Box<dyn Read + 'a>,
    /// Consumed bytes, then clean ones from `start`, then from `end` those still to be cleaned.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Whether a block has come since the last cleaning.
    has_new_block: bool,
    has_ended: bool,
    /// The line at `start`, and how many bytes come before it.
    line: u64,
    consumed: usize,
}

impl<'a> Text<'a> {
    /// Takes `input` as UTF-8, or as what its byte-order mark says.
    pub(crate) fn new(input: impl Read + 'a) -> Result<Self, ReadError> {
        let mut text = Self {
            input: Box::new(DecodeReaderBytes::new(input)),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            has_new_block: false,
            has_ended: false,
            line: 1,
            consumed: 0,
        };
        // Workbooks and archives are full of control characters that no text has.
        let sample = text.peek(SAMPLE_BYTES)?.text;
        let controls = sample.bytes().filter(|byte| matches!(byte, 1..=6 | 0xe..=0x19)).count();
        if controls > 1 + sample.len() / 64 { Err(ReadError::NotText) } else { Ok(text) }
    }

    /// Up to `len` bytes of clean text.
    pub(crate) fn peek(&mut self, len: usize) -> Result<Passage<'_>, ReadError> {
        while self.end - self.start <= len && (self.has_new_block || !self.has_ended) {
            if !self.clean() {
                self.read_block()?;
            }
        }
        let clean = &self.buffer[self.start..self.end];
        let wanted = &clean[..len.min(clean.len())];
        // The last character may be cut, and is then left out.
        let text = str::from_utf8(wanted)
            .or_else(|error| str::from_utf8(&wanted[..error.valid_up_to()]))
            .unwrap_or_default();
        Ok(Passage { text, line: self.line, is_last: clean.len() <= len })
    }

    /// More than `len` bytes, or all that are left.
    ///
    /// Some may not be clean yet. That suits the fast path: bytes that match a clean move need no
    /// cleaning.
    pub(crate) fn peek_raw(&mut self, len: usize) -> Result<&[u8], ReadError> {
        while self.buffer.len() - self.start <= len && !self.has_ended {
            self.read_block()?;
        }
        Ok(&self.buffer[self.start..])
    }

    pub(crate) fn consume(&mut self, len: usize) {
        self.line += count_lines(&self.buffer[self.start..][..len]);
        self.consumed = self.consumed.saturating_add(len);
        self.start += len;
        self.end = self.end.max(self.start);
    }

    /// The line of the next byte.
    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    /// How many bytes have been consumed.
    pub(crate) fn consumed(&self) -> usize {
        self.consumed
    }

    /// Cleans what has come since the last time, and returns whether anything had.
    pub(crate) fn clean(&mut self) -> bool {
        if !take(&mut self.has_new_block) {
            return false;
        }
        let raw = self.buffer.split_off(self.end);
        let (ready, waiting) =
            raw.split_at(if self.has_ended { raw.len() } else { safe_cut(&raw) });
        self.buffer.extend(clean_lines(ready).as_bytes());
        self.end = self.buffer.len();
        self.buffer.extend(waiting);
        true
    }

    fn read_block(&mut self) -> io::Result<()> {
        self.buffer.drain(..self.start);
        self.end -= self.start;
        self.start = 0;
        let mut block = self.input.by_ref().take(BLOCK_BYTES as u64);
        self.has_ended = block.read_to_end(&mut self.buffer)? < BLOCK_BYTES;
        self.has_new_block = true;
        Ok(())
    }
}
