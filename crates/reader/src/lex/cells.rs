//! The cells of a table's rows.

use std::io::{Cursor, SeekFrom};
use std::ops::Range;

/// What may separate cells, in the order in which they are tried. The first four allow quotes.
pub(super) const DELIMITERS: [char; 6] = ['\t', '|', ';', ',', '，', ' '];

/// Splits the rows of one text.
pub(super) struct Cells<'a> {
    pub(super) text: &'a str,
    /// A CSV reader for each delimiter that has been met with quotes.
    readers: [Option<csv::Reader<Cursor<&'a str>>>; 4],
}

pub(super) struct Split {
    /// Where each cell is, without its quotes.
    pub(super) cells: Vec<Range<usize>>,
    /// Where the row ends. A quoted cell can hold line breaks.
    pub(super) end: usize,
}

impl<'a> Cells<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, readers: Default::default() }
    }

    /// Splits the row that starts on `line`.
    pub(super) fn split(&mut self, line: Range<usize>, delimiter: char) -> Option<Split> {
        let text = self.text;
        let index = DELIMITERS.iter().position(|&known| known == delimiter)?;
        let has_quotes = index < self.readers.len() && text[line.clone()].contains('"');
        let mut record = csv::StringRecord::new();
        if has_quotes {
            let reader = self.readers[index].get_or_insert_with(|| csv_reader(text, delimiter));
            reader.seek_raw(SeekFrom::Start(line.start as u64), csv::Position::new()).ok()?;
            reader.read_record(&mut record).ok()?;
        } else {
            record.extend(text[line.clone()].split(delimiter));
        }
        // A record does not say where its cells were, but each is spelled out in order.
        let mut cells = Vec::new();
        let mut at = line.start;
        for cell in &record {
            let is_quoted = has_quotes && text.get(at..)?.starts_with('"');
            let quote_len = usize::from(is_quoted);
            let doubled_quotes = if is_quoted { cell.matches('"').count() } else { 0 };
            let span = at + quote_len..at + quote_len + cell.len() + doubled_quotes;
            let after = text.get(span.end..)?;
            if is_quoted && !after.starts_with('"') {
                return None;
            }
            at = span.end + quote_len + delimiter.len_utf8();
            if delimiter != ' ' || !span.is_empty() {
                cells.push(span);
            }
        }
        Some(Split { cells, end: at.checked_sub(delimiter.len_utf8())?.max(line.end) })
    }
}

fn csv_reader(text: &str, delimiter: char) -> csv::Reader<Cursor<&str>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
    builder.from_reader(Cursor::new(text))
}
