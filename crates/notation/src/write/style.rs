//! The formats, and the line that each gives a move.

use super::Line;
use crate::template::Part::{self, Disk, From, Step, To};
use crate::{Error, Label, Labels, Template, csv_cell};

/// A way to write a list of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `Move disk 1 from peg 1 to peg 2`, a line each.
    #[default]
    Text,
    /// `1 2`, a line each.
    Pairs,
    /// The number of moves on a line, then as `Pairs`.
    Judge,
    /// `[[1,2],[1,3],[2,3]]`.
    Json,
    /// `[[1,1,2],[2,1,3],[1,2,3]]`: disk, from, to.
    Triples,
    /// `step,disk,from,to`, then rows.
    Csv,
    /// The position; then for each move a rule, the move's line, and the position.
    Stacks,
    /// As `Stacks`, with the positions drawn.
    Boards,
}

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        use Format::{Boards, Csv, Json, Judge, Pairs, Stacks, Text, Triples};
        [Text, Pairs, Judge, Json, Triples, Csv, Stacks, Boards].into_iter()
    }

    /// The name that `hanoi solve --format` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Pairs => "pairs",
            Self::Judge => "judge",
            Self::Json => "json",
            Self::Triples => "triples",
            Self::Csv => "csv",
            Self::Stacks => "stacks",
            Self::Boards => "boards",
        }
    }

    pub(super) fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::Triples)
    }

    pub(super) fn shows_positions(self) -> bool {
        matches!(self, Self::Stacks | Self::Boards)
    }
}

/// A format, the labels to use in it, and perhaps a template for its line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub(super) format: Format,
    pub(super) labels: Labels,
    template: Template,
}

impl Style {
    /// Puts the three together.
    ///
    /// # Errors
    ///
    /// If a template is given for a format other than `Text`, `Stacks` or `Boards`.
    pub fn new(format: Format, labels: Labels, template: Option<Template>) -> Result<Self, Error> {
        if template.is_some() && format != Format::Text && !format.shows_positions() {
            return Err(Error::TemplateUnused(format.name()));
        }
        Ok(Self { format, labels, template: template.unwrap_or_default() })
    }

    pub(super) fn line(&self) -> Line {
        let comma = || Part::from(",");
        let sentence = self.template.0.clone();
        let mut parts = match self.format {
            Format::Text => sentence,
            Format::Pairs | Format::Judge => vec![From, " ".into(), To],
            Format::Json => vec![",[".into(), From, comma(), To],
            Format::Triples => vec![",[".into(), Disk, comma(), From, comma(), To],
            Format::Csv => vec![Step, comma(), Disk, comma(), From, comma(), To],
            Format::Stacks | Format::Boards => [vec!["----------\n".into()], sentence].concat(),
        };
        parts.push(if self.format.is_json() { "]" } else { "\n" }.into());
        let spell = |label: &Label| match self.format {
            Format::Json | Format::Triples => serde_json::json!(label).to_string(),
            Format::Csv => csv_cell(label.as_str()),
            _ => label.to_string(),
        };
        Line { parts, names: self.labels.iter().map(spell).collect() }
    }
}
