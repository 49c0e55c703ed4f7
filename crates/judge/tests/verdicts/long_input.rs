//! Lists that are longer than every buffer of the reader, and streams that arrive in bits.

use std::io::Read;

use hanoi_core::{Moves, Tower};
use hanoi_judge::Options;
use hanoi_solver_memo::Memo;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{assert_refusals, lines, outcome, spell, tower};

fn fifteen_disks(shape: &str) -> Vec<String> {
    let moves = (1..).zip(Moves::new(Memo, Tower::new(15).unwrap()));
    let written = moves.map(|(step, made): (u32, _)| {
        let text = shape.replace("$s", &step.to_string()).replace("$d", &made.disk().to_string());
        text.replace("$f", ["A", "B", "C"][made.source().index()])
            .replace("$t", ["A", "B", "C"][made.target().index()])
    });
    written.collect()
}

#[test]
fn a_line_may_be_of_any_length() {
    let forms = [
        ("[", "[$d,\"$f\",\"$t\"]", ",", "]"),
        ("moves = [", "\"$f -> $t\"", ", ", "] # all"),
        ("[", "{\"from\": \"$f\", \"to\": \"$t\"}", " /* $t -> $f */,", "]"),
        ("", "$f$t", " ", ""),
        ("", "$f $t", " ", ""),
        ("", "$d $f $t", "; ", ""),
        ("# ", "$d:$f→$t", " ", ""),
        ("", "$s. Move disk $d from $f to $t.", " ", ""),
        ("", "$d번 원판을 $f에서 $t로", ", ", ""),
    ];
    for (open, shape, glue, close) in forms {
        let text = format!("{open}{}{close}", fifteen_disks(shape).join(glue));
        assert_eq!(outcome(text), "optimal: 15 disks from A to C, 32767 moves", "{shape}");
    }
}

#[test]
fn a_fault_late_in_a_long_list_is_found_and_quoted() {
    for (glue, line) in [("\n", 30_000), (", ", 1)] {
        let mut moves = fifteen_disks("$s: $f -> $t");
        moves[29_999] = "30000: B -> B".into();
        let report = Options::new().judge().unwrap().verify(moves.join(glue).as_bytes()).unwrap();
        assert!(report.to_string().contains(&format!("Line {line}: 30000: B -> B\n")), "{report}");
        moves[29_999] = "30000: B ->".into();
        assert_refusals([(moves.join(glue), format!("unreadable {line}"))]);
    }
}

#[test]
fn a_late_fault_is_quoted_without_the_board_below_it() {
    let mut moves = fifteen_disks("$f -> $t\n  |   |  ===\n");
    moves[29_999] = "B -> B\n  |   |  ===\n".into();
    let report = Options::new().judge().unwrap().verify(moves.concat().as_bytes()).unwrap();
    assert!(report.to_string().contains("Line 59999: B -> B\n"), "{report}");
}

#[test]
fn a_stream_may_break_anywhere() {
    let text = format!(
        "{}\r\n{}A -> B\r\n",
        " ".repeat(1 << 16),
        lines("$f → $t", "A,B,C").replace('\n', "\r\n")
    );
    let judge = Options::new().disks(3).judge().unwrap();
    for cut in 1 << 16..text.len() {
        let (head, tail) = text.as_bytes().split_at(cut);
        assert_eq!(judge.verify(head.chain(tail)).unwrap().fault().unwrap().line(), 9);
    }
}

#[test]
fn a_long_list_is_read_whatever_its_script_and_however_its_words_vary() {
    let turkish = fifteen_disks("Disk $d $f'dan $t'ye taşındı").join("\n");
    let lists = [
        turkish.replace("B'dan", "B'den").replace("A'ye", "A'ya"),
        fifteen_disks("$s手目: 円盤$dを$fから$tへ移動").join("\n"),
        fifteen_disks("円盤$d：$fから$tへ移動").join("\r\n"),
    ];
    for list in lists {
        assert_eq!(outcome(&list), "optimal: 15 disks from A to C, 32767 moves");
        let mut moves: Vec<String> = list.lines().map(String::from).collect();
        moves[32_000] = moves[32_000].replace(['A', 'B', 'C'], "?");
        assert_refusals([(moves.join("\n"), "unreadable 32001")]);
    }
}

#[test]
fn no_changed_byte_of_a_late_move_goes_unnoticed() {
    let moves = spell(&tower(10, 0, 2), "disk $d goes from $f to $t\n", "A,B,C");
    let (text, start) = (moves.concat(), moves[..1000].concat().len());
    for at in start..start + moves[1000].trim_end().len() {
        let changed = format!("{}?{}", &text[..at], &text[at + 1..]);
        assert_refusals([(changed, "unreadable 1001")]);
    }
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

/// Some prose, and then a list for eight disks, with the move `spoilt` dropped or cut. A `~` is
/// where any amount of space may stand.
fn part() -> impl Strategy<Value = String> {
    (0..300_usize, select(LISTS), 0..600_usize, any::<bool>()).prop_map(
        |(prose, [open, shape, glue, close], spoilt, is_cut)| {
            let written = |shape: &str| spell(&tower(8, 0, 2), shape, "A,B,C");
            let mut moves = written(shape);
            if let Some(cut) = written(&shape.replace("$t", "")).get(spoilt) {
                moves.splice(spoilt..=spoilt, is_cut.then(|| cut.clone()));
            }
            let glue = if glue.ends_with('\n') { format!("{glue}~\n") } else { format!("{glue}~") };
            format!("{}{open}{}{close}", "Let me think.\n~\n".repeat(prose), moves.join(&glue))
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
        space in 1000..5000_usize,
    ) {
        let verdict = |space: usize| {
            let text = parts.concat().replace('~', &" ".repeat(space));
            let report = Options::new().judge().unwrap().verify(text.as_bytes()).ok()?;
            Some((report.headline(), report.fault().map(hanoi_judge::Fault::line)))
        };
        let (whole, streamed) = (verdict(1), verdict(space));
        // Only a second list may cost a verdict, or hide a refusal.
        let is_exempt = parts.len() > 1 && (whole.is_none() || streamed.is_none());
        prop_assert!(whole == streamed || is_exempt, "{whole:?} became {streamed:?}");
    }
}
