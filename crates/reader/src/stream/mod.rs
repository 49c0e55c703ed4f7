//! Stage 6: the chosen list, streamed from its first move to its last.
//!
//! The *slow path* lexes a passage, splits it into pieces, and checks whatever is no move. From the
//! moves that it has seen, it compiles matchers for the *fast path*, which compares bytes. Whatever
//! they do not match goes the slow way, so they only save time.

mod inspect;
mod matcher;
mod rest;
mod stencil;
mod steps;

use std::mem::take;
use std::ops::Range;

use crate::answer::Markers;
use crate::coverage::Tally;
use crate::error::ReadError;
use crate::find::{MAX_TOKENS, inside};
use crate::lex::Lexer;
use crate::lex::boards::is_rule;
use crate::lex::token::Kind::{Break, Close, Mark, Open};
use crate::lex::token::{Token, Tokens, lines};
use crate::listener::{Attempt, Listener, Note, Stated};
use crate::open::{Layout, Piece, Place, Sort, size_of_move, split, total_below};
use crate::text::{HEAD_BYTES, Passage, Text, count_lines};
use inspect::Inspector;
use matcher::{Matcher, match_moves};
pub(crate) use rest::check_rest;
use steps::Steps;

/// The slow path reads this much at a time, unless the moves are further apart.
const SLOW_BYTES: usize = 1 << 12;

/// What the fast path may leave of a text that it fills: its last move, and a cut one.
const LEFTOVER_BYTES: usize = 512;

/// So many spellings of a move take the fast path. In Turkish, each peg's name has its own suffix.
const MAX_MATCHERS: usize = 8;

/// How far the list was read in a passage.
enum Progress {
    /// It goes on from this byte.
    Paused(usize),
    Ended(usize),
}

/// A list that is ready to be read.
pub(crate) struct List<'a> {
    lexer: Lexer<'a>,
    markers: Markers,
    layout: Layout,
    /// For the moves that were last read the slow way, the latest first.
    matchers: Vec<Matcher>,
    steps: Steps,
    tally: Tally,
    /// The refusal for the line above the list, if that could be a move.
    suspect_above: Option<ReadError>,
    /// Whether the next move has been yielded. The fast path leaves its last one, as context.
    is_next_yielded: bool,
}

