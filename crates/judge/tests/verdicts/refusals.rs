//! What could be a move and cannot be read is refused, with its line.

use hanoi_judge::Options;

use crate::{assert_outcomes, assert_refusals, each, outcome, outcome_with};

#[test]
fn a_damaged_line_among_or_beside_the_moves_is_never_skipped() {
    let damage: [(&str, &str, &[&str]); 7] = [
        (
            "Move disk $d from $f to $t",
            "A,B,C",
            &[
                "Move disk 3",
                "Move disk 3 to C",
                "Move disk 3 from A too C",
                "Move disk 3 from to C",
                "Move disk 3 from A B to C",
                "Disk 3 from A",
            ],
        ),
        ("$f -> $t", "A,B,C", &["A ->", "-> C", "A -> B -> C", "A", "3 -> C", "A -> C, B"]),
        (
            "$f $t",
            "1,2,3",
            &[
                "NaN,1",
                ",1",
                "#N/A,3",
                "#DIV/0!,3",
                "about 1,3",
                "1 x",
                "1 3 2 1 2",
                "1 -3",
                "1 2.5",
            ],
        ),
        ("$f $t", "A,B,C", &["A", "A B C", "A ?"]),
        (
            "$d번 원판을 $f에서 $t로 옮깁니다",
            "A,B,C",
            &["3번 원판을 A에서 옮깁니다", "3번 원판을 C로 옮깁니다"],
        ),
        ("($f, $t)", "1,2,3", &["(1, )", "(1, 2, 3, 1)", "(1, 3"]),
        ("$s. $f → $t", "A,B,C", &["4. A →"]),
    ];
    let mut cases = Vec::new();
    for (shape, labels, damaged) in damage {
        for (damaged, index) in damaged.iter().flat_map(|text| [0, 3, 6].map(|index| (text, index)))
        {
            let mut moves = each(shape, labels);
            moves[index] = (*damaged).to_owned();
            cases.push((moves.join("\n"), format!("unreadable {}", index + 1)));
        }
    }
    assert_refusals(cases);
}

#[test]
fn a_move_in_another_notation_among_the_moves_is_never_skipped() {
    let strays = [
        ("$f -> $t", "A C"),
        ("$f $t", "A -> C"),
        ("$f -> $t", "Move disk 3 from A to C"),
        ("Move disk $d from $f to $t", "Mvoe dsik 3 from A to C"),
        ("$f $t", "3 A C"),
        ("$f $t", "3"),
    ];
    assert_refusals(strays.map(|(shape, stray)| {
        let mut moves = each(shape, "A,B,C");
        moves[3] = stray.to_owned();
        (moves.join("\n"), "unreadable 4")
    }));
}

#[test]
fn a_damaged_element_or_row_is_refused() {
    assert_refusals([
        ("x\n[[1, 2],\n[1, 3], [2,", "unreadable 3"),
        ("[[1, 2],\n[1],\n[2, 3]]", "unreadable 2"),
        ("[[1],\n[1, 3], [2, 3]]", "unreadable 1"),
        ("[[1, 2],\n[2, 1, 3], [2, 3]]", "unreadable 2"),
        ("[[1, 2],\n1, 3, [2, 3]]", "unreadable 2"),
        ("[[1, 2], [1, 3]], [2, 3]]", "stray 1"),
        ("[\"A -> B\",\n\"A ->\", \"B -> C\"]", "unreadable 2"),
        ("from,to\nA,B\nA,\nB,C", "unreadable 3"),
        ("move 1 2\nmove ? 3\nmove 1 3", "unreadable 2"),
        ("1에서 2로\n1에서 3.5로\n2에서 3로", "unreadable 2"),
        ("from,to\nno such thing,B\nB,C", "unreadable 2"),
        ("1.0,2.0\n1.0,3.0\n2.5,3.0", "unreadable 3"),
        ("disk,from,to\n1,A,B\nx,A,C\n1,B,C", "unreadable 3"),
        ("A -> B, A C, B -> C", "unreadable 1"),
        ("Move disk 1 from A to B\nMove disk 2 from A to C\nB -> C", "unreadable 3"),
        ("1. A -> B\n2. A -> C\n3. B -> C\n4. B -> ", "unreadable 4"),
    ]);
}

#[test]
fn each_refusal_names_its_cause() {
    let cases = [
        ("", "there are no moves"),
        ("[]", "there are no moves"),
        ("I cannot solve this.", "no moves were found"),
        ("hello world", "no moves were found"),
        ("I walked from home to work.", "no moves were found"),
        ("A -> C\nA -> B\n...\nA -> C", "line 3: the list is abridged"),
        ("A -> C\nA -> B\n(and so on)", "line 3: the list is abridged"),
        ("A -> C, A -> B, …, A -> C", "line 1: the list is abridged"),
        ("1 3, 1 2, ..., 1 3", "line 1: the list is abridged"),
        ("[[1, 3],\n# ... many more\n[1, 2]]", "line 2: the list is abridged"),
        ("[..., [1, 3], [1, 2]]", "line 1: the list is abridged"),
        ("x\n[[1, 2],\n[1, 3],", "line 2: the list that starts here is cut off"),
        (
            "A -> B\nA -> C\nB -> C\nFinal answer:\n[[1, 0, 1], [2, 0, 2]]",
            "line 5: this list differs",
        ),
        ("1. A -> B\n(repeat for the remaining disks)\n3. B -> C", "line 2: the list is abridged"),
        ("Move disk 129 from A to C", "line 1: this needs more than 128 disks"),
        ("Number of disks: 200\nA -> C", "line 1: this needs more than 128 disks"),
        ("PK\u{3}\u{4}\0\0\0\0x", "this is not text"),
    ];
    assert_outcomes(cases.map(|(text, expected)| (text.to_owned(), expected)));
    assert!(outcome("A C\n".repeat(200)).starts_with("line 129: the moves lift more than 128"));
}

#[test]
fn brackets_may_be_nested_64_deep() {
    let nested =
        |depth: usize| outcome(format!("{}[1, 3]{}", "[".repeat(depth - 1), "]".repeat(depth - 1)));
    assert!(nested(64).starts_with("optimal"));
    assert!(nested(65).starts_with("line 1: brackets are nested more than 64"));
}

#[test]
fn an_empty_list_is_zero_moves_once_the_puzzle_is_given() {
    for text in ["", "\n\n", "[]", "moves = [ ]", "step,disk,from,to\n"] {
        assert!(outcome_with(Options::new().disks(2), text).starts_with("unfinished"), "{text:?}");
        assert!(outcome_with(Options::new().disks(0), text).starts_with("optimal"), "{text:?}");
    }
    assert!(outcome_with(Options::new().disks(2), "No idea.").starts_with("no moves"));
}

#[test]
fn a_template_must_say_which_move_a_line_is() {
    let with =
        |template: &str, text| outcome_with(Options::new().template(template.parse().ok()), text);
    assert!(with("{disk} to {to}", "").contains("does not name both pegs"));
    assert!(with("{step}{disk} {from} {to}", "").contains("run together"));
}
