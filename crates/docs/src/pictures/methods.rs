//! A picture for each strategy, from its own explanation. The moves run from left to right.

use std::ops::Range;

use hanoi_strategies::explain::{Cell, Explanation, Node, Row, SmallTower};
use hanoi_strategies::{Move, Strategy};

use crate::chart::Chart;
use crate::svg::{BLUE, GREY, ORANGE, PAPER, SILVER, Svg};
use crate::{count, letter, route, solution, tower};

/// `recursive`: the tree of calls.
pub(crate) fn calls(disks: u8) -> Svg {
    let (mut chart, calls) = (Chart::new(disks, 70, 0), tree("recursive", disks));
    for (call, slots) in &calls {
        let (tower, (x, y)) = (call.tower(), chart.centre(slots, call.tower().disks()));
        let below = |(other, own): &&(Node, Range<usize>)| {
            other.tower().disks() + 1 == tower.disks() && slots.contains(&own.start)
        };
        for (half, own) in calls.iter().filter(below) {
            chart.svg.line(&[(x, y), chart.centre(own, half.tower().disks())], GREY, 2);
        }
        let pegs = [tower.source(), tower.spare(), tower.target()].map(letter).join(", ");
        chart.svg.block((x, y), 136, 44, BLUE);
        chart.svg.text((x, y - 10), format!("solve({}, {pegs})", tower.disks()));
        chart.svg.text((x, y + 10), format!("disk {}, {}", tower.disks(), route(largest(call))));
    }
    chart.tally(calls.iter().map(|(call, _)| call.tower().disks()), "call");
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
    let mut pushed: Vec<usize> = Vec::new();
    let mut popped = Vec::new();
    for (index, stack) in rows("iterative", disks).iter().enumerate() {
        pushed.resize(stack.len(), index);
        let Cell::Marked(top) = &stack[0][0] else { panic!("the top frame is marked") };
        let Cell::Move(made) = **top else { panic!("a frame starts with its move") };
        let since = pushed.pop().expect("the stack has a frame");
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
    for (index, rows) in rows("binary", disks).iter().enumerate() {
        for (disk, cell) in (1..=disks).rev().zip(&rows[0]) {
            let (fill, digit) = match cell {
                Cell::Bit(false) => (PAPER, "0"),
                Cell::Bit(true) => (BLUE, "1"),
                Cell::Marked(_) => (ORANGE, "1"),
                _ => panic!("the row starts with the bits"),
            };
            chart.bar(&(index..index + 1), disk, fill, digit);
            lowest_bits.extend((fill == ORANGE).then_some(disk));
        }
    }
    chart.name_rows(|disk| format!("{}s: disk {disk}", 1 << (disk - 1)), "step");
    chart.number_columns(1);
    chart.tally(lowest_bits.into_iter(), "move");
    chart.svg
}

/// `parallel`: each task's slots, and the one that it keeps.
pub(crate) fn slots(disks: u8) -> Svg {
    let (mut chart, tasks) = (Chart::new(disks, 36, 0), tree("parallel", disks));
    for (task, slots) in &tasks {
        let (height, kept) = (task.tower().disks(), middle(slots));
        chart.bar(slots, height, BLUE, "");
        chart.bar(&(kept..kept + 1), height, ORANGE, &route(largest(task)));
    }
    chart.name_rows(|height| count(height, "disk"), "slot");
    chart.number_columns(0);
    chart.tally(tasks.iter().map(|(task, _)| task.tower().disks()), "slot");
    chart.svg
}

/// `memo`: the run of slots of each tower that it meets, and where the last copy comes from.
pub(crate) fn copies(disks: u8) -> Svg {
    let mut chart = Chart::new(disks, 36, 30);
    let (moves, runs) = (moves("memo", disks), tree("memo", disks));
    for (node, slots) in &runs {
        let (height, is_copy) = (node.tower().disks(), node.origin().is_some());
        let (run_fill, move_fill) = if is_copy { (SILVER, SILVER) } else { (BLUE, ORANGE) };
        let name = if height > 1 { route(largest(node)) } else { String::new() };
        chart.bar(slots, height, run_fill, &name);
        if slots.start == 0 {
            chart.note(height, &count(slots.len(), "slot"));
        }
        for index in slots.clone().filter(|&index| is_copy || index == middle(slots)) {
            chart.bar(&(index..index + 1), 0, move_fill, &moves[index].disk().to_string());
        }
    }
    let (last, slots) = runs.last().expect("the tower has disks");
    let origin = last.origin().expect("the last tower is a copy");
    chart.arrow(&(origin..origin + slots.len()), slots);
    chart.name_rows(|height| count(height, "disk"), "disk moved");
    chart.svg
}

fn strategy(name: &str) -> Strategy {
    name.parse().expect("the strategy is listed")
}

fn moves(name: &str, disks: u8) -> Vec<Move> {
    solution(disks, strategy(name))
}

fn explanation(name: &str, disks: u8) -> Explanation {
    let tower = SmallTower::new(tower(disks)).expect("a picture has few disks");
    strategy(name).explainer().expect("the strategy explains itself").explain(tower)
}

fn rows(name: &str, disks: u8) -> Vec<Vec<Row>> {
    let Explanation::Rows(steps) = explanation(name, disks) else { panic!("{name} gives no rows") };
    steps
}

/// The nodes that have disks, each before its halves, with the slots of all its tower's moves.
fn tree(name: &str, disks: u8) -> Vec<(Node, Range<usize>)> {
    let Explanation::Tree(root) = explanation(name, disks) else { panic!("{name} gives no tree") };
    let (mut waiting, mut found) = (vec![(root, 0..moves(name, disks).len())], Vec::new());
    while let Some((node, slots)) = waiting.pop() {
        if let Some([before, after]) = node.halves().filter(|_| slots.len() > 1).cloned() {
            waiting.push((after, middle(&slots) + 1..slots.end));
            waiting.push((before, slots.start..middle(&slots)));
        }
        found.push((node, slots));
    }
    found
}

fn middle(slots: &Range<usize>) -> usize {
    slots.start.midpoint(slots.end)
}

fn largest(node: &Node) -> Move {
    node.tower().split().expect("the node has disks").1
}
