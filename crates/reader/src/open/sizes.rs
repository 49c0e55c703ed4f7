//! Disks that are named by a word of size, such as `small`. Those words are no tokens, so that
//! `the small disk` and `the large disk` have one shape. They are looked up in the text instead.

use std::ops::Range;

use crate::lex::token::Kind;
use crate::lex::vocabulary::{SIZES, is_among, kind};

/// The rank of `medium`.
pub(super) const MEDIUM: u8 = 2;

/// A remark such as `(small disk)` is no longer than this.
const REMARK_BYTES: usize = 24;

/// The rank of the last word of size in `text`. A larger disk has a higher one.
pub(crate) fn size_in(text: &str) -> Option<u8> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    // `middle` is a peg, unless it is the only word or describes a disk.
    let is_peg = |at: usize| {
        let describes_disk = words.get(at + 1).is_some_and(|next| kind(next) == Some(Kind::Disk));
        is_among(words[at], "middle") && words.len() > 1 && !describes_disk
    };
    let rank = |at: usize| (0..).zip(SIZES).find(|(_, sizes)| is_among(words[at], sizes));
    (0..words.len()).rev().filter(|&at| !is_peg(at)).find_map(rank).map(|(rank, _)| rank)
}

/// The rank of the word of size of the move at `span`. The move before it ends at `previous_end`.
pub(crate) fn size_of_move(text: &str, previous_end: usize, span: Range<usize>) -> Option<u8> {
    let before = &text[previous_end.min(span.start)..span.start];
    let lead = before.rsplit(['\n', ')']).next().unwrap_or_default();
    let in_move = size_in(&text[span.start - lead.len()..span.end]);
    in_move.or_else(|| {
        let after = &text[span.end..];
        let is_near = |&(at, _): &(usize, char)| at < REMARK_BYTES;
        let (end, _) =
            after.char_indices().take_while(is_near).find(|(_, c)| ")\n".contains(*c))?;
        let remark = &after[..end];
        size_in(remark).filter(|_| remark.split_whitespace().count() <= 3)
    })
}
