//! The six rules of `docs/verify.md`, each where a list is wrong and where it only looks so.

use hanoi_judge::Options;

use crate::{
    Step, assert_all_optimal, assert_outcomes, assert_refusals, each, lines, outcome, outcome_with,
    refusal_with, spell, tower,
};

const SENTENCE: &str = "Move disk $d from $f to $t";

/// Ways to write a list of moves, from its opening to its closing.
const LAYOUTS: [fn(&[Step]) -> String; 5] = [
    |moves| spell(moves, SENTENCE, "A,B,C").join("\n"),
    |moves| spell(moves, "$f $t", "1,2,3").join("\n"),
    |moves| spell(moves, "$f->$t", "A,B,C").join(", "),
    |moves| format!("[{}]", spell(moves, "[$d, $f, $t]", "0,1,2").join(", ")),
    |moves| format!("moves = [{}]", spell(moves, "('$f', '$t')", "A,B,C").join(", ")),
];

fn assert_none_passes(texts: impl IntoIterator<Item = String>) {
    for text in texts {
        let got = outcome(&text);
        assert!(!got.starts_with("optimal") && !got.starts_with("solved"), "{text}\n  gave {got}");
    }
}

/// The solution for three disks in `shape`, with `line` after so many moves.
fn with_line(shape: &str, after: usize, line: &str) -> String {
    let mut moves = each(shape, "A,B,C");
    moves.insert(after, line.to_owned());
    moves.join("\n")
}

#[test]
fn a_right_draft_does_not_pass_for_a_wrong_list_after_it() {
    let right = tower(3, 0, 2);
    let astray = [&right[..3], &[(3, 0, 1)], &right[4..]].concat();
    let one_short = [&right[..5], &right[6..]].concat();
    for (draft, answer) in LAYOUTS.into_iter().flat_map(|draft| LAYOUTS.map(|last| (draft, last))) {
        for words in ["Answer:", "No, that is wrong.", "My answer is:"] {
            let text = |moves: &[Step]| format!("{}\n{words}\n{}", draft(&right), answer(moves));
            assert_none_passes([text(&astray), text(&one_short)]);
            assert_all_optimal([text(&right)]);
        }
        assert_all_optimal([format!("{}\n**Answer:**\n{}", draft(&astray), answer(&right))]);
    }
}

#[test]
fn an_empty_or_short_list_after_a_marker_rules_out_the_draft_and_a_quote_does_not() {
    for draft in LAYOUTS.map(|layout| layout(&tower(3, 0, 2))) {
        let answers =
            ["Final answer: []", "moves = []", "The final answer is [[1, 0, 1], [2, 0, 1]]."];
        assert_none_passes(answers.map(|answer| format!("{draft}\n{answer}")));
        let closings = [
            "Answer: 2^3 - 1 = 7",
            "Final answer: A: [], B: [], C: [3, 2, 1]",
            "It starts with [[1, 0, 2], [2, 0, 1]], as it must.",
            "```python\nmoves = []\nsolve(3, moves)\n```",
        ];
        assert_all_optimal(closings.map(|closing| format!("{draft}\n\n{closing}")));
    }
}

#[test]
fn a_part_of_the_list_may_be_quoted_within_a_sentence_and_not_on_lines_of_its_own() {
    let right = tower(4, 0, 2);
    let draft = LAYOUTS[0](&right);
    for half in [LAYOUTS[1], LAYOUTS[2], LAYOUTS[3]].map(|layout| layout(&right[..7])) {
        assert_refusals([(format!("{draft}\nTherefore, the solution is\n{half}"), "rival 17")]);
    }
    let quotes =
        ["It opens with [[1, 0, 1], [2, 0, 2]], as it must.", "We open A -> B, A -> C as ever."];
    assert_outcomes(
        quotes.map(|quote| (format!("{draft}\nThat is all.\n{quote}"), "optimal: 4 disks")),
    );
}

#[test]
fn a_correction_on_one_line_is_a_list_of_its_own() {
    let right = lines("$f -> $t", "A,B,C");
    let row = each("$f -> $t", "A,B,C").join(", ");
    assert_all_optimal([format!("{right}In short: {row}")]);
    assert_refusals([(
        format!("{right}Corrected: {}", row.replace("B -> A", "B -> C")),
        "rival 8",
    )]);
}

#[test]
fn a_commentary_on_every_move_is_no_second_list() {
    let list = LAYOUTS[3](&tower(3, 0, 2));
    let commentary = lines(SENTENCE, "0,1,2").replace("disk 3", "disk 3, the base, right");
    assert_all_optimal([format!("{list}\nIn words:\n{commentary}")]);
}

