//! The step as text. It is a *stem*, which is formatted once in a thousand steps, and a *tail* of
//! three digits from a table. Step 12345 is the stem `12` and the tail `345`.

use std::fmt::Write;

/// Room for the 39 digits of a `u128`, and some text before them.
pub(super) const STEM_BYTES: usize = 64;
pub(super) const MAX_PREFIX_BYTES: usize = STEM_BYTES - 40;

/// A tail is padded to this many bytes, so that one store writes it.
pub(super) const TAIL_BYTES: usize = 4;

const THOUSAND: usize = 1000;

/// `000` to `999`.
static TAILS: [[u8; TAIL_BYTES]; THOUSAND] = {
    let digits = b"0123456789";
    let mut tails = [[0; TAIL_BYTES]; THOUSAND];
    let mut number = 0;
    while number < THOUSAND {
        tails[number] = [digits[number / 100], digits[number / 10 % 10], digits[number % 10], 0];
        number += 1;
    }
    tails
};

/// A fixed prefix, then a decimal number.
#[derive(Clone, Debug)]
pub(super) struct Counter {
    prefix_len: usize,
    stem: String,
    step: u128,
}

/// Consecutive steps that share a stem.
pub(super) struct Run<'a> {
    pub(super) stem: &'a str,
    pub(super) tails: &'a [[u8; TAIL_BYTES]],
    /// How much of each tail counts.
    pub(super) tail_len: usize,
}

impl Counter {
    /// `prefix` is at most [`MAX_PREFIX_BYTES`] long.
    pub(super) fn new(prefix: &str, step: u128) -> Self {
        Self { prefix_len: prefix.len(), stem: prefix.to_owned(), step }
    }

    /// Takes at least one step, and at most `most`.
    pub(super) fn advance(&mut self, most: usize) -> Run<'_> {
        let next = self.step + 1;
        let thousands = next / THOUSAND as u128;
        let rest = (next % THOUSAND as u128) as usize;
        // A short number has no leading zeros, so it is all stem.
        let is_short = thousands == 0;
        let stem = if is_short { next } else { thousands };
        let tail_len = if is_short { 0 } else { 3 };
        let steps = if is_short { 1 } else { most.min(THOUSAND - rest) };
        self.step += steps as u128;
        self.stem.truncate(self.prefix_len);
        let _ = write!(self.stem, "{stem}");
        Run { stem: &self.stem, tails: &TAILS[rest..rest + steps], tail_len }
    }
}
