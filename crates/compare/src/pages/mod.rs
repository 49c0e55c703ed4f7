//! Pages for people: for a terminal, as Markdown, or as HTML that stands alone.
//!
//! A [`Page`] is built once, from plain text. Rendering escapes that text, since the names of rows
//! and files are the user's.

mod escape;
pub(crate) mod glossary;
mod table;

use hanoi_notation::printable;
use itertools::Itertools;

use crate::Format;
use crate::charts::Figure;

use escape::{html, markdown};
pub(crate) use table::{Cell, Column, Table};

pub(crate) struct Page {
    /// Only HTML shows it.
    pub(crate) title: String,
    pub(crate) blocks: Vec<Block>,
}

/// A piece of a page.
pub(crate) enum Block {
    /// What the page comes to, in a sentence or two.
    Finding(String),
    /// What a reader must know to trust the finding. It belongs right after that.
    Caveat(String),
    /// Only HTML shows it.
    Chart(Figure),
    Table(Table),
    Paragraph(String),
    /// Words that the page uses, each with its meaning.
    Glossary(Vec<(String, &'static str)>),
}

impl Page {
    /// The page as HTML or Markdown, and in any other format as text for a terminal.
    pub(crate) fn render(&self, format: Format) -> String {
        match format {
            Format::Html => {
                let title = html(&self.title);
                let body = self.blocks.iter().map(Block::html).join("");
                let head = include_str!("page.html");
                format!("{head}<title>{title}</title>\n<h1>{title}</h1>\n{body}</html>\n")
            }
            Format::Markdown => self.blocks.iter().filter_map(Block::markdown).join("\n"),
            _ => self.blocks.iter().filter_map(Block::terminal).join("\n"),
        }
    }
}

impl Block {
    fn terminal(&self) -> Option<String> {
        Some(match self {
            Self::Finding(text) | Self::Caveat(text) | Self::Paragraph(text) => {
                printable(text) + "\n"
            }
            Self::Chart(_) => return None,
            Self::Table(table) => table.terminal(),
            Self::Glossary(terms) => {
                let line = |(term, meaning): &(String, &str)| {
                    format!("  {}: {meaning}\n", printable(term))
                };
                terms.iter().map(line).join("")
            }
        })
    }

    fn markdown(&self) -> Option<String> {
        Some(match self {
            Self::Finding(text) | Self::Paragraph(text) => markdown(text) + "\n",
            Self::Caveat(text) => format!("> {}\n", markdown(text)),
            Self::Chart(_) => return None,
            Self::Table(table) => table.markdown(),
            Self::Glossary(terms) => {
                let line = |(term, meaning): &(String, &str)| {
                    format!("- **{}**: {meaning}\n", markdown(term))
                };
                terms.iter().map(line).join("")
            }
        })
    }

    fn html(&self) -> String {
        match self {
            Self::Finding(text) => format!("<p class=\"finding\">{}</p>\n", html(text)),
            Self::Caveat(text) => format!("<p class=\"caveat\">{}</p>\n", html(text)),
            Self::Paragraph(text) => format!("<p>{}</p>\n", html(text)),
            // Shrinking the wide drawing would make its text too small for a phone.
            Self::Chart(figure) => format!(
                "<figure>\n<div class=\"wide\">{}</div>\n<div class=\"narrow\">{}</div>\n\
                 <figcaption>{}</figcaption>\n</figure>\n",
                figure.wide(),
                figure.narrow(),
                html(&figure.caption)
            ),
            Self::Table(table) => table.html(),
            Self::Glossary(terms) => {
                let mut entries = terms.iter().map(|(term, meaning)| {
                    format!("<dt>{}</dt><dd>{}</dd>\n", html(term), html(meaning))
                });
                format!("<dl>\n{}</dl>\n", entries.join(""))
            }
        }
    }
}
