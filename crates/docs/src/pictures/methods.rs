//! A picture for each strategy, from its own lesson. The moves run from left to right.

use std::ops::Range;

use hanoi_strategies::explain::{Cell, Lesson, Node, Notes, SmallTower};
use hanoi_strategies::{Move, Strategy};

use crate::chart::Chart;
use crate::svg::{BLUE, GREY, ORANGE, PAPER, SILVER, Svg};
use crate::{count, letter, route, solution, tower};

/// A node of a lesson's tree, with the slots that its tower's moves fill.
struct PlacedNode {
    node: Node,
    slots: Range<usize>,
}

impl PlacedNode {
    fn disks(&self) -> u8 {
        self.node.tower().disks()
    }

    /// The slot of the largest disk's move.
    fn middle(&self) -> usize {
        self.slots.start.midpoint(self.slots.end)
    }

    fn largest_move(&self) -> Move {
        let (_, largest, _) = self.node.tower().split().expect("the node has disks");
        largest
    }

    fn is_half_of(&self, other: &Self) -> bool {
        self.disks() + 1 == other.disks() && other.slots.contains(&self.slots.start)
    }
}

/// `recursive`: the tree of calls.
pub(crate) fn calls(disks: u8) -> Svg {
    let mut chart = Chart::new(disks, 70, 0);
    let calls = tree("recursive", disks);
    for call in &calls {
        let (x, y) = chart.centre(&call.slots, call.disks());
        for half in calls.iter().filter(|other| other.is_half_of(call)) {
            chart.svg.line(&[(x, y), chart.centre(&half.slots, half.disks())], GREY, 2);
        }
        let tower = call.node.tower();
        let pegs = [tower.source(), tower.spare(), tower.target()].map(letter).join(", ");
        let made = format!("disk {}, {}", call.disks(), route(call.largest_move()));
        chart.svg.block((x, y), 136, 44, BLUE);
        chart.svg.text((x, y - 10), format!("solve({}, {pegs})", call.disks()));
        chart.svg.text((x, y + 10), made);
    }
    chart.tally(calls.iter().map(PlacedNode::disks), "call");
    for (index, made) in moves("recursive", disks).into_iter().enumerate() {
        chart.bar(&(index..index + 1), 0, ORANGE, &format!("{}. {}", index + 1, route(made)));
    }
    chart.svg
}

/// `iterative`: each frame, for as long as it is on the stack.
pub(crate) fn frames(disks: u8) -> Svg {
    let mut chart = Chart::new(disks, 36, 0);
    // The stack's top, which holds the smallest disk, is drawn on top.
    let level = |disk: u8| disks + 1 - disk;
    // For each frame on the stack, the index of the step that pushed it.
    let mut pushed_at = Vec::new();
    let mut popped = Vec::new();
    let moves = moves("iterative", disks);
    for (index, (notes, made)) in steps("iterative", disks).zip(moves).enumerate() {
        let pushes = notes.iter().filter(|(heading, _)| *heading == "push");
        pushed_at.extend(pushes.map(|_| index));
        let since = pushed_at.pop().expect("the stack has a frame");
        chart.bar(&(since..index + 1), level(made.disk()), BLUE, "");
        chart.bar(&(index..index + 1), level(made.disk()), ORANGE, &route(made));
        popped.push(level(made.disk()));
    }
    chart.name_rows(|row| format!("disk {}", level(row)), "step");
    chart.number_columns(1);
    chart.tally(popped.into_iter(), "frame");
    chart.svg
}

