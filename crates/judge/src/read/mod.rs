//! Text to moves, in one pass and in bounded memory. **A list is one shape repeated.**
//!
//! Prose is small, and a program's output is regular. So the reader studies the *head* of a text,
//! its first MiB, to find the list and its shape, and then streams the list through that shape.
//!
//! | stage | its job |
//! |---|---|
//! | [`text`] | decodes and cleans the bytes |
//! | [`cut`] | keeps what follows `</think>`, or is inside `<answer>` |
//! | [`lex`], [`words`] | make [`token`]s, with [`scan`] and the [`vocabulary`], and drop [`positions`] |
//! | [`patterns`], [`table`] | give a move's fields directly, by a template or a header |
//! | [`shape`] | counts the shapes of the lines, or of the elements in [`brackets`] |
//! | [`roles`] | says which slots of a shape are the pegs and the disk |
//! | [`choose`] | picks one of the lists that this finds |
//! | [`opening`] | finds its first move past any [`lead`], names its [`pegs`], and reads the [`facts`] above it |
//! | [`split`], [`guard`] | tell its moves from remarks, and refuse what is damaged |
//! | [`list`], [`matcher`], [`stencil`] | yield the moves, each faster than the last |
//! | [`trail`] | yields them from the positions, if there is no list |
//!
//! Words and columns choose the reading. The moves go to a [`listener`], which may veto the reading
//! afterwards, but has no way to pick another.

mod brackets;
mod brief;
mod choose;
mod cut;
mod facts;
mod guard;
mod lead;
mod lex;
mod list;
mod listener;
mod matcher;
mod opening;
mod patterns;
mod pegs;
mod positions;
mod roles;
mod scan;
mod shape;
mod split;
mod stencil;
mod table;
mod text;
mod token;
mod trail;
mod vocabulary;
mod words;

use std::io::Read;
use std::mem::take;

use hanoi_core::MAX_DISKS;
use hanoi_notation::ReadError;

use crate::Error;
pub(crate) use brief::Brief;
pub(crate) use facts::{Facts, Stated};
use lex::Lexer;
use list::List;
pub(crate) use listener::{Attempt, Doubt, Listener, Note, Opening};
use text::{HEAD_BYTES, Text, Window};
use token::Tokens;
use trail::Trail;

/// A glance studies this much. If the fast path matches the rest of the head, that is enough.
const GLANCE_BYTES: usize = 1 << 13;

/// No position on one line is longer.
const POSITION_BYTES: usize = 1 << 10;

/// Reads `input` to its end, and yields its list. A blank text or `[]` is a list of no moves.
pub(crate) fn read<L: Listener>(brief: &Brief, input: impl Read) -> Result<L, Error> {
    let mut text = Text::new(input)?;
    if let Some(reply) = cut::reply(text.window(HEAD_BYTES)?, brief)? {
        return Reader::new(brief).read(&mut Text::new(reply.as_bytes())?);
    }
    Reader::new(brief).read(&mut text)
}

enum Found<'a, L> {
    List(Box<List<'a, L>>),
    Trail(Box<Trail>),
}

/// Goes through a text head by head. Most texts have one. A head with no list in it is dropped,
/// and what follows a long list is studied in turn, since a marker there would overrule it.
struct Reader<'a, L> {
    brief: &'a Brief,
    /// What the dropped heads state, and whether they held any words.
    facts: Facts,
    has_words: bool,
    /// The list so far, or its refusal; and whether it is in `<answer>`.
    outcome: Option<Result<L, Error>>,
    is_tagged: bool,
}

impl<'a, L: Listener> Reader<'a, L> {
    fn new(brief: &'a Brief) -> Self {
        Self { brief, facts: Facts::default(), has_words: false, outcome: None, is_tagged: false }
    }

