//! The core, through its public items.

mod streams;
mod words;
