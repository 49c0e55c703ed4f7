//! A text of positions is the list of the moves that lead through them.

use hanoi_judge::{Board, Options};

use crate::{assert_all_optimal, assert_outcomes, assert_refusals, refusal_with, tower};

/// Each position on the way to the peg `target`, in a `shape` whose `$a`, `$b` and `$c` are stacks.
fn positions(disks: u8, target: usize, shape: &str) -> Vec<String> {
    let mut stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    let show = |stacks: &[Vec<u8>; 3]| {
        let [a, b, c] = stacks.each_ref().map(|stack| format!("{stack:?}"));
        shape.replace("$a", &a).replace("$b", &b).replace("$c", &c)
    };
    let mut shown = vec![show(&stacks)];
    for (disk, from, to) in tower(disks, 0, target) {
        stacks[from].pop();
        stacks[to].push(disk);
        shown.push(show(&stacks));
    }
    shown
}

fn plain() -> String {
    positions(3, 2, "$a $b $c").join("\n")
}

#[test]
fn positions_are_read_however_they_are_laid_out_and_with_or_without_the_start() {
    let shapes = [
        "$a $b $c",
        "$a/$b/$c\n$a/$b/$c",
        "{'A': $a, 'B': $b, 'C': $c}",
        "Peg 1: $a\nPeg 2: $b\nPeg 3: $c\n",
        "foo = $a, bar = $b, baz = $c",
        "deque($a) deque($b) deque($c)",
    ];
    for shape in shapes {
        let right = positions(3, 2, shape);
        assert_all_optimal([right.join("\n"), right[1..].join("\n")]);
        assert_outcomes([(positions(3, 1, shape).join("\n"), "unfinished: 3 disks from 1 to 3")]);
    }
    assert_all_optimal([
        format!("[{}]", positions(3, 2, "[$a, $b, $c]").join(", ")),
        plain().replace('[', "(").replace(']', ")"),
        plain().replace("3, 2, 1", "1, 2, 3").replace("3, 2", "2, 3").replace("2, 1", "1, 2"),
        format!("[2, 1] [] []\n[] [] [2, 1]\nFinal answer:\n{}", plain()),
    ]);
}

#[test]
fn a_position_that_no_one_move_reaches_is_refused_and_an_illegal_one_is_a_fault() {
    assert_refusals([
        (plain().replace("[3] [2] [1]\n", ""), "jump 3"),
        (plain().replace("[3] [2] [1]", "[3] [2] [2]"), "jump 4"),
    ]);
    let elsewhere = Options::new().start(Board::new(vec![vec![], vec![3, 2, 1], vec![]]).ok());
    assert_eq!(refusal_with(elsewhere, plain()), "jump 1");
    let cut = plain().replace("[1] [] [3, 2]\n[] [] [3, 2, 1]", "[1] [] [3, 2");
    assert_outcomes([(cut, "unfinished: 3 disks")]);
    let illegal = "[2, 1] [] []\n[2] [] [1]\n[] [] [1, 2]".to_owned();
    assert_outcomes([(illegal, "illegal: 2 disks from 1 to 3, at step 2 disk 2 goes on")]);
}

#[test]
fn positions_that_cannot_be_read_are_not_zero_moves() {
    let text = positions(3, 2, "A: $a\nB: $b\nC: $c").join("\n").replace(['[', ']'], "");
    assert_eq!(refusal_with(Options::new().disks(3), text), "no-moves 0");
}

#[test]
fn positions_may_outgrow_the_head() {
    let mut long = positions(15, 2, "$a $b $c");
    assert_outcomes([(long.join("\n"), "optimal: 15 disks from 1 to 3, 32767 moves")]);
    long.remove(32_000);
    assert_refusals([(long.join("\n"), "jump 32001")]);
}
