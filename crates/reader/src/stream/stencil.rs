//! The fastest path: a move whose fields take one byte each, so that all of it is in a known place.
//!
//! `disk ▯: ▯ -> ▯⏎` is laid over the text, and the fields show through its holes.

/// This many bytes of text are compared at once, as one number.
pub(super) const WORD_BYTES: usize = size_of::<u128>();

/// The byte that stands for a hole: a NUL, which no clean text has.
pub(super) const HOLE: u8 = 0;

/// Up to [`WORD_BYTES`] of fixed text.
#[derive(Debug)]
pub(super) struct Word {
    text: u128,
    mask: u128,
}

impl Word {
    pub(super) fn new(bytes: &[u8]) -> Self {
        let mut text = [HOLE; WORD_BYTES];
        text[..bytes.len()].copy_from_slice(bytes);
        let mask = text.map(|byte| if byte == HOLE { 0 } else { 0xFF });
        Self { text: u128::from_le_bytes(text), mask: u128::from_le_bytes(mask) }
    }

    #[inline]
    pub(super) fn fits(&self, bytes: &[u8; WORD_BYTES]) -> bool {
        u128::from_le_bytes(*bytes) & self.mask == self.text
    }
}

#[derive(Debug)]
pub(super) struct Stencil {
    words: Vec<Word>,
    /// Where the source, the target and the disk are.
    holes: [usize; 3],
    pub(super) len: usize,
}

impl Stencil {
    pub(super) fn new(text: &[u8], holes: [usize; 3]) -> Self {
        Self { words: text.chunks(WORD_BYTES).map(Word::new).collect(), holes, len: text.len() }
    }

    /// What shows through the holes, if the rest fits the start of `bytes`.
    #[inline]
    pub(super) fn lay(&self, bytes: &[u8]) -> Option<[u8; 3]> {
        let chunks = bytes.as_chunks().0.get(..self.words.len())?;
        let fits = self.words.iter().zip(chunks).all(|(word, chunk)| word.fits(chunk));
        fits.then(|| self.holes.map(|at| bytes[at]))
    }
}
