//! Explaining: the solver's own walk, with its stack read out after each pop.

use std::iter;

use hanoi_core::Tower;
use hanoi_core::explain::{Cell, Explainer, Lesson, Notes, Row, SmallTower};

use crate::Iterative;
use crate::seek::{Frame, Walk};

const SUMMARY: &str = "A frame holds a move to make later, and the tower to solve after it. Push a \
    frame for each disk of the tower in hand. Then pop the newest frame, make its move, and take its \
    tower in hand.";

const WHY: &str = "Each move pops one frame. The largest disk has one frame, and each frame has two \
    for the next smaller disk: one before its pop, and one after. The total is always 1 short of a \
    power of 2. It starts at 2 − 1, then adding 2 makes 4 − 1, adding 4 makes 8 − 1, and so on.";

impl Explainer for Iterative {
    fn lesson(&self, tower: SmallTower) -> Lesson {
        let tower = tower.get();
        let start = vec![("stack", vec!["empty".into()]), ("in hand", vec![Cell::Tower(tower)])];
        let frames_of = |disk| Walk::at(tower, 0).filter(|made| made.disk() == disk).count();
        let terms: Vec<_> =
            tower.disk_numbers().rev().map(|disk| frames_of(disk).to_string()).collect();
        let pops = Walk::at(tower, 0).count();
        Lesson {
            summary: SUMMARY,
            steps: Some(Box::new(iter::once(start).chain(steps(tower)))),
            why: WHY.to_owned(),
            sum: format!("{} = {} − 1", terms.join(" + "), pops + 1),
            ..Lesson::default()
        }
    }
}

/// For each move: the frames that were waiting, those that it pushes, and the one that it pops.
fn steps(tower: Tower) -> impl Iterator<Item = Notes> {
    let mut walk = Walk { in_hand: tower, stack: Vec::new() };
    (1..).map_while(move |pops: usize| {
        let was_in_hand = walk.in_hand;
        let waiting = walk.stack.len();
        let mut notes: Notes = walk.stack.iter().map(|frame| ("stack", row(frame))).collect();
        let largest = walk.next()?;
        if was_in_hand.disks() > 0 {
            // The last frame to be pushed has already been popped again.
            let popped = Frame { largest, after: walk.in_hand };
            let pushed = walk.stack[waiting..].iter().chain([&popped]);
            notes.push(("split", vec![Cell::Tower(was_in_hand), " (was in hand)".into()]));
            notes.extend(pushed.map(|frame| ("push", row(frame))));
        }
        let pushes = pops + walk.stack.len();
        notes.extend([
            ("pop", vec![Cell::Marked(Cell::Move(largest).into())]),
            ("in hand", vec![Cell::Tower(walk.in_hand)]),
            ("so far", vec![format!("{pushes} pushed, {pops} popped").into()]),
        ]);
        Some(notes)
    })
}

fn row(frame: &Frame) -> Row {
    vec![Cell::Move(frame.largest), ", then ".into(), Cell::Tower(frame.after)]
}