/// `binary`: each value of the counter as a column, with its lowest one-bit picked out.
pub(crate) fn counter(disks: u8) -> Svg {
    let mut chart = Chart::new(disks, 36, 0);
    let mut lowest_bits = Vec::new();
    for (index, notes) in steps("binary", disks).enumerate() {
        let (_, bits) = &notes[0];
        for (disk, cell) in (1..=disks).rev().zip(bits) {
            let (fill, digit) = match cell {
                Cell::Bit(false) => (PAPER, "0"),
                Cell::Bit(true) => (BLUE, "1"),
                Cell::Marked(_) => (ORANGE, "1"),
                _ => panic!("the first row holds the bits"),
            };
            chart.bar(&(index..index + 1), disk, fill, digit);
            if matches!(cell, Cell::Marked(_)) {
                lowest_bits.push(disk);
            }
        }
    }
    chart.name_rows(|disk| format!("{}s: disk {disk}", 1 << (disk - 1)), "step");
    chart.number_columns(1);
    chart.tally(lowest_bits.into_iter(), "move");
    chart.svg
}

/// `parallel`: each task's slots, and the one that it writes itself.
pub(crate) fn slots(disks: u8) -> Svg {
    let mut chart = Chart::new(disks, 36, 0);
    let tasks = tree("parallel", disks);
    for task in &tasks {
        let middle = task.middle();
        chart.bar(&task.slots, task.disks(), BLUE, "");
        chart.bar(&(middle..middle + 1), task.disks(), ORANGE, &route(task.largest_move()));
    }
    chart.name_rows(|height| count(height, "disk"), "slot");
    chart.number_columns(0);
    chart.tally(tasks.iter().map(PlacedNode::disks), "slot");
    chart.svg
}

/// `memo`: the slots of each tower that it meets, and where the last copy comes from.
pub(crate) fn copies(disks: u8) -> Svg {
    let mut chart = Chart::new(disks, 36, 30);
    let moves = moves("memo", disks);
    let towers = tree("memo", disks);
    for tower in &towers {
        let is_copy = tower.node.origin().is_some();
        let name = if tower.disks() > 1 { route(tower.largest_move()) } else { String::new() };
        chart.bar(&tower.slots, tower.disks(), if is_copy { SILVER } else { BLUE }, &name);
        if tower.slots.start == 0 {
            chart.note(tower.disks(), &count(tower.slots.len(), "slot"));
        }
        // A copy writes all its slots. Any other tower leaves all but the middle one to its halves.
        for index in tower.slots.clone().filter(|&index| is_copy || index == tower.middle()) {
            let fill = if is_copy { SILVER } else { ORANGE };
            chart.bar(&(index..index + 1), 0, fill, &moves[index].disk().to_string());
        }
    }
    let last = towers.last().expect("the tower has disks");
    let origin = last.node.origin().expect("the last tower is a copy");
    chart.arrow(&(origin..origin + last.slots.len()), &last.slots);
    chart.name_rows(|height| count(height, "disk"), "disk moved");
    chart.svg
}

fn strategy(name: &str) -> Strategy {
    name.parse().expect("the strategy is listed")
}

fn moves(name: &str, disks: u8) -> Vec<Move> {
    solution(disks, strategy(name))
}

fn lesson(name: &str, disks: u8) -> Lesson {
    let tower = SmallTower::new(tower(disks)).expect("a picture has few disks");
    strategy(name).explainer().expect("the strategy explains itself").lesson(tower)
}

/// The notes of each move, without those of the start.
fn steps(name: &str, disks: u8) -> impl Iterator<Item = Notes> {
    lesson(name, disks).steps.expect("the lesson has steps").skip(1)
}

/// The nodes that have disks, each before its halves.
fn tree(name: &str, disks: u8) -> Vec<PlacedNode> {
    let root = lesson(name, disks).tree.expect("the lesson has a tree");
    let mut waiting = vec![PlacedNode { node: root, slots: 0..moves(name, disks).len() }];
    let mut found = Vec::new();
    while let Some(placed) = waiting.pop() {
        if let Some([before, after]) = placed.node.halves().filter(|_| placed.disks() > 1).cloned()
        {
            waiting.push(PlacedNode { node: after, slots: placed.middle() + 1..placed.slots.end });
            waiting.push(PlacedNode { node: before, slots: placed.slots.start..placed.middle() });
        }
        found.push(placed);
    }
    found
}
