//! The counts in each format.

use serde_json::Value;

use super::{assert_has, assert_lacks, first_line};
use crate::Format;
use crate::counts::count::{Count, Counts};
use crate::counts::render;

/// Each row is a name, its instructions a move, its stack, and the peak of its heap.
fn counts(disks: u8, rows: &[(&str, f64, u64, u64)]) -> Counts {
    let count =
        |&(name, instructions, stack_bytes, peak_heap_bytes): &(&str, f64, u64, u64)| Count {
            name: name.into(),
            instructions_per_move: instructions,
            branches_per_move: instructions / 10.0,
            allocations: 2,
            heap_bytes: 2 * peak_heap_bytes,
            stack_bytes,
            peak_heap_bytes,
        };
    Counts { disks, rows: rows.iter().map(count).collect(), warnings: Vec::new() }
}

fn at(disks: u8) -> Counts {
    let levels = u64::from(disks);
    counts(
        disks,
        &[
            ("textbook", 40.0, 60 * levels, 0),
            ("iterative", 5.0, 100, 10 * levels),
            ("binary", 0.25, 1300, 0),
            ("parallel", 0.251, 1300, 0),
        ],
    )
}

#[test]
fn one_size_names_the_least_work_and_space_with_every_row_that_shares_it() {
    assert_eq!(
        first_line(&render(&[at(10)], Format::Table)),
        "At 10 disks, binary and parallel need the least work of these solvers: 0.250 instructions a \
         move. iterative needs the least space of them: 200 bytes. textbook runs 40.0 instructions a \
         move, in 600 bytes of space."
    );
}

#[test]
fn a_range_says_whose_space_is_level_and_whose_grows_most() {
    assert_eq!(
        first_line(&render(&[at(4), at(5), at(6)], Format::Table)),
        "The space of binary and parallel is the same at every size that was counted. The space of \
         textbook grows most, from 240 bytes at 4 disks to 360 bytes at 6 disks."
    );
}

#[test]
fn a_solver_that_grows_as_much_as_a_baseline_is_named_first() {
    let at = |disks: u8| {
        let frames = 64 * u64::from(disks);
        counts(disks, &[("textbook", 40.0, frames, 0), ("recursive-plain", 43.0, 100 + frames, 0)])
    };
    assert_eq!(
        first_line(&render(&[at(4), at(5)], Format::Table)),
        "The space of recursive-plain and textbook grows: that of recursive-plain from 356 bytes at 4 \
         disks to 420 bytes at 5 disks."
    );
}

#[test]
fn an_added_solver_leads_the_finding() {
    let at = |disks: u8| {
        counts(
            disks,
            &[("textbook", 40.0, 600, 0), ("memo", 1.0, 9, 0), ("mine", 70.0, 0, 1 << disks)],
        )
    };
    assert!(
        render(&[at(10)], Format::Table).starts_with("At 10 disks, mine runs 70.0 instructions")
    );
    let range = render(&[at(4), at(20)], Format::Table);
    assert!(
        range.starts_with("The space of mine goes from 16 bytes at 4 disks to 1,048,576 bytes")
    );
    assert_has(&render(&[at(4), at(20)], Format::Svg), &["logarithmic", "your own solver"]);
}

#[test]
fn the_page_prevents_the_wrong_conclusions_that_its_rows_invite() {
    let page = render(&[at(10)], Format::Markdown);
    assert_has(
        &page,
        &["conditional and indirect", "rep movsb", "does the work of binary", "fixed size"],
    );
    let without_threads = counts(10, &[("textbook", 40.0, 600, 0), ("binary", 0.25, 1300, 0)]);
    assert_lacks(&render(&[without_threads], Format::Markdown), &["parallel"]);
}

#[test]
fn one_size_draws_work_and_space_and_a_range_draws_space_against_disks() {
    assert_has(
        &render(&[at(10)], Format::Svg),
        &["Instructions for one move", "Bytes of stack and heap"],
    );
    let range = render(&[at(4), at(5)], Format::Svg);
    assert_has(&range, &["Space for one solve", "\ndisks\n", "\n0 bytes\n"]);
    assert_lacks(&range, &["Instructions"]);
    assert_eq!(render(&[at(10)], Format::Html).matches("<figure>").count(), 2);
}

#[test]
fn a_range_has_an_object_on_each_line_and_a_column_of_disks() {
    let json = render(&[at(4), at(5)], Format::Json);
    let objects: Vec<Value> = json.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!([&objects[1]["disks"], &objects[1]["counts"][1]["peak_heap_bytes"]], [5, 50]);

    let header = "name,instructions_per_move,branches_per_move,allocations,heap_bytes,stack_bytes,\
                  peak_heap_bytes\n";
    assert!(render(&[at(4)], Format::Csv).starts_with(header));
    let csv = render(&[at(4), at(5)], Format::Csv);
    assert_has(&csv, &[&format!("disks,{header}"), "\n5,iterative,5.000,0.500,2,100,100,50\n"]);
}

#[test]
fn a_name_stays_text_in_the_counts() {
    let sweep =
        [4, 5].map(|disks| counts(disks, &[("textbook", 9.0, 9, 0), ("<b>\u{1b}", 1.0, 9, 0)]));
    for format in [Format::Html, Format::Svg] {
        assert_lacks(&(render(&sweep, format) + &render(&sweep[..1], format)), &["<b>", "\u{1b}"]);
    }
}
