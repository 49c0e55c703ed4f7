//! Tables in each format. A contender's name is the user's text, and is escaped here.

use hanoi_notation::printable;
use itertools::{Itertools, chain};
use unicode_width::UnicodeWidthStr;

use crate::Format;
use crate::names::is_baseline;

/// A piece of a page for people.
pub(crate) enum Block {
    /// What the page comes to, in a sentence or two.
    Finding(String),
    Paragraph(String),
    /// Headings, then rows. The first and the last column are words, and the others figures.
    Table(Vec<Vec<String>>),
    /// SVG pictures, which only HTML can show.
    Charts(Vec<String>),
}

/// `blocks` and then `warnings`, as HTML or Markdown, or else for a terminal.
pub(crate) fn page(blocks: Vec<Block>, warnings: Vec<String>, format: Format) -> String {
    let blocks = chain(blocks, warnings.into_iter().map(Block::Paragraph));
    let mut parts = blocks.map(|block| match (block, format) {
        (Block::Finding(text), Format::Html) => {
            format!("<p class=\"finding\">{}</p>\n", html(&text))
        }
        (Block::Paragraph(text), Format::Html) => format!("<p>{}</p>\n", html(&text)),
        (Block::Finding(text) | Block::Paragraph(text), Format::Markdown) => markdown(&text) + "\n",
        (Block::Finding(text) | Block::Paragraph(text), _) => printable(&text) + "\n",
        (Block::Table(rows), Format::Html) => html_table(&rows),
        (Block::Table(rows), Format::Markdown) => markdown_table(&rows),
        (Block::Table(rows), _) => aligned_table(&rows),
        (Block::Charts(svgs), _) => format!("<div class=\"charts\">\n{}</div>\n", svgs.concat()),
    });
    match parts.join("\n") {
        body if format == Format::Html => include_str!("page.html").replace("<!--body-->", &body),
        text => text,
    }
}

fn aligned_table(rows: &[Vec<String>]) -> String {
    let rows = rows.iter().map(|row| row.iter().map(|cell| printable(cell)).collect_vec());
    let rows = rows.collect_vec();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths = (0..rows[0].len()).map(widest).collect_vec();
    let align = |(column, cell): (usize, &String)| -> String {
        let gap = " ".repeat(widths[column] - cell.width());
        if column == 0 || column == widths.len() - 1 { cell.clone() + &gap } else { gap + cell }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(align).join("  ");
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
        let mut cells = row.iter().map(|cell| {
            let class = if is_baseline(cell) { " class=\"baseline\"" } else { "" };
            format!("<{tag}{class}>{}</{tag}>", html(cell))
        });
        format!("<tr>{}</tr>", cells.join(""))
    });
    let figures = rows[0].len() - 1;
    format!("<table style=\"--columns: {figures}\">\n{}\n</table>\n", lines.join("\n"))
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
