//! The core, through its public items.

mod pairs;
mod streams;
mod whole;
mod words;
