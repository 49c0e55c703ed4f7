//! The formats that `--format` names.

/// A way to write a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns and bars, for a terminal.
    #[default]
    Table,
    /// The same table in Markdown.
    Markdown,
    /// A header, then a row for each contender.
    Csv,
    /// One object on one line.
    Json,
    /// A page that stands alone, with the table and charts.
    Html,
    /// The charts alone, as one picture.
    Svg,
}

impl Format {
    pub(crate) const ALL: [Self; 6] =
        [Self::Table, Self::Markdown, Self::Csv, Self::Json, Self::Html, Self::Svg];

    /// The name that `--format` takes.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Markdown => "markdown",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Html => "html",
            Self::Svg => "svg",
        }
    }

    /// Whether it is a page for people, which shows the warnings itself.
    pub(crate) fn is_page(self) -> bool {
        matches!(self, Self::Table | Self::Markdown | Self::Html)
    }

    /// How a page in this format shows a marked cell.
    pub(crate) fn mark(self) -> &'static str {
        if self == Self::Table { "starred" } else { "in bold" }
    }
}
