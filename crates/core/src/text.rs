//! Pegs, moves and boards as text, with pegs counted from 1. For labels, see `hanoi-notation`.

use std::fmt;
use std::str::FromStr;

use crate::{Board, Error, Move, Peg};

/// The peg's number, counting from 1 on the left.
impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

/// As `hanoi solve` writes it: `Move disk 1 from peg 1 to peg 3`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (disk, source, target) = (self.disk(), self.source(), self.target());
        f.pad(&format!("Move disk {disk} from peg {source} to peg {target}"))
    }
}

/// Peg by peg from the left, each from bottom to top: `[3, 2]/[]/[1]`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.stacks().map(|stack| format!("{stack:?}")).collect::<Vec<_>>().join("/"))
    }
}

/// What a board prints, with any spacing, and with or without the brackets and commas: `3 2//1`.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.split('/').map(stack).collect::<Result<_, _>>()?)
    }
}

fn stack(text: &str) -> Result<Vec<u8>, Error> {
    let text = text.trim();
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let numbers = inside.split(|c: char| c == ',' || c.is_whitespace()).filter(|n| !n.is_empty());
    numbers
        .map(|number| {
            let disk: u32 = number.parse().map_err(|_| Error::BadStack(text.to_owned()))?;
            u8::try_from(disk).map_err(|_| Error::NoSuchDisk(disk))
        })
        .collect()
}
