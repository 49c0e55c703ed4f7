//! Labels, templates and positions, as people type them.

use hanoi_core::{Board, Peg};
use hanoi_notation::{Error, JsonCount, Labels, Position, Template, printable};
use serde_json::json;

#[test]
fn a_position_is_read_however_it_is_spaced() {
    let expected = Position::from(Board::new(vec![vec![3, 2], vec![], vec![1]]).unwrap());
    for text in [
        "[3, 2]/[]/[1]",
        "[3,2]/[]/[1]",
        " [ 3 , 2 ] / [ ] / [ 1 ]\n",
        "[3,\u{a0}2]\u{a0}/\u{202f}[]/[1]\u{200b}",
        "［３，２］／［］／［１］",
        "[3 2]/[]/[1]",
        "3,2//1",
        "[[3, 2], [], [1]]",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&expected), "{text:?}");
    }
    assert_eq!(expected.to_string(), "[3, 2]/[]/[1]");
    assert_eq!(json!(expected), json!([[3, 2], [], [1]]));
}

#[test]
fn the_tallest_position_survives_a_round_trip() {
    let tallest = Position::from(Board::stacked(128, 16, Peg::SECOND).unwrap());
    assert_eq!(tallest.to_string().parse(), Ok(tallest));
}

#[test]
fn a_faulty_position_names_its_fault() {
    let fault = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(fault("[2, x]/[]/[1]"), Error::BadStack("[2, x]".into()));
    assert_eq!(fault("[2/[]/[1]"), Error::BadStack("[2".into()));
    assert_eq!(fault("[300]/[]/[1]"), hanoi_core::Error::NoSuchDisk(300).into());
    assert_eq!(fault("[1]/[]"), hanoi_core::Error::PegCount(2).into());
}

#[test]
fn faulty_labels_name_their_fault() {
    let fault = |text: &str| text.parse::<Labels>().unwrap_err();
    assert_eq!(fault("A,B"), Error::LabelCount(2));
    assert_eq!(fault("A, ,C"), Error::EmptyLabel);
    assert_eq!(fault("A,B,Ａ"), Error::RepeatedLabel("Ａ".into()));
    assert_eq!(fault("A,B,\u{1b}[2J"), Error::BadLabel("\u{1b}[2J".into()));
    assert_eq!(fault(&format!("A,B,{}", "x".repeat(65))), Error::BadLabel("x".repeat(65)));
    assert_eq!(fault("a,a a,b"), Error::AmbiguousLabels("a a a".into()));
    assert_eq!(Labels::numbered(17), Err(Error::LabelCount(17)));
}

#[test]
fn case_matters_only_between_labels_that_need_it() {
    let labels: Labels = "ab, AB, Right".parse().unwrap();
    assert_eq!(labels.peg("AB"), Ok(Peg::SECOND));
    assert_eq!(labels.peg("right"), Ok(Peg::THIRD));
    assert!(labels.peg("Ab").is_err());
}

#[test]
fn a_faulty_template_names_its_fault() {
    let fault = |text: &str| text.parse::<Template>().unwrap_err();
    assert_eq!(fault("{peg}"), Error::UnknownField("peg".into()));
    assert_eq!(fault("{from"), Error::UnmatchedBrace('{'));
    assert_eq!(fault("to}"), Error::UnmatchedBrace('}'));
    assert_eq!(fault("{from}\n{to}"), Error::TemplateLineBreak);
}

#[test]
fn a_count_that_readers_would_round_is_a_string() {
    assert_eq!(json!(JsonCount::from((1 << 53) - 1)), json!(9_007_199_254_740_991_u64));
    assert_eq!(json!(JsonCount::from(1 << 53)), json!("9007199254740992"));
}

#[test]
fn control_characters_are_shown_not_sent() {
    assert_eq!(printable("a\u{1b}[2J\u{9b}\u{202e}한"), r"a\u{1b}[2J\u{9b}\u{202e}한");
}
