//! Changes and the gate: is the new build, or the new report, faster or slower than the old?
//!
//! [`pairs`] times two builds in turn. [`sides`] works out each change from those runs, or from two
//! saved reports, and [`caveats`] finds what else may lie behind it. [`finding`], [`page`] and
//! [`figure`] tell a reader, and [`gate`] tells a job in CI.

pub(crate) mod caveats;
mod data;
mod figure;
pub(crate) mod finding;
pub(crate) mod gate;
mod page;
pub(crate) mod pairs;
mod sides;

pub(crate) use sides::{Changes, Side};

use crate::{Format, charts};

/// The changes as text that ends with a newline.
pub(crate) fn render(changes: &Changes, format: Format) -> String {
    match format {
        Format::Json => data::json(changes).to_string() + "\n",
        Format::Csv => data::csv(changes),
        Format::Svg => charts::slide(&[figure::of_changes(changes)]),
        Format::Table | Format::Markdown | Format::Html => {
            page::of_changes(changes, format).render(format)
        }
    }
}
