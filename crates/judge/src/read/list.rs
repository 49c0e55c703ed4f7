//! The chosen list, streamed from its first move to its last.

use std::mem::take;
use std::ops::Range;

use hanoi_notation::ReadError::{self, Abridged};

use super::brackets::inside;
use super::cut;
use super::facts::total;
use super::guard::{Guard, Line, Place};
use super::lex::Lexer;
use super::listener::{Attempt, Listener, Note};
use super::matcher::{Matcher, Numbering, run};
use super::pegs::Pegs;
use super::positions::is_rule;
use super::shape::{Form, MAX_TOKENS};
use super::split::{Piece, Sort, split};
use super::text::{HEAD_BYTES, Text, Window, count_lines};
use super::token::Kind::{Break, Close, Mark, Omission, Open};
use super::token::{Token, Tokens, lines};
use crate::Error;

/// What the fast path cannot match is read the slow way, this much at a time.
const SLOW_BYTES: usize = 1 << 12;

/// What the fast path may leave of a text that it fills: its last move, and a cut one.
const LEFTOVER_BYTES: usize = 512;

/// So many spellings of a move take the fast path. In Turkish, each peg's name has its own suffix.
const MAX_MATCHERS: usize = 8;

type Checked = Result<(), ReadError>;

/// How far the list was read in a window.
enum Progress {
    /// It goes on from this byte.
    Paused(usize),
    Ended(usize),
}

/// A list that is ready to be read, and how it is written.
pub(super) struct List<'a, L> {
    pub(super) lexer: Lexer<'a>,
    pub(super) forms: Vec<Form>,
    pub(super) pegs: Pegs,
    pub(super) numbering: Numbering,
    pub(super) guard: Guard,
    /// The line of its opening bracket, if it has one.
    pub(super) bracket: Option<u64>,
    /// From its start in the head to the start of its last move there.
    pub(super) seen: Range<usize>,
    /// For the moves that were last read the slow way, the latest first.
    pub(super) matchers: Vec<Matcher>,
    /// Whether the next move has been yielded. The fast path leaves its last, as context.
    pub(super) is_stale: bool,
    pub(super) listener: L,
}

