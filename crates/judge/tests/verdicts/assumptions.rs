//! An option wins over a statement, and that wins over the rules.

use hanoi_core::Board;
use hanoi_judge::{Assumption, Options, Topic};

use crate::{assert_outcomes, lines, outcome_with, spell, tower};

#[test]
fn the_text_may_state_the_puzzle() {
    let to_middle = lines("$f -> $t", "A,C,B");
    let to_last = lines("$f -> $t", "A,B,C");
    assert_outcomes([
        (format!("Move 3 disks from A to B:\n{to_middle}"), "optimal: 3 disks from A to B"),
        (format!("Move the tower from A to B.\n{to_middle}"), "optimal: 3 disks from A to B"),
        (
            format!("Move 3 disks from A to C:\nMove 2 disks from A to B:\n{to_last}"),
            "optimal: 3 disks from A to C",
        ),
        (format!("How many disks? 4\n{to_last}"), "unfinished: 4 disks"),
        (format!("n = 4\n{to_last}"), "unfinished: 4 disks"),
        (format!("# Solution for four disks\n{to_last}"), "unfinished: 4 disks"),
        (format!("원판 개수: 4\n{to_last}"), "unfinished: 4 disks"),
        (
            format!("Disks: 2\n{to_last}"),
            "illegal: 2 disks from A to C, at step 4 peg A has no disk",
        ),
        (
            format!(
                "With 2 disks it is easy, and with 64 disks it is not.\nFor 5 disks, see below.\n{to_last}"
            ),
            "optimal: 3",
        ),
        (format!("[4, 3, 2, 1]/[]/[]\n{to_last}"), "unfinished: 4 disks"),
        (
            "Start: [[2], [1], []]\nGoal: [[], [], [2, 1]]\nA C\nB C".into(),
            "optimal: 2 disks to C, 2 moves",
        ),
    ]);
}

#[test]
fn an_option_wins_over_a_statement() {
    let text = format!("Move 4 disks from A to B:\n{}", lines("$f -> $t", "A,B,C"));
    assert!(
        outcome_with(Options::new().disks(3).target("c"), text)
            .starts_with("optimal: 3 disks from A to C")
    );
}

#[test]
fn the_rules_fill_in_the_rest() {
    let cases = [
        (lines("$f $t", "3,2,1"), "optimal: 3 disks from 3 to 1"),
        (lines("$f $t", "2,1,3"), "optimal: 3 disks from 2 to 3"),
        (lines("$f $t", "1,0,2"), "optimal: 3 disks from 1 to 2"),
        (lines("$f $t", "s,e,d"), "optimal: 3 disks from s to d"),
        (lines("$f $t", "left,right,center"), "unfinished: 3 disks from left to right"),
        ("x y\nx z\ny z\nz x".into(), "unfinished: 2 disks from x to z"),
        (
            "Move disk 0 from A to B\nMove disk 1 from A to C\nMove disk 0 from B to C".into(),
            "optimal: 2 disks",
        ),
        ("disk 1: a -> b\ndisk 2: a -> c\ndisk 3: a -> b".into(), "illegal: 3 disks from a to c"),
        ("7\n1 3\n1 2".into(), "unfinished: 3 disks"),
        ("2\n3\n1 2\n1 3\n2 3".into(), "optimal: 2 disks"),
        ("1,023\n1 3".into(), "unfinished: 10 disks"),
        (
            "1 3\n3 3".into(),
            "illegal: 1 disk from 1 to 3, at step 2 a disk goes from 3 to the same",
        ),
        ("A C\nA D".into(), "illegal: 2 disks from A to C, at step 2 a peg is not one of A, B, C"),
    ];
    assert_outcomes(cases);
}

#[test]
fn only_what_no_option_gives_is_assumed() {
    let topics = |options: Options| -> Vec<Topic> {
        let report = options.judge().unwrap().verify(&b"1: A -> C"[..]).unwrap();
        report.assumptions().iter().map(Assumption::topic).collect()
    };
    assert_eq!(
        topics(Options::new()),
        [Topic::Labels, Topic::From, Topic::To, Topic::Disks, Topic::Numbers]
    );
    let all = Options::new().disks(1).labels("A,B,C".parse().ok()).source("A").target("C");
    assert_eq!(topics(all), [Topic::Numbers]);
}

#[test]
fn either_of_two_shortest_paths_is_no_detour() {
    let [start, goal] = [[vec![2], vec![], vec![1]], [vec![1], vec![], vec![2]]]
        .map(|stacks| Board::new(stacks.into()).unwrap());
    let judge = Options::new().start(start).goal(goal).judge().unwrap();
    for text in ["3 2, 1 3, 2 1", "1 2, 3 1, 2 3"] {
        let report = judge.verify(text.as_bytes()).unwrap();
        assert_eq!((report.first_detour(), report.remaining()), (None, Some(0)));
    }
}

#[test]
fn a_scrambled_position_on_four_pegs_is_at_best_solved() {
    let start = Board::new(vec![vec![2], vec![1], vec![], vec![]]).unwrap();
    let report = Options::new().start(start).judge().unwrap().verify(&b"1 4\n2 4"[..]).unwrap();
    assert!(report.headline().starts_with("solved"));
    assert_eq!(
        (report.optimal_moves(), report.remaining(), report.next_move()),
        (None, None, None)
    );
}

#[test]
fn a_family_gives_the_pegs_their_order() {
    let judge = Options::new().judge().unwrap();
    let labels = |text: &str| judge.verify(text.as_bytes()).unwrap().labels().to_string();
    assert_eq!(labels("1 2\n1 0"), "0, 1, 2");
    assert_eq!(labels("src -> dst"), "src, spare, dst");
    assert_eq!(labels("foo -> bar"), "bar, foo, ?1");
}

#[test]
fn three_letters_in_a_row_and_roman_numerals_have_an_order() {
    for labels in ["X,Y,Z", "p,q,r", "А,Б,В", "I,II,III"] {
        let to = |target| spell(&tower(3, 0, target), "$f -> $t", labels).join("\n");
        assert_outcomes([(to(2), "optimal"), (to(1), "unfinished")]);
    }
    assert_outcomes([(lines("$f -> $t", "X,Z,Q"), "optimal: 3 disks from X to Q")]);
}

#[test]
fn a_part_of_a_plan_states_nothing() {
    let below = |plan: &str| format!("{plan}\nIn full:\n{}", lines("$f -> $t", "A,B,C"));
    assert_outcomes([
        (below("Hello\nMove four disks from A to C"), "unfinished: 4 disks"),
        (below("1. Move 4 disks from A to B"), "optimal: 3 disks"),
        (below("Move 2 disks from A to B\nMove 2 disks from B to C"), "optimal: 3 disks"),
    ]);
}
