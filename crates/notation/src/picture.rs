//! A position as a drawing.

use std::iter::repeat_n;

use hanoi_core::Board;
use unicode_width::UnicodeWidthStr;

use crate::Labels;

const GAP: usize = 2;

/// `board` drawn as pegs and bars, with `labels` beneath. Each line ends with a newline.
///
/// ```text
///    |        |        |
///    |        |        |
///  =====      |        |
/// =======     |       ===
///    1        2        3
/// ```
pub fn draw(board: &Board, labels: &Labels) -> String {
    let mut text = String::new();
    Picture::new(board.disks(), labels).push(board, &mut text);
    text
}

/// What stays the same from one drawing to the next.
#[derive(Debug)]
pub(crate) struct Picture {
    disks: usize,
    /// The width of each peg's column, in terminal cells. It is odd, so that it has a middle.
    column: usize,
    caption: String,
}

impl Picture {
    pub(crate) fn new(disks: u8, labels: &Labels) -> Self {
        let widest = labels.iter().map(|label| label.as_str().width()).max().unwrap_or(0);
        let column = bar_width(disks).max(widest) | 1;
        let mut caption = String::new();
        let mut row = Row::new(column, &mut caption);
        for label in labels.iter() {
            row.cell(label.as_str().width()).push_str(label.as_str());
        }
        row.end();
        Self { disks: disks.into(), column, caption }
    }

    pub(crate) fn push(&self, board: &Board, text: &mut String) {
        for height in (0..=self.disks).rev() {
            let mut row = Row::new(self.column, text);
            for stack in board.stacks() {
                let disk = stack.get(height).copied().unwrap_or(0);
                let stroke = if disk == 0 { '|' } else { '=' };
                row.cell(bar_width(disk)).extend(repeat_n(stroke, bar_width(disk)));
            }
            row.end();
        }
        text.push_str(&self.caption);
    }
}

/// A line of cells, each centred in its column, with no space after the last.
struct Row<'a> {
    column: usize,
    text: &'a mut String,
    /// The space to the right of the last cell, which is written only if another follows.
    pending_space: usize,
}

impl<'a> Row<'a> {
    fn new(column: usize, text: &'a mut String) -> Self {
        Self { column, text, pending_space: 0 }
    }

    /// Moves on to the next cell, and returns the text, to which the caller adds `width` columns.
    fn cell(&mut self, width: usize) -> &mut String {
        let room = self.column - width;
        self.text.extend(repeat_n(' ', self.pending_space + room / 2));
        self.pending_space = room - room / 2 + GAP;
        self.text
    }

    fn end(self) {
        self.text.push('\n');
    }
}

/// A disk reaches its own number of cells to each side of the peg. Disk 0 is the bare peg.
fn bar_width(disk: u8) -> usize {
    2 * usize::from(disk) + 1
}
