//! A position as one line: `[3, 2]/[]/[1]`.

use std::fmt;
use std::str::FromStr;

use hanoi_core::Board;
use serde::{Serialize, Serializer};

use crate::Error;
use crate::text::normalise;

/// A [`Board`] as text: peg by peg from the left, each from bottom to top, as in `[3, 2]/[]/[1]`.
///
/// Parsing allows any spacing, and stacks without brackets (`3 2//1`). It also takes the JSON that
/// a position serialises as: `[[3,2],[],[1]]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(Board);

impl From<Board> for Position {
    fn from(board: Board) -> Self {
        Self(board)
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        position.0
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = normalise(text);
        let board = serde_json::from_str(&text).map_or_else(|_| text.parse(), Board::new);
        board.map(Self).map_err(|error| match error {
            hanoi_core::Error::BadStack(stack) => Error::BadStack(stack),
            error => error.into(),
        })
    }
}

/// Appends `board` to `line`, with no formatting call, since `stacks` does this for every move.
pub(crate) fn push_position(board: &Board, line: &mut String) {
    for (place, stack) in board.stacks().enumerate() {
        line.push_str(if place == 0 { "[" } else { "/[" });
        for (height, &disk) in stack.iter().enumerate() {
            line.push_str(if height == 0 { "" } else { ", " });
            push_disk(disk, line);
        }
        line.push(']');
    }
}

pub(crate) fn push_disk(disk: u8, line: &mut String) {
    for unit in [100, 10, 1] {
        if disk >= unit || unit == 1 {
            line.push(char::from(b'0' + disk / unit % 10));
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.stacks())
    }
}
