//! Each stage alone, and the property that holds them together.

use hanoi_core::{Moves, Tower};
use hanoi_solver_memo::Memo;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::guard::{Guard, Place};
use super::shape::{Census, census};
use super::split::{Sort, split};
use super::stencil::Stencil;
use super::token::{Kind, Token, Tokens, lines};
use super::{Facts, Lexer, Window, brackets, cut, pegs::Pegs, scan, text};
use crate::{Judge, Options};

fn judge() -> Judge {
    Options::new().judge().unwrap()
}

fn window(text: &str) -> Window<'_> {
    Window { text, line: 1, is_last: true }
}

fn tokens(text: &str) -> Vec<Token> {
    Lexer::new(&judge(), false).learn(text, 0..text.len())
}

fn line(text: &str) -> Vec<Token> {
    lines(&tokens(text)).next().unwrap().to_vec()
}

fn counted(text: &str) -> Option<Census> {
    census(lines(&tokens(text)), &|_| true)
}

#[test]
fn cleaning_leaves_ordinary_characters_and_one_kind_of_line_end() {
    assert_eq!(text::clean("Ａ\u{a0}\\u2192\u{200b}\0C\r\n甲，乙\r"), "A →C\n甲，乙\n");
}

#[test]
fn the_cut_keeps_the_last_answer_after_the_reasoning() {
    let text = "<think><answer>1</answer></think><answer>2</answer><answer>moves = [3]</answer>4";
    let cut = cut::cut(window(text), &judge()).unwrap();
    assert_eq!((&text[cut.answer.clone()], cut.markers), ("moves = [3]", vec![cut.answer.start]));
}

#[test]
fn words_are_told_apart_with_or_without_spaces() {
    use Kind::{Arrow, Disk, Filler, FromAfter, Name, Number, Peg, ToAfter};
    assert_eq!(scan::kinds("**disk3**: pegA--&gt;C")[..2], [Disk, Number]);
    assert_eq!(scan::kinds("pegA--&gt;C"), [Peg, Name, Arrow, Name]);
    assert_eq!(
        scan::kinds("円盤1をAからCへ"),
        [Disk, Number, Filler, Name, FromAfter, Name, ToAfter]
    );
}

#[test]
fn the_lexer_drops_comments_and_positions_but_no_move() {
    for text in ["- A -> C # not C -> A", "A -> C → A:[3,2] B:[] C:[1]", "A -> C\n[2]\n[]\n[1]"] {
        assert!(
            lines(&tokens(text)).collect::<Vec<_>>().concat().is_like(&line("A -> C")),
            "{text}"
        );
    }
    assert_eq!(line("Flytta [1] från [2] till [3]").slots(), 3);
}

#[test]
fn a_header_gives_the_fields_of_its_rows() {
    let text = "to;\"a;b\";from\nC;\"x\ny\";A";
    let tokens = tokens(text);
    let pegs = tokens.iter().filter(|token| token.is_slot()).map(|peg| peg.text(text));
    assert_eq!(pegs.collect::<Vec<_>>(), ["A", "C"]);
}

#[test]
fn elements_end_at_commas_and_between_groups() {
    let text = "(1, 2)(1, 3), 4] 5";
    let tokens = tokens(text);
    let elements = brackets::inside(window(text), &tokens).unwrap().elements;
    let elements: Vec<&str> = elements.iter().map(|element| &text[element.span()]).collect();
    assert_eq!(elements, ["(1, 2)", "(1, 3)", "4"]);
}

#[test]
fn unknown_words_are_a_move_only_if_they_repeat_around_pegs() {
    assert_eq!(counted("zog A zig C\nzog A zig B\nzog C zig B").unwrap().moves, 3);
    assert_eq!(counted("A C, A B, C B").unwrap().moves, 3);
    assert!(counted("zog A zig C").is_none());
    assert!(counted("zog 1 zig 10\nzog 2 zig 20\nzog 3 zig 30").is_none());
}

#[test]
fn words_and_arrows_say_which_peg_is_the_source() {
    for text in ["A C", "C <- A", "to C from A", "C로 A에서", "disco 1 de A a C"] {
        assert_eq!(counted(text).unwrap().sample[0].1, ['A', 'C'].map(u32::from), "{text}");
    }
}

#[test]
fn a_remark_may_follow_a_move_and_a_stray_peg_may_not() {
    let (forms, tokens) =
        (counted("A -> C").unwrap().forms, tokens("A -> B (fine)\nA -> C, B\nA ->"));
    let sorts: Vec<Sort> = split(lines(&tokens), &forms).iter().map(|piece| piece.sort).collect();
    assert_eq!(sorts, [Sort::Move, Sort::Move, Sort::Damage, Sort::Other]);
}

