//! The grid that the strategies' pictures share: a column for each move, and a row for each disk.

use std::ops::Range;

use crate::count;
use crate::svg::{GREY, Point, Svg};

const WIDTH: usize = 850;
/// The room on the left for the rows' names, and on the right for notes.
const MARGIN: usize = 105;

/// Rows are numbered upwards from 1. Row 0, beneath them, is for the steps or the output.
pub(crate) struct Chart {
    pub(crate) svg: Svg,
    rows: u8,
    row_height: usize,
    column_width: usize,
}

impl Chart {
    pub(crate) fn new(disks: u8, row_height: usize, room_below: usize) -> Self {
        let svg = Svg::new(WIDTH, 40 + usize::from(disks) * row_height + 30 + room_below);
        let column_width = (WIDTH - 2 * MARGIN) / ((1 << disks) - 1) / 2 * 2;
        Self { svg, rows: disks, row_height, column_width }
    }

    pub(crate) fn centre(&self, columns: &Range<usize>, row: u8) -> Point {
        (MARGIN + (columns.start + columns.end) * self.column_width / 2, self.y(row))
    }

    fn y(&self, row: u8) -> usize {
        36 + usize::from(self.rows - row) * self.row_height + if row == 0 { 6 } else { 0 }
    }

    pub(crate) fn bar(&mut self, columns: &Range<usize>, row: u8, fill: &str, text: &str) {
        let centre = self.centre(columns, row);
        self.svg.block(centre, columns.len() * self.column_width - 2, 28, fill);
        if !text.is_empty() {
            self.svg.text(centre, text);
        }
    }

    /// Numbers the columns in row 0.
    pub(crate) fn number_columns(&mut self, first: usize) {
        for column in 0..(1 << self.rows) - 1 {
            self.svg.text(self.centre(&(column..column + 1), 0), first + column);
        }
    }

    /// Writes a name to the left of each row. Row 0 is called `bottom`.
    pub(crate) fn name_rows(&mut self, name: impl Fn(u8) -> String, bottom: &str) {
        for row in 1..=self.rows {
            self.svg.text((MARGIN / 2, self.y(row)), name(row));
        }
        self.svg.text((MARGIN / 2, self.y(0)), bottom);
    }

    pub(crate) fn note(&mut self, row: u8, text: &str) {
        self.svg.text((WIDTH - MARGIN / 2, self.y(row)), text);
    }

    /// Underlines some columns of row 0, and points from them to others.
    pub(crate) fn arrow(&mut self, from: &Range<usize>, to: &Range<usize>) {
        let [left, right] = [from.start, from.end].map(|edge| MARGIN + edge * self.column_width);
        let (start, _) = self.centre(from, 0);
        let (end, _) = self.centre(to, 0);
        let y = self.y(0) + 20;
        self.svg.line(&[(left, y), (right, y)], GREY, 2);
        self.svg.line(&[(start, y), (start, y + 24), (end, y + 24), (end, y)], GREY, 2);
        self.svg.line(&[(end - 5, y + 8), (end, y), (end + 5, y + 8)], GREY, 2);
    }

    /// Notes how many things each row has, and their total. `things` gives the row of each thing.
    pub(crate) fn tally(&mut self, things: impl Iterator<Item = u8> + Clone, noun: &str) {
        let (x, y) = (WIDTH - MARGIN / 2, self.y(0));
        for row in 1..=self.rows {
            let in_row = things.clone().filter(|&other| other == row).count();
            self.note(row, &count(in_row, noun));
        }
        self.svg.line(&[(x - 40, y - 18), (x + 40, y - 18)], GREY, 2);
        self.note(0, &count(things.count(), noun));
    }
}
