//! The core, through its public items.

mod streams;
mod whole;
mod words;
