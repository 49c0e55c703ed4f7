//! Text in, moves out, in one pass and in bounded memory. **A list is one shape repeated.**
//!
//! Prose is short, and a program's output is regular. So the reader studies the *head* of a text,
//! its first MiB, to find the list and its shape. Then it streams the list through that shape.
//! [`Reader::read`] runs these stages in order, and each uses only those above it:
//!
//! | stage | module | from | to |
//! |---|---|---|---|
//! | 1 | `text` | bytes | clean text |
//! | 2 | `answer` | the head | the part that holds the answer, as markers such as `</think>` show |
//! | 3 | `lex` | that part | tokens, without markup, comments and drawn boards |
//! | 4 | `find` | tokens | the list that is meant, and its shape |
//! | 5 | `open` | the list's first moves | the names of the pegs, and what the text states |
//! | 6 | `stream` | the whole list | its moves, one by one |
//!
//! # One line, through the six stages
//!
//! Follow line 4 of this reply, which was saved with Windows line ends:
//!
//! ```text
//! <think>Perhaps A -> C?</think>
//! Here is the solution for 2 disks:
//! 1. Move disk 1 from peg A to peg B
//! 2. Move **disk 2** from peg Ａ to peg C (the big one)
//! Nearly there.
//! 3. Move disk 1 from peg B to peg C
//! ```
//!
//! 1. **`text`** makes its `\r\n` a `\n`, and its wide `Ａ` an `A`.
//! 2. **`answer`** keeps it, because it follows `</think>`. The `A -> C` of line 1 is dropped.
//! 3. **`lex`** drops the stars, and words that say nothing, such as `peg`. That leaves the tokens
//!    `Number Mark Move Disk Number From Name To Name Open Foreign Foreign Close`.
//! 4. **`find`** sees that lines 3, 4 and 6 start with the same nine tokens, so those are the
//!    shape. Its numbers and names are *slots*. The tokens beside them show them to be the step,
//!    the disk, the source and the target.
//! 5. **`open`** takes the names for the family `A B C`, so `A` is the first peg and `C` the
//!    third. It also notes that line 2 states the number of disks.
//! 6. **`stream`** finds no other move in the brackets, and yields disk 2, from the first peg to
//!    the third, on line 4. It skips line 5, and says so in the [`Coverage`].
//!
//! `tests.rs` checks each of those results.
//!
//! A text that shows only positions has no list. `positions` then takes the place of stages 5 and
//! 6.
//!
//! # Listening
//!
//! Words and columns choose the reading. The moves go to a [`Listener`], which may refuse the
//! reading afterwards, but has no way to pick another. `hanoi-judge` is such a listener.
//! A reading shows in its verdict, so the tests of the many notations are in that crate.
//!
//! ```
//! use hanoi_reader::{Attempt, Hints, Listener, Note, ReadError, Reader};
//!
//! /// Collects the disk of each move.
//! struct Disks(Vec<Option<u8>>);
//!
//! impl Listener for Disks {
//!     fn step(&mut self, attempt: Attempt, _line: u64, _text: &[u8]) {
//!         self.0.push(attempt.disk);
//!     }
//!
//!     fn note(&mut self, _note: Note) {}
//! }
//!
//! let text = "Sure! moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]";
//! let reader = Reader::new(3, None, None)?;
//! let start = |_opening| Ok::<_, ReadError>(Disks(Vec::new()));
//! let disks = reader.read(text.as_bytes(), Hints::default(), start)?;
//! assert_eq!(disks.0, [Some(1), Some(2), Some(1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod assumption;
mod coverage;
mod error;
mod find;
mod hints;
mod lex;
mod listener;
mod open;
mod positions;
mod stream;
#[cfg(test)]
mod tests;
mod text;

use std::io::{Cursor, Read};

use hanoi_notation::{Labels, Template};

use answer::{Answer, Markers};
pub use assumption::{Assumption, Topic};
use coverage::Tally;
pub use coverage::{Coverage, Skipped};
pub use error::ReadError;
pub use find::Notation;
pub use hints::{Hints, Variation};
use lex::{Given, Lexer};
pub use listener::{Attempt, Doubt, Facts, Listener, Note, Opening, Stated};
use positions::PositionList;
use stream::List;
use text::{HEAD_BYTES, Passage, Text};

/// A long, regular list shows its shape within this many bytes.
const GLANCE_BYTES: usize = 1 << 13;

/// Reads lists of moves, from any number of texts.
#[derive(Clone, Debug)]
pub struct Reader {
    given: Given,
    markers: Markers,
}

