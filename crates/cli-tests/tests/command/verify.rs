//! `verify`: the sample lists, several files at once, and what reaches the terminal.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

use crate::{HANOI, hanoi, stdout};

const LISTS: &str = "tests/command/move-lists";

fn verify(line: &str) -> Output {
    hanoi(&format!("verify {line}")).current_dir(LISTS).output().unwrap()
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

fn assert_holds(got: &Value, expected: &Value, case: &str) {
    match expected.as_object() {
        Some(keys) => {
            keys.iter().for_each(|(key, value)| assert_holds(got.get(key).unwrap(), value, case));
        }
        None => assert_eq!(got, expected, "{case}"),
    }
}

#[test]
fn every_sample_gets_its_verdict_or_its_refusal() {
    for line in include_str!("move-lists/cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let words =
            [&case["file"]].into_iter().chain(case["flags"].as_array().into_iter().flatten());
        let mut command = hanoi("verify --json");
        let output = command
            .args(words.map(|word| word.as_str().unwrap()))
            .current_dir(LISTS)
            .output()
            .unwrap();
        assert_eq!(case["exit"], output.status.code().unwrap(), "{line}");
        let got: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_holds(&got, &case["json"], line);
        if case["exit"] == 2 {
            let place = got.get("line").map_or(String::new(), |number| format!("line {number}:"));
            let message = got["error"].as_str().unwrap();
            assert!(message.starts_with(&place) && text(output.stderr).contains(message), "{line}");
        }
    }
}

#[test]
fn an_unreadable_file_does_not_stop_the_rest_and_the_highest_status_wins() {
    let output = verify("glued.txt missing.txt cut-short.txt");
    assert_eq!(output.status.code(), Some(2));
    let report = text(output.stdout);
    assert!(report.starts_with("glued.txt: optimal: 3 disks from A to C"));
    assert!(report.contains("\n3 files: 1 optimal, 1 unfinished, 1 refused\n"));
    assert_eq!(verify("cut-short.txt glued.txt").status.code(), Some(1));
    let lines = text(verify("--json missing.txt glued.txt").stdout);
    let objects: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!([&objects[0]["file"], &objects[1]["verdict"]], ["missing.txt", "optimal"]);
}

#[test]
fn a_refusal_leaves_standard_output_empty() {
    for line in
        ["abridged.txt", "missing.txt", ".", "glued.txt --from A --to A", "glued.txt --to Z"]
    {
        let output = verify(line);
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]), "{line}");
    }
}

#[test]
fn a_window_of_stacks_is_judged_from_its_own_first_position() {
    let rest = stdout("solve 5 --skip 11 --format stacks");
    let output = hanoi("verify").write_stdin(rest).assert().success().get_output().clone();
    assert!(text(output.stdout).starts_with("optimal: 5 disks to 3, 20 moves\n"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let noise = "\u{1b}]0;x\u{7}\u{9b}\u{7f}";
    for input in [format!("A -> B\nA -> B {noise}"), "A -> B\nA -> \u{7}\u{9b}\u{7f}".to_string()] {
        for line in ["verify", "verify --json"] {
            let output = hanoi(line).write_stdin(input.clone()).output().unwrap();
            let shown = text([output.stdout, output.stderr].concat());
            assert!(
                shown.contains('2') && !shown.contains(|c: char| c.is_control() && c != '\n'),
                "{shown:?}"
            );
        }
    }
}

#[test]
fn each_record_of_a_batch_has_its_own_puzzle_and_a_bad_one_stops_nothing() {
    let records = [
        json!({"id": "a", "text": "0 1", "labels": [0, 1, 2], "to": 1, "model": "any"}),
        json!({"id": 2, "text": "A C", "disks": 2.0, "pegs": 3.0}),
        json!({"text": "2 3", "start": [[], [1], []], "goal": "[]/[]/[1]", "from": null}),
        json!({"id": 4, "text": "A B\nA"}),
        json!({"id": 5, "text": "A C", "disks": -1}),
        json!({"id": 6}),
        json!([]),
    ];
    let batch =
        format!("\u{feff}{}\r\n", records.map(|record| record.to_string()).join("\r\n\r\n"));
    let run =
        |line: &str| hanoi(line).write_stdin(batch.clone()).assert().code(2).get_output().clone();
    let expected = [
        json!({"id": "a", "verdict": "optimal", "to": 1}),
        json!({"id": 2, "verdict": "unfinished", "disks": 2}),
        json!({"id": null, "verdict": "optimal"}),
        json!({"id": 4, "kind": "unreadable", "line": 2}),
        json!({"id": 5, "kind": "bad-record"}),
        json!({"id": 6, "kind": "bad-record"}),
        json!({"id": null, "kind": "bad-record"}),
    ];
    let lines = text(run("verify --batch - --disks 1 --json").stdout);
    assert_eq!(lines.lines().count(), expected.len());
    for (line, expected) in lines.lines().zip(&expected) {
        assert_holds(&serde_json::from_str(line).unwrap(), expected, line);
    }
    let report = text(run("verify --batch - --disks 1").stdout);
    assert!(report.contains("\nrecord 5: optimal"), "{report}");
    assert!(report.ends_with("\n7 records: 2 optimal, 1 unfinished, 4 refused\n"), "{report}");
}

#[test]
fn a_closed_pipe_does_not_hide_a_rejection() {
    let mut command = Command::new(HANOI);
    command.args(["verify", "-", "wrong-disk.txt"]).current_dir(LISTS);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // The pipe closes while the first list is still awaited.
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"A -> C").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn csv_reads_back_with_wide_commas_and_with_either_spelling_of_a_guarded_label() {
    for labels in ["甲，乙,＂B,C", "A,B,x;=6*7;y"] {
        let csv = stdout(&format!("solve 3 --format csv --labels '{labels}'"));
        for csv in [csv.replace(";'", ";"), csv] {
            hanoi(&format!("verify --disks 3 --labels '{labels}'"))
                .write_stdin(csv)
                .assert()
                .success();
        }
    }
}