#[test]
fn a_number_in_the_place_of_a_disk_is_checked_even_if_it_never_changes() {
    for shape in [
        "Move $d from $f to $t",
        "$s. move $d $f $t",
        "$d번 원반을 $f에서 $t로",
        "Move the $dst disk from $f to $t",
        "Lege die $d. Scheibe von $f nach $t",
    ] {
        assert_all_optimal([lines(shape, "A,B,C")]);
        assert_outcomes([(lines(&shape.replace("$d", "1"), "A,B,C"), "illegal")]);
    }
    assert_outcomes([(lines("Move 3 disk from $f to $t", "A,B,C"), "illegal")]);
    let unclear = ["Move 1: $f -> $t", "Flytta skiva 1 från $f till $t", "src=$f dst=$t size=1"];
    assert_refusals(unclear.map(|shape| (lines(shape, "A,B,C"), "same-number 1")));
    let no_disks = [
        "1. $f -> $t",
        "Move 1 disk from $f to $t",
        "Case 1: $f -> $t",
        "Move $s of 7: $f -> $t",
        "$f -> $t (took 0 ms)",
    ];
    assert_all_optimal(no_disks.map(|shape| lines(shape, "A,B,C")));
}

#[test]
fn ordinals_and_words_of_size_must_name_the_disks_as_they_are() {
    let named = |shape: &str, [small, medium, large]: [&str; 3]| {
        lines(shape, "A,B,C").replace("<1>", small).replace("<2>", medium).replace("<3>", large)
    };
    for shape in ["Move the <$d> disk from $f to $t", "<$d> disk: $f -> $t"] {
        for [small, medium, large] in
            [["1st", "2nd", "3rd"], ["small", "medium", "large"], ["smallest", "middle", "biggest"]]
        {
            assert_all_optimal([named(shape, [small, medium, large])]);
            let wrong = [[large, medium, small], [small, large, medium], [small; 3]];
            assert_none_passes(wrong.map(|words| named(shape, words)));
        }
    }
    assert_refusals([(named("$f -> $t (<$d>)", ["large", "medium", "small"]), "wrong-size 2")]);
}

#[test]
fn a_remark_after_a_move_changes_nothing_even_if_it_names_a_peg() {
    let remarks = [
        "parks it on the spare",
        "frees $f",
        "$f is now free",
        "it lands on peg $t",
        "none left there",
        "back on top",
        "on top again",
        "none on top",
        "hmm ... fine",
    ];
    let shapes =
        [(SENTENCE, "A,B,C"), ("$f $t", "1,2,3"), ("$d번 원반을 $f에서 $t로 이동", "A,B,C")];
    for (shape, labels) in shapes {
        for (open, close) in [(" (", ")"), (" — ", ""), (": ", "")] {
            for remark in remarks {
                let remarked = each(&format!("{shape}{open}{remark}{close}"), labels);
                let mut once = each(shape, labels);
                once[1].clone_from(&remarked[1]);
                assert_all_optimal([remarked.join("\n"), once.join("\n")]);
                once.swap(1, 2);
                assert_outcomes([(once.join("\n"), "illegal")]);
            }
        }
    }
}

#[test]
fn further_cells_of_a_row_are_a_remark() {
    let piles = ["3,2|-|1", "3|2|1", "3|2,1|-", "-|2,1|3", "1|2|3", "1|-|3,2", "-|-|3,2,1"];
    for labels in ["A,B,C", "1,2,3"] {
        for delimiter in [" | ", "\t", ";"] {
            let table = |moves: Vec<String>| {
                let rows = moves.iter().zip(piles).map(|(made, piles)| format!("{made}|{piles}"));
                let rows = rows.collect::<Vec<_>>().join("\n");
                format!("Step|Move|Left|Middle|Right\n0|Start|3,2,1|-|-\n{rows}")
                    .replace('|', delimiter)
            };
            let mut moves = each("$s|$f → $t", labels);
            assert_all_optimal([table(moves.clone())]);
            moves[3] = each("$s|$t → $f", labels).remove(3);
            assert_outcomes([(table(moves), "illegal")]);
        }
    }
    assert_refusals([("1 | A → B\n2 | A → C | B → C | 2", "unreadable 2")]);
}

#[test]
fn a_move_in_a_remark_or_before_a_colon_is_not_skipped() {
    let in_remark = ["(then B -> C)", "(then move it to C)", "- and from B to C"];
    let right = lines(SENTENCE, "A,B,C");
    assert_refusals(in_remark.map(|remark| {
        (right.replace("2 from A to B", &format!("2 from A to B {remark}")), "unreadable 2")
    }));
    assert_refusals([
        (with_line(SENTENCE, 3, "disk 3 from A to B:"), "unreadable 4"),
        (
            with_line(SENTENCE, 3, "Move the largest disk from the source to the target"),
            "unreadable 4",
        ),
        (with_line(SENTENCE, 7, "C to B (once more)"), "unreadable 8"),
    ]);
    let headings =
        ["Now move the largest disk from A to C:", "Move the top two disks from A to B:"];
    assert_all_optimal(headings.map(|heading| with_line(SENTENCE, 3, heading)));
}

