//! The page of the counts: the finding, the charts, the tables, and what not to conclude from them.

use itertools::Itertools;

use super::count::{self, Count, Counts, are_alike, row_names};
use super::{figures, finding};
use crate::names::{self, Role};
use crate::pages::{Block, Cell, Column, Page, Table, glossary};
use crate::words::{self, short, with_commas};

const SPACE: &str = "\
    Space is the stack at its deepest, and the most heap that is held at once. Allocated is the sum \
    of all allocations. These are in bytes, over all the solver's threads, and without the buffer \
    that holds the moves.";

const WORK: &str = "\
    Branches are only the conditional and indirect ones, and not plain calls, returns or jumps. A \
    long copy can be one instruction, rep movsb, which counts once though it takes time for each \
    byte. So the row with the fewest instructions need not be the fastest.";

const ONE_SIZE: &str = "\
    One size does not show how space grows. A solver can keep a buffer of fixed size on the \
    stack, which outweighs a recursion's frames on a small tower. To see the growth, count a range \
    of sizes, such as 4..16.";

/// The page of `sweep`, which must not be empty.
pub(super) fn of_sweep(sweep: &[Counts]) -> Page {
    let last = &sweep[sweep.len() - 1];
    let rows = row_names(sweep);

    let mut blocks = vec![Block::Finding(finding::of_sweep(sweep))];
    blocks.extend(count::warnings(sweep).into_iter().map(Block::Caveat));
    blocks.extend(figures::of_sweep(sweep).into_iter().map(Block::Chart));
    if sweep.len() > 1 {
        blocks.extend([
            Block::Paragraph("The space of one solve, in bytes:".into()),
            Block::Table(table_of_sizes(sweep, &rows)),
            Block::Paragraph(format!("All the counts at {}:", words::disks(&[last.disks]))),
        ]);
    }
    blocks.push(Block::Table(table_of_one_size(last)));
    let notes = [
        Some(SPACE.into()),
        Some(WORK.into()),
        on_threads(last),
        (sweep.len() == 1).then(|| ONE_SIZE.into()),
    ];
    blocks.extend(notes.into_iter().flatten().map(Block::Paragraph));
    blocks.push(glossary::of_rows(&rows));

    let sizes = words::disks(&sweep.iter().map(|counts| counts.disks).collect_vec());
    Page {
        title: format!("Tower of Hanoi: what one solve of {sizes} costs, by Valgrind's count"),
        blocks,
    }
}

/// A row for each contender.
#[expect(clippy::cast_precision_loss, reason = "the counts are far below 2⁵³")]
fn table_of_one_size(counts: &Counts) -> Table {
    let figures = [
        "instructions a move",
        "space",
        "stack",
        "peak heap",
        "allocated",
        "allocations",
        "branches a move",
    ];
    let mut columns = vec![Column::words("name")];
    columns.extend(figures.map(Column::figures));
    let whole = |count: u64| with_commas(count as f64);
    let rows = counts.in_reading_order().map(|count| {
        let cells = [
            count.name.clone(),
            short(count.instructions_per_move),
            with_commas(count.space()),
            whole(count.stack_bytes),
            whole(count.peak_heap_bytes),
            whole(count.heap_bytes),
            whole(count.allocations),
            short(count.branches_per_move),
        ];
        cells.into_iter().map(Cell::new).collect()
    });
    Table::with_a_row_each(columns, rows.collect())
}

/// A row for each size, with the space of each of `rows`.
fn table_of_sizes(sweep: &[Counts], rows: &[&str]) -> Table {
    let mut columns = vec![Column::figures("disks")];
    columns.extend(rows.iter().map(|name| Column::of_contender(name)));
    let lines = sweep.iter().map(|counts| {
        let spaces = rows.iter().map(|name| match counts.row(name) {
            Some(count) => with_commas(count.space()),
            None => "left out".into(),
        });
        [counts.disks.to_string()].into_iter().chain(spaces).map(Cell::new).collect()
    });
    Table::new(columns, lines.collect())
}

/// Why a strategy with threads shows no gain, and may have the very counts of another.
fn on_threads(counts: &Counts) -> Option<String> {
    let (threaded, others): (Vec<&Count>, Vec<&Count>) =
        counts.rows.iter().partition(|count| names::uses_threads(&count.name));
    let strategy = names::strategy(&threaded.first()?.name)?;
    let note = format!("Threads save time and not work, so {strategy} is counted on one thread.");

    let is_tuned = |count: &&Count| names::role(&count.name) == Role::Tuned;
    let pairs = threaded
        .into_iter()
        .filter(is_tuned)
        .cartesian_product(others.into_iter().filter(is_tuned));
    let mut twins = pairs
        .filter(|(one, other)| are_alike(one.instructions_per_move, other.instructions_per_move));
    Some(match twins.next() {
        Some((_, twin)) => format!(
            "{note} It does the work of {}, since it only cuts a large tower into pieces for that \
             solver, and hands it a small one whole.",
            twin.name
        ),
        None => note,
    })
}
