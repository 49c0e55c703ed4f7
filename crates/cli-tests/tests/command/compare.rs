//! `compare`: its runs in fresh processes, and old programs that are made of the shell.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use rustix::process::Signal;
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
        assert!(results.iter().map(|row| &row["name"]).eq([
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
    let mut compared = hanoi("compare --reports a.json a.json --format json");
    let output = compared.current_dir(&folder).assert().success().get_output().stdout.clone();
    let json: Value = serde_json::from_slice(&output).unwrap();
    let changes = json["changes"].as_array().unwrap();
    assert!(changes.iter().map(|row| &row["name"]).eq(["textbook", "memo", "memory"]));
    assert!(changes.iter().all(|row| row["ratio"] == 1.0 && row["verdict"] == "same"));
    assert_eq!(json["old"]["name"], "a.json");
}

#[test]
fn the_old_program_gets_the_flags_and_times_the_plain_forms_too() {
    let folder = with_old(&format!(r#"echo "$@" >> calls; exec {HANOI:?} "$@""#));
    let (status, out, _) = against(&folder, "--runs 2 --threads 3");
    assert!(status == 0 && out.contains("Old: ./old, ") && out.contains("2 runs."), "{out}");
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
            against(&with_old(&reporting(memo, fast)), &format!("--runs 9 {flag}"));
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
        ("exit 2", "give both files to --reports"),
        (&reporting(1.0, 1.0).replace("mem", "other"), "no contender in common"),
    ] {
        let (status, out, errors) = against(&with_old(script), "");
        assert_eq!((status, &*out), (2, ""));
        assert!(errors.contains("\"./old\"") && errors.contains(cause), "{errors}");
    }
}

#[test]
fn an_old_program_is_asked_for_a_plain_row_by_its_name() {
    let folder = with_old(&format!(r#"echo "$@" > call; exec {HANOI:?} "$@""#));
    let mut command = hanoi("compare --against ./old --strategy memo-plain --runs 1 --format csv");
    let output = command.current_dir(&folder).output().unwrap();
    let [csv, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    let names: Vec<_> = csv.lines().filter_map(|line| line.split(',').next()).collect();
    assert_eq!(names, ["name", "textbook", "memo-plain", "memory"]);
    let call = fs::read_to_string(folder.path().join("call")).unwrap();
    assert_eq!(call, "compare 19 --runs 1 --format json --strategy memo-plain --plain\n");
    // CSV has no intervals, so it cannot say itself what its `same` is worth.
    let is_same = csv.lines().any(|line| line.starts_with("memo-plain") && line.contains(",same,"));
    assert_eq!(errors.contains("could have gone unseen"), is_same);
}

#[test]
fn the_output_never_replaces_an_input_by_any_name() {
    let folder = with_old("echo >> calls");
    let path = |name: &str| folder.path().join(name);
    let report = stdout("compare 2 --runs 1 --strategy memo --format json");
    for name in ["a.json", "b.json"] {
        fs::write(path(name), &report).unwrap();
    }
    symlink("b.json", path("link")).unwrap();
    fs::create_dir(path("elsewhere")).unwrap();
    let script = fs::read(path("old")).unwrap();

    for (place, flags) in [
        (".", "--reports b.json --format html -o b.json"),
        (".", "--reports a.json b.json -o link"),
        (".", "--reports link -o ./b.json"),
        (".", "--reports - -o b.json"),
        (".", "--against old -o old"),
        ("elsewhere", "--against old -o ../old"),
    ] {
        let mut command = Command::new(HANOI);
        command
            .arg("compare")
            .args(flags.split(' '))
            .current_dir(path(place))
            .env("PATH", folder.path());
        let output = command.stdin(fs::File::open(path("b.json")).unwrap()).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && errors.contains("give -o another name"),
            "{flags}: {errors}"
        );
    }
    assert_eq!(fs::read_to_string(path("b.json")).unwrap(), report);
    assert_eq!(fs::read(path("old")).unwrap(), script);
    assert!(!path("calls").exists());
}

#[test]
fn saved_counts_are_not_told_to_be_saved_as_json() {
    let output =
        hanoi("compare --reports -").write_stdin(r#"{"disks":3,"counts":[]}"#).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(errors.contains("holds counts") && !errors.contains("--format json"), "{errors}");
}

#[test]
fn a_gate_that_cannot_answer_exits_with_2_after_the_report() {
    let (status, out, errors) =
        against(&with_old(&reporting(1e-5, 1.0)), "--runs 2 --fail-if-slower 5");
    assert!(status == 2 && out.starts_with("At 2 disks, memo is "), "{out}");
    assert!(errors.contains("has only 2 runs: use --runs 8 or more"), "{errors}");
}

#[test]
fn a_list_of_threads_gives_a_row_for_each_and_scan_is_timed_when_named() {
    let report: Value =
        stdout("compare 3 --runs 2 --strategy scan,parallel --threads 3,1 --format json")
            .parse()
            .unwrap();
    let results = report["results"].as_array().unwrap();
    let names = results.iter().map(|result| &result["name"]);
    assert!(names.eq(["textbook", "parallel@1", "parallel@3", "scan", "memory"]));
    assert!(results[2]["speed_up"].is_f64() && report["threads"] == 3);
}

#[test]
fn a_saved_report_is_shown_again_unchanged_or_with_fewer_rows() {
    let saved = stdout("compare 2..3 --runs 2 --strategy memo,binary --format json");
    let shown = |flags: &str| {
        hanoi(&format!("compare --reports - {flags}")).write_stdin(saved.clone()).assert()
    };
    shown("--format json").success().stdout(saved.clone());
    let picture = shown("--format svg --strategy memo").success().get_output().stdout.clone();
    let picture = String::from_utf8(picture).unwrap();
    assert!(picture.contains("\nmemo\n") && !picture.contains("binary"), "{picture}");
    shown("--strategy parallel").code(2);
    shown("--fail-if-slower 5").code(2);
}

/// The error text, and what the file of `-o` holds, after `signal` has come at the end of so many pairs.
fn interrupted(signal: Signal, pairs: usize) -> (String, String) {
    // The first call is no part of a pair, and the call after the last pair interrupts.
    let folder = with_old(&format!(
        "echo >> calls; if [ $(wc -l < calls) -gt {} ]; then kill -{} $PPID; sleep 600; fi; {}",
        pairs + 1,
        signal.as_raw(),
        reporting(1.0, 1.0)
    ));
    let file = folder.path().join("out");
    fs::write(&file, "earlier").unwrap();
    let mut command = hanoi("compare 2 --strategy memo --against ./old --runs 99 -o out");
    let ended = command.current_dir(&folder).output().unwrap();
    assert_eq!(ended.status.signal(), Some(signal.as_raw()));
    (String::from_utf8(ended.stderr).unwrap(), fs::read_to_string(file).unwrap())
}

#[test]
fn ctrl_c_writes_the_finished_runs_if_there_are_enough_and_else_keeps_the_file() {
    let (errors, file) = interrupted(Signal::INT, 9);
    assert!(errors.contains("after 9 runs") && file.contains("ran in 9 pairs"), "{file}");
    let (errors, file) = interrupted(Signal::INT, 8);
    assert!(errors.contains("after 8 runs") && file == "earlier", "{file}");
}

#[test]
fn any_other_signal_keeps_the_file_however_many_runs_are_finished() {
    let mut signals = vec![Signal::TERM];
    // Under `nohup`, a hang-up is rightly ignored.
    let hung_up = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap();
    signals.extend(hung_up.signal().map(|_| Signal::HUP));
    for signal in signals {
        assert_eq!(interrupted(signal, 9).1, "earlier");
    }
}

#[test]
fn ctrl_c_leaves_no_process_behind() {
    let folder = with_old(&format!("{FAMILY}; wait"));
    let old = folder.path().join("old");
    assert_ctrl_c_ends_all(&["compare", "1", "--against", old.to_str().unwrap()]);
}

#[test]
fn a_saved_report_with_no_time_for_the_chosen_rows_is_refused() {
    let report = json!({
        "disks": 9,
        "results": [{"name": "memo", "ns_per_move": 1, "spread_ns": 0}],
        "left_out": [{"name": "mine", "most_disks": 8}],
    });
    let mut command = hanoi("compare --reports - --strategy mine");
    let output = command.write_stdin(report.to_string()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && message.contains("has no times"), "{message}");
}
