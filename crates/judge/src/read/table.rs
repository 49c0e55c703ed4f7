//! Tables. A header that names the source and the target gives the fields of every row below it.

use std::io::{Cursor, SeekFrom};
use std::iter::successors;
use std::ops::Range;

use hanoi_notation::Labels;

use super::patterns::fields;
use super::positions::is_drawing;
use super::scan::kinds;
use super::text::line_at;
use super::token::Kind::{
    self, Disk, Filler, Foreign, From, Mark, Name, Number, Peg, Place, Source, Target, To,
};
use super::token::Token;
use super::words::Words;

const DELIMITERS: [char; 6] = ['\t', '|', ';', ',', '，', ' '];

/// One of this many lines under a header must be a row.
pub(super) const LEAD_ROWS: usize = 3;

/// A longer line is no header.
const HEADER_BYTES: usize = 1 << 10;

/// Which column is which.
#[derive(Debug)]
pub(super) struct Table {
    delimiter: char,
    columns: usize,
    disk: Option<usize>,
    pegs: [usize; 2],
    /// What the first row has for pegs. A line that has something else there is no row.
    kinds: Vec<Kind>,
}

impl Table {
    /// The table that `line` heads, if a row follows, or if the line `is_first` and nothing does.
    pub(super) fn new(
        words: &Words<'_>,
        cells: &mut Cells<'_>,
        line: Range<usize>,
        is_first: bool,
    ) -> Option<Self> {
        let text = cells.text;
        let heads = kinds(text[line.clone()].get(..HEADER_BYTES.min(line.len()))?);
        let has = |kind: Kind| heads.contains(&kind);
        if line.len() > HEADER_BYTES || !(has(From) || has(Source)) || !(has(To) || has(Target)) {
            return None;
        }
        // Any sentence has spaces, so there nearly every word must be one that heads a column.
        let foreign = heads.iter().filter(|&&word| word == Foreign).count();
        let is_sentence = foreign > 1 || has(Name) || has(Number) || has(Place);
        let mut delimiters = DELIMITERS.into_iter().filter(|&it| it != ' ' || !is_sentence);
        let mut table = delimiters.find_map(|it| Self::split(cells, line.clone(), it))?;
        let next =
            |line: &Range<usize>| (line.end < text.len()).then(|| line_at(text, line.end + 1));
        let below = successors(next(&line), next).filter(|row| !is_drawing(&text[row.clone()]));
        if below.clone().next().is_none() {
            return (is_first && has(From)).then_some(table);
        }
        let pegs = |row: Range<usize>| Some((table.row(words, cells, row.clone())?.1, row));
        let (first_kinds, row) = below.take(LEAD_ROWS).find_map(pegs)?;
        table.kinds = first_kinds.into();
        // Above `source, spare`, the line `source, target` is a move.
        let names_an_end = kinds(&text[row]).iter().any(|word| [Source, Target].contains(word));
        (has(From) || !names_an_end).then_some(table)
    }

    /// The table that `line` would head with this `delimiter`.
    fn split(cells: &mut Cells<'_>, line: Range<usize>, delimiter: char) -> Option<Self> {
        let (spans, _) = cells.of(line, delimiter)?;
        let mut heads: Vec<Vec<Kind>> =
            spans.into_iter().map(|it| kinds(&cells.text[it])).collect();
        let tells = |head: &Vec<Kind>| head.iter().any(|word| ![Peg, Filler, Mark].contains(word));
        heads.retain(|head| delimiter != ' ' || tells(head));
        let only = |kind: Kind| {
            let is_it = |head: &Vec<Kind>| {
                head.contains(&kind) && !head.contains(&Number) && !head.contains(&Name)
            };
            heads.iter().position(is_it).filter(|&at| heads.iter().rposition(is_it) == Some(at))
        };
        let pegs = [only(From).or(only(Source))?, only(To).or(only(Target))?];
        let disk = only(Disk).filter(|disk| !pegs.contains(disk));
        let table = Self { delimiter, columns: heads.len(), disk, pegs, kinds: Vec::new() };
        (pegs[0] != pegs[1]).then_some(table)
    }

