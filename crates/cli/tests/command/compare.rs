//! `compare`: its runs in fresh processes, and old programs that are made of the shell.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::check::{FAMILY, assert_ctrl_c_ends_all};
use crate::{HANOI, hanoi, stdout};

/// A folder in which `./old` runs `script`.
fn with_old(script: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    // Written by a child, since a file that this process had open could be busy when it is run.
    let write = r#"printf '#!/bin/sh\n%s\n' "$0" > old; chmod +x old"#;
    let status = Command::new("sh").args(["-c", write, script]).current_dir(&folder).status();
    assert!(status.unwrap().success());
    folder
}

/// The exit status, the output and the error text of `--against ./old`.
fn against(folder: &TempDir, flags: &str) -> (i32, String, String) {
    let mut command = hanoi(&format!("compare 2 --strategy memo --against ./old {flags}"));
    let output = command.current_dir(folder).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code().unwrap(), out, errors)
}

/// A script that reports these times.
fn reporting(memo: f64, memory: f64) -> String {
    let result = |name, time| json!({"name": name, "ns_per_move": time, "spread_ns": 0});
    let results = [result("memo", memo), result("memory", memory)];
    format!("echo '{}'", json!({"disks": 2, "results": results}))
}

#[test]
fn a_report_sums_up_its_runs_at_each_size_with_the_flags_given() {
    let lines = stdout("compare 2..3 --runs 3 --strategy memo --plain --threads 5 --format json");
    let reports: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(reports.len(), 2);
    for (report, disks) in reports.iter().zip(2..) {
        assert_eq!([&report["disks"], &report["runs"], &report["threads"]], [disks, 3, 5]);
        let results = report["results"].as_array().unwrap();
        assert!(results.iter().map(|each| &each["name"]).eq([
            "textbook",
            "memo-plain",
            "memo",
            "memory"
        ]));
        let times =
            ["low_ns", "ns_per_move", "high_ns"].map(|key| results[2][key].as_f64().unwrap());
        assert!(times.is_sorted() && times[0] < times[2], "{times:?}");
    }
}

#[test]
fn a_saved_report_can_be_read_and_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let mut timed = hanoi("compare 2 --runs 1 --strategy memo --format json -o a.json");
    timed.current_dir(&folder).assert().success().stdout("");
    let mut compared = hanoi("compare --reports a.json a.json --format json --fail-if-slower 0");
    let output = compared.current_dir(&folder).assert().success().get_output().stdout.clone();
    let json: Value = serde_json::from_slice(&output).unwrap();
    let changes = json["changes"].as_array().unwrap();
    assert!(changes.iter().map(|each| &each["name"]).eq(["textbook", "memo", "memory"]));
    assert!(changes.iter().all(|each| each["ratio"] == 1.0 && each["verdict"] == "same"));
    assert_eq!(json["old"]["name"], "a.json");
}

#[test]
fn the_old_program_gets_the_flags_that_choose_contenders_and_threads() {
    let folder = with_old(&format!(r#"echo "$@" >> calls; exec {HANOI:?} "$@""#));
    let (status, out, _) = against(&folder, "--runs 2 --plain --threads 3");
    assert!(status == 0 && out.contains("Old: ./old, ") && out.contains("runs: 2."), "{out}");
    let call = "compare 2 --runs 1 --format json --strategy memo --plain --threads 3\n";
    assert_eq!(fs::read_to_string(folder.path().join("calls")).unwrap(), call.repeat(3));
}

#[test]
fn a_slower_strategy_fails_a_job_that_asks_and_a_slower_baseline_never_does() {
    let (fast, slow) = (1e-5, 1e11);
    for (memo, flag, due) in
        [(fast, "--fail-if-slower 5%", 1), (fast, "", 0), (slow, "--fail-if-slower 5", 0)]
    {
        let (status, out, errors) =
            against(&with_old(&reporting(memo, fast)), &format!("--runs 1 {flag}"));
        assert!(status == due && out.contains("The baselines moved (memory)"), "{out}");
        assert_eq!(errors == "error: slower by over 5%: memo\n", due == 1, "{errors}");
    }
}

#[test]
fn an_old_program_that_does_not_report_is_named_with_its_last_words() {
    for (script, cause) in [
        (
            "echo out of disks >&2; exit 3",
            "failed (exit status: 3), and its error text ends: out of disks",
        ),
        ("echo hello; echo oops >&2", "printed something else"),
        ("yes", "printed without end"),
        (
            r#"echo "error: unexpected argument '--runs' found" >&2; exit 2"#,
            "give both files to --reports",
        ),
        (&reporting(1.0, 1.0).replace("mem", "other"), "no contender in common"),
    ] {
        let (status, out, errors) = against(&with_old(script), "");
        assert_eq!((status, &*out), (2, ""));
        assert!(errors.contains("\"./old\"") && errors.contains(cause), "{errors}");
    }
}

#[test]
fn ctrl_c_leaves_no_process_behind() {
    let folder = with_old(&format!("{FAMILY}; wait"));
    let old = folder.path().join("old");
    assert_ctrl_c_ends_all(&["compare", "1", "--against", old.to_str().unwrap()]);
}
