//! The cells of a table's rows.

use std::io::{Cursor, SeekFrom};
use std::ops::Range;

/// What may separate cells, in the order in which they are tried. The first four allow quotes.
pub(super) const DELIMITERS: [char; 6] = ['\t', '|', ';', ',', '，', ' '];

/// A longer line is not searched for piles.
const ROW_BYTES: usize = 1 << 10;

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

    /// Where the piles start in `line`, if its last cells are one for each of the `pegs`, and hold
    /// every disk once: `3,2 | - | 1`, or `32 | 0 | 1`.
    pub(super) fn piles(&mut self, line: Range<usize>, pegs: usize) -> Option<usize> {
        let text = self.text;
        let spelled = Some(&text[line.clone()]).filter(|row| row.len() <= ROW_BYTES)?;
        let delimiter = DELIMITERS[..4].iter().find(|&&delimiter| spelled.contains(delimiter))?;
        let row =
            line.start..line.start + spelled.trim_end_matches(' ').trim_end_matches('|').len();
        let start = self.split(row, *delimiter)?.cells.iter().nth_back(pegs - 1)?.start;
        let piles = text.get(start..line.end)?;
        let numbers =
            piles.split(|c: char| !c.is_ascii_digit()).filter_map(|disk| disk.parse().ok());
        let digits = piles.chars().filter_map(|disk| disk.to_digit(10));
        (has_every_disk_once(numbers) || has_every_disk_once(digits)).then_some(start)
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

/// A 0 is an empty place.
fn has_every_disk_once(numbers: impl Iterator<Item = u32>) -> bool {
    let mut disks: Vec<u32> = numbers.filter(|&disk| disk > 0).collect();
    disks.sort_unstable();
    !disks.is_empty() && (1..).zip(disks).all(|(due, disk)| due == disk)
}

fn csv_reader(text: &str, delimiter: char) -> csv::Reader<Cursor<&str>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
    builder.from_reader(Cursor::new(text))
}
