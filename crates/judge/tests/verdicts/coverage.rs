//! A verdict shows which lines it rests on, and which among them were skipped.

use hanoi_judge::{Move, Options, Peg, Report};
use serde_json::{Value, json};

use crate::{each, lines, spell, tower};

fn report(text: &str) -> Report {
    Options::new().judge().unwrap().verify(text.as_bytes()).unwrap()
}

/// The first line, the last, and how many were skipped.
fn covered(report: &Report) -> Value {
    let object = json!(report);
    json!(["first_line", "last_line", "skipped_lines"].map(|key| object.get(key).unwrap()))
}

#[test]
fn only_lines_between_the_moves_that_are_not_blank_count_as_skipped() {
    let cases = [
        ("Title\n\nA -> B\n \nHmm.\nA -> C\n---\n# last\nB -> C\nBye", [3, 9, 3]),
        ("A -> B, A -> C, B -> C", [1, 1, 0]),
        ("from,to,note\nA,B,\"two\nlines\"\nA,C,\nB,C,", [2, 5, 0]),
        ("[\n[\n1,\n2\n],\n// next\n[\n1,\n3\n],\n[\n2,\n3\n]\n]", [2, 11, 1]),
        ("[2, 1] [] []\n[2] [1] []\nHmm.\n[] [1] [2]\n\n[] [] [2, 1]", [2, 6, 1]),
    ];
    for (text, expected) in cases {
        assert_eq!(covered(&report(text)), json!(expected), "{text}");
    }
}

#[test]
fn the_count_is_exact_however_long_the_list() {
    for (between, skipped) in [("", 0), ("\n", 0), ("  |   |  ===\n\n", 1), ("Hmm.\n# x\n", 2)] {
        let mut moves = spell(&tower(13, 0, 2), &format!("$f -> $t\n{between}"), "A,B,C");
        moves[5000] += "Half way.\n";
        let last_line = moves[..8190].concat().lines().count() + 1;
        assert_eq!(covered(&report(&moves.concat())), json!([1, last_line, 8190 * skipped + 1]));
    }
}

#[test]
fn moves_that_are_not_text_and_an_empty_list_have_no_lines() {
    let judge = Options::new().disks(1).judge().unwrap();
    let not_text = judge.verify_moves([Move::new(1, Peg::FIRST, Peg::THIRD)]);
    for report in [not_text, judge.verify(&b"[]"[..])] {
        assert_eq!(covered(&report.unwrap()), json!([null, null, null]));
    }
}

#[test]
fn the_first_few_skipped_lines_are_quoted() {
    let text = each("$f -> $t", "A,B,C").join("\nHmm\u{7}\n");
    let shown = report(&text).to_string();
    let expected = "lines 1 to 13.\n\
        They name no disks by number, so the disks were not checked.\n\
        Skipped among them:\n  line 2: Hmm\\u{7}\n  line 4: Hmm\\u{7}\n  line 6: Hmm\\u{7}\n  3 more lines\n";
    assert!(shown.contains(expected), "{shown}");
}

#[test]
fn piles_after_every_move_get_one_line_and_hide_no_remark() {
    let mut moves = each("Move disk $d from $f to $t\nA: 3 2\nB:\nC: 1\n", "A,B,C");
    moves[4] += "Nearly there.\n";
    let shown = report(&moves.concat()).to_string();
    let expected =
        "lines 1 to 26.\nSkipped among them:\n  line 21: Nearly there.\n  18 lines like line 2";
    assert!(shown.contains(expected), "{shown}");

    let once = lines("$f -> $t", "A,B,C").replace("C -> B\n", "C -> B\nA: 3\n");
    assert!(report(&once).to_string().contains("them:\n  line 4: A: 3\n\n"));
}
