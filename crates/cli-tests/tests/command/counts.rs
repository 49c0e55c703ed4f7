//! `compare --counts`.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::symlink;

use assert_cmd::Command;
use serde_json::Value;

use crate::needs::is_installed;
use crate::{HANOI, hanoi, stdout};

#[test]
#[ignore = "it takes ten seconds, so only the gate runs it"]
fn the_counts_are_those_of_one_solve_without_start_up_or_buffer() {
    if !is_installed("valgrind") {
        return;
    }
    let report = stdout("compare 10 --counts --strategy iterative-plain --format json");
    let report: Value = serde_json::from_str(&report).unwrap();
    let [textbook, iterative] = &report["counts"].as_array().unwrap()[..] else {
        panic!("{report}")
    };
    assert_eq!([&textbook["name"], &iterative["name"]], ["textbook", "iterative-plain"]);
    let figure = |row: &Value, key: &str| row[key].as_f64().unwrap();

    // Start-up alone is thousands of instructions for each of these 1,023 moves.
    for row in [textbook, iterative] {
        let instructions = figure(row, "instructions_per_move");
        assert!((10.0..500.0).contains(&instructions), "{row}");
        assert!((1.0..instructions).contains(&figure(row, "branches_per_move")), "{row}");
    }
    // The recursion keeps its ten frames on the stack, and the loop keeps them on the heap.
    assert_eq!([&textbook["allocations"], &textbook["heap_bytes"]], [0, 0]);
    assert!((10.0 * 16.0..4096.0).contains(&figure(textbook, "stack_bytes")), "{textbook}");
    assert!((1.0..10.0).contains(&figure(iterative, "allocations")), "{iterative}");
    let peak = figure(iterative, "peak_heap_bytes");
    assert!((10.0 * 4.0..=figure(iterative, "heap_bytes")).contains(&peak), "{iterative}");
    assert_eq!(textbook["peak_heap_bytes"], 0);
}

#[test]
#[cfg(all(target_arch = "x86_64", target_env = "gnu"))]
#[ignore = "it takes ten seconds, so only the gate runs it"]
fn a_long_copy_counts_as_one_instruction() {
    if !is_installed("valgrind") {
        return;
    }
    let report = stdout("compare 20 --counts --strategy memo --format json");
    let report: Value = serde_json::from_str(&report).unwrap();
    // A loop of wide copies has a branch for every 64 moves, and one by the byte has two a move.
    let memo = &report["counts"][1];
    assert!(memo["branches_per_move"].as_f64().unwrap() < 1.0 / 64.0, "{memo}");
}

#[test]
#[ignore = "it takes ten seconds, so only the gate runs it"]
fn a_range_is_counted_at_each_size() {
    if !is_installed("valgrind") {
        return;
    }
    let lines = stdout("compare 3..4 --counts --strategy textbook --format json");
    let sweep: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert!(sweep.iter().map(|counts| &counts["disks"]).eq(&[3, 4]));
    let stack = |counts: &Value| counts["counts"][0]["stack_bytes"].as_u64().unwrap();
    assert!(stack(&sweep[0]) < stack(&sweep[1]), "{lines}");
}

#[test]
#[ignore = "it takes ten seconds, so only the gate runs it"]
fn a_stripped_program_is_told_so() {
    if !is_installed("valgrind") || !is_installed("strip") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let stripped = folder.path().join("hanoi");
    Command::new("strip").args([HANOI, "-o"]).arg(&stripped).assert().success();
    let flags = ["compare", "3", "--counts", "--strategy", "textbook"];
    let output = Command::new(stripped).args(flags).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains("without `strip`") && !message.contains("Valgrind"), "{message}");
}

#[test]
fn a_valgrind_that_is_missing_or_fails_is_named_with_the_remedy() {
    for (stand_in, words) in
        [(None, "not installed"), (Some("/bin/false"), "failed"), (Some("/bin/true"), "no counts")]
    {
        let folder = tempfile::tempdir().unwrap();
        if let Some(program) = stand_in {
            symlink(program, folder.path().join("valgrind")).unwrap();
        }
        let report = folder.path().join("report");
        fs::write(&report, "old").unwrap();
        let mut command = hanoi("compare --counts -o");
        let output = command.arg(&report).env("PATH", folder.path()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(message.contains(words) && message.contains("install valgrind"), "{message}");
        assert_eq!(fs::read_to_string(report).unwrap(), "old");
    }
}

#[test]
fn flags_that_make_no_sense_for_counts_are_refused() {
    for (flags, words) in [
        ("4..21", "from 1 to 20"),
        ("21", "from 1 to 20"),
        ("--strategy parallel@2", "one thread"),
        ("--runs 3", "cannot be used with"),
    ] {
        let output = hanoi(&format!("compare --counts {flags}")).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(words), "{message}");
    }
}