impl<'a> List<'a> {
    /// Checks the line above the list, whose `pieces` in the `head` these are.
    pub(crate) fn new(
        head: Passage<'_>,
        lexer: Lexer<'a>,
        markers: Markers,
        layout: Layout,
        pieces: &[Piece<'_>],
    ) -> Result<Self, ReadError> {
        let mut list = Self {
            lexer,
            markers,
            layout,
            matchers: Vec::new(),
            steps: Steps::default(),
            tally: Tally::default(),
            suspect_above: None,
            is_next_yielded: false,
        };
        let (above, moves) = pieces.split_at(pieces.iter().position(Piece::is_move).unwrap_or(0));
        for piece in above {
            list.steps.pass_line(piece.tokens);
        }
        if let Some(nearest) = above.last().filter(|_| list.layout.bracket.is_none()) {
            let line = head.line_at(nearest.start());
            list.suspect_above = list.inspector(head).check(nearest, None, line, Place::Above)?;
        }
        list.compile(head.text, moves);
        Ok(list)
    }

    /// Whether the fast path matches all of `text` after the part that has been studied.
    pub(crate) fn fills(&self, text: &str) -> bool {
        let rest = &text[self.layout.seen.end..];
        let last_move = match_moves(&self.matchers, rest.as_bytes(), 0, |_, _, _| ()).last;
        rest.get(last_move..).is_some_and(|leftover| {
            leftover.len() <= LEFTOVER_BYTES && self.markers.first_opening(leftover).is_none()
        })
    }

    /// Yields the list. `text` is at the start of the head, and is left after the last move.
    pub(crate) fn read(
        mut self,
        text: &mut Text<'_>,
        listener: &mut impl Listener,
    ) -> Result<Tally, ReadError> {
        if let Some(refusal) = self.suspect_above.take() {
            listener.note(Note::Suspect(refusal));
        }
        text.consume(self.layout.seen.start);
        // The fast path starts only where the slow one has paused.
        self.matchers.clear();
        let mut width = SLOW_BYTES;
        loop {
            if self.read_fast(text, width, listener)? || text.clean() {
                continue;
            }
            let passage = text.peek(width)?;
            let mut progress = self.read_slow(passage, passage.is_last, listener)?;
            // The list has ended if even the widest passage shows no further move.
            if matches!(progress, Progress::Paused(0)) && width >= HEAD_BYTES {
                progress = self.read_slow(passage, true, listener)?;
            }
            match progress {
                Progress::Paused(0) => width *= 2,
                Progress::Paused(len) => text.consume(len),
                Progress::Ended(len) => {
                    text.consume(len);
                    return Ok(self.tally);
                }
            }
        }
    }

    /// Yields what the matchers fit at the start of `text`, and returns whether it got further.
    fn read_fast(
        &mut self,
        text: &mut Text<'_>,
        width: usize,
        listener: &mut impl Listener,
    ) -> Result<bool, ReadError> {
        let line = text.line();
        let mut skips_first = self.is_next_yielded;
        let yield_move = move |attempt, line, text: &[u8]| {
            if !take(&mut skips_first) {
                listener.step(attempt, line, text);
            }
        };
        let matched = match_moves(&self.matchers, text.peek_raw(width)?, line, yield_move);
        if matched.moves == 0 {
            return Ok(false);
        }
        self.steps.pass_moves(matched.moves - u64::from(self.is_next_yielded));
        self.tally.add_more(matched.skipped_lines);
        self.is_next_yielded = true;
        text.consume(matched.last);
        Ok(matched.last > 0)
    }

    /// Reads one passage. Unless `is_last`, its end may be cut anywhere.
    fn read_slow(
        &mut self,
        passage: Passage<'_>,
        is_last: bool,
        listener: &mut impl Listener,
    ) -> Result<Progress, ReadError> {
        if let Some(bracket) = self.layout.bracket {
            return self.read_elements(passage, is_last, bracket, listener);
        }
        let marker = self.markers.first(passage.text);
        let tokens = self.lexer.tokens(passage.text, 0..marker.unwrap_or(passage.text.len()));
        let pieces = split(lines(&tokens), &self.layout.forms, passage.text);
        self.cover(passage, &tokens, &pieces);
        self.feed(passage, &pieces, is_last || marker.is_some(), listener)
    }

    /// The same, for a list whose opening bracket is on the line `bracket`.
    fn read_elements(
        &mut self,
        passage: Passage<'_>,
        is_last: bool,
        bracket: u64,
        listener: &mut impl Listener,
    ) -> Result<Progress, ReadError> {
        let tokens = self.lexer.tokens(passage.text, 0..passage.text.len());
        let inside = inside(&tokens);
        if let Some(deepest) = inside.too_deep {
            return Err(ReadError::TooDeep(passage.line_at(tokens[deepest].span().start)));
        }
        let pieces = split(inside.elements, &self.layout.forms, passage.text);
        // What follows the bracket is looked at too, so that must be in sight.
        let close = inside.close.filter(|&close| is_last || close + MAX_TOKENS < tokens.len());
        self.cover(passage, &tokens, &pieces);
        let progress = self.feed(passage, &pieces, is_last || close.is_some(), listener)?;
        let Some(close) = close else {
            if is_last {
                listener.note(Note::CutOff(ReadError::Unclosed(bracket)));
            }
            return Ok(progress);
        };

        // A bracket that closes too early leaves moves outside.
        let next = (close..tokens.len()).find(|&at| !tokens[at].is(&[Mark, Break, Close]));
        if let Some(next) = next
            && (tokens[next].kind == Open || tokens[next - 1].is_one_of(","))
            && self.layout.forms[0].starts(&tokens[next..])
        {
            return Err(ReadError::Stray(passage.line_at(tokens[next].span().start)));
        }

        let end = tokens[close].span().end;
        let tag =
            self.markers.all(&passage.text[end..]).find(|marker| marker.as_str().starts_with('<'));
        let answer_end = tag.map_or(usize::MAX, |tag| end + tag.start());
        let below = &tokens[next.unwrap_or(tokens.len())..];
        if let Some(total) =
            total_below(lines(&below[..below.count_before(answer_end)]), passage.text)
        {
            listener.note(Note::Total(total));
        }
        Ok(Progress::Ended(end))
    }

    /// Tallies the lines of the moves among `pieces`, and those between them.
    ///
    /// A passage starts with the last move of the one before, so each gap is within just one.
    fn cover(&mut self, passage: Passage<'_>, tokens: &[Token], pieces: &[Piece<'_>]) {
        let mut line = passage.line;
        let mut previous: Option<Range<usize>> = None;
        for span in pieces.iter().filter(|piece| piece.is_move()).map(|piece| piece.tokens.span()) {
            let start = previous.as_ref().map_or(0, |previous| previous.start);
            line += count_lines(&passage.text.as_bytes()[start..span.start]);
            if let Some(previous) = previous {
                self.tally.add_gap(passage, tokens, previous.end..span.start, line);
            }
            self.tally.add_move(line);
            previous = Some(span);
        }
    }

