//! The chosen list, streamed from its first move to its last.

use std::ops::Range;

use hanoi_notation::ReadError;

use super::brackets::inside;
use super::cut;
use super::guard::{self, Guard, Place};
use super::lex::Lexer;
use super::matcher::{Matcher, Numbering};
use super::pegs::Pegs;
use super::positions::is_rule;
use super::shape::{Form, MAX_TOKENS};
use super::split::{Piece, Sort, split};
use super::text::{Text, Window, count_lines};
use super::token::Kind::{Break, Close, Mark, Number, Omission, Open};
use super::token::{Token, Tokens, lines};
use crate::Error;
use crate::replay::Attempt;
use crate::runs::Runs;

/// What the fast path cannot match is read the slow way, this much at a time.
const SLOW_BYTES: usize = 1 << 12;

/// What the fast path may leave of a text that it fills: a cut move, or the last and its bracket.
const LEFTOVER_BYTES: usize = 128;

/// How one list is written.
#[derive(Debug)]
pub(super) struct Notation {
    pub(super) forms: Vec<Form>,
    pub(super) pegs: Pegs,
    pub(super) numbering: Numbering,
    /// The tokens of one move as it is written, to tell damaged ones by.
    pub(super) example: Vec<Token>,
    /// A line that is no damaged move: it follows every move, or starts the list over again.
    pub(super) refrain: Option<Vec<Token>>,
    /// The line of its opening bracket, if it has one.
    pub(super) bracket_line: Option<u64>,
}

impl Notation {
    /// Refuses a `piece` that is no move, unless it is harmless.
    pub(super) fn check(&self, at: Window<'_>, piece: &Piece<'_>, place: Place) -> Checked {
        let is_strict = self.bracket_line.is_some() || piece.sort == Sort::Damage;
        let omission = piece.tokens.iter().find(|token| token.kind == Omission);
        if let Some(dots) = omission.filter(|_| is_strict || guard::omits(piece.tokens, place)) {
            return Err(ReadError::Abridged(at.line_at(dots.span().start)));
        }
        let is_peg = |token: &Token| token.is_slot() && self.pegs.peg(token, at.text).is_some();
        let guard = Guard { line: piece.tokens, place, example: &self.example, is_peg: &is_peg };
        let is_refrain = self.refrain.as_ref().is_some_and(|it| it.is_like(piece.tokens));
        let is_usual = is_refrain && place != Place::Before;
        if piece.sort != Sort::Echo && (is_strict || !is_usual && guard.is_suspect()) {
            let quote = String::from_utf8_lossy(at.quote(piece.tokens.span()));
            return Err(ReadError::unreadable(at.line_at(piece.start()), quote.trim()));
        }
        Ok(())
    }

    /// A matcher for moves like the last of `pieces` that another follows directly.
    pub(super) fn compile(&mut self, text: &str, pieces: &[Piece<'_>]) -> Option<Matcher> {
        let is_pair = |pair: &&[Piece<'_>]| pair.iter().all(Piece::is_move);
        let pair = pieces.windows(2).rfind(is_pair).filter(|_| self.forms.len() == 1)?;
        for peg in pieces.iter().filter(|piece| piece.is_move()).flat_map(Piece::pegs) {
            self.pegs.remember(&peg, text);
        }
        Matcher::new(text, &pair[0], pair[1].start(), self)
    }
}

type Checked = Result<(), ReadError>;

/// How far the list was read in a window.
enum Progress {
    /// It goes on from this byte.
    Paused(usize),
    Ended(usize),
}

/// A list that is ready to be read.
#[derive(Debug)]
pub(super) struct List<'a> {
    pub(super) lexer: Lexer<'a>,
    pub(super) notation: Notation,
    /// The matcher for the moves that were last read the slow way.
    pub(super) matcher: Option<Matcher>,
    /// From its start in the head to the start of its last move there, and how many moves that is.
    pub(super) seen: Range<usize>,
    pub(super) moves_seen: u64,
    pub(super) runs: Runs,
}

impl List<'_> {
    /// Whether the fast path matches all of `text` after the part that has been studied.
    pub(super) fn fills(&self, text: &str) -> bool {
        let rest = &text.as_bytes()[self.seen.end..];
        let matched = self.matcher.as_ref().map_or(0, |matcher| matcher.measure(rest));
        rest.len() - matched <= LEFTOVER_BYTES
    }

    /// Replays the list. `text` is at the start of its head, and is left after its last move.
    pub(super) fn read(mut self, text: &mut Text<'_>) -> Result<Runs, Error> {
        text.consume(self.seen.start);
        let widest = self.lexer.judge.head_bytes;
        // The fast path starts only where the slow one has paused, at the start of a move.
        let (mut width, mut matcher) = (SLOW_BYTES.min(widest), None::<Matcher>);
        loop {
            while let Some(fast) = &matcher {
                let (bytes, line) = text.bytes(width)?;
                match fast.run(bytes, line, &mut self.runs) {
                    0 => break,
                    len => text.consume(len),
                }
            }
            let window = text.window(width)?;
            let progress = match self.read_window(window, window.is_last) {
                // The list has ended if even the widest window shows no further move.
                Ok(Progress::Paused(0)) if width >= widest => self.read_window(window, true),
                progress => progress,
            };
            match progress? {
                Progress::Paused(0) => width *= 2,
                Progress::Paused(len) => {
                    text.consume(len);
                    matcher = self.matcher.take().or(matcher);
                }
                // A marker has cut off moves that the study counted.
                Progress::Ended(len) if self.runs.moves() < self.moves_seen => {
                    return Err(ReadError::Stray(window.line_at(len)).into());
                }
                Progress::Ended(len) => {
                    text.consume(len);
                    return Ok(self.runs);
                }
            }
        }
    }

