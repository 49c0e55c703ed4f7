//! `hanoi_compare::main`, with each kind of function that a learner might write.
//!
//! `main` runs its own program again, so this test has no harness. With `LEARNER` set, it is a
//! playground that holds the function of that name. Without, it runs those playgrounds.

use std::hint::black_box;
use std::process::{self, Command, ExitCode};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, thread};

use hanoi_core::{Out, Pairs, Peg, Whole};
use serde_json::{Value, json};

fn main() -> ExitCode {
    if let Ok(kind) = env::var("LEARNER") {
        if kind == "pairs" {
            return hanoi_compare::main(&[("mine", &Pairs(|_| [(1, 2)]))]);
        }
        let solve = |disks, source, spare, target, out: &mut Out<'_>| {
            learner(&kind, disks, [source, spare, target], out);
        };
        return hanoi_compare::main(&[("mine", &Whole(solve))]);
    }
    thread::scope(|scope| {
        scope.spawn(a_right_function_is_timed_beside_the_plain_forms);
        scope.spawn(a_slow_function_is_left_out_with_a_command_that_works);
        scope.spawn(a_fault_is_explained_on_the_smallest_tower_that_shows_it);
        scope.spawn(with_no_size_the_tower_is_the_largest_that_the_function_is_quick_enough_for);
        scope.spawn(a_fault_beyond_the_tests_gets_a_command_that_works);
        #[cfg(unix)]
        scope.spawn(the_gate_passes_no_function_that_is_too_slow_to_be_timed);
    });
    // It takes ten seconds, so only the gate asks for it.
    if env::args().any(|flag| flag == "--ignored") {
        the_work_of_a_function_s_own_threads_is_counted();
    }
    ExitCode::SUCCESS
}

/// Right up to 2 disks, and from 3 on as its `kind` says.
fn learner(kind: &str, disks: u32, [source, spare, target]: [Peg; 3], out: &mut Out<'_>) {
    static HAS_RUN: AtomicBool = AtomicBool::new(false);
    match if disks < 3 { "right" } else { kind } {
        "swapped" => return recursion(disks, [source, target, spare], out),
        "short" => return,
        "stateful" if HAS_RUN.swap(true, Ordering::SeqCst) => return,
        "panicking" => panic!("no such peg"),
        "exiting" => process::exit(0),
        "printing" => println!("solving"),
        "bottomless" => _ = bottomless(0),
        "hanging" => thread::sleep(Duration::MAX),
        "slow" => thread::sleep(Duration::from_millis(800)),
        "hoarding" => hoard(),
        "small" => assert!(disks <= 20, "no room"),
        "threaded" => {
            thread::scope(|scope| {
                _ = scope.spawn(|| recursion(disks, [source, spare, target], out));
            });
            return;
        }
        _ => {}
    }
    recursion(disks, [source, spare, target], out);
}

fn recursion(disks: u32, [source, spare, target]: [Peg; 3], out: &mut Out<'_>) {
    if disks > 0 {
        recursion(disks - 1, [source, target, spare], out);
        out.push(disks, source, target);
        recursion(disks - 1, [spare, source, target], out);
    }
}

/// A loop that never ends, and slowly fills a `Vec`.
fn hoard() -> ! {
    let mut hoard = Vec::new();
    loop {
        hoard.push((0..1000_u64).map(black_box).sum::<u64>());
    }
}

fn bottomless(depth: u64) -> u64 {
    if black_box(depth) == u64::MAX { 0 } else { black_box(bottomless(depth + 1)) }
}

struct Ran {
    status: Option<i32>,
    output: String,
    errors: String,
}

/// Runs the playground that holds the function `kind`.
fn run(kind: &str, flags: &str) -> Ran {
    let mut command = Command::new(env::current_exe().unwrap());
    let ran = command.env("LEARNER", kind).args(flags.split(' ')).output().unwrap();
    Ran {
        status: ran.status.code(),
        output: String::from_utf8(ran.stdout).unwrap(),
        errors: String::from_utf8(ran.stderr).unwrap(),
    }
}

fn names(report: &Value) -> Vec<&str> {
    let results = report["results"].as_array().unwrap();
    results.iter().map(|result| result["name"].as_str().unwrap()).collect()
}

fn a_right_function_is_timed_beside_the_plain_forms() {
    let report: Value = run("right", "4 --runs 2 --format json").output.parse().unwrap();
    assert!(["mine", "memo", "memo-plain"].iter().all(|name| names(&report).contains(name)));
    assert_eq!(report["runs"], 2);
}