#[test]
fn a_row_or_a_line_that_could_be_a_move_is_never_skipped() {
    for after in [0, 3, 7] {
        let table =
            |row: &str| format!("step,disk,from,to\n{}\n", with_line("$s,$d,$f,$t", after, row));
        let bad_rows = ["8,1,C,A,oops", "8,1,not a peg,B", "8,1,?,?"];
        assert_refusals(bad_rows.map(|row| (table(row), format!("unreadable {}", after + 2))));
        assert_all_optimal(["0,-,-,-", "Total,7,,", "So far, so good."].map(table));
    }
    for after in [3, 7] {
        let damaged = [
            with_line(SENTENCE, after, "Move disk 1 to A"),
            with_line(SENTENCE, after, "Mvoe disk 1 from C to A"),
            with_line("src=$f dst=$t size=$d", after, "src=None dst=A size=1"),
        ];
        assert_refusals(damaged.map(|text| (text, format!("unreadable {}", after + 1))));
    }
}

#[test]
fn a_line_with_the_shape_s_words_or_the_next_step_and_two_pegs_is_never_skipped() {
    let numbered = "$s. Move disk $d from $f to $t";
    for after in [3, 7] {
        let step = after + 1;
        let texts = [
            with_line(SENTENCE, after, "Move disk None from None to None"),
            with_line(SENTENCE, after, "Move disk %d from %s to %s"),
            with_line(SENTENCE, after, "disk 2 from A to C:"),
            with_line(numbered, after, "Move disk undefined from undefined to undefined"),
            with_line("$d $f $t", after, "null null null"),
            with_line(numbered, after, &format!("{step}. Move disks 1 and 2 from C to A")),
        ];
        assert_refusals(texts.map(|text| (text, format!("unreadable {step}"))));
    }
    let closings =
        ["8. Done!", "8. The tower is on C.", "Each move takes a disk from one peg to another."];
    assert_all_optimal(closings.map(|closing| with_line(numbered, 7, closing)));
}

#[test]
fn dots_are_a_gap_only_if_they_stand_for_moves() {
    let closed = |line: &str| with_line(SENTENCE, 7, line);
    assert_all_optimal(
        ["...and we are done.", "… and that is it", "... Done!", "Exiting ..."].map(closed),
    );
    let gaps = [
        "...",
        "... and so on",
        "... and so forth",
        "... and 24 more moves",
        "... and the pattern continues",
        "... until solved",
        "[... the rest ...]",
        "(rest omitted)",
    ];
    assert_refusals(gaps.map(|gap| (closed(gap), "abridged 8")));
}

#[test]
fn a_count_is_checked_right_above_the_list_and_right_below() {
    let counts = [
        "#",
        "# moves",
        "(# steps)",
        "count = #",
        "Total: # moves",
        "Total moves required: #",
        "**Number of moves:** #",
        "Total de movimientos: #",
        "Total moves: #, time: 0.01 s",
        "Total moves: # (optimal: 7)",
        "Total moves: # (2^3 - 1 = 7)",
        "Total moves: #, 0.01 s",
        "Total moves: #, n = 3",
        "Total moves = 2^3 - 1 = #",
        "Total moves = 2(3) + 1 = #",
        "Total moves: 2 × (2² − 1) + 1 = #",
        "Total moves: 4 (disk 1) + 2 (disk 2) + 1 (disk 3) = #",
        "total_moves = 2**n - 1 = 8 - 1 = #",
        "Done in # moves (0.1 s)",
        "The puzzle is solved in # moves, which is the minimum for 3 disks.",
    ];
    let others = [
        "Call count: 15",
        "Total calls: 99",
        "Moves left: 0",
        "Moves pruned: 19",
        "Total moves pruned: 19",
        "Minimum moves: 31",
        "Small moves: 4",
        "Next steps: 1. test it",
        "The first 3 moves",
        "3 moves clear the way.",
        "Each sub-tower takes 3 moves.",
        "Each half is solved in 3 moves.",
        "Total: 12 ms",
        "Total: 0.003",
        "Total: 1,5 s",
        "Total: 12:30",
        "Total: 100%",
        "Total moves: 2^3 - 1",
        "Total moves: 2 × (4 − 1) + 1",
        "Total moves: 2<sup>3</sup> - 1",
        "Done in 3 ms",
    ];
    for list in LAYOUTS.map(|layout| layout(&tower(3, 0, 2))) {
        let beside = |line: &str| [format!("{line}\n{list}"), format!("{list}\n{line}\n")];
        for count in counts {
            assert_all_optimal(beside(&count.replace('#', "7")));
            assert_outcomes(beside(&count.replace('#', "8")).map(|text| (text, "miscounted")));
        }
        assert_all_optimal(others.into_iter().flat_map(beside));
        assert_all_optimal([format!("{list}\n0")]);
    }
}

