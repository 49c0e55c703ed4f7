//! Moves and positions as text.
//!
//! - [`Labels`] name the pegs, and a [`Position`] is a board as one line of text.
//! - A [`Writer`] turns chunks of moves into any [`Format`], at the speed of a pipe.
//! - `hanoi-judge` reads moves back, and speaks of that in [`ReadError`]s and [`Assumption`]s.
//!
//! ```
//! use hanoi_core::{Move, Peg};
//! use hanoi_notation::{Format, Position, Style, Writer};
//!
//! let start: Position = "[1]/[]/[]".parse()?;
//! let style = Style::new(Format::Json, "A,B,C".parse()?, None)?;
//! let mut writer = Writer::new(Vec::new(), &style, start.into(), 0..1)?;
//! writer.write(&[Move::new(1, Peg::FIRST, Peg::THIRD)])?;
//! assert_eq!(writer.finish()?, b"[[\"A\",\"C\"]]\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assumption;
mod csv;
mod error;
mod json;
mod labels;
mod picture;
mod position;
mod read_error;
mod template;
mod text;
mod write;

pub use assumption::{Assumption, Topic};
pub use csv::csv_cell;
pub use error::Error;
pub use json::JsonCount;
pub use labels::{Label, LabelledMove, Labels};
pub use picture::draw;
pub use position::Position;
pub use read_error::ReadError;
pub use template::{Part, Template};
pub use text::{normalise, printable};
pub use write::{Format, Style, Writer};
