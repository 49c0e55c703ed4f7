//! `check`, on programs made of the shell and the command itself.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::{HANOI, hanoi};

/// `check` on `script`, in which `$0` is the command.
pub(crate) fn check(flags: &str, script: &str) -> (i32, String) {
    let mut command = hanoi(&format!("check {flags} -- sh -c"));
    let output = command.args([script, HANOI]).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// The last run's disks and outcome, and the diagnosis.
pub(crate) fn ending(flags: &str, script: &str) -> Value {
    let (status, text) = check(&format!("--json {flags}"), script);
    let summary: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(summary["verdict"], ["pass", "fail"][usize::try_from(status).unwrap()]);
    let last = summary["runs"].as_array().unwrap().last().unwrap();
    json!([last["disks"], last["outcome"], summary["diagnosis"]])
}

#[test]
fn a_right_program_passes_however_it_gets_its_number() {
    for script in [r#""$0" solve {n}"#, r#"printf 'Disks: '; read n; "$0" solve $n --labels A,B,C"#]
    {
        let (status, text) = check("--disks 0..4", script);
        assert_eq!((status, text.matches("optimal").count()), (0, 5), "{text}");
        assert!(
            text.contains("Pass. 4 disks took") && text.contains("`hanoi solve` takes"),
            "{text}"
        );
    }
}

#[test]
fn the_puzzle_s_flags_say_what_is_right() {
    for flags in ["--pegs 4", "--labels x,y,z --from z --to y", "--template '{to}<{from}'"] {
        let ending = ending(&format!("--disks 5 {flags}"), &format!(r#""$0" solve {{n}} {flags}"#));
        assert_eq!(ending, json!([5, "optimal", null]), "{flags}");
    }
}

#[test]
fn each_classic_mistake_is_named_at_the_first_size_that_shows_it() {
    let reversed =
        "{n} --template '{disk}: {from} -> {to}' --labels A,B,C | sed 's/^/disk /' | tr 13 31";
    for (solve, disks, diagnosis) in [
        ("{n} --to $((2 + {n} % 2))", 4, json!("ends-on-spare")),
        ("{n} --from 3 --to 1", 3, json!("swapped-pegs")),
        ("{n} --template '{to} -> {from}'", 3, json!("swapped-pegs")),
        (reversed, 3, json!("reversed-disks")),
        ("$(({n} + 1))", 3, json!("wrong-height")),
        ("$(({n} - 1)) --format pairs", 3, json!("wrong-height")),
        ("{n} | sed 4d", 3, json!(null)),
    ] {
        let ending = ending("--disks 3..6", &format!(r#""$0" solve {solve}"#));
        assert_eq!([&ending[0], &ending[2]], [&json!(disks), &diagnosis], "{solve}");
    }
}

#[test]
fn a_longer_solution_fails_only_if_the_shortest_is_required() {
    let script = r#"printf '1 2\n2 1\n'; "$0" solve {n} --format pairs"#;
    assert_eq!(check("--disks 3..4", script).0, 0);
    assert_eq!(ending("--disks 3..4 --require-optimal", script), json!([3, "solved", null]));
}

#[test]
fn each_fault_has_its_outcome() {
    for (flags, script, outcome) in [
        ("", r#""$0" solve {n}; exit 3"#, "crashed"),
        ("", "kill -SEGV $$", "crashed"),
        ("", "read n; read more", "crashed"),
        ("", "exec <&-; echo hello", "unreadable"),
        ("", r#""$0" solve 64"#, "flooded"),
        ("", r#""$0" solve 64 >&2"#, "flooded"),
        ("--timeout 0.05", "trap '' TERM; sleep 600", "timed-out"),
    ] {
        assert_eq!(ending(flags, script), json!([3, outcome, null]), "{script}");
    }
}

#[test]
fn a_failure_shows_the_end_of_standard_error_safely_and_how_to_repeat_it() {
    let (status, text) =
        check("--disks=5..9 --timeout 60", r"seq 99 >&2; printf '\033[2J' >&2; false");
    assert_eq!(status, 1);
    assert!(text.contains(":\n  86\n") && text.contains("  99\n  \\u{1b}[2J\n"), "{text}");
    assert!(text.contains("To repeat it: hanoi check --disks 5 --timeout 60 -- sh -c "), "{text}");
}

#[test]
fn a_notation_that_one_move_cannot_show_gets_a_hint() {
    let foreign = r#""$0" solve {n} --template 'Flytta fra {from} til {to}'"#;
    assert!(check("--disks 1..4", foreign).1.contains("(untried): hanoi check --disks 3..4 --"));
    assert_eq!(check("--disks 3..4", foreign).0, 0);
}

#[test]
fn a_script_s_faulty_first_line_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (line, status, fault) in [
        ("#!/no/such/shell", 2, "names an interpreter"),
        ("#!/bin/sh\r", 2, "ends in a carriage return"),
        ("#!/usr/bin/env no-such-shell", 1, "names an interpreter"),
        ("#!/usr/bin/env sh\r", 1, "ends in a carriage return"),
    ] {
        // Another process writes it: a file that a thread of this one holds open cannot be run.
        let mut write = Command::new("sh");
        write.args(["-c", r#"echo "$0" > solver; chmod +x solver"#, line]).current_dir(&folder);
        assert!(write.status().unwrap().success());
        for name in ["./solver", "solver"] {
            let mut command = hanoi(&format!("check -- {name}"));
            command.current_dir(&folder).env("PATH", folder.path());
            let output = command.assert().code(status).get_output().clone();
            let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(text.contains(&format!("first line, {line:?}, {fault}")), "{text}");
        }
    }
}

#[test]
fn signals_that_the_caller_ignores_do_no_harm() {
    for (signal, script) in [("HUP", "kill -HUP $PPID"), ("CHLD", ":")] {
        let mut command = assert_cmd::Command::new("bash");
        let check = r#"exec "$0" check --disks 3..4 -- sh -c "$1; \"\$0\" solve {n}" "$0""#;
        command.args(["-c", &format!("trap '' {signal}; {check}"), HANOI, script]);
        command.assert().success();
    }
}

#[test]
fn time_spent_waiting_is_no_growth() {
    let script = r#"sleep $((1 << 2 * ({n} - 3)))e-3 $(({n} - 3))e-2; "$0" solve {n}"#;
    let (_, text) = check("--disks 3..7", script);
    assert!(text.contains("Pass.") && !text.contains("Look for a scan"), "{text}");
}

#[test]
fn a_file_that_the_system_cannot_execute_is_not_handed_to_the_shell() {
    let folder = tempfile::tempdir().unwrap();
    let mut write = Command::new("sh");
    write.args(["-c", "echo 'n > notes' > solver; chmod +x solver"]).current_dir(&folder);
    assert!(write.status().unwrap().success());
    hanoi("check -- ./solver").current_dir(&folder).assert().code(2);
    assert!(!folder.path().join("notes").exists());
}

#[test]
fn every_size_gets_the_caller_s_limit_on_open_files() {
    let program = r#"[ $(ulimit -Sn) = 100 ] && "$0" solve {n}"#;
    let script = r#"ulimit -Sn 100; exec "$0" check --disks 3..5 -- sh -c "$1" "$0""#;
    assert_cmd::Command::new("sh").args(["-c", script, HANOI, program]).assert().success();
}

#[test]
fn the_help_shows_the_placeholder() {
    assert!(crate::stdout("check --help").contains("./solver {n}        or in place of {n}\n"));
}

/// The state of a process, such as `T` if it is stopped. `None` once it is gone.
fn state(pid: &str) -> Option<char> {
    let stat = fs::read_to_string(format!("/proc/{}/stat", pid.trim())).ok()?;
    stat.rsplit_once(") ")?.1.chars().next()
}

fn wait_until(is_done: impl Fn() -> bool) {
    let mut tries = (0..30_000).inspect(|_| sleep(Duration::from_millis(1)));
    assert!(tries.any(|_| is_done()), "it did not happen in half a minute");
}

/// Starts `check` on a program that waits for the file `go`, and returns that program's number too.
fn start_waiting(folder: &Path, timeout: &str) -> (std::process::Child, String) {
    let script = r#"mkfifo go; echo $$ > new; mv new pid; read line < go; "$0" solve {n}"#;
    let mut command = Command::new(HANOI);
    command.args(["check", "--disks", "3", "--timeout", timeout, "--", "sh", "-c", script, HANOI]);
    let check = command.current_dir(folder).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| folder.join("pid").exists());
    (check, fs::read_to_string(folder.join("pid")).unwrap())
}

#[test]
fn ctrl_z_pauses_the_program_and_its_time_out() {
    let folder = tempfile::tempdir().unwrap();
    let (mut check, program) = start_waiting(folder.path(), "3");
    kill_process(Pid::from_child(&check), Signal::TSTP).unwrap();
    wait_until(|| state(&program) == Some('T') && state(&check.id().to_string()) == Some('T'));
    sleep(Duration::from_millis(3100));
    kill_process(Pid::from_child(&check), Signal::CONT).unwrap();
    let go = folder.path().join("go");
    std::thread::spawn(|| fs::write(go, "\n"));
    assert!(check.wait().unwrap().success());
}

#[test]
fn killing_check_outright_kills_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let (mut check, program) = start_waiting(folder.path(), "600");
    check.kill().unwrap();
    check.wait().unwrap();
    wait_until(|| matches!(state(&program), None | Some('Z')));
}

/// A script that starts one child in its group and one outside, and lists them in the file `pids`.
pub(crate) const FAMILY: &str =
    "sleep 600 & a=$!; setsid sleep 600 & echo $$ $a $! > new; mv new pids";

fn assert_all_ended(folder: &Path) {
    let pids = fs::read_to_string(folder.join("pids")).unwrap();
    let running = pids.split_whitespace().map(|pid| Path::new("/proc").join(pid).exists());
    assert!(running.eq([false; 3]), "{pids}");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn nothing_that_a_program_started_outlives_its_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = hanoi("check --disks 3 -- sh -c");
    command.args([&format!(r#"{FAMILY}; "$0" solve {{n}}"#), HANOI]);
    command.current_dir(&folder).env("TMPDIR", folder.path()).assert().success();
    assert_all_ended(folder.path());
}

/// Runs the command, interrupts it once a [`FAMILY`] has started, and checks that none is left.
pub(crate) fn assert_ctrl_c_ends_all(args: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(HANOI);
    command.args(args).current_dir(&folder).env("TMPDIR", folder.path()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    while child.try_wait().unwrap().is_none() && !folder.path().join("pids").exists() {
        sleep(Duration::from_millis(1));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_all_ended(folder.path());
}

#[test]
fn nothing_outlives_ctrl_c_either() {
    let script = format!("{FAMILY}; wait");
    assert_ctrl_c_ends_all(&["check", "--timeout", "600", "--", "sh", "-c", &script]);
}