impl<L: Listener> List<'_, L> {
    /// Whether the fast path matches all of `text` after the part that has been studied.
    pub(super) fn fills(&self, text: &str) -> bool {
        let rest = &text.as_bytes()[self.seen.end..];
        rest.len() - run(&self.matchers, rest, 0, |_, _, _| ()).unwrap_or(0) <= LEFTOVER_BYTES
    }

    /// Yields the list. `text` is at the start of its head, and is left after its last move.
    pub(super) fn read(mut self, text: &mut Text<'_>) -> Result<L, Error> {
        text.consume(self.seen.start);
        // The fast path starts only where the slow one has paused.
        self.matchers.clear();
        let mut width = SLOW_BYTES;
        loop {
            let (bytes, line) = text.bytes(width)?;
            let mut is_stale = self.is_stale;
            let last = run(&self.matchers, bytes, line, |attempt, line, text| {
                if !take(&mut is_stale) {
                    self.listener.step(attempt, line, text);
                }
            });
            self.is_stale |= last.is_some();
            text.consume(last.unwrap_or(0));
            if last > Some(0) || text.clean() {
                continue;
            }
            let window = text.window(width)?;
            let progress = match self.read_window(window, window.is_last)? {
                // The list has ended if even the widest window shows no further move.
                Progress::Paused(0) if width >= HEAD_BYTES => self.read_window(window, true)?,
                progress => progress,
            };
            match progress {
                Progress::Paused(0) => width *= 2,
                Progress::Paused(len) => text.consume(len),
                Progress::Ended(len) => {
                    text.consume(len);
                    return Ok(self.listener);
                }
            }
        }
    }

    /// Adds a matcher for each new spelling among the first moves of `pieces`.
    pub(super) fn compile(&mut self, text: &str, pieces: &[Piece<'_>]) {
        for peg in pieces.iter().filter(|piece| piece.is_move()).flat_map(Piece::pegs) {
            self.pegs.remember(&peg, text);
        }
        let pairs = pieces.windows(2).filter(|pair| pair.iter().all(Piece::is_move));
        for pair in pairs.take(if self.forms.len() == 1 { MAX_MATCHERS } else { 0 }) {
            let rest = &text.as_bytes()[pair[0].start()..];
            if self.matchers.iter().all(|matcher| matcher.next(rest, 0).is_none()) {
                self.matchers.splice(..0, Matcher::new(text, pair, &self.pegs, self.numbering));
            }
        }
        self.matchers.truncate(MAX_MATCHERS);
    }

    /// Refuses a `piece` on `line` that is damage, and notes one that could be a move.
    pub(super) fn check(&mut self, at: Window, piece: &Piece, line: u64, place: Place) -> Checked {
        let is_peg = &|token: &Token| token.is_slot() && self.pegs.peg(token, at.text).is_some();
        let other = Line { tokens: piece.tokens, place, guard: &self.guard, is_peg };
        let quote = String::from_utf8_lossy(at.quote(piece.tokens.span()));
        let unreadable = ReadError::unreadable(line, quote.trim());
        let refusal = if piece.tokens.has(&[Omission]) { Abridged(line) } else { unreadable };
        if piece.sort == Sort::Damage || self.bracket.is_some() || other.is_damage() {
            return Err(refusal);
        }
        if other.could_be_move() {
            self.listener.note(Note::Suspect(refusal));
        }
        Ok(())
    }

    /// Reads one window the slow way. Unless `is_last`, its end may be cut anywhere.
    fn read_window(&mut self, window: Window<'_>, is_last: bool) -> Result<Progress, ReadError> {
        let Some(bracket) = self.bracket else {
            let marker = cut::first_marker(window.text, self.lexer.words.brief);
            let tokens = self.lexer.tokens(window.text, 0..marker.unwrap_or(window.text.len()));
            let pieces = split(lines(&tokens), &self.forms, window.text);
            return self.feed(window, &pieces, is_last || marker.is_some());
        };
        let tokens = self.lexer.tokens(window.text, 0..window.text.len());
        let inside = inside(window, &tokens)?;
        let pieces = split(inside.elements, &self.forms, window.text);
        // What follows the bracket is looked at too, so that must be in sight.
        let close = inside.close.filter(|&close| is_last || close + MAX_TOKENS < tokens.len());
        let progress = self.feed(window, &pieces, is_last || close.is_some())?;
        let Some(close) = close else {
            if is_last {
                self.listener.note(Note::CutOff(ReadError::Unclosed(bracket)));
            }
            return Ok(progress);
        };
        // A bracket that closes too early leaves moves outside.
        let next = (close..tokens.len()).find(|&at| !tokens[at].is(&[Mark, Break, Close]));
        let next = next.filter(|&at| tokens[at].kind == Open || tokens[at - 1].is_one_of(","));
        match next.filter(|&at| self.forms[0].starts(&tokens[at..])) {
            Some(at) => Err(ReadError::Stray(window.line_at(tokens[at].span().start))),
            None => Ok(Progress::Ended(tokens[close].span().end)),
        }
    }

    /// Yields the moves among `pieces`, and checks what lies between them.
    ///
    /// Unless `is_last`, the last move may be cut short, so it is left for the next window.
    fn feed(
        &mut self,
        window: Window<'_>,
        pieces: &[Piece<'_>],
        is_last: bool,
    ) -> Result<Progress, ReadError> {
        let last_move = pieces.iter().rposition(Piece::is_move);
        let (body, rest) = pieces.split_at(last_move.map_or(0, |last| last + usize::from(is_last)));
        let (mut line, mut counted) = (window.line, 0);
        for piece in body {
            line += self.pass(&window.text[counted..piece.start()]);
            counted = piece.start();
            if piece.is_move() && !take(&mut self.is_stale) {
                let [source, target] = piece.pegs().map(|it| self.pegs.remember(&it, window.text));
                let disk = piece.disk().map(|disk| self.numbering.disk(disk.id));
                let disk =
                    disk.map(|disk| disk.ok_or(ReadError::TooManyDisks(line))).transpose()?;
                let attempt = Attempt { disk, source, target };
                self.listener.step(attempt, line, window.quote(piece.tokens.span()));
            } else if matches!(piece.sort, Sort::Other | Sort::Damage) {
                self.check(window, piece, line, Place::Among)?;
                self.listener.note(Note::Divider);
            }
        }
        if is_last {
            self.finish(window, rest)?;
            return Ok(Progress::Ended(body.last().map_or(0, |last| last.tokens.span().end)));
        }
        let Some(last) = last_move else { return Ok(Progress::Paused(0)) };
        self.pass(&window.text[counted..pieces[last].start()]);
        self.compile(window.text, &pieces[..=last]);
        Ok(Progress::Paused(pieces[last].start()))
    }

    /// Counts the lines on the way to a piece. A rule there has no token, but divides as words do.
    fn pass(&mut self, text: &str) -> u64 {
        if text.lines().any(is_rule) {
            self.listener.note(Note::Divider);
        }
        count_lines(text.as_bytes())
    }

    /// Checks what follows the last move: all of it in brackets, or else up to the nearest line.
    fn finish(&mut self, window: Window<'_>, rest: &[Piece<'_>]) -> Checked {
        for piece in rest.iter().filter(|piece| piece.sort != Sort::Echo) {
            let after = &window.text[piece.tokens.span().end..];
            let rest = after.trim_start_matches(',');
            let is_end = rest.starts_with("...") || window.is_last && rest.trim_start().is_empty();
            // Dots or a comma show even one token to be cut off, as it would be among the moves.
            let place =
                if after.starts_with(['.', ',', ';']) { Place::Among } else { Place::Below };
            match self.check(window, piece, window.line_at(piece.start()), place) {
                Err(refusal) if is_end || matches!(refusal, Abridged(_)) => {
                    self.listener.note(Note::CutOff(refusal));
                }
                checked => checked?,
            }
            if piece.sort == Sort::Other && self.bracket.is_none() {
                self.listener.note(Note::Total(total(piece.tokens, window.text)));
                break;
            }
        }
        Ok(())
    }
}
