//! Tables in each format.

use hanoi_notation::printable;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::escape::{html, markdown};
use crate::names::{self, Role};

/// The style sheet shows this only above a table that is wider than the screen.
const SCROLL_HINT: &str = "<p class=\"hint\"><span>Scroll sideways for more columns →</span></p>";

/// Each row has a cell for each column. A column in which no row has any text is left out.
pub(crate) struct Table {
    columns: Vec<Column>,
    rows: Vec<Vec<Cell>>,
    /// Whether the first cell of each row names a contender.
    has_a_row_each: bool,
}

pub(crate) struct Column {
    heading: String,
    /// Figures are aligned on the right, and words on the left.
    has_figures: bool,
    /// That of the contender whose column this is, if it is one's.
    role: Option<Role>,
}

pub(crate) struct Cell {
    text: String,
    /// A marked cell is bold, or in a terminal has a star.
    is_marked: bool,
}

impl Column {
    pub(crate) fn words(heading: &str) -> Self {
        Self { heading: heading.to_owned(), has_figures: false, role: None }
    }

    pub(crate) fn figures(heading: &str) -> Self {
        Self { has_figures: true, ..Self::words(heading) }
    }

    pub(crate) fn of_contender(name: &str) -> Self {
        Self { role: Some(names::role(name)), ..Self::figures(name) }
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
    pub(crate) fn new(mut columns: Vec<Column>, mut rows: Vec<Vec<Cell>>) -> Self {
        for place in (1..columns.len()).rev() {
            if rows.iter().all(|row| row[place].text.is_empty()) {
                columns.remove(place);
                for row in &mut rows {
                    row.remove(place);
                }
            }
        }
        Self { columns, rows, has_a_row_each: false }
    }

    /// A table in which the first cell of each row names a contender.
    pub(crate) fn with_a_row_each(columns: Vec<Column>, rows: Vec<Vec<Cell>>) -> Self {
        Self { has_a_row_each: true, ..Self::new(columns, rows) }
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.rows.iter().flatten().any(|cell| cell.is_marked)
    }

    pub(crate) fn shows(&self, sign: char) -> bool {
        self.rows.iter().flatten().any(|cell| cell.text.contains(sign))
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
            format!("<th{}>{}</th>", classes(column, column.role, false), html(&column.heading))
        });
        let headings = headings.join("");
        let rows = self.rows.iter().map(|row| self.html_row(row)).join("");
        format!(
            "<div class=\"scroll\" tabindex=\"0\"><div>{SCROLL_HINT}\n\
             <table>\n<tr>{headings}</tr>\n{rows}</table></div></div>\n"
        )
    }

    fn html_row(&self, row: &[Cell]) -> String {
        let role = self.has_a_row_each.then(|| names::role(&row[0].text));
        let mut cells = row.iter().zip(&self.columns).map(|(cell, column)| {
            let classes = classes(column, role.or(column.role), cell.is_marked);
            format!("<td{classes}>{}</td>", html(&cell.text))
        });
        format!("<tr>{}</tr>\n", cells.join(""))
    }
}

/// The `class` attribute of a cell in `column` that is about a contender with this `role`.
fn classes(column: &Column, role: Option<Role>, is_marked: bool) -> String {
    let conditions = [
        ("figure", column.has_figures),
        ("own", role == Some(Role::Own)),
        ("baseline", role == Some(Role::Baseline)),
        ("marked", is_marked),
    ];
    let names = conditions.iter().filter_map(|&(name, holds)| holds.then_some(name)).join(" ");
    if names.is_empty() { names } else { format!(" class=\"{names}\"") }
}
