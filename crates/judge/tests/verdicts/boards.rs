//! Stacks and boards that a program prints after each move. A verdict is on the moves alone.

use hanoi_judge::Options;

use crate::{assert_outcomes, refusal_with, spell, tower};

const NAMES: [&str; 3] = ["Start", "Helper", "Goal"];

type Stacks = [Vec<u8>; 3];

/// What a program prints that gives each move in `shape`, and then `shows` the stacks.
fn output(disks: u8, shape: &str, show: impl Fn(&Stacks) -> String) -> String {
    let mut stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    let moves = tower(disks, 0, 2);
    let mut lines = vec![show(&stacks)];
    for (&(disk, from, to), line) in moves.iter().zip(spell(&moves, shape, &NAMES.join(","))) {
        stacks[from].pop();
        stacks[to].push(disk);
        lines.extend([line, show(&stacks)]);
    }
    lines.join("\n")
}

/// A line for each peg, such as `Start: 3 2`.
fn rows(stacks: &Stacks, after_name: &str) -> String {
    let row = |(name, stack): (&str, &Vec<u8>)| {
        let disks: Vec<String> = stack.iter().map(u8::to_string).collect();
        format!("{name}{after_name} {}", disks.join(" "))
    };
    NAMES.into_iter().zip(stacks).map(row).collect::<Vec<_>>().join("\n")
}

/// The pegs side by side. `draw` is given each disk, or 0 for an empty place.
fn board(stacks: &Stacks, draw: fn(usize) -> String) -> String {
    let height = stacks.iter().map(Vec::len).sum();
    let row = |level: usize| {
        let cell = |stack: &Vec<u8>| draw(stack.get(level).copied().unwrap_or(0).into());
        stacks.each_ref().map(|stack| format!("{:>height$}", cell(stack))).join(" ") + "\n"
    };
    (0..height).rev().map(row).collect()
}

const DRAWINGS: [fn(usize) -> String; 3] = [
    |disk| if disk == 0 { "|".into() } else { disk.to_string() },
    |disk| disk.to_string(),
    |disk| format!("{0}|{0}", "m".repeat(disk)),
];

#[test]
fn stacks_and_boards_are_not_taken_for_moves_however_tall_the_tower() {
    let shape = "Take disk $d from $f to $t";
    for disks in [3, 5, 12] {
        let by_rows = [":", ""].map(|mark| output(disks, shape, |stacks| rows(stacks, mark)));
        let drawn = DRAWINGS.map(|draw| output(disks, shape, |stacks| board(stacks, draw)));
        let texts = by_rows.into_iter().chain(drawn);
        assert_outcomes(texts.map(|text| (text, format!("optimal: {disks} disks"))));
    }
}

#[test]
fn a_table_may_have_a_column_for_each_pile() {
    for (between_disks, empty) in [(",", "-"), (" ", ""), ("", "0"), (", ", "None")] {
        for (delimiter, quote) in [(" | ", ""), ("\t", ""), (",", "\"")] {
            let cell = |stack: &Vec<u8>| {
                let disks: Vec<String> = stack.iter().map(u8::to_string).collect();
                let pile = if disks.is_empty() { empty.into() } else { disks.join(between_disks) };
                format!("{delimiter}{quote}{pile}{quote}")
            };
            for disks in [2, 4, 6] {
                let text = output(disks, "$f → $t", |stacks| stacks.iter().map(cell).collect());
                let (_, rows) = text.split_once('\n').unwrap();
                let table = rows.replace(&format!("\n{delimiter}"), delimiter);
                assert_outcomes([(table, format!("optimal: {disks} disks"))]);
            }
        }
    }
}

#[test]
fn a_lone_position_or_drawings_alone_are_no_list_unless_no_move_is_due() {
    let drawings = DRAWINGS.map(|draw| output(3, "", |stacks| board(stacks, draw)));
    for text in drawings {
        assert_eq!(refusal_with(Options::new().disks(3), &text), "no-moves 0", "{text}");
    }
    assert_eq!(refusal_with(Options::new().disks(3).target("3"), "[] [] [3, 2, 1]"), "no-moves 0");
    let at_goal = Options::new().start("//3 2 1".parse().ok());
    assert!(refusal_with(at_goal, "[] [] [3, 2, 1]").starts_with("optimal"));
}
