//! Labels, templates and other text, as people type them.

use hanoi_core::{Board, Peg};
use hanoi_notation::{Error, JsonCount, Labels, Template, normalise, printable};
use serde_json::json;

#[test]
fn a_position_typed_with_odd_characters_parses_once_it_is_normalised() {
    let expected = Board::new(vec![vec![3, 2], vec![], vec![1]]);
    for text in ["[3,\u{a0}2]\u{a0}/\u{202f}[]/[1]\u{200b}", "［３，２］／［］／［１］"]
    {
        assert_eq!(normalise(text).parse(), expected, "{text:?}");
    }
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