#[test]
fn the_guard_suspects_what_is_more_like_a_move_than_not() {
    let (example, is_peg) = (line("Move disk 1 from A to C"), |it: &Token| it.kind == Kind::Name);
    let is_suspect = |text: &str| {
        Guard { line: &line(text), place: Place::Among, example: &example, is_peg: &is_peg }
            .is_suspect()
    };
    assert!(["Move disk", "Move disk 3 from all to C", "B C", "None"].into_iter().all(is_suspect));
    assert!(!["Phase two:", "Total: 7", "That was the hard part"].into_iter().any(is_suspect));
}

#[test]
fn a_family_gives_the_pegs_their_order() {
    let labels = |used: &[&str]| Pegs::new(&judge(), used).unwrap().labels.to_string();
    assert_eq!(labels(&["1", "2", "1", "0"]), "0, 1, 2");
    assert_eq!(labels(&["src", "dst"]), "src, spare, dst");
    assert_eq!(labels(&["foo", "bar"]), "bar, foo, ?1");
}

#[test]
fn a_part_of_a_plan_states_nothing() {
    let disks = |text: &str| {
        let mut facts = Facts::default();
        facts.note(window(text));
        facts.disks().map(|disks| (disks.value, disks.line))
    };
    assert_eq!(disks("Hello\nMove four disks from A to C"), Some((4, 2)));
    assert_eq!(disks("1. Move 3 disks from A to B"), None);
    assert_eq!(disks("Move 3 disks from A to B\nMove 3 disks from B to C"), None);
}

#[test]
fn a_stencil_shows_its_holes_and_fits_no_other_text() {
    let stencil = Stencil::new(b"disk \0 goes from \0 to \0\n", [17, 22, 5]);
    let text = b"disk 2 goes from A to C\nand so on";
    assert_eq!(stencil.lay(text), Some(*b"AC2"));
    for at in 0..stencil.len {
        let mut changed = *text;
        changed[at] = b'?';
        assert_eq!(stencil.lay(&changed).is_some(), [5, 17, 22].contains(&at), "byte {at}");
    }
    assert_eq!(stencil.lay(&text[..20]), None);
}

/// What opens a list, the shape of its moves, what parts them, and what closes it.
const LISTS: &[[&str; 4]] = &[
    ["", "$f $t", "\n", "\n"],
    ["Height: ", "$f -> $t", "\n", "\nTotal: 255\n"],
    ["", "$s. Move disk $d from $f to $t.", " ", "\n"],
    ["disk,from,to\n", "$d,$f,$t", "\n", "\n"],
    ["[", "[$d,$f,$t]", ",", "]\n"],
    ["moves = [\n", "($f, $t)", ", # next\n", "]\n"],
    ["<answer>", "- $f → $t", "\n", "</answer>\n"],
    ["<think>", "$f to $t", "\n", "</think>\n"],
    ["Final answer:\n", "$f$t", "\n[3]/[2]/[1]\n", "\n"],
];

/// Some prose, and then a list for eight disks, with the move `spoilt` dropped or cut.
fn part() -> impl Strategy<Value = String> {
    (0..300_usize, select(LISTS), 0..600_usize, any::<bool>()).prop_map(
        |(prose, list, spoilt, is_cut)| {
            let [open, shape, glue, close] = list;
            let moves = Moves::new(Memo, Tower::new(8).unwrap()).enumerate();
            let moves = moves.filter(|&(step, _)| is_cut || step != spoilt).map(|(step, made)| {
                let [from, to] =
                    [made.source(), made.target()].map(|peg| ["A", "B", "C"][peg.index()]);
                let text =
                    shape.replace("$f", from).replace("$t", if step == spoilt { "" } else { to });
                text.replace("$s", &(step + 1).to_string()).replace("$d", &made.disk().to_string())
            });
            let (prose, moves) = ("Let me think.\n".repeat(prose), moves.collect::<Vec<_>>());
            format!("{prose}{open}{}{close}", moves.join(glue))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn moving_the_end_of_the_head_never_turns_one_verdict_into_another(
        parts in vec(part(), 1..=2),
        head_bytes in 2000..12_000_usize,
    ) {
        let verdict = |judge: Judge| {
            judge.verify(parts.concat().as_bytes()).ok().map(|it| (it.headline(), it.fault().map(crate::Fault::line)))
        };
        let (whole, streamed) = (verdict(judge()), verdict(Judge { head_bytes, ..judge() }));
        // Only a second list may cost a verdict, or hide a refusal.
        let is_exempt = parts.len() > 1 && (whole.is_none() || streamed.is_none());
        prop_assert!(whole == streamed || is_exempt, "{whole:?} became {streamed:?}");
    }
}
