//! `check`, on the habits of real programs. Each command that it suggests is pasted into a shell.
#![cfg(target_os = "linux")]

use std::fs;

use serde_json::{Value, json};

use crate::check::{check, ending};
use crate::needs::is_installed;
use crate::{HANOI, hanoi};

/// Runs the command that `report` gives for `aim`, and returns its exit status.
fn paste(report: &str, aim: &str) -> i32 {
    let (_, rest) = report.split_once(&format!("\nTo {aim}")).expect(report);
    let command = rest.split_once(": ").unwrap().1.split("\n\nTo ").next().unwrap();
    let script = format!("hanoi() {{ \"$0\" \"$@\"; }}; {command}");
    let output = assert_cmd::Command::new("sh").args(["-c", &script, HANOI]).output().unwrap();
    output.status.code().unwrap()
}

#[test]
fn a_fixed_size_is_named_with_the_command_that_marks_it() {
    for (fixed, fails_at) in [(2, 3), (3, 4), (4, 3), (7, 3)] {
        for format in ["text", "judge"] {
            let script = format!(r#""$0" solve {fixed} --format {format}; echo "process $$""#);
            let ending = ending("", &script);
            assert_eq!([&ending[0], &ending[2]], [&json!(fails_at), &json!("ignores-disks")]);
            let (_, text) = check("", &script);
            assert!(text.contains(&format!("It always solves {fixed} disks")), "{text}");
            assert!(!text.contains("base case"), "{text}");
            assert_eq!([paste(&text, "mark it"), paste(&text, "repeat it")], [0, 1]);
        }
    }
}

#[test]
fn a_fixed_tower_that_ends_on_the_spare_is_not_called_right() {
    let script = r#""$0" solve 5 --to 2"#;
    assert_eq!(ending("", script), json!([3, "illegal", null]));
    assert!(check("", script).1.contains("It always solves 5 disks"));
    assert_eq!(ending("--to 2", script)[2], "ignores-disks");
}

#[test]
fn a_cap_on_the_height_is_neither_a_fixed_size_nor_a_wrong_base_case() {
    let script = r#""$0" solve $(({n} < 5 ? {n} : 5))"#;
    assert_eq!(ending("", script), json!([6, "unfinished", null]));
}

#[test]
fn several_demonstrations_are_told_apart_from_one_answer() {
    let (_, text) = check("", r#"for n in 2 3; do echo "Run $n"; echo; "$0" solve $n; done"#);
    assert!(text.contains("several lists") && !text.contains("--batch"), "{text}");
}

#[test]
fn a_program_that_prints_nothing_is_told_how_to_call_its_function() {
    for script in ["solve() { :; }", "echo"] {
        assert_eq!(ending("", script), json!([3, "unfinished", "prints-nothing"]));
        assert!(check("", script).1.contains("If it only defines a function"));
    }
    let (_, text) = check("", r#""$0" solve {n} >&2"#);
    assert!(text.contains("nothing on standard output") && !text.contains("function"), "{text}");
}

const PYTHON: &str = "def solution(n, a=1, b=2, c=3):
    return solution(n - 1, a, c, b) + [[a, c]] + solution(n - 1, b, a, c) if n else []";
const JAVASCRIPT: &str = "const solution = (n, a = 1, b = 2, c = 3) =>
    n ? [...solution(n - 1, a, c, b), [a, c], ...solution(n - 1, b, a, c)] : []; // The end.";

#[test]
fn a_file_that_defines_solution_gets_the_command_that_calls_it() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("python3", "it's-1.py", PYTHON), ("node", "my answer.js", JAVASCRIPT)];
    for (interpreter, name, code) in files.into_iter().filter(|file| is_installed(file.0)) {
        let path = folder.path().join(name);
        let report = |code: &str| {
            fs::write(&path, code).unwrap();
            let output = hanoi("check --disks 7..8 --").arg(interpreter).arg(&path).output();
            String::from_utf8(output.unwrap().stdout).unwrap()
        };
        assert_eq!(paste(&report(code), "call its solution"), 0);
        assert!(!report(&code.replace("solution", "tower")).contains("solution({n})"));
    }
}

#[test]
fn an_argument_is_suggested_to_a_program_that_has_shown_no_move() {
    for script in [r#""$0" solve "$1""#, r#""$0" solve $1 || echo Usage"#] {
        assert_eq!(paste(&check("--disks 3..5", script).1, "give it the number"), 0, "{script}");
    }
    for script in [r#"read n; "$0" solve $n; false"#, ":", r#""$0" solve {n} --nope"#] {
        let (status, text) = check("", script);
        assert!(status == 1 && !text.contains("untried"), "{text}");
    }
}

#[test]
fn no_command_is_run_but_the_given_one() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"echo "$@" >> calls"#;
    fs::write(folder.path().join("solution.py"), script).unwrap();
    hanoi("check -- sh solution.py moves.txt").current_dir(&folder).assert().code(1);
    assert_eq!(fs::read_to_string(folder.path().join("calls")).unwrap(), "moves.txt\n");
}

