//! A position as one line, `[3, 2]/[]/[1]`, just as a [`Board`] prints, but faster.

use hanoi_core::Board;

/// Appends `board` to `line`, with no formatting call, since `stacks` does this for every move.
pub(super) fn push_position(board: &Board, line: &mut String) {
    for (place, stack) in board.stacks().enumerate() {
        line.push_str(if place == 0 { "[" } else { "/[" });
        for (height, &disk) in stack.iter().enumerate() {
            line.push_str(if height == 0 { "" } else { ", " });
            push_disk(disk, line);
        }
        line.push(']');
    }
}

/// Appends the number of `disk`.
pub(super) fn push_disk(disk: u8, line: &mut String) {
    for unit in [100, 10, 1] {
        if disk >= unit || unit == 1 {
            line.push(char::from(b'0' + disk / unit % 10));
        }
    }
}
