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
        let stacks: Vec<String> = self.stacks().map(|stack| format!("{stack:?}")).collect();
        f.pad(&stacks.join("/"))
    }
}

/// Reads `[3, 2]/[]/[1]`, the short form `3 2//1` and the JSON form `[[3,2],[],[1]]`, with any
/// spacing.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let stacks = split_into_stacks(text).into_iter().map(parse_stack);
        Self::new(stacks.collect::<Result<_, _>>()?)
    }
}

fn split_into_stacks(text: &str) -> Vec<&str> {
    match inside_brackets(text) {
        Some(json) if json.starts_with('[') && !json.contains('/') => json
            .split_inclusive(']')
            .map(|stack| stack.trim_start_matches(is_separator))
            .filter(|stack| !stack.is_empty())
            .collect(),
        _ => text.split('/').collect(),
    }
}

fn parse_stack(text: &str) -> Result<Vec<u8>, Error> {
    let parse_disk = |number: &str| {
        let disk: u32 = number.parse().map_err(|_| Error::BadStack(text.trim().to_owned()))?;
        u8::try_from(disk).map_err(|_| Error::NoSuchDisk(disk))
    };
    let numbers = inside_brackets(text).unwrap_or(text).split(is_separator);
    numbers.filter(|number| !number.is_empty()).map(parse_disk).collect()
}

fn inside_brackets(text: &str) -> Option<&str> {
    Some(text.trim().strip_prefix('[')?.strip_suffix(']')?.trim())
}

fn is_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}
