//! Tables. A header that names the source and the target gives the fields of every row below it.

use std::iter::successors;
use std::ops::Range;

use hanoi_notation::Labels;

use super::boards::is_drawing;
use super::cells::{Cells, DELIMITERS, Split};
use super::given::KnownMove;
use super::scan::kinds;
use super::token::Kind::{
    self, Arrow, Disk, Filler, Foreign, From, Junk, Mark, Move, Moves, Name, Number, Peg, Place,
    Source, Step, Target, To, Total,
};
use super::token::{Token, Tokens};
use super::vocabulary;
use super::words::Words;
use crate::text::rest_of_line;

/// One of this many lines under a header must be a row.
pub(crate) const LEAD_ROWS: usize = 3;

/// A longer line is no header.
const HEADER_BYTES: usize = 1 << 10;

/// Which column is which.
#[derive(Debug)]
pub(super) struct Table {
    delimiter: char,
    columns: usize,
    step: Option<usize>,
    disk: Option<usize>,
    source: usize,
    target: usize,
    /// What the first row has for pegs. A line that has something else there is no move.
    peg_kinds: Vec<Kind>,
}

/// A row that is a move.
pub(super) struct Row {
    pub(super) fields: Vec<Token>,
    peg_kinds: [Kind; 2],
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
        if line.len() > HEADER_BYTES {
            return None;
        }
        let header = kinds(&text[line.clone()]);
        let has = |kind: Kind| header.contains(&kind);
        let names_both_pegs = (has(From) || has(Source)) && (has(To) || has(Target));
        if !names_both_pegs {
            return None;
        }
        // Any sentence has spaces, so there nearly every word must be one that heads a column.
        let unknown_words = header.iter().filter(|&&word| word == Foreign).count();
        let is_sentence = unknown_words > 1 || has(Name) || has(Number) || has(Place);
        let mut delimiters = DELIMITERS.into_iter().filter(|&c| c != ' ' || !is_sentence);
        let mut table = delimiters.find_map(|c| Self::with_delimiter(cells, line.clone(), c))?;

