//! Tables in each format.

use hanoi_notation::{csv_cell, printable};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::{html, markdown};
use crate::names::is_baseline;

/// Each row has a cell for each column, and its first cell names it.
pub(crate) struct Table {
    pub(crate) columns: Vec<Column>,
    pub(crate) rows: Vec<Vec<Cell>>,
}

pub(crate) struct Column {
    heading: String,
    /// Figures are aligned on the right, and words on the left.
    has_figures: bool,
}

pub(crate) struct Cell {
    text: String,
    /// A marked cell is bold, or in a terminal has a star.
    is_marked: bool,
}

impl Column {
    pub(crate) fn words(heading: &str) -> Self {
        Self { heading: heading.to_owned(), has_figures: false }
    }

    pub(crate) fn figures(heading: &str) -> Self {
        Self { heading: heading.to_owned(), has_figures: true }
    }
}

impl Cell {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_marked: false }
    }

    pub(crate) fn marked_if(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }
}

impl Table {
    /// Removes each column in which no row has any text.
    pub(crate) fn without_empty_columns(mut self) -> Self {
        for place in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| row[place].text.is_empty()) {
                self.columns.remove(place);
                for row in &mut self.rows {
                    row.remove(place);
                }
            }
        }
        self
    }

    pub(super) fn terminal(&self) -> String {
        let columns = (0..self.columns.len()).map(|place| self.padded_column(place)).collect_vec();
        let line = |number: usize| columns.iter().map(|texts| &texts[number]).join("  ");
        (0..=self.rows.len()).map(|number| line(number).trim_end().to_owned() + "\n").collect()
    }

    /// The heading and the cells of one column, all of one width.
    fn padded_column(&self, place: usize) -> Vec<String> {
        let column = &self.columns[place];
        let cells = self.rows.iter().map(|row| &row[place]);
        // A space in place of the star keeps the digits in line.
        let no_star = if cells.clone().any(|cell| cell.is_marked) { " " } else { "" };
        let mut texts = vec![printable(&column.heading) + no_star];
        texts.extend(
            cells.map(|cell| printable(&cell.text) + if cell.is_marked { "*" } else { no_star }),
        );
        let width = texts.iter().map(|text| text.width()).max().unwrap_or(0);
        let pad = |text: String| {
            let gap = " ".repeat(width - text.width());
            if column.has_figures { gap + &text } else { text + &gap }
        };
        texts.into_iter().map(pad).collect()
    }

    pub(super) fn markdown(&self) -> String {
        let headings = self.columns.iter().map(|column| markdown(&column.heading)).join(" | ");
        let rule = |column: &Column| if column.has_figures { "--:" } else { "---" };
        let rules = self.columns.iter().map(rule).join("|");
        let cell = |cell: &Cell| {
            let stars = if cell.is_marked { "**" } else { "" };
            format!("{stars}{}{stars}", markdown(&cell.text))
        };
        let mut rows =
            self.rows.iter().map(|row| format!("| {} |\n", row.iter().map(cell).join(" | ")));
        format!("| {headings} |\n|{rules}|\n{}", rows.join(""))
    }

    pub(super) fn html(&self) -> String {
        let mut headings = self.columns.iter().map(|column| {
            let classes = classes(&[
                ("figure", column.has_figures),
                ("baseline", is_baseline(&column.heading)),
            ]);
            format!("<th{classes}>{}</th>", html(&column.heading))
        });
        let rows = self.rows.iter().map(|row| self.html_row(row)).join("");
        // On a phone, the style sheet puts a last column of words under the others.
        let last = self.columns.len() - 1;
        let layout = if last > 0 && !self.columns[last].has_figures {
            format!(" class=\"with-notes\" style=\"--columns: {last}\"")
        } else {
            String::new()
        };
        format!(
            "<div class=\"scroll\" tabindex=\"0\"><table{layout}>\n<tr>{}</tr>\n{rows}</table></div>\n",
            headings.join("")
        )
    }

    fn html_row(&self, row: &[Cell]) -> String {
        let mut cells = row.iter().zip(&self.columns).map(|(cell, column)| {
            let classes = classes(&[
                ("figure", column.has_figures),
                ("baseline", is_baseline(&row[0].text) || is_baseline(&column.heading)),
                ("marked", cell.is_marked),
            ]);
            format!("<td{classes}>{}</td>", html(&cell.text))
        });
        format!("<tr>{}</tr>\n", cells.join(""))
    }
}

/// A `class` attribute with each name whose condition holds, or nothing.
fn classes(conditions: &[(&str, bool)]) -> String {
    let names = conditions.iter().filter_map(|&(name, holds)| holds.then_some(name)).join(" ");
    if names.is_empty() { names } else { format!(" class=\"{names}\"") }
}

/// `lines` as CSV. The first of them is the header.
pub(crate) fn csv(lines: &[Vec<String>]) -> String {
    let cell = |text: &String| csv_cell(&printable(text));
    lines.iter().map(|line| line.iter().map(cell).join(",") + "\n").collect()
}
