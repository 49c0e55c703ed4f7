//! Tables in each format. A contender's name is the user's text, and is escaped here.

use hanoi_notation::printable;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::Format;

/// A piece of a page for people.
pub(crate) enum Block {
    Paragraph(String),
    /// Headings, then rows. The first and the last column are words, and the others figures.
    Table(Vec<Vec<String>>),
    /// An SVG picture, for the formats that can show one.
    Chart(String),
}

/// `blocks` as HTML or Markdown, or else for a terminal.
pub(crate) fn page(blocks: &[Block], format: Format) -> String {
    let mut parts = blocks.iter().filter_map(|block| match (block, format) {
        (Block::Paragraph(text), Format::Html) => Some(format!("<p>{}</p>\n", html(text))),
        (Block::Paragraph(text), Format::Markdown) => Some(markdown(text) + "\n"),
        (Block::Paragraph(text), _) => Some(printable(text) + "\n"),
        (Block::Table(rows), Format::Html) => Some(html_table(rows)),
        (Block::Table(rows), Format::Markdown) => Some(markdown_table(rows)),
        (Block::Table(rows), _) => Some(aligned_table(rows)),
        (Block::Chart(svg), _) => (format == Format::Html).then(|| svg.clone()),
    });
    match parts.join("\n") {
        body if format == Format::Html => include_str!("page.html").replace("<!--body-->", &body),
        text => text,
    }
}

fn aligned_table(rows: &[Vec<String>]) -> String {
    let rows = rows.iter().map(|row| row.iter().map(|cell| printable(cell)).collect_vec());
    let rows = rows.collect_vec();
    let align = |row: &[String], column: usize| -> String {
        let (cell, widest) = (&row[column], rows.iter().map(|row| row[column].width()).max());
        let gap = " ".repeat(widest.unwrap_or(0) - cell.width());
        if column == 0 || column == row.len() - 1 { cell.clone() + &gap } else { gap + cell }
    };
    let line = |row: &Vec<String>| (0..row.len()).map(|column| align(row, column)).join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

fn markdown_table(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| format!("| {} |", row.iter().map(|c| markdown(c)).join(" | "));
    let mut lines = rows.iter().map(line).collect_vec();
    lines.insert(1, format!("|---|{}---|", "--:|".repeat(rows[0].len() - 2)));
    lines.join("\n") + "\n"
}

fn html_table(rows: &[Vec<String>]) -> String {
    let mut lines = rows.iter().enumerate().map(|(place, row)| {
        let tag = if place == 0 { "th" } else { "td" };
        format!("<tr>{}</tr>", row.iter().map(|c| format!("<{tag}>{}</{tag}>", html(c))).join(""))
    });
    format!("<div class=\"table\"><table>\n{}\n</table></div>\n", lines.join("\n"))
}

fn html(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn markdown(text: &str) -> String {
    let escape = |text: String, c: char| text.replace(c, &format!("\\{c}"));
    "\\|<[*`&".chars().fold(printable(text), escape)
}

/// A cell of CSV that no spreadsheet runs, whichever separator it splits at.
pub(crate) fn csv(text: &str) -> String {
    let text = printable(text);
    let mut parts = text.split(';').map(|part| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    });
    match parts.join(";") {
        cell if cell.contains([',', '"']) => format!("\"{}\"", cell.replace('"', "\"\"")),
        cell => cell,
    }
}