/// What studying the head has shown.
struct Study<'a> {
    opening: Opening,
    moves: Moves<'a>,
    /// How many bytes were studied.
    len: usize,
}

/// How a text gives its moves.
enum Moves<'a> {
    Listed(Box<List<'a>>),
    ByPositions(PositionList),
    None,
}

impl Reader {
    /// A reader for a puzzle with so many `pegs`. It works out the labels and the shape of a move,
    /// unless they are given.
    ///
    /// # Errors
    ///
    /// If a line of the template would not say which move it is.
    pub fn new(
        pegs: usize,
        labels: Option<Labels>,
        template: Option<&Template>,
    ) -> Result<Self, hanoi_notation::Error> {
        let given = Given::new(pegs, labels, template)?;
        let markers = Markers::except_in(&given.own_text);
        Ok(Self { given, markers })
    }

    /// Reads `input` to its end. Once the list is found, `start` makes a listener, which is given
    /// each move and then returned. A blank text or `[]` is a list of no moves.
    ///
    /// # Errors
    ///
    /// If the text is refused, or `start` fails.
    pub fn read<L: Listener, E: From<ReadError>>(
        &self,
        input: impl Read,
        hints: Hints<'_>,
        start: impl FnOnce(Opening) -> Result<L, E>,
    ) -> Result<L, E> {
        let mut text = Text::new(input)?;
        let is_move = |line: &str| self.given.fits(line);
        if let Some(reply) = answer::reply_in_json(text.peek(HEAD_BYTES)?, is_move)? {
            text = Text::new(Cursor::new(reply))?;
        }

        let head = text.peek(HEAD_BYTES)?;
        let study = match self.glance(head, hints) {
            Some(study) => study,
            None => self.study(head, hints)?,
        };

        let mut listener = start(study.opening)?;
        let tally = match study.moves {
            Moves::Listed(list) => list.read(&mut text, &mut listener)?,
            Moves::ByPositions(list) => list.read(&mut text, &mut listener)?,
            Moves::None => Tally::default(),
        };
        if let Some(coverage) = tally.finish() {
            listener.note(Note::Covered(coverage));
        }
        stream::check_rest(&mut text, study.len, &self.given, self.markers)?;
        Ok(listener)
    }

    /// Stages 2 to 5: finds the list that `head` means, and makes it ready to be streamed.
    fn study(&self, head: Passage<'_>, hints: Hints<'_>) -> Result<Study<'_>, ReadError> {
        let answer = Answer::find(head, self.markers)?;
        let study = |opening, moves| Study { opening, moves, len: head.text.len() };

        let mut is_blank = true;
        // The first lexer skips comments. If it finds no list, a second one reads them.
        for mut lexer in Lexer::each_for(head.text, &self.given) {
            let mut tokens = lexer.tokens(head.text, answer.span.clone());
            // The same lexer reads the text again when the list is streamed.
            lexer.restart();
            if self.given.labels.is_none() {
                lexer.take_as_names(find::peg_names(&tokens, self.given.pegs), &mut tokens);
            }
            if let Some(choice) = find::choose(head, &tokens, &answer, &self.given, hints.notation)?
            {
                let opened = open::open(head, &tokens, &choice, &lexer, self.markers, hints)?;
                let list = List::new(head, lexer, self.markers, opened.layout, &opened.pieces)?;
                return Ok(study(opened.opening, Moves::Listed(Box::new(list))));
            }
            is_blank &= lex::is_blank(&tokens, answer.is_tagged);
        }

        if let Some(list) = PositionList::find(head, &answer, &self.given, self.markers, hints) {
            return Ok(study(list.opening(head, &self.given, hints)?, Moves::ByPositions(list)));
        }
        if is_blank {
            return Ok(study(open::empty(head, &answer, &self.given, hints)?, Moves::None));
        }
        Err(why_no_moves(head))
    }

    /// A short cut for long lists: studies only the start of `head`, if the fast path shows that
    /// the rest of it only continues the list.
    fn glance(&self, head: Passage<'_>, hints: Hints<'_>) -> Option<Study<'_>> {
        if head.text.len() < 2 * GLANCE_BYTES {
            return None;
        }
        let study = self.study(head.first(GLANCE_BYTES), hints).ok()?;
        matches!(&study.moves, Moves::Listed(list) if list.fills(head.text)).then_some(study)
    }
}

fn why_no_moves(head: Passage<'_>) -> ReadError {
    if head.text.contains(char::REPLACEMENT_CHARACTER) {
        ReadError::NotText
    } else if head.is_last {
        ReadError::NoMoves
    } else {
        ReadError::PastTheHead(head.line_at(head.text.len()))
    }
}
