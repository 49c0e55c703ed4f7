//! Lists that are longer than every buffer of the reader, and streams that arrive in bits.

use hanoi_core::{Board, Move, Moves, Peg, Tower};
use hanoi_judge::Options;
use hanoi_notation::{Format, Labels, Style, Writer};
use hanoi_solver_memo::Memo;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{assert_outcomes, assert_refusals, lines, outcome, outcome_with, spell, tower};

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
    /// The reader takes its input in blocks of this size, however the stream delivers it.
    const BLOCK_BYTES: usize = 1 << 16;

    // A line end, a character and an escape each take several bytes.
    let moves = lines("$f → $t", "A,B,C") + "A -\\u003e B\n";
    let list = moves.replace('\n', "\r\n");
    let judge = Options::new().disks(3).judge().unwrap();
    for in_first_block in 0..list.len() {
        let text = "\n".repeat(BLOCK_BYTES - in_first_block) + &list;
        let report = judge.verify(text.as_bytes()).unwrap();
        let fault = report.fault().map(|fault| (fault.step(), fault.line()));
        let last_line = (BLOCK_BYTES - in_first_block + 8) as u64;
        assert_eq!(fault, Some((8, last_line)), "the block ends at byte {in_first_block}");
    }
}

#[test]
fn an_answer_that_starts_past_the_first_mebibyte_is_refused() {
    let right = lines("$f -> $t", "A,B,C");
    let long_list = "1 2\n2 1\n".repeat(140_000);
    let long_prose = "Let me think.\n".repeat(80_000);
    assert_refusals([
        (format!("{long_list}Final answer:\n{right}"), "too-long 280001"),
        (format!("{long_list}\nOr:\n{right}"), "too-long 280003"),
        (format!("<think>{long_list}</think>{right}"), "too-long 1"),
        (format!("{long_prose}{right}"), "too-long 74899"),
        (format!("{right}{long_prose}Final answer: none"), "too-long 80008"),
    ]);
}

#[test]
fn a_list_or_the_prose_below_it_may_go_on_past_the_first_mebibyte() {
    let long_list = fifteen_disks("Step $s: move disk $d from peg $f to peg $t").join("\n");
    assert!(long_list.len() > 1 << 20);
    assert_outcomes([
        (format!("<answer>\n{long_list}\n</answer>\nDone."), "optimal: 15 disks"),
        (format!("{long_list}\nTotal moves: 32768"), "miscounted: 15 disks"),
        (lines("$f -> $t", "A,B,C") + &"That is all.\n".repeat(90_000), "optimal: 3 disks"),
    ]);
}

#[test]
fn the_largest_boards_that_can_be_written_are_read() {
    let start = Board::stacked(128, 16, Peg::FIRST).unwrap();
    let moves: Vec<Move> =
        (1..=4).map(|disk| Move::new(disk, Peg::FIRST, Peg::new(disk.into()).unwrap())).collect();
    let style = Style::new(Format::Boards, Labels::numbered(16).unwrap(), None).unwrap();
    let mut writer = Writer::new(Vec::new(), &style, start, 0..4).unwrap();
    writer.write(&moves).unwrap();
    let outcome = outcome_with(Options::new().disks(128).pegs(16), writer.finish().unwrap());
    assert!(outcome.ends_with("the goal is not reached after 4 moves"), "{outcome}");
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
    let text = moves.concat();
    let start = moves[..1000].concat().len();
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
        let is_late = parts[0].matches("think.").count() * (space + 15) > 3 << 18;
        // An answer may start too late to be read, and only a second list may hide a refusal.
        let is_exempt = streamed.is_none() && is_late || parts.len() > 1 && (whole.is_none() || streamed.is_none());
        prop_assert!(whole == streamed || is_exempt, "{whole:?} became {streamed:?}");
    }
}