    fn read(mut self, text: &mut Text<'_>) -> Result<L, Error> {
        loop {
            let head = text.window(HEAD_BYTES)?;
            let glanced = self.glance(head);
            let is_last = head.is_last && glanced.is_none();
            match glanced.map_or_else(|| self.study(head), |list| Ok(Some(list))) {
                Ok(Some(Found::List(list))) => self.outcome = Some(list.read(text)),
                Ok(Some(Found::Trail(trail))) => self.outcome = Some(trail.read(self.brief, text)),
                Ok(None) if is_last => self.facts.note(head),
                Ok(None) => {
                    let len = head.half().text.len();
                    self.facts.note(head.first(len));
                    text.consume(len);
                }
                Err(refusal) => {
                    let len = cut::clear_of_markers(head);
                    text.consume(len);
                    self.outcome = Some(Err(refusal));
                }
            }
            let is_refused = matches!(self.outcome, Some(Err(_)));
            if is_last || is_refused && !cut::skip_to_marker(text, self.brief)? {
                break;
            }
        }
        match self.outcome {
            Some(outcome) => outcome,
            // A wrong encoding garbles only words, but they alone may show the moves.
            None if self.has_words && text.is_guessed => Err(ReadError::NotText.into()),
            None if self.has_words => Err(ReadError::NoMoves.into()),
            None => L::open(&self.brief.options, opening::of_no_moves(self.brief, self.facts)?),
        }
    }

    /// The list at the start of `head`, if the fast path shows that the rest only continues it.
    fn glance(&mut self, head: Window<'_>) -> Option<Found<'a, L>> {
        if head.text.len() < 2 * GLANCE_BYTES || self.outcome.is_some() {
            return None;
        }
        let mut trial = Self { facts: self.facts.clone(), ..Self::new(self.brief) };
        let found = trial.study(head.first(GLANCE_BYTES)).ok()??;
        let fills = matches!(&found, Found::List(list) if list.fills(head.text));
        self.is_tagged = fills && trial.is_tagged;
        fills.then_some(found)
    }

    /// The list that `head` means, ready to be read.
    fn study(&mut self, head: Window<'_>) -> Result<Option<Found<'a, L>>, Error> {
        let cut = cut::cut(head, self.brief)?;
        if cut.follows_reasoning {
            *self = Self { has_words: true, ..Self::new(self.brief) };
        }
        // A list of no moves may show one board. More than that hide moves that cannot be read.
        let height = usize::from(self.brief.options.disks.unwrap_or(MAX_DISKS)) + self.brief.pegs;
        let rows = head.text.lines().filter(|row| row.contains(['|', ':', '=']));
        self.has_words |= rows.count() > height;
        // Too little of a late list is in sight, so it waits for the next head.
        let is_late = |start: usize| !head.is_last && start > head.text.len() / 4 * 3;
        // Comments are read only if nothing else holds moves.
        let has_comments = ["#", "/", "-- "].iter().any(|mark| head.text.contains(mark));
        for reads_comments in [false].into_iter().chain(has_comments.then_some(true)) {
            let mut lexer = Lexer::new(self.brief, reads_comments);
            let tokens = lexer.learn(head.text, cut.answer.clone());
            // In `<answer>7</answer>` the number is the answer, and no count above a list.
            self.has_words |= !lex::is_blank(&tokens) || cut.is_tagged && tokens.slots() > 0;
            let Some(mut choice) = choose::choose(head, &tokens, &cut, self.brief)? else {
                continue;
            };
            // The last few bytes of a head may be a position that is cut.
            if !head.is_last && choice.list.start() + POSITION_BYTES > HEAD_BYTES {
                break;
            } else if is_late(choice.list.start()) || self.is_tagged && !cut.is_tagged {
                return Ok(None);
            }
            if self.outcome.is_some() && choice.list.section == 0 && !cut.is_tagged {
                if reads_comments || choice.list.census.moves == 1 && !choice.list.is_bracketed {
                    break;
                }
                return Err(ReadError::SeveralLists(head.line_at(choice.list.start())).into());
            }
            if self.outcome.is_some() {
                (self.facts, choice.preamble) =
                    (Facts::default(), choice.preamble.max(choice.marker));
            }
            self.is_tagged = cut.is_tagged;
            let list = opening::open(head, lexer, &choice, take(&mut self.facts))?;
            return Ok(Some(Found::List(list.into())));
        }
        let trail = Trail::find(head, &cut, self.brief, &self.facts).map(Box::new);
        Ok(trail.filter(|it| self.outcome.is_none() && !is_late(it.at)).map(Found::Trail))
    }
}