#[test]
fn the_size_is_not_assumed_against_the_text() {
    let right = lines(SENTENCE, "A,B,C");
    let from_step = |shape: &str| spell(&tower(5, 0, 2), shape, "A,B,C")[24..].join("\n");
    let mut skipping = each("$s. $f -> $t", "A,B,C");
    skipping.remove(3);
    let refused = [
        (format!("Solution for n=5:\n{right}"), "other-size 1"),
        (from_step("Step $s: $f -> $t"), "steps-skip 1"),
        (format!("step,from,to\n{}", from_step("$s,$f,$t")), "steps-skip 2"),
        (skipping.join("\n"), "steps-skip 4"),
    ];
    // The remedy that these offer works.
    for (text, _) in &refused[..3] {
        assert!(outcome_with(Options::new().disks(3), text).starts_with("optimal"), "{text}");
    }
    assert_refusals(refused);
    assert_refusals(
        ["Mo", "Move disk", "Move disk 4 f"].map(|cut| (right.clone() + cut, "unreadable 8")),
    );
    assert_outcomes([(format!("Total moves: 31\n{right}"), "unfinished: 5 disks")]);

    let moves = tower(3, 0, 2);
    let parts =
        [&moves[..3], &moves[3..]].map(|part| spell(part, "$s. $f -> $t", "A,B,C").join("\n"));
    assert_all_optimal([parts.join("\nThe rest:\n"), format!("Solution for n=3:\n{right}")]);
}

#[test]
fn a_size_is_assumed_only_if_the_moves_outnumber_the_other_lines_that_join_two_pegs() {
    for [from, spare, to] in [["A", "B", "C"], ["X", "Y", "Z"]] {
        let plan = format!(
            "- Move the top 4 disks from {from} to {spare}.\n\
             - Move the largest disk from {from} to {to}.\n\
             - Move the 4 disks from {spare} to {to}."
        );
        assert_refusals([(&plan, "abridged 2")]);
        assert!(outcome_with(Options::new().disks(5), plan).starts_with("unfinished"));
    }
    let titled = "We take the tower from A to C.\nMove disk 1 from A to C".to_owned();
    assert_outcomes([(titled, "optimal: 1 disk")]);
}

#[test]
fn a_plan_is_no_tower_of_one_disk_and_does_not_spoil_the_list_below_it() {
    let without_sources = "Move 2 disks to B\nMove the largest disk from A to C\nMove 2 disks to C";
    assert_refusals([(without_sources, "abridged 2")]);
    let plans = [
        "Move the top 2 disks from A to B\nMove the 2 disks from B to C",
        "- Move the top 2 disks from A to B\n- Move the largest disk from A to C\n\
         - Move the 2 disks from B to C\n\nMoves:",
        "**3 steps:**",
    ];
    let numbered = lines("$s. Move disk $d from $f to $t", "A,B,C");
    assert_all_optimal(plans.map(|plan| format!("{plan}\n{numbered}")));
}

#[test]
fn a_step_number_may_have_a_thousands_separator_and_may_not_skip_in_a_long_list() {
    let mut moves = spell(&tower(10, 0, 2), "Step $s: $f -> $t", "A,B,C");
    for line in &mut moves[999..] {
        line.insert("Step 1".len(), ',');
    }
    assert_outcomes([(moves.join("\n"), "optimal: 10 disks")]);
    // Without the move of disk 10, the rest solves a tower of nine.
    moves.remove(511);
    assert!(refusal_with(Options::new(), moves.join("\n")).starts_with("steps-skip"));
}

#[test]
fn letter_case_changes_nothing() {
    let texts = [
        lines("$f -> $t", "A,B,C").replacen("A -> C", "A -> C #Then B -> C", 1),
        lines("<li>Move the $dth disk from $f to $t</li>", "A,B,C"),
        lines(r"$f \rightarrow $t", "A,B,C") + "Total moves: 8",
    ];
    for text in texts {
        let expected = outcome(text.to_lowercase()).to_lowercase();
        assert!(expected.contains("3 disks"), "{expected}");
        for typed in [text.to_uppercase(), text] {
            assert_eq!(outcome(&typed).to_lowercase(), expected, "{typed}");
        }
    }
}
