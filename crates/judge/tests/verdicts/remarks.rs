//! A line without the list's shape is skipped, unless it is plainly a move, or one is missing there.

use crate::{assert_all_optimal, assert_outcomes, assert_refusals, each};

const NOTATIONS: [(&str, &str); 6] = [
    ("Move disk $d from $f to $t", "A,B,C"),
    ("$s. Move disk $d from peg $f to peg $t.", "1,2,3"),
    ("$f -> $t", "A,B,C"),
    ("$f $t", "1,2,3"),
    ("($f, $t)", "1,2,3"),
    ("$d번 원반을 $f에서 $t로 이동", "A,B,C"),
];

/// Lines that are no moves, by how many moves stand above them.
const REMARKS: [(usize, &[&str]); 3] = [
    (0, &["Welcome to Hanoi", "hanoi(3, A, C, B)", "n = 3", "Week 3", "1 of 3", "Loading ..."]),
    (
        3,
        &[
            "Phase two:",
            "Total: 7",
            "3 of 7",
            "That was the hard part",
            "Now disks 1 and 2 are on B",
        ],
    ),
    (7, &["<|im_end|>", "Took 1.2 ms", "Result: C", "3 of 3 disks moved", "2**3 - 1 = 7", "0"]),
];

/// `moves`, with a `line` after so many. In it, `$f` and `$t` are the first and the second peg.
fn with_line(mut moves: Vec<String>, labels: &str, at: usize, line: &str) -> String {
    moves.insert(at, line.replace("$f", &labels[..1]).replace("$t", &labels[2..3]));
    moves.join("\n")
}

#[test]
fn a_remark_changes_the_verdict_on_neither_a_right_list_nor_a_wrong_one() {
    for (shape, labels) in NOTATIONS {
        let (right, mut wrong) = (each(shape, labels), each(shape, labels));
        wrong.swap(1, 2);
        for (at, remarks) in REMARKS {
            let with = |moves: &[String], line| with_line(moves.to_vec(), labels, at, line);
            assert_all_optimal(remarks.iter().map(|line| with(&right, line)));
            assert_outcomes(remarks.iter().map(|line| (with(&wrong, line), "illegal")));
        }
    }
}

#[test]
fn one_more_move_is_refused_even_if_the_rest_is_right() {
    let among = ["This time move disk 3 from $f to $t", "Oops, $f -> $t", "Total: $f to $t"];
    let among = among.map(|line| (3, line));
    for (shape, labels) in NOTATIONS {
        let spoilt = shape.replace("$s", "8").replace("$d", "1").replace("$t", "None");
        let others = [(3, &*spoilt), (7, &*spoilt), (7, "Move from $f to $t")];
        assert_refusals(among.iter().chain(&others).map(|&(at, line)| {
            (with_line(each(shape, labels), labels, at, line), format!("unreadable {}", at + 1))
        }));
    }
}

#[test]
fn a_line_that_could_be_a_move_is_refused_only_where_one_is_missing() {
    for (shape, labels) in NOTATIONS {
        for at in 0..7 {
            let mut moves = each(shape, labels);
            let with = |moves: &[String]| with_line(moves.to_vec(), labels, at, "Put it on $t");
            assert_all_optimal([with(&moves)]);
            moves.remove(at);
            assert_refusals([(with(&moves), format!("unreadable {}", at + 1))]);
        }
        let mut moves = each(shape, labels);
        moves[6] = moves[0].replace(&labels[4..], &labels[..1]);
        assert_outcomes([(with_line(moves, labels, 1, "Put it on $t"), "illegal")]);
    }
}
