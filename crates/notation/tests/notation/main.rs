//! Notation, through its public items.

mod parsing;
mod writing;
