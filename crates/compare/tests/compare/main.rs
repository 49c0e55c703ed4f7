//! Comparisons and their reports, through the public items.

mod changes;
mod report;
mod runs;
