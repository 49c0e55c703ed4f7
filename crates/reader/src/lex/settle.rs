//! Words whose meaning depends on their neighbours.
//!
//! `Finally, move the 2nd disk from the left peg to tower C` settles into the same kinds as
//! `move disk 2 from A to C`, so that both have one shape.

use std::ops::Range;

use super::token::Kind::{
    self, Close, Disk, Filler, Foreign, From, Mark, Move, Name, Number, Open, Ordinal, Peg, Place,
    Size, Source, Target, To, Tower, Whole,
};
use super::token::{Token, Tokens};

/// A word of a line, with what stands around it.
struct Context<'a> {
    /// The tokens before it, which are settled.
    before: &'a [Token],
    /// The tokens after it, which are not.
    after: &'a [Token],
    /// Whether the word right before it was dropped.
    follows_dropped: bool,
    /// Whether `source` and `target` are keys on this line, and not names of pegs.
    has_keys: bool,
}

/// Settles the line of `tokens` that starts at `first`, and drops its empty words. `names` are the
/// ids of unknown words that name pegs.
pub(super) fn settle(tokens: &mut Vec<Token>, first: usize, text: &str, names: &[u32]) {
    let has_keys = has_keys(&tokens[first..]);
    // The line is rewritten in place. Its settled part ends at `kept`.
    let mut kept = first;
    let mut dropped = None;
    for at in first..tokens.len() {
        let mut token = tokens[at];
        let before = &tokens[first..kept];
        if is_english_ordinal(&token, before, text) {
            token.kind = Ordinal;
        } else if token.kind == Foreign && names.contains(&token.id) {
            token.kind = Name;
        }
        let follows_dropped = dropped.is_some();
        let context = Context { before, after: &tokens[at + 1..], follows_dropped, has_keys };
        let Some(kind) = context.kind_of(&token, text) else {
            // An ordinal is remembered past a filler, as in `2番の円盤`.
            dropped = dropped.filter(|&kind| kind == Ordinal).or(Some(token.kind));
            continue;
        };
        token.kind = kind;
        let ordinal = before.last().copied().filter(|last| last.kind == Number);
        if let Some(number) = ordinal.filter(|_| kind == Disk && dropped == Some(Ordinal)) {
            // `2nd disk` becomes `disk 2`, unlike the quantity in `1 disk`.
            let start = number.span().start;
            tokens[kept - 1] = Token::with_id(Disk, 0, start..start);
            token = number;
        }
        tokens[kept] = token;
        kept += 1;
        dropped = None;
    }
    tokens.truncate(kept);
    if let Some(aside) = aside(&tokens[first..]) {
        tokens.drain(first + aside.start..first + aside.end);
    }
}

impl Context<'_> {
    /// The kind that `token` has here, or `None` if it says nothing.
    fn kind_of(&self, token: &Token, text: &str) -> Option<Kind> {
        let previous = self.before.last();
        let is_peg =
            |token: Option<&Token>| token.is_some_and(|peg| peg.is_slot() || peg.is_peg_word());
        let describes_disk = self.after.first().is_some_and(|next| next.kind == Disk);
        match token.kind {
            // Without its middle word, the count `1 of 3` would be a move.
            Filler if self.before.len() == 1 && is_peg(previous) => {
                token.text(text).eq_ignore_ascii_case("of").then_some(Foreign)
            }
            Filler | Ordinal | Peg => None,
            Mark if token.is_one_of(",") && self.ends_opening_word() => None,
            Tower if is_peg(previous) || is_peg(value_in(self.after)) => None,
            Tower => Some(Whole),
            // As in `from source A`.
            Source | Target
                if self.has_keys && previous.is_some_and(|word| word.is(&[From, To])) =>
            {
                None
            }
            Source if self.has_keys => Some(From),
            Target if self.has_keys => Some(To),
            // `First, move` and `the middle disk` name no peg.
            Place if self.opens_line() && self.precedes_verb() => None,
            Place | Size if describes_disk => None,
            Size => Some(Foreign),
            Source | Target | Place => Some(Name),
            kind => Some(kind),
        }
    }

    /// Whether no more than a step's number comes before it.
    fn opens_line(&self) -> bool {
        self.before.len() <= 3 && !self.before.has(&[Name, Move])
    }

    fn precedes_verb(&self) -> bool {
        self.after.iter().take(2).any(|token| token.kind == Move)
    }

    /// Whether it is where the comma of `7. Finally, move` is.
    fn ends_opening_word(&self) -> bool {
        self.follows_dropped
            && self.opens_line()
            && (self.before.is_empty() || self.precedes_verb())
    }
}

/// Whether `token` is the `nd` of `2nd`, or the like.
fn is_english_ordinal(token: &Token, before: &[Token], text: &str) -> bool {
    let touches = |number: &Token| number.kind == Number && number.span().end == token.span().start;
    let is_suffix = |suffix: &&str| token.text(text).eq_ignore_ascii_case(suffix);
    before.last().is_some_and(touches) && ["st", "nd", "rd", "th"].iter().any(is_suffix)
}

/// In `source: A, target: C` the two words are keys. In `source -> target` they are pegs.
fn has_keys(line: &[Token]) -> bool {
    let words = || (0..line.len()).filter(|&at| line[at].is_peg_word()).take(2);
    let has_value = |at: usize| value_in(&line[at + 1..]).is_some_and(Token::is_slot);
    // One value may be spoilt, as in `source=None target=2`.
    let has_sign = |at: usize| line.get(at + 1).is_some_and(|next| next.is_one_of(":="));
    words().all(has_value) || words().any(has_value) && words().all(has_sign)
}

/// What a key would have as its value, given the tokens `after` it.
fn value_in(after: &[Token]) -> Option<&Token> {
    after.iter().take(3).find(|token| !token.is_one_of(":=") && token.kind != Peg)
}

/// Where the brackets of `disk 3 (the largest) from` are in `line`.
fn aside(line: &[Token]) -> Option<Range<usize>> {
    let opens = |three: &[Token]| three.iter().map(|token| token.kind).eq([Disk, Number, Open]);
    let open = line.windows(3).position(opens)? + 2;
    let close = (open + 1..line.len()).find(|&at| !line[at].is(&[Foreign, Disk]))?;
    (line[close].kind == Close && line.get(close + 1)?.kind == From).then_some(open..close + 1)
}
