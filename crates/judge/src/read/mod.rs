//! Text to moves, in one pass and in bounded memory. **A list is one shape repeated.**
//!
//! Prose is small, and a program's output is regular. So the reader studies the *head* of a text,
//! its first MiB, to find the list and its shape, and then streams the list through that shape.
//!
//! | stage | its job |
//! |---|---|
//! | [`text`] | decodes and cleans the bytes |
//! | [`cut`] | keeps what follows `</think>`, or is inside `<answer>` |
//! | [`lex`] | makes [`token`]s, with [`scan`] and the [`vocabulary`], and drops [`positions`] |
//! | [`patterns`], [`table`] | give a move's fields directly, by a template or a header |
//! | [`shape`] | counts the shapes of the lines, or of the elements in [`brackets`] |
//! | [`roles`] | says which slots of a shape are the pegs and the disk |
//! | [`choose`] | picks one of the lists that this finds |
//! | [`opening`] | finds its first move past any [`lead`], names its [`pegs`], and reads the [`facts`] above it |
//! | [`split`], [`guard`] | tell its moves from remarks, and refuse what may be damage |
//! | [`list`], [`matcher`], [`stencil`] | hand the moves to the replay, each faster than the last |
//!
//! Words and columns choose the reading. The replay may then veto it, which is a refusal, but it
//! never picks the reading that passes.

mod brackets;
mod choose;
mod cut;
mod facts;
mod guard;
mod lead;
mod lex;
mod list;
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
mod vocabulary;

use std::io::Read;

use hanoi_notation::ReadError;

use crate::runs::Runs;
use crate::{Error, Judge};
pub(crate) use facts::{Facts, Stated};
use lex::Lexer;
use list::List;
pub(crate) use opening::{Change, Doubt, Opening};
pub(crate) use patterns::Patterns;
use text::{Text, Window};
use token::Tokens;

/// This much of a text is held, and studied as a whole.
pub(crate) const HEAD_BYTES: usize = 1 << 20;

/// A glance studies this much. If the fast path matches the rest of the head, that is enough.
const GLANCE_BYTES: usize = 1 << 13;

/// Reads `input` to its end, and replays its list. A blank text or `[]` is a list of no moves.
pub(crate) fn read(judge: &Judge, input: impl Read) -> Result<Runs, Error> {
    let mut text = Text::new(input)?;
    if let Some(reply) = cut::reply(text.window(judge.head_bytes)?)? {
        return Reader::new(judge).read(Text::new(reply.as_bytes())?);
    }
    let is_guessed = text.is_guessed;
    // A wrong encoding garbles only words. That matters if they alone show the moves or the pegs.
    match Reader::new(judge).read(text) {
        Err(Error::Read(ReadError::NoMoves)) if is_guessed => Err(ReadError::NotText.into()),
        Ok(runs) if is_guessed && runs.opening.names_no_peg => Err(ReadError::NotText.into()),
        outcome => outcome,
    }
}

/// Goes through a text head by head. Most texts have one. A head with no list in it is dropped,
/// and what follows a long list is studied in turn, since a marker there would overrule it.
struct Reader<'a> {
    judge: &'a Judge,
    /// What the dropped heads state, and whether they held any words.
    facts: Facts,
    has_words: bool,
    /// The list so far, or its refusal; and whether it is in `<answer>`.
    outcome: Option<Result<Runs, Error>>,
    is_tagged: bool,
}

impl<'a> Reader<'a> {
    fn new(judge: &'a Judge) -> Self {
        Self { judge, facts: Facts::default(), has_words: false, outcome: None, is_tagged: false }
    }

    fn read(mut self, mut text: Text<'_>) -> Result<Runs, Error> {
        loop {
            let head = text.window(self.judge.head_bytes)?;
            let glanced = self.glance(head);
            let is_last = head.is_last && glanced.is_none();
            match glanced.map_or_else(|| self.study(head), |list| Ok(Some(list))) {
                Ok(Some(list)) => self.outcome = Some(list.read(&mut text)),
                Ok(None) if is_last => self.facts.note(head),
                Ok(None) => {
                    let half = head.half();
                    self.facts.note(half);
                    let len = half.text.len();
                    text.consume(len);
                }
                Err(refusal) => {
                    let len = cut::clear_of_markers(head);
                    text.consume(len);
                    self.outcome = Some(Err(refusal));
                }
            }
            let is_refused = matches!(self.outcome, Some(Err(_)));
            if is_last || is_refused && !cut::skip_to_marker(&mut text, self.judge)? {
                break;
            }
        }
        match self.outcome {
            Some(outcome) => outcome,
            None if self.has_words => Err(ReadError::NoMoves.into()),
            None => Runs::new(self.judge, opening::of_no_moves(self.judge, self.facts)?),
        }
    }

    /// The list at the start of `head`, if the fast path shows that the rest only continues it.
    fn glance(&mut self, head: Window<'_>) -> Option<List<'a>> {
        if head.text.len() < 2 * GLANCE_BYTES || self.outcome.is_some() {
            return None;
        }
        let mut trial = Self { facts: self.facts.clone(), ..Self::new(self.judge) };
        let list = trial.study(head.first(GLANCE_BYTES)).ok()??;
        let list = list.fills(head.text).then_some(list)?;
        self.is_tagged = trial.is_tagged;
        Some(list)
    }

    /// The list that `head` means, ready to be read.
    fn study(&mut self, head: Window<'_>) -> Result<Option<List<'a>>, Error> {
        let cut = cut::cut(head, self.judge)?;
        if cut.follows_reasoning {
            *self = Self { has_words: true, ..Self::new(self.judge) };
        }
        // Comments are read only if nothing else holds moves.
        let has_comments = ["#", "/", "-- "].iter().any(|mark| head.text.contains(mark));
        for reads_comments in [false].into_iter().chain(has_comments.then_some(true)) {
            let mut lexer = Lexer::new(self.judge, reads_comments);
            let tokens = lexer.learn(head.text, cut.answer.clone());
            // In `<answer>7</answer>` the number is the answer, and no count above a list.
            self.has_words |= !lex::is_blank(&tokens) || cut.is_tagged && tokens.slots() > 0;
            let Some(mut choice) = choose::choose(head, &tokens, &cut, self.judge)? else {
                continue;
            };
            // Too little of a late list is in sight, so it waits for the next head.
            let is_late = !head.is_last && choice.list.start() > head.text.len() / 4 * 3;
            if is_late || self.is_tagged && !cut.is_tagged {
                break;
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
            return opening::open(head, lexer, &choice, std::mem::take(&mut self.facts)).map(Some);
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests;