    /// Yields the moves among `pieces`, and checks what lies between them.
    ///
    /// Unless `is_last`, the last move may be cut short, so it is left for the next passage.
    fn feed(
        &mut self,
        passage: Passage<'_>,
        pieces: &[Piece<'_>],
        is_last: bool,
        listener: &mut impl Listener,
    ) -> Result<Progress, ReadError> {
        let last_move = pieces.iter().rposition(Piece::is_move);
        let (body, rest) = pieces.split_at(last_move.map_or(0, |last| last + usize::from(is_last)));
        let mut line = passage.line;
        let mut previous = 0..0;
        for (index, piece) in body.iter().enumerate() {
            line += pass(&passage.text[previous.start..piece.start()], listener);
            match piece.sort {
                Sort::Move if take(&mut self.is_next_yielded) => {}
                Sort::Move => self.yield_move(passage, piece, previous.end, line, listener)?,
                Sort::Echo => {}
                Sort::Other | Sort::Damage => {
                    let next = pieces.get(index + 1);
                    if let Some(refusal) =
                        self.inspector(passage).check(piece, next, line, Place::Among)?
                    {
                        listener.note(Note::Suspect(refusal));
                    }
                    self.steps.pass_line(piece.tokens);
                    listener.note(Note::Divider);
                }
            }
            previous = piece.start()..piece.tokens.span().end;
        }
        if is_last {
            self.inspector(passage).check_end(rest, listener)?;
            return Ok(Progress::Ended(previous.end));
        }
        let Some(last) = last_move else { return Ok(Progress::Paused(0)) };
        pass(&passage.text[previous.start..pieces[last].start()], listener);
        self.compile(passage.text, &pieces[..=last]);
        Ok(Progress::Paused(pieces[last].start()))
    }

    /// Yields the move `piece`. The piece before it ends at the byte `previous_end`.
    fn yield_move(
        &mut self,
        passage: Passage<'_>,
        piece: &Piece<'_>,
        previous_end: usize,
        line: u64,
        listener: &mut impl Listener,
    ) -> Result<(), ReadError> {
        let layout = &mut self.layout;
        let [source, target] = piece.pegs().map(|peg| layout.pegs.remember(&peg, passage.text));
        let disk = match piece.disk() {
            Some(number) => {
                Some(layout.numbering.disk(number.id).ok_or(ReadError::TooManyDisks(line))?)
            }
            None => None,
        };
        if self.steps.skips(piece.step()) {
            listener.note(Note::StepsSkip(line));
        }
        let span = piece.tokens.span();
        listener.step(Attempt { disk, source, target }, line, passage.quote(span.clone()));
        if layout.has_sizes
            && let Some(value) = size_of_move(passage.text, previous_end, span)
        {
            listener.note(Note::SizeWord(Stated { value, line }));
        }
        Ok(())
    }

    fn inspector<'p>(&'p self, passage: Passage<'p>) -> Inspector<'p> {
        Inspector { passage, layout: &self.layout, lexer: &self.lexer, steps: &self.steps }
    }

    /// Adds a matcher for each new spelling among the first moves of `pieces`.
    fn compile(&mut self, text: &str, pieces: &[Piece<'_>]) {
        let layout = &mut self.layout;
        for peg in pieces.iter().filter(|piece| piece.is_move()).flat_map(Piece::pegs) {
            layout.pegs.remember(&peg, text);
        }
        // The fast path cannot tell two forms apart, or report words of size.
        if layout.forms.len() > 1 || layout.has_sizes {
            return;
        }
        let neighbours = pieces.windows(2).filter(|pair| pair.iter().all(Piece::is_move));
        for pair in neighbours.take(MAX_MATCHERS) {
            let rest = &text.as_bytes()[pair[0].start()..];
            if self.matchers.iter().all(|matcher| matcher.next(rest, 0).is_none())
                && let Some(matcher) = Matcher::new(text, &pair[0], pair[1].start(), layout)
            {
                self.matchers.insert(0, matcher);
            }
        }
        self.matchers.truncate(MAX_MATCHERS);
    }
}

/// Counts the lines on the way to a piece. A ruled line has no token, but divides as words do.
fn pass(text: &str, listener: &mut impl Listener) -> u64 {
    if text.lines().any(is_rule) {
        listener.note(Note::Divider);
    }
    count_lines(text.as_bytes())
}
