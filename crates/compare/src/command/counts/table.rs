//! The counts, in each format.

use serde::Serialize;
use serde_json::json;

use crate::pages::{Block, Cell, Column, Page, Table, csv, glossary};
use crate::{Format, words};

/// What one solve costs one row.
#[derive(Serialize)]
pub(super) struct Count {
    pub(super) name: String,
    pub(super) instructions_per_move: f64,
    pub(super) branches_per_move: f64,
    pub(super) allocations: u64,
    pub(super) heap_bytes: u64,
    pub(super) stack_bytes: u64,
}

pub(super) struct Counts {
    disks: u8,
    pub(super) rows: Vec<Count>,
    pub(super) warnings: Vec<String>,
}

/// The columns after the name: the key in JSON and CSV, and the heading for people.
const COLUMNS: [(&str, &str); 5] = [
    ("instructions_per_move", "instructions a move"),
    ("branches_per_move", "branches a move"),
    ("allocations", "allocations"),
    ("heap_bytes", "heap bytes"),
    ("stack_bytes", "stack bytes"),
];

const DEBUG_BUILD: &str =
    "This is a debug build, which does more work than the one that ships: build with --release.";

const LEGEND: &str = "\
    Heap bytes are the sum of all allocations, and stack bytes are the deepest that the stack gets. \
    The buffer that holds the moves is not counted.";

impl Count {
    /// Its name and its figures, in the order of [`COLUMNS`].
    fn cells(&self) -> Vec<String> {
        vec![
            self.name.clone(),
            format!("{:.3}", self.instructions_per_move),
            format!("{:.3}", self.branches_per_move),
            self.allocations.to_string(),
            self.heap_bytes.to_string(),
            self.stack_bytes.to_string(),
        ]
    }
}

impl Counts {
    pub(super) fn new(disks: u8) -> Self {
        let warnings = if cfg!(debug_assertions) { vec![DEBUG_BUILD.to_owned()] } else { vec![] };
        Self { disks, rows: Vec::new(), warnings }
    }

    pub(super) fn render(&self, format: Format) -> String {
        match format {
            Format::Json => {
                let object =
                    json!({"disks": self.disks, "counts": self.rows, "warnings": self.warnings});
                format!("{object}\n")
            }
            Format::Csv => {
                let keys = ["name"].into_iter().chain(COLUMNS.map(|(key, _)| key));
                let mut lines = vec![keys.map(String::from).collect()];
                lines.extend(self.rows.iter().map(Count::cells));
                csv(&lines)
            }
            _ => self.page().render(format),
        }
    }

    fn page(&self) -> Page {
        let size = words::disks(&[self.disks]);
        let mut columns = vec![Column::words("name")];
        columns.extend(COLUMNS.map(|(_, heading)| Column::figures(heading)));
        let rows = self.rows.iter().map(|count| count.cells().into_iter().map(Cell::new).collect());

        let finding =
            format!("What one solve of {size} costs on one thread, as Valgrind counts it.");
        let mut blocks = vec![Block::Finding(finding)];
        blocks.extend(self.warnings.iter().cloned().map(Block::Caveat));
        blocks.push(Block::Table(Table { columns, rows: rows.collect() }));
        blocks.push(Block::Paragraph(LEGEND.to_owned()));
        let names: Vec<&str> = self.rows.iter().map(|count| count.name.as_str()).collect();
        blocks.push(glossary::of_rows(&names));
        Page { title: format!("Tower of Hanoi: the cost of {size}"), blocks }
    }
}
