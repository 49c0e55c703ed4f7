//! `--moves`, with each kind of function that a learner might write.
//!
//! It runs its own program again, so this test has no harness. With `LEARNER` set, it is a
//! playground that holds the functions of those names. Without, it runs those playgrounds.

use std::hint::black_box;
use std::process::{self, Command, ExitCode};
use std::{env, iter};

use hanoi_core::{Out, Pairs, Peg, Solver, Whole};
use hanoi_strategies::Memo;

fn main() -> ExitCode {
    if let Ok(kinds) = env::var("LEARNER") {
        let solvers: Vec<_> = kinds.split(',').map(|kind| (kind, learner(kind))).collect();
        return hanoi_compare::main(&solvers);
    }
    right_moves_are_shown_after_what_the_function_prints();
    the_first_difference_is_marked_even_with_too_few_or_too_many_moves();
    the_manual_shows_the_real_output();
    pairs_are_shown_as_they_were_given_and_with_no_disks();
    a_function_that_does_not_return_still_has_its_moves_shown();
    every_solver_is_run_though_an_earlier_one_hangs();
    only_one_size_of_up_to_ten_disks_is_taken();
    ExitCode::SUCCESS
}

fn learner(kind: &str) -> &'static dyn Solver {
    match kind {
        "fill" => &Memo,
        "printing" => &Whole(|disks, source, spare, target, out| {
            print!("solving {disks}, ");
            recursion(disks, source, spare, target, out);
            println!("done");
            eprintln!("a remark");
        }),
        "swapped" => &Whole(|disks, source, spare, target, out| {
            recursion(disks, source, target, spare, out);
        }),
        "short" => &Whole(|_, source, spare, _, out| out.push(1, source, spare)),
        "long" => &Whole(|disks, source, spare, target, out| {
            recursion(disks, source, spare, target, out);
            out.push(300, target, source);
        }),
        "pairs" => &Pairs(|_| [(1, 2), (0, 3), (2, 3)]),
        "endless-pairs" => &Pairs(|_| iter::repeat((1, 2))),
        "panicking" => &Whole(|_, source, spare, _, out| {
            out.push(1, source, spare);
            panic!("no such peg");
        }),
        "exiting" => &Whole(|disks, source, spare, target, out| {
            recursion(disks, source, spare, target, out);
            process::exit(0);
        }),
        "bottomless" => &Whole(|_, source, spare, _, out| {
            out.push(1, source, spare);
            bottomless(0);
        }),
        "spinning" => &Whole(|_, source, spare, _, out| {
            out.push(1, source, spare);
            while black_box(true) {}
        }),
        "babbling" => &Whole(|_, source, spare, _, out| {
            out.push(1, source, spare);
            while black_box(true) {
                println!("still here");
            }
        }),
        _ => unreachable!("{kind}"),
    }
}

fn recursion(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
    if disks > 0 {
        recursion(disks - 1, source, target, spare, out);
        out.push(disks, source, target);
        recursion(disks - 1, spare, source, target, out);
    }
}

fn bottomless(depth: u64) -> u64 {
    if black_box(depth) == u64::MAX { 0 } else { black_box(bottomless(depth + 1)) }
}

/// The output and the error text of the playground that holds `kinds`, which must exit with `status`.
fn run(kinds: &str, flags: &str, status: i32) -> (String, String) {
    let mut command = Command::new(env::current_exe().unwrap());
    let ran = command.env("LEARNER", kinds).args(flags.split(' ')).output().unwrap();
    let [output, errors] = [ran.stdout, ran.stderr].map(|text| String::from_utf8(text).unwrap());
    assert_eq!(ran.status.code(), Some(status), "{kinds} {flags}: {output}{errors}");
    (output, errors)
}

fn right_moves_are_shown_after_what_the_function_prints() {
    let expected = "\
printing, on 2 disks from peg 1 to peg 3:
solving 2, done

step  made            due
   1  disk 1: 1 -> 2  disk 1: 1 -> 2
   2  disk 2: 1 -> 3  disk 2: 1 -> 3
   3  disk 1: 2 -> 3  disk 1: 2 -> 3

It made the 3 moves due.
";
    assert_eq!(run("printing", "2 --moves", 0), (expected.into(), "a remark\n".into()));
    assert!(run("fill", "--moves", 0).0.ends_with("It made the 7 moves due.\n"));
}

fn the_first_difference_is_marked_even_with_too_few_or_too_many_moves() {
    for (kind, row, verdict) in [
        ("swapped", "1  disk 1: 1 -> 3  disk 1: 1 -> 2  <-", "at step 1.\n"),
        ("short", "2  nothing         disk 2: 1 -> 3  <-", "at step 2. It made 1 move, not 3.\n"),
        ("long", "4  disk 300: 3 -> 1  nothing           <-", "It made 4 moves, not 3.\n"),
    ] {
        let (output, errors) = run(kind, "2 --moves", 1);
        assert!(output.contains(row) && output.ends_with(verdict), "{output}");
        assert_eq!((output.matches("<-").count(), errors.as_str()), (1, ""), "{output}");
    }
}

fn the_manual_shows_the_real_output() {
    let output = run("swapped", "2 --moves", 1).0.replace("swapped", "mine");
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/testing.md");
    assert!(std::fs::read_to_string(page).unwrap().contains(&output), "{output}");
}

fn pairs_are_shown_as_they_were_given_and_with_no_disks() {
    let (output, _) = run("pairs", "2 --moves", 1);
    assert!(output.contains("   2  0 -> 3  1 -> 3  <- first difference\n"), "{output}");
    assert!(!output.contains("disk "), "{output}");
}

fn a_function_that_does_not_return_still_has_its_moves_shown() {
    for (kind, mishap) in [
        ("panicking", "It panicked"),
        ("exiting", "It ended the whole program"),
        ("bottomless", "It ran out of stack"),
        ("spinning", "was stopped after 0.26 s of processor time"),
        ("babbling", "It did not return"),
        ("endless-pairs", "was stopped after 1048 moves"),
    ] {
        let (output, errors) = run(kind, "2 --moves", 1);
        assert!(output.lines().last().unwrap().contains(mishap), "{output}");
        let first_row = output.lines().find(|line| line.starts_with("   1  ")).unwrap();
        assert_eq!(first_row.matches("1 -> 2").count(), 2, "{output}");
        assert!(output.lines().count() < 60, "{output}");
        assert_eq!(errors.contains("no such peg"), kind == "panicking", "{errors}");
    }
}

fn every_solver_is_run_though_an_earlier_one_hangs() {
    let (output, _) = run("spinning,fill", "1 --moves", 1);
    assert!(output.contains("never ends.\n\nfill, on 1 disk from peg 1 to peg 3:\n"), "{output}");
    assert!(output.ends_with("It made the 1 move due.\n"), "{output}");
}

fn only_one_size_of_up_to_ten_disks_is_taken() {
    assert!(run("fill", "--moves 10", 0).0.ends_with("It made the 1023 moves due.\n"));
    for flags in ["0 --moves", "11 --moves", "2..4 --moves", "--moves --counts", "--moves -o x"] {
        let (output, errors) = run("fill", flags, 2);
        assert!(output.is_empty() && errors.starts_with("error: "), "{flags}: {errors}");
    }
}
