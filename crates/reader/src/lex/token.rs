//! The tokens that every later stage works on.

use std::ops::Range;

/// What a token is. The kinds from `Move` on are words; the [vocabulary](super::vocabulary) has
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Number,
    /// A single letter, a given label, or a word that names a peg.
    Name,
    Arrow,
    BackArrow,
    Open,
    Close,
    /// Any other punctuation.
    Mark,
    /// A line with only a comment or a table's header on it.
    Heading,
    /// The end of a line.
    Break,
    /// An ellipsis, or a word which shows that moves are left out.
    Omission,
    /// What a faulty program prints in the place of a peg, such as `None`.
    Junk,
    Move,
    Disk,
    Step,
    /// Stands before the source.
    From,
    /// Stands before the target.
    To,
    /// Stands after the source, as in Korean, Japanese and Turkish.
    FromAfter,
    /// Stands after the target.
    ToAfter,
    Disks,
    /// Shows that a line is about the whole puzzle, not about one move.
    Whole,
    /// What a total counts.
    Moves,
    Total,
    /// A word that the reader does not know.
    Foreign,
    /// Starts a move whose fields a template or a table gave. Its id is the move's step, or 0.
    Fields,
    // The rest depend on their neighbours, and do not leave the lexer.
    /// A word that changes nothing, such as `the`.
    Filler,
    /// Makes an ordinal of the number before it, as the `nd` of `2nd` does.
    Ordinal,
    /// Describes a disk, as `largest` does.
    Size,
    Peg,
    Tower,
    Source,
    Target,
    /// Any other word that can name a peg, such as `left` or `spare`.
    Place,
}

/// A token is small and holds no text, since a head can have a million of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    /// A number's value, a lone character's code, a given label's index, or a word's hash.
    pub(crate) id: u32,
    start: u32,
    /// Three bytes hold the length of any passage, and leave the fourth to the kind.
    len: [u8; 3],
}

/// Set in the id of every word, so that it is no character's code.
const HASHED: u32 = 1 << 31;

const DASHES: [char; 5] = ['-', '–', '—', '─', '−'];

impl Token {
    /// The token of `kind` that `text[span]` spells.
    pub(crate) fn new(kind: Kind, text: &str, span: Range<usize>) -> Self {
        let spelling = &text[span.clone()];
        let mut chars = spelling.chars();
        let id = match (kind, chars.next(), chars.next()) {
            (Kind::Number, ..) => spelling.replace(',', "").parse().unwrap_or(u32::MAX),
            (_, Some('，' | '﹐' | '︐'), None) => ','.into(),
            (Kind::Mark, Some(_), _) if spelling.trim_matches(DASHES).is_empty() => '-'.into(),
            (_, Some(only), None) => only.into(),
            _ => hash(spelling.chars().flat_map(char::to_lowercase).map(u32::from)) | HASHED,
        };
        Self::with_id(kind, id, span)
    }

    #[expect(clippy::cast_possible_truncation, reason = "no passage is near 16 MiB")]
    pub(crate) fn with_id(kind: Kind, id: u32, span: Range<usize>) -> Self {
        let [len @ .., _] = (span.len() as u32).to_le_bytes();
        Self { kind, id, start: span.start as u32, len }
    }

    /// Where it is in its text.
    pub(crate) fn span(&self) -> Range<usize> {
        let [low, middle, high] = self.len;
        self.start as usize..(self.start + u32::from_le_bytes([low, middle, high, 0])) as usize
    }