fn a_slow_function_is_left_out_with_a_command_that_works() {
    let ran = run("slow", "5 --strategy mine --runs 1 --format json");
    let report: Value = ran.output.parse().unwrap();
    assert_eq!(names(&report), ["textbook", "memory"]);
    assert_eq!(report["left_out"], json!([{"name": "mine", "most_disks": 2}]));

    let flags = "1..2 --strategy mine";
    assert!(ran.errors.contains(&format!(" {flags}\n")), "{}", ran.errors);
    let table = run("slow", &format!("{flags} --runs 1")).output;
    assert!(table.starts_with("At 2 disks, mine "), "{table}");
}

fn a_fault_is_explained_on_the_smallest_tower_that_shows_it() {
    for (kind, message) in [
        (
            "swapped",
            "mine makes a wrong move on 3 disks: step 1 should be \"Move disk 1 from peg 1 to peg 3\"",
        ),
        ("short", "mine is wrong on 3 disks. The function makes the wrong number of moves"),
        ("stateful", "mine is wrong on 3 disks."),
        ("panicking", "mine panicked on 3 disks, at "),
        ("exiting", "mine ended the whole program on 3 disks"),
        ("printing", "mine prints text on 3 disks"),
        ("bottomless", "mine ran out of stack on 3 disks"),
        ("hanging", "mine did not finish 3 disks within 3 s"),
        ("hoarding", "mine did not finish 3 disks within "),
        (
            "pairs",
            "mine makes a wrong move on 1 disk: step 1 should be \"Move from peg 1 to peg 3\"",
        ),
    ] {
        let Ran { status, output, errors } = run(kind, "--runs 1");
        assert_eq!((status, output.as_str()), (Some(2), ""), "{kind}");
        assert!(errors.starts_with(&format!("error: {message}")), "{kind}: {errors}");
        assert_eq!(errors.lines().count(), 1, "{errors}");
    }
}

fn with_no_size_the_tower_is_the_largest_that_the_function_is_quick_enough_for() {
    let ran = run("slow", "--strategy mine --runs 1 --format json");
    let report: Value = ran.output.parse().unwrap();
    assert_eq!((&report["disks"], names(&report)), (&json!(2), vec!["textbook", "mine", "memory"]));
    assert!(ran.errors.contains("too slow for 22 disks, so the tower has 2,"), "{}", ran.errors);
}

fn a_fault_beyond_the_tests_gets_a_command_that_works() {
    let ran = run("small", "21 --strategy mine --runs 1");
    // A very busy machine stops the trial before it gets that far.
    if ran.errors.contains("too slow for this size") {
        return;
    }
    assert!(ran.errors.starts_with("error: mine panicked on 21 disks"), "{}", ran.errors);
    assert!(ran.errors.contains("The tests stop at 20") && ran.errors.ends_with(" 20\n"));
    assert_eq!(run("small", "20 --strategy mine --runs 1").status, Some(0));
}

#[cfg(unix)]
fn the_gate_passes_no_function_that_is_too_slow_to_be_timed() {
    let folder = tempfile::tempdir().unwrap();
    let this = env::current_exe().unwrap();
    for (old, new, status, message) in [
        ("right", "slow", 1, "now too slow to be timed: mine"),
        ("slow", "slow", 2, "mine is too slow to be timed on the old side"),
        ("slow", "right", 2, "mine is too slow to be timed on the old side"),
    ] {
        // Written by a child, since a file that this process had open could be busy when it is run.
        let script = folder.path().join(format!("{old}-{new}"));
        let write =
            r#"printf '#!/bin/sh\nLEARNER=%s exec "%s" "$@"\n' "$1" "$2" > "$0"; chmod +x "$0""#;
        let written =
            Command::new("sh").args(["-c", write]).arg(&script).arg(old).arg(&this).status();
        assert!(written.unwrap().success());

        let flags = "3 --strategy mine --runs 9 --fail-if-slower 5 --against";
        let mut command = Command::new(&this);
        let ran = command.env("LEARNER", new).args(flags.split(' ')).arg(script).output().unwrap();
        let errors = String::from_utf8(ran.stderr).unwrap();
        assert!(ran.status.code() == Some(status) && errors.contains(message), "{errors}");
    }
}

fn the_work_of_a_function_s_own_threads_is_counted() {
    let [alone, threaded] = ["right", "threaded"].map(|kind| {
        let ran = run(kind, "12 --counts --strategy mine --format json");
        let mut counts: Value = ran.output.parse().expect(&ran.errors);
        counts["counts"][1].take()
    });
    for key in ["instructions_per_move", "branches_per_move", "stack_bytes"] {
        assert!(
            threaded[key].as_f64().unwrap() > alone[key].as_f64().unwrap(),
            "{alone} {threaded}"
        );
    }
}