        let next_line =
            |line: &Range<usize>| (line.end < text.len()).then(|| rest_of_line(text, line.end + 1));
        let below = successors(next_line(&line), next_line);
        let mut below = below.filter(|line| !is_drawing(&text[line.clone()])).peekable();
        if below.peek().is_none() {
            return (is_first && has(From)).then_some(table);
        }
        let as_row = |line: Range<usize>| Some((table.row(words, cells, line.clone())?, line));
        let mut rows = below.take(LEAD_ROWS).filter_map(as_row);
        let mut first = rows.next()?;
        // Words above a row of numbers are a spoilt row, and no names.
        if first.0.peg_kinds.contains(&Foreign) {
            first = rows.find(|(row, _)| row.peg_kinds == [Number; 2]).unwrap_or(first);
        }
        let (first_row, its_line) = first;
        table.peg_kinds = first_row.peg_kinds.into();
        // The line is a move if it is `source, target` above `source, spare`, or `source -> target`
        // above anything but another arrow.
        let row = kinds(&text[its_line]);
        let names_an_end = row.contains(&Source) || row.contains(&Target);
        let is_move = names_an_end || has(Arrow) && !row.contains(&Arrow);
        // A sentence heads no other sentences, whatever words it has.
        let is_above_sentence = table.delimiter == ' ' && row.contains(&From);
        ((has(From) || !is_move) && !is_above_sentence).then_some(table)
    }

    /// The table that `line` would head with this `delimiter`.
    fn with_delimiter(cells: &mut Cells<'_>, line: Range<usize>, delimiter: char) -> Option<Self> {
        let spans = cells.split(line, delimiter)?.cells;
        let mut titles: Vec<_> = spans.into_iter().map(|span| kinds(&cells.text[span])).collect();
        let is_empty = |title: &[Kind]| title.iter().all(|word| [Peg, Filler, Mark].contains(word));
        if delimiter == ' ' {
            // The second word of `From peg` heads no column.
            titles.retain(|title| !is_empty(title));
        }
        let only_column = |kind: Kind| {
            let has_word = |title: &Vec<Kind>| {
                title.contains(&kind) && !title.contains(&Number) && !title.contains(&Name)
            };
            let first = titles.iter().position(has_word)?;
            (titles.iter().rposition(has_word) == Some(first)).then_some(first)
        };
        let source = only_column(From).or(only_column(Source))?;
        let target = only_column(To).or(only_column(Target)).filter(|&column| column != source)?;
        let disk = only_column(Disk).filter(|disk| ![source, target].contains(disk));
        let numbered = || titles.iter().position(|title| !title.is_empty() && is_empty(title));
        let step = only_column(Step).or(only_column(Move)).or_else(numbered);
        let step = step.filter(|&step| ![Some(source), Some(target), disk].contains(&Some(step)));
        let columns = titles.len();
        Some(Self { delimiter, columns, step, disk, source, target, peg_kinds: Vec::new() })
    }

    /// The columns that say which move a row is.
    fn read_columns(&self) -> impl Iterator<Item = usize> {
        [self.source, self.target].into_iter().chain(self.disk)
    }

    /// The move in the row that starts on `line`.
    pub(super) fn row(
        &self,
        words: &Words<'_>,
        cells: &mut Cells<'_>,
        line: Range<usize>,
    ) -> Option<Row> {
        let text = cells.text;
        let split = cells.split(line.clone(), self.delimiter)?;
        // A cell too many is harmless only among columns that are not read.
        let reads_last = self.read_columns().any(|column| column + 1 == self.columns);
        let mut extra_cells = split.cells.iter().skip(self.columns);
        if reads_last && extra_cells.any(|cell| !text[cell.clone()].trim().is_empty()) {
            return None;
        }
        // A row of sums has numbers in the columns of the pegs.
        let is_sum = |cell: &Range<usize>| {
            vocabulary::kind(text[cell.clone()].trim_matches(|c: char| !c.is_alphabetic()))
                == Some(Total)
        };
        if !self.read_columns().any(|column| column == 0) && split.cells.first().is_some_and(is_sum)
        {
            return None;
        }
        let number = |column: Option<usize>| {
            value(words, text, split.cells.get(column?)?).filter(|value| value.kind == Number)
        };
        let (source, source_kind) = self.peg(words, text, split.cells.get(self.source)?)?;
        let (target, target_kind) = self.peg(words, text, split.cells.get(self.target)?)?;
        // A row with no disk has another shape, so among rows with one it is refused.
        let known = KnownMove { step: number(self.step), disk: number(self.disk), source, target };
        let fields = known.tokens(line.start..split.end);
        Some(Row { fields, peg_kinds: [source_kind, target_kind] })
    }

    /// The name of the peg in `cell`, and the kind that it would have in ordinary text.
    fn peg(&self, words: &Words<'_>, text: &str, cell: &Range<usize>) -> Option<(Token, Kind)> {
        let value = value(words, text, cell);
        if let Some(labels) = &words.given.labels
            && let Some(index) = label_index(labels, &text[cell.clone()])
        {
            let kind = value.map_or(Foreign, |value| value.kind);
            return Some((Token::with_id(Name, index, cell.clone()), kind));
        }
        let value = value?;
        let is_word = value.kind == Name && self.peg_kinds.contains(&Foreign);
        let fits = self.peg_kinds.is_empty() || self.peg_kinds.contains(&value.kind) || is_word;
        fits.then(|| (Token::new(Name, text, value.span()), value.kind))
    }

    /// Whether `line` is a row of this table with something in the place of a move.
    ///
    /// A row for the start or for a total has nothing there, and a sentence is no row.
    pub(super) fn claims(&self, words: &Words<'_>, text: &str, line: Range<usize>) -> bool {
        let mut splitter = Cells::new(text);
        let is_header = Self::with_delimiter(&mut splitter, line.clone(), self.delimiter).is_some();
        if is_header || words.of(text, line.clone()).has(&[Total, Moves]) {
            return false;
        }
        let Some(Split { cells, .. }) = splitter.split(line.clone(), self.delimiter) else {
            return true;
        };
        let is_filled =
            |cell: &Range<usize>| text[cell.clone()].contains(|c: char| !" -–—*_".contains(c));
        let is_value = |cell: &Range<usize>| matches!(words.of(text, cell.clone())[..], [only] if only.is(&[Number, Name, Junk]));
        let read_cells = || self.read_columns().filter_map(|column| cells.get(column));
        let is_sentence = match self.delimiter {
            ' ' => !cells.first().is_some_and(is_value) || !read_cells().any(is_value),
            ',' => text[line].contains(", ") && !read_cells().any(is_value),
            _ => false,
        };
        let filled = cells.iter().filter(|cell| is_filled(cell)).count();
        filled > 1 && read_cells().any(is_filled) && !is_sentence
    }
}

/// The one word or number in `cell`. `Disk 3` counts as `3`.
fn value(words: &Words<'_>, text: &str, cell: &Range<usize>) -> Option<Token> {
    let mut tokens = words.of(text, cell.clone());
    tokens.retain(|token| token.kind != Disk);
    match tokens[..] {
        [only] if only.is(&[Number, Name, Foreign]) => Some(only),
        _ => None,
    }
}

/// The index of the label in `cell`. Apostrophes may guard its start, and what follows a semicolon.
fn label_index(labels: &Labels, cell: &str) -> Option<u32> {
    let cell = cell.replace("\"\"", "\"");
    let unguarded = cell.strip_prefix('\'').unwrap_or(&cell);
    let parts = cell.split(';').map(|part| part.strip_prefix('\'').unwrap_or(part));
    let spellings = [&parts.collect::<Vec<_>>().join(";"), unguarded, &cell];
    u32::try_from(spellings.iter().find_map(|name| labels.peg(name).ok())?.index()).ok()
}