    pub(crate) fn text<'a>(&self, text: &'a str) -> &'a str {
        &text[self.span()]
    }

    /// Its id, which for a lone letter is that of the small one.
    pub(crate) fn folded_id(&self) -> u32 {
        let letter = char::from_u32(self.id).filter(|_| self.kind == Kind::Name);
        letter.map_or(self.id, |letter| letter.to_ascii_lowercase().into())
    }

    /// What two tokens have in common when they play the same part in a shape.
    pub(crate) fn key(&self) -> (Kind, u32) {
        (self.kind, if self.kind == Kind::Foreign || self.is_punctuation() { self.id } else { 0 })
    }

    pub(crate) fn is(&self, kinds: &[Kind]) -> bool {
        kinds.contains(&self.kind)
    }

    /// Whether it may differ from one move to the next.
    pub(crate) fn is_slot(&self) -> bool {
        self.is(&[Kind::Number, Kind::Name])
    }

    /// Whether it is a word such as `source`, `left` or `spare`, before that is settled.
    pub(crate) fn is_peg_word(&self) -> bool {
        self.is(&[Kind::Source, Kind::Target, Kind::Place])
    }

    /// Whether it stands for bytes that are not text.
    pub(crate) fn is_garbled(&self) -> bool {
        self.kind == Kind::Foreign && self.id == u32::from(char::REPLACEMENT_CHARACTER)
    }

    /// Whether it is the letter that stands for the number of disks.
    pub(crate) fn is_n(&self) -> bool {
        self.kind == Kind::Name && ['n', 'N'].map(u32::from).contains(&self.id)
    }

    pub(crate) fn is_word(&self) -> bool {
        self.kind >= Kind::Move
    }

    pub(crate) fn is_arrow(&self) -> bool {
        self.is(&[Kind::Arrow, Kind::BackArrow])
    }

    /// Whether it points at a peg that follows.
    pub(crate) fn is_pointer(&self) -> bool {
        self.is_arrow() || self.kind == Kind::To
    }

    pub(crate) fn is_punctuation(&self) -> bool {
        self.is(&[Kind::Mark, Kind::Open, Kind::Close])
    }

    /// Whether it is one of these punctuation marks or brackets.
    pub(crate) fn is_one_of(&self, marks: &str) -> bool {
        self.is_punctuation() && marks.bytes().any(|mark| self.id == u32::from(mark))
    }
}

/// Questions about a run of tokens.
pub(crate) trait Tokens: AsRef<[Token]> {
    fn count(&self, test: impl Fn(&Token) -> bool) -> usize {
        self.as_ref().iter().filter(|token| test(token)).count()
    }

    fn words(&self) -> usize {
        self.count(Token::is_word)
    }

    fn slots(&self) -> usize {
        self.count(Token::is_slot)
    }

    /// Whether any is of one of these kinds.
    fn has(&self, kinds: &[Kind]) -> bool {
        self.as_ref().iter().any(|token| token.is(kinds))
    }

    fn has_like(&self, other: &Token) -> bool {
        self.as_ref().iter().any(|token| token.key() == other.key())
    }

    /// Whether the two runs differ only in their slots' values.
    fn is_like(&self, other: &[Token]) -> bool {
        self.as_ref().iter().map(Token::key).eq(other.iter().map(Token::key))
    }

    fn starts_like(&self, start: &[Token]) -> bool {
        self.as_ref().get(..start.len()).is_some_and(|own| own.is_like(start))
    }

    /// Whether they are all in `whole`, in this order, whatever stands between them there.
    fn is_part_of(&self, whole: &[Token]) -> bool {
        let mut rest = whole.iter();
        self.as_ref().iter().all(|token| rest.any(|other| other.key() == token.key()))
    }

    /// Whether they name the first of these `pegs`, which are folded ids, and later the second.
    fn names_in_order(&self, pegs: [u32; 2]) -> bool {
        let mut ids = self.as_ref().iter().map(Token::folded_id);
        pegs.iter().all(|&peg| ids.any(|id| id == peg))
    }

    /// How many start before the byte `at`.
    fn count_before(&self, at: usize) -> usize {
        self.as_ref().partition_point(|token| token.span().start < at)
    }

    /// Whether they are only slots and punctuation.
    fn is_bare(&self) -> bool {
        self.as_ref().iter().all(|token| token.is_slot() || token.is_punctuation())
    }

    /// Where they are in their text.
    fn span(&self) -> Range<usize> {
        let spans = self.as_ref().iter().map(Token::span);
        spans.reduce(|all, next| all.start..all.end.max(next.end)).unwrap_or_default()
    }
}

impl Tokens for [Token] {}

/// The lines of `tokens` that have any.
pub(crate) fn lines(tokens: &[Token]) -> impl DoubleEndedIterator<Item = &[Token]> + Clone {
    tokens.split(|token| token.kind == Kind::Break).filter(|line| !line.is_empty())
}

/// FNV-1a. It has no random seed, so a text always gets the same verdict.
pub(crate) fn hash(values: impl Iterator<Item = u32>) -> u32 {
    values.fold(0x811c_9dc5, |hash, value| (hash ^ value).wrapping_mul(0x0100_0193))
}
