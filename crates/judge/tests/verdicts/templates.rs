//! With a template, the user has said what a move is.

use hanoi_judge::Options;

use crate::{lines, refusal_with};

fn with(template: &str, text: &str) -> String {
    refusal_with(Options::new().template(template.parse().ok()), text)
}

#[test]
fn other_lines_are_skipped_whatever_they_hold() {
    let narrations =
        ["enter(( $d", "[$f, $t]", "$t -> $f", "... returning", "plan: Ring 9 from $t to $f"];
    for narration in narrations {
        let text =
            lines(&format!("Ring $d from $f to $t\n{narration}\n{narration}"), "A,B,C").repeat(9);
        let right = &text[..text.len() / 9];
        let judged = |text: &str| with("Ring {disk} from {from} to {to}", text);
        assert_eq!(judged(right), "optimal: 3 disks from A to C, 7 moves", "{narration}");
        assert!(judged(&text).starts_with("illegal"), "{narration}");
    }
}

#[test]
fn a_prompt_may_precede_the_first_move() {
    for prompt in ["Height: ", "Height? ", "Height - "] {
        let text = prompt.to_owned() + &lines("$t gets $f", "A,B,C");
        assert_eq!(with("{to} gets {from}", &text), "optimal: 3 disks from A to C, 7 moves");
    }
}

#[test]
fn a_line_that_fits_is_a_move_even_if_it_is_also_a_record_of_a_reply() {
    let text = lines(r#"{"a":"$f","b":"$t","note":"x\ny"}"#, "A,B,C");
    let template = r#"{{"a":"{from}","b":"{to}","note":"x\ny"}}"#;
    assert_eq!(with(template, &text), "optimal: 3 disks from A to C, 7 moves");
}

#[test]
fn a_line_that_starts_as_the_template_does_is_examined() {
    let right = lines("Nach $t kommt Scheibe $d (bisher $f)", "A,B,C");
    let template = "Nach {to} kommt Scheibe {disk} (bisher {from})";
    assert_eq!(with(template, &right.replace("3 (bisher A)", "3")), "unreadable 4");
}
