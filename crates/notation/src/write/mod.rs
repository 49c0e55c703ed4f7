//! Moves to text.
//!
//! Every format is a header, a [`Line`] for each move, and a footer. A solution has few different
//! moves, so their lines are written out once, into a [`table`], and copied from there. Lines that
//! do not fit a table, and those with a position beneath, are put together from their parts.

mod counter;
mod line;
mod position;
mod style;
mod table;

use std::io::{self, BufWriter, Write};
use std::mem::take;
use std::ops::Range;

use hanoi_core::{Board, Move, Peg};
use multiversion::multiversion;

use crate::picture::Picture;
use line::Line;
use position::push_position;
pub use style::{Format, Style};
use table::Encoder;

/// Writes a run of moves in one [`Style`], with no allocation for each move.
#[derive(Debug)]
pub struct Writer<W: Write> {
    out: BufWriter<W>,
    format: Format,
    encoder: Option<Box<dyn Encoder>>,
    line: Line,
    last_peg: Peg,
    /// The step of the last move that was put together from its parts.
    step: u128,
    /// The position after the last move written. Only the formats that show it keep it current.
    board: Board,
    picture: Picture,
    text: String,
    /// How many moves of the range are still to come.
    owed: u128,
    /// In JSON each move brings its own comma, and the first must drop it.
    bytes_to_drop: usize,
}

impl<W: Write> Writer<W> {
    /// Starts to write the moves whose indices are `range`. `position` is the one before the first.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn new(out: W, style: &Style, position: Board, range: Range<u128>) -> io::Result<Self> {
        let line = style.line();
        let encoder = if style.format.shows_positions() {
            None
        } else {
            table::encoder(&line, position.disks(), range.start)
        };
        let mut writer = Self {
            out: BufWriter::with_capacity(table::BATCH_BYTES / 4, out),
            format: style.format,
            encoder,
            line,
            last_peg: Peg::all().take(style.labels.pegs()).last().unwrap_or(Peg::FIRST),
            step: range.start,
            picture: Picture::new(position.disks(), &style.labels),
            board: position,
            text: String::new(),
            owed: range.end.saturating_sub(range.start),
            bytes_to_drop: usize::from(style.format.is_json()),
        };
        match style.format {
            Format::Text | Format::Pairs => {}
            Format::Judge => writeln!(writer.out, "{}", writer.owed)?,
            Format::Json | Format::Triples => write!(writer.out, "[")?,
            Format::Csv => writeln!(writer.out, "step,disk,from,to")?,
            Format::Stacks | Format::Boards => writer.write_position()?,
        }
        Ok(writer)
    }

    /// Writes the next moves.
    ///
    /// # Errors
    ///
    /// If `out` fails, or a move has no place here: it is past the range, its disk is not in the
    /// position, a peg has no label, or it is illegal in a format that shows positions.
    pub fn write(&mut self, moves: &[Move]) -> io::Result<()> {
        if !all_fit(moves, self.board.disks(), self.last_peg) {
            return Err(invalid("a move names a disk or a peg that the puzzle lacks"));
        }
        self.owed = self
            .owed
            .checked_sub(moves.len() as u128)
            .ok_or_else(|| invalid("there are more moves than the range has"))?;
        let Some(encoder) = &mut self.encoder else {
            return moves.iter().try_for_each(|&next| self.write_by_parts(next));
        };
        for batch in moves.chunks(encoder.batch_moves()) {
            let text = encoder.encode(batch);
            self.out.write_all(&text[take(&mut self.bytes_to_drop)..])?;
        }
        Ok(())
    }

    /// Writes the footer, flushes, and hands `out` back. Without this the output is incomplete.
    ///
    /// # Errors
    ///
    /// If `out` fails, or fewer moves were written than the range has.
    pub fn finish(mut self) -> io::Result<W> {
        if self.owed > 0 {
            return Err(invalid("there are fewer moves than the range has"));
        }
        if self.format.is_json() {
            writeln!(self.out, "]")?;
        }
        self.out.flush()?;
        Ok(self.out.into_inner()?)
    }

    fn write_by_parts(&mut self, next: Move) -> io::Result<()> {
        self.text.clear();
        self.step += 1;
        self.line.push(next, self.step, &mut self.text);
        self.out.write_all(&self.text.as_bytes()[take(&mut self.bytes_to_drop)..])?;
        if self.format.shows_positions() {
            self.board.apply(next).map_err(invalid)?;
            self.write_position()?;
        }
        Ok(())
    }

    fn write_position(&mut self) -> io::Result<()> {
        self.text.clear();
        if self.format == Format::Boards {
            self.picture.push(&self.board, &mut self.text);
        } else {
            push_position(&self.board, &mut self.text);
            self.text.push('\n');
        }
        self.out.write_all(self.text.as_bytes())
    }
}

fn invalid(why: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, why)
}

/// Whether every move has a disk and pegs in range. With no early exit, the loop is vectorised.
#[multiversion(targets("x86_64+avx2"))]
fn all_fit(moves: &[Move], disks: u8, last_peg: Peg) -> bool {
    let mut smallest = u16::MAX;
    let mut largest = 0;
    let mut rightmost = Peg::FIRST;
    for next in moves {
        smallest = smallest.min(next.disk().into());
        largest = largest.max(u16::from(next.disk()));
        rightmost = rightmost.max(next.source().max(next.target()));
    }
    smallest > 0 && largest <= u16::from(disks) && rightmost <= last_peg
}