    /// Reads one window the slow way. Unless `is_last`, its end may be cut anywhere.
    fn read_window(&mut self, window: Window<'_>, is_last: bool) -> Result<Progress, ReadError> {
        let Some(bracket_line) = self.notation.bracket_line else {
            let marker = cut::first_marker(window.text, self.lexer.judge);
            let tokens = self.lexer.tokens(window.text, 0..marker.unwrap_or(window.text.len()));
            let pieces = split(lines(&tokens), &self.notation.forms);
            return self.feed(window, &pieces, is_last || marker.is_some());
        };
        let tokens = self.lexer.tokens(window.text, 0..window.text.len());
        let inside = inside(window, &tokens)?;
        let pieces = split(inside.elements, &self.notation.forms);
        // What follows the bracket is looked at too, so that must be in sight.
        let close = inside.close.filter(|&close| is_last || close + MAX_TOKENS < tokens.len());
        let progress = self.feed(window, &pieces, is_last || close.is_some())?;
        let Some(close) = close else {
            if is_last {
                self.runs.cut_off.get_or_insert(ReadError::Unclosed(bracket_line));
            }
            return Ok(progress);
        };
        // A bracket that closes too early leaves moves outside.
        let next = (close..tokens.len()).find(|&at| !tokens[at].is(&[Mark, Break, Close]));
        let next = next.filter(|&at| tokens[at].kind == Open || tokens[at - 1].is_one_of(","));
        match next.filter(|&at| self.notation.forms[0].starts(&tokens[at..])) {
            Some(at) => Err(ReadError::Stray(window.line_at(tokens[at].span().start))),
            None => Ok(Progress::Ended(tokens[close].span().end)),
        }
    }

    /// Replays the moves among `pieces`, and checks what lies between them.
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
            if piece.is_move() {
                let attempt = self.attempt(window, piece).ok_or(ReadError::TooManyDisks(line))?;
                self.runs.step(attempt, line, window.quote(piece.tokens.span()));
            } else {
                if !self.repeats_count(piece) {
                    self.notation.check(window, piece, Place::Among)?;
                }
                if piece.sort == Sort::Other {
                    self.runs.divide();
                }
            }
        }
        if is_last {
            self.finish(window, rest)?;
            return Ok(Progress::Ended(body.last().map_or(0, |last| last.tokens.span().end)));
        }
        let Some(last) = last_move else { return Ok(Progress::Paused(0)) };
        self.pass(&window.text[counted..pieces[last].start()]);
        self.matcher = self.notation.compile(window.text, &pieces[..=last]);
        Ok(Progress::Paused(pieces[last].start()))
    }

    /// Whether `piece` is the count from above the list again, at the head of another run.
    fn repeats_count(&self, piece: &Piece<'_>) -> bool {
        let [only @ Token { kind: Number, .. }] = piece.tokens else { return false };
        self.runs.opening.facts.lone_number == Some(only.id.into())
            && self.runs.moves().is_multiple_of(only.id.into())
            && !self.notation.example.is_bare()
    }

    /// Counts the lines on the way to a piece. A rule there has no token, but divides as words do.
    fn pass(&mut self, text: &str) -> u64 {
        if text.lines().any(is_rule) {
            self.runs.divide();
        }
        count_lines(text.as_bytes())
    }

    /// The move that `piece` is, unless its disk is past the limit.
    fn attempt(&mut self, window: Window<'_>, piece: &Piece<'_>) -> Option<Attempt> {
        let Notation { pegs, numbering, .. } = &mut self.notation;
        let [source, target] = piece.pegs().map(|peg| pegs.remember(&peg, window.text));
        let disk = piece.disk().map_or(Some(None), |disk| numbering.disk(disk.id).map(Some))?;
        Some(Attempt { disk, source, target })
    }

    /// Checks what follows the last move: all of it in brackets, or else up to the nearest line.
    fn finish(&mut self, window: Window<'_>, rest: &[Piece<'_>]) -> Checked {
        for piece in rest {
            let is_nearest = piece.sort == Sort::Other && self.notation.bracket_line.is_none();
            let after = window.text[piece.tokens.span().end..].trim_start_matches(',');
            let is_end =
                after.starts_with("...") || window.is_last && after.trim_start().is_empty();
            match self.notation.check(window, piece, Place::After(self.runs.moves())) {
                Err(refusal) if is_end || matches!(refusal, ReadError::Abridged(_)) => {
                    self.runs.cut_off.get_or_insert(refusal);
                }
                checked => checked?,
            }
            if is_nearest {
                self.runs.total = guard::total(piece.tokens);
                break;
            }
        }
        Ok(())
    }
}
