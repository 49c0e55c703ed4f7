//! Moves and positions as text.
//!
//! - [`Labels`] name the pegs, and [`draw`] pictures a position.
//! - A [`Writer`] turns chunks of moves into any [`Format`], at the speed of a pipe.
//!
//! ```
//! use hanoi_core::{Board, Move, Peg};
//! use hanoi_notation::{Format, Style, Writer};
//!
//! let start: Board = "[1]/[]/[]".parse()?;
//! let style = Style::new(Format::Json, "A,B,C".parse()?, None)?;
//! let mut writer = Writer::new(Vec::new(), &style, start, 0..1)?;
//! writer.write(&[Move::new(1, Peg::FIRST, Peg::THIRD)])?;
//! assert_eq!(writer.finish()?, b"[[\"A\",\"C\"]]\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod csv;
mod error;
mod json;
mod labels;
mod picture;
mod template;
mod text;
mod write;

pub use csv::csv_cell;
pub use error::Error;
pub use json::JsonCount;
pub use labels::{Label, LabelledMove, Labels};
pub use picture::draw;
pub use template::{Part, Template};
pub use text::{counted, normalise, printable};
pub use write::{Format, Style, Writer};