#[test]
fn advice_is_one_command_with_every_flag_that_is_needed() {
    for (solve, flags) in [
        ("{n} --labels A,B,C --to B", "--to B --disks 3..5"),
        ("{n} --labels A,B,C --from C --to A", "--from C --to A --disks 3..5"),
        ("{n} --pegs 4", "--pegs 4 --disks 3..5"),
        ("3 --labels A,B,C --to B", "--disks 3 --to B"),
        ("4 --labels A,B,C --to B", "--disks 4 --to B"),
        ("5 --from 2 --to 1", "--disks 5 --from 2 --to 1"),
    ] {
        let (_, text) = check("--disks 3..5", &format!(r#""$0" solve {solve}"#));
        assert!(text.contains(&format!("hanoi check {flags} --")), "{text}");
        assert!(!text.contains("classic mistake"), "{text}");
        assert_eq!(paste(&text, "mark it"), 0, "{text}");
    }
}

#[test]
fn the_target_may_be_named_without_labels() {
    let script = r#""$0" solve {n} --labels A,B,C --to B"#;
    assert_eq!(ending("--disks 0..5 --to B", script), json!([5, "optimal", null]));
}

#[test]
fn a_target_that_depends_on_the_height_is_a_mistake_and_gets_no_flag() {
    for (parity, words) in [
        (0, "ends on 2 with 4 disks, but on 3 with 3"),
        (1, "ends on 2 with 3 disks, but on 3 with 4"),
    ] {
        let script = format!(r#""$0" solve {{n}} --to $((2 + ({{n}} + {parity}) % 2))"#);
        let (_, text) = check("", &script);
        assert!(text.contains(words) && !text.contains("To mark"), "{text}");
    }
}

#[test]
fn a_program_with_a_limit_is_offered_the_sizes_that_passed() {
    let (_, text) = check("", r#"[ {n} -le 9 ] && "$0" solve {n}"#);
    assert!(text.contains("hanoi check --disks 3..9 --"), "{text}");
    assert_eq!(paste(&text, "mark it only"), 0);
}

#[test]
fn on_one_and_two_disks_only_an_output_that_cannot_be_read_is_excused() {
    let crashes = r#""$0" solve {n}; [ {n} -gt 1 ]"#;
    assert_eq!(ending("", crashes), json!([1, "crashed", null]));
    let foreign = r#"[ {n} -le 9 ] && "$0" solve {n} --template 'Flytta fra {from} til {to}'"#;
    assert_eq!(ending("", foreign), json!([10, "crashed", null]));
}

#[test]
fn one_and_two_disks_are_judged_with_the_pegs_that_taller_towers_have_shown() {
    for (disks, moves, outcome) in [
        (1, "echo 'foo -> bar'", "unfinished"),
        (1, ":", "unfinished"),
        (2, r"printf 'foo -> baz\nfoo -> baz\n'", "illegal"),
    ] {
        let solve = r#""$0" solve {n} --labels foo,bar,baz --template '{from} -> {to}'"#;
        let script = format!("if [ {{n}} = {disks} ]; then {moves}; else {solve}; fi");
        let ending = ending("", &script);
        assert_eq!([&ending[0], &ending[1]], [&json!(disks), &json!(outcome)], "{moves}");
        assert_eq!(paste(&check("", &script).1, "repeat it"), 1, "{moves}");
    }
    let disk_last = r#"[ {n} -le 8 ] && "$0" solve {n} --template '{from} {to} {disk}'"#;
    assert_eq!(ending("", disk_last), json!([9, "crashed", null]));
}

#[test]
fn right_moves_with_a_bad_status_fail_and_are_called_right() {
    let (status, text) = check("", r#"read n; "$0" solve $n --format json; exit 67"#);
    assert!(
        status == 1 && text.contains("The moves are right") && text.contains("return 0"),
        "{text}"
    );
    assert!(!text.contains("untried"), "{text}");
    let (_, text) = check("", r#""$0" solve {n}; echo NameError >&2; exit 1"#);
    assert!(text.contains("The moves are right") && !text.contains("return 0"), "{text}");
    assert!(!check("", r#""$0" solve {n} --to 2; exit 67"#).1.contains("are right"));
}

#[test]
fn a_script_of_several_lines_can_be_repeated() {
    let (_, text) = check("", "if true\nthen\t\"$0\" solve {n} --to $((2 + {n} % 2))\nfi");
    assert_eq!(paste(&text.replace("--disks 4", "--disks 3"), "repeat it"), 0);
}

/// Four pegs keep the list for 20 disks short.
const COUNTS: &str =
    r#""$0" count {n} --pegs 4; [ {n} -gt 20 ] || "$0" solve {n} --pegs 4 --format pairs"#;

#[test]
fn above_twenty_disks_the_count_alone_passes_up_to_the_last_size() {
    assert_eq!(ending("--pegs 4 --disks 20..30", COUNTS), json!([30, "counted", null]));
    let (status, text) = check("--pegs 4", COUNTS);
    assert!(status == 0 && text.contains("Pass. 20 disks took"), "{text}");
    assert!(text.contains(" 64 disks  counted") && text.contains("100 disks  counted"), "{text}");
}

#[test]
fn a_count_that_overflows_fails() {
    let script = format!("if [ {{n}} -ge 64 ]; then echo -1; else {COUNTS}; fi");
    assert_eq!(ending("--pegs 4", &script), json!([64, "unreadable", null]));
    assert!(check("--disks 64", "echo -1").1.contains("use big integers"));
}

#[test]
fn a_count_alone_fails_otherwise() {
    for (disks, script, words) in [
        (21, "echo 2097151", "no size has shown its moves"),
        (20, "echo 1048575", "only 1048575, and no moves"),
        (21, "echo 2097152", "the count of moves is 2097151"),
        (21, "echo 2097151.0", "as a float, 2097151.0"),
        (21, "echo 2.09715e+06", "as a float, 2.09715e+06"),
    ] {
        let (status, text) = check(&format!("--disks {disks}"), script);
        assert!(status == 1 && text.contains(words) && !text.contains("after 1 move"), "{text}");
    }
}

#[test]
fn a_float_above_the_moves_is_named_and_hides_no_mistake() {
    let script = r#"echo 7.0; "$0" solve 3 --format pairs"#;
    assert!(check("--disks 3", script).1.contains("as a float, 7.0: print 7"));
    assert_eq!(ending("--disks 3", &format!("{script} --to 2"))[2], "ends-on-spare");
}

#[test]
fn a_count_of_calls_is_no_count_of_moves() {
    let script = r#""$0" solve {n}; echo "Call count: $(((2 << {n}) - 1))""#;
    assert_eq!(ending("--disks 3..5", script), json!([5, "optimal", null]));
}

#[test]
fn a_program_may_reopen_its_output_for_each_line() {
    let script = r#""$0" solve {n} | while read -r line; do echo "$line" > /dev/stdout; done"#;
    assert_eq!(ending("--disks 3..5", script), json!([5, "optimal", null]));
    let (_, text) = check("", "echo one > /dev/stderr; echo two > /dev/stderr; false");
    assert!(text.contains("  one\n  two\n"), "{text}");
}

#[test]
fn a_program_that_drops_what_a_full_pipe_refuses_gets_a_file() {
    let script = r#""$0" solve {n} | if [ -p /dev/stdout ]; then head -c 65536; else cat; fi"#;
    assert_eq!(ending("--disks 12", script), json!([12, "optimal", null]));
}

#[test]
fn a_repeat_forgives_nothing_but_a_lost_end() {
    for first_run in [
        r#""$0" solve {n}; echo 'Move disk 5 from peg 3 to peg 1'"#,
        r#""$0" solve {n} | sed 2d | head -c 65536"#,
        r#""$0" solve {n} | sed '9s/to.*//'"#,
        r#""$0" solve {n}; exit 3"#,
        r#""$0" solve {n} --to 2"#,
    ] {
        let script =
            format!(r#"if [ -p /dev/stdout ]; then {first_run}; else "$0" solve {{n}}; fi"#);
        assert_eq!(check("--disks 12", &script).0, 1, "{first_run}");
    }
}

#[test]
fn a_trial_is_shown_apart_from_the_runs() {
    let script = r#""$0" solve 3"#;
    let summary: Value = serde_json::from_str(&check("--json", script).1).unwrap();
    assert_eq!(summary["runs"].as_array().unwrap().len(), 2);
    assert_eq!(summary["trials"][0]["disks"], 5);
    assert!(check("", script).1.contains("(a trial, to find the cause)"));
}

#[test]
fn a_program_that_writes_to_its_last_argument_keeps_its_source_even_after_the_advice() {
    if !is_installed("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let source = format!("{PYTHON}\nimport sys\nprint(solution(3), file=open(sys.argv[-1], 'w'))");
    for name in ["solver.py", "my-solver.py"] {
        fs::write(folder.path().join(name), &source).unwrap();
        let mut command = hanoi(&format!("check --disks 3 -- python3 {name} moves.txt"));
        let report =
            String::from_utf8(command.current_dir(&folder).output().unwrap().stdout).unwrap();
        let in_folder = format!("(untried): cd {}; ", folder.path().display());
        assert_eq!(paste(&report.replace("(untried): ", &in_folder), "call its solution"), 0);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), source);
    }
}

#[test]
fn a_long_stack_trace_does_not_hide_the_error_above_it() {
    let script = "{ echo RangeError; seq -f '    at solve (a.js:%g)' 1024; } >&2; false";
    let (_, text) = check("", script);
    assert!(text.contains("  RangeError\n      at solve (a.js:1)\n"), "{text}");
}
