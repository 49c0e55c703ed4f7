//! Answers of language models: markers win over reasoning, and what is not whole does not pass.

use hanoi_judge::Options;

use crate::{assert_all_optimal, assert_outcomes, each, lines, refusal_with};

const DRAFT: &str = "Move disk 1 from A to B\nMove disk 2 from A to B\nMove disk 3 from A to B\n";

fn right() -> String {
    lines("Move disk $d from $f to $t", "A,B,C")
}

fn list() -> String {
    format!("[{}]", each("[$d, $f, $t]", "0,1,2").join(", "))
}

#[test]
fn a_marker_wins_over_all_that_comes_before_it() {
    let right = right();
    let list = list();
    assert_all_optimal([
        format!("<think>{DRAFT}</think>{right}"),
        format!("{DRAFT}<answer>{right}</answer>\n{DRAFT}"),
        format!("<answer>{DRAFT}</answer> Sorry. <answer>{right}"),
        format!("<answer>{right}</answer>\nIt is in <answer> tags, as in <answer>...</answer>."),
        format!(
            "<think><answer>1</answer></think><answer>2</answer><answer>moves = {list}</answer>4"
        ),
        format!("{DRAFT}**Final answer:**\n{right}"),
        format!("{right}The final answer is above."),
        format!("{DRAFT}{DRAFT}{DRAFT}moves = {list}"),
        format!("moves = {list}\nIt opens with [[1, 0, 2], [2, 0, 1]], as it must."),
        serde_json::json!({"id": 7, "reply": format!("{DRAFT}<answer>{right}</answer>")})
            .to_string(),
    ]);
}

#[test]
fn reasoning_is_never_taken_for_the_answer() {
    let right = right();
    assert_outcomes([
        (format!("<think>{right}"), "line 1: the reasoning that starts here is cut off"),
        (format!("<think>{right}</think>I give up."), "no moves were found"),
        (format!("{right}<answer>\n"), "there are no moves"),
        (format!("{right}<answer>7</answer>"), "no moves were found"),
        (format!("{right}Or else:\n{DRAFT}"), "line 9: another list"),
    ]);
}

#[test]
fn a_plan_is_no_part_of_the_list_and_no_answer_by_itself() {
    let plan = |largest: &str| {
        format!("Move 2 disks from A to B\nMove {largest} from A to C\nMove 2 disks from B to C\n")
    };
    assert_outcomes([
        (format!("{}Solution:\n{}", plan("disk 3"), right()), "optimal: 3 disks"),
        (
            format!("{}Solution:\n{DRAFT}", plan("disk 3")),
            "illegal: 3 disks from A to C, at step 2",
        ),
        (plan("disk 3"), "illegal: 3 disks from A to C, at step 1"),
        (plan("1 disk"), "line 2: this looks like part of a plan"),
    ]);
}

#[test]
fn asides_linking_words_and_tags_change_nothing() {
    assert_all_optimal([
        right().replace("disk 3", "disk 3 (the largest)"),
        right().replace("B to A", "B back to A"),
        right().replacen('\n', ". After that, ", 3).replacen('\n', ". Afterwards ", 3),
        format!("<moves>\n{}</moves>", lines("<move disk='$d' from='$f' to='$t'/>", "A,B,C")),
    ]);
}

#[test]
fn a_list_that_breaks_off_is_refused_unless_it_has_already_broken_a_rule() {
    let with_disks = |text: &str| refusal_with(Options::new().disks(4), text);
    for (end, kind) in
        [("...", "abridged"), ("1,", "unreadable"), ("1...\nThe rest is too long.", "unreadable")]
    {
        assert_eq!(with_disks(&format!("1,2\n1,3\n2,3\n1,2\n{end}")), format!("{kind} 5"));
        assert!(with_disks(&format!("1,2\n1,3\n2,3\n1,3\n{end}")).starts_with("illegal"));
    }
}

#[test]
fn a_list_may_be_said_again_in_another_notation() {
    let right = right();
    let arrows = lines("$f -> $t", "A,B,C");
    let in_a_row = each("$f -> $t", "A,B,C").join(", ");
    assert_all_optimal([
        format!("{right}\n{arrows}"),
        format!("{arrows}\n{right}"),
        format!("{right}\nSummary: {in_a_row}"),
    ]);
    assert_outcomes([
        (format!("{right}{}", arrows.replace("B -> A", "B -> C")), "line 8: this list differs"),
        (format!("{right}Move disk 1 from\n{arrows}"), "line 8: `Move disk 1 from` looks like"),
    ]);
}

#[test]
fn the_heading_of_a_phase_is_skipped_unless_it_holds_a_move() {
    let phases = |shape: &str, labels: &str, heading: &str| {
        let moves = each(shape, labels);
        let (before, after) = (moves[..3].join("\n"), moves[3..].join("\n"));
        format!("Phase 1\n{before}\n{heading}\n{after}\n")
    };
    for (shape, labels) in [("$f $t", "1,2,3"), ("$s. Move disk $d from $f to $t", "A,B,C")] {
        assert_all_optimal(
            ["Part 2", "Phase 2: move disk 3"].map(|heading| phases(shape, labels, heading)),
        );
    }
    assert_outcomes([(phases("$f -> $t", "A,B,C", "Phase 2: A to C"), "line 5: `Phase 2")]);
}