    /// The move in the row that starts on `line`, and what it has for pegs.
    pub(super) fn row(
        &self,
        words: &Words<'_>,
        cells: &mut Cells<'_>,
        line: Range<usize>,
    ) -> Option<(Vec<Token>, [Kind; 2])> {
        let (text, (cells, end)) = (cells.text, cells.of(line.clone(), self.delimiter)?);
        // A cell too many is harmless only among columns that are not read.
        let reads_last = self.pegs.iter().chain(&self.disk).any(|at| at + 1 == self.columns);
        let mut extra = cells.iter().skip(self.columns);
        if reads_last && extra.any(|cell| !text[cell.clone()].trim().is_empty()) {
            return None;
        }
        let value = |cell: &Range<usize>| {
            let mut tokens = words.of(text, cell.clone());
            tokens.retain(|token| token.kind != Disk);
            tokens.pop().filter(|only| tokens.is_empty() && only.is(&[Number, Name, Foreign]))
        };
        let peg = |column: usize| {
            let (cell, labels) = (cells.get(column)?, words.brief.options.labels.as_ref());
            if let Some(index) = labels.and_then(|labels| label(labels, &text[cell.clone()])) {
                let kind = value(cell).map_or(Foreign, |value| value.kind);
                return Some((Token::with_id(Name, index, cell.clone()), kind));
            }
            let value = value(cell)?;
            let is_word = value.kind == Name && self.kinds.contains(&Foreign);
            let fits = self.kinds.is_empty() || self.kinds.contains(&value.kind) || is_word;
            fits.then(|| (Token::new(Name, text, value.span()), value.kind))
        };
        // A row with no disk has another shape, so among rows with one it is refused.
        let disk = self.disk.and_then(|at| value(cells.get(at)?)).filter(|it| it.kind == Number);
        let (source, target) = (peg(self.pegs[0])?, peg(self.pegs[1])?);
        Some((fields(line.start..end, disk, [source.0, target.0]), [source.1, target.1]))
    }
}

/// Splits the rows of one text.
pub(super) struct Cells<'a> {
    text: &'a str,
    /// A CSV reader for each delimiter that has been met with quotes.
    readers: [Option<csv::Reader<Cursor<&'a str>>>; 4],
}

impl<'a> Cells<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, readers: Default::default() }
    }

    /// Where the cells of the row that starts on `line` are, without their quotes, and its end.
    fn of(&mut self, line: Range<usize>, delimiter: char) -> Option<(Vec<Range<usize>>, usize)> {
        let (text, mut record) = (self.text, csv::StringRecord::new());
        let index = DELIMITERS.iter().position(|&it| it == delimiter)?;
        let reader = self.readers.get_mut(index).filter(|_| text[line.clone()].contains('"'));
        let has_quotes = reader.is_some();
        if let Some(reader) = reader {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
            let reader = reader.get_or_insert_with(|| builder.from_reader(Cursor::new(text)));
            reader.seek_raw(SeekFrom::Start(line.start as u64), csv::Position::new()).ok()?;
            reader.read_record(&mut record).ok()?;
        } else {
            record.extend(text[line.clone()].split(delimiter));
        }
        // A record does not say where its cells were, but each is spelled out in order.
        let (mut cells, mut at) = (Vec::new(), line.start);
        for cell in &record {
            let quote = usize::from(has_quotes && text.get(at..)?.starts_with('"'));
            let span = at + quote..at + quote + cell.len() + quote * cell.matches('"').count();
            text.get(span.end..).filter(|rest| quote == 0 || rest.starts_with('"'))?;
            at = span.end + quote + delimiter.len_utf8();
            cells.extend((delimiter != ' ' || !span.is_empty()).then_some(span));
        }
        Some((cells, at.checked_sub(delimiter.len_utf8())?.max(line.end)))
    }
}

/// The index of the label in `cell`. Apostrophes may guard its start, and what follows a semicolon.
fn label(labels: &Labels, cell: &str) -> Option<u32> {
    let cell = cell.replace("\"\"", "\"");
    let unguarded = cell.strip_prefix('\'').unwrap_or(&cell);
    let parts = cell.split(';').map(|part| part.strip_prefix('\'').unwrap_or(part));
    let spellings = [&parts.collect::<Vec<_>>().join(";"), unguarded, &cell];
    u32::try_from(spellings.iter().find_map(|name| labels.peg(name).ok())?.index()).ok()
}
