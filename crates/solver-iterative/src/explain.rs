//! Explaining: the solver's own walk, with its stack read out after each pop.

use std::iter;

use hanoi_core::Tower;
use hanoi_core::explain::{Cell, Explainer, Explanation, Lesson, Notes, Row, SmallTower};

use crate::Iterative;
use crate::seek::{Frame, Walk};

impl Explainer for Iterative {
    fn summary(&self) -> &'static str {
        "A frame is a move to make later, and the tower that follows it. Push one for each disk in \
         hand. Then pop the newest, make its move, and take its tower in hand."
    }

    fn explain(&self, tower: SmallTower) -> Explanation {
        let mut walk = Walk::at(tower.get(), 0);
        let mut steps = Vec::new();
        while let Some(largest) = walk.next() {
            let mut popped = row(&Frame { largest, after: walk.in_hand });
            popped[0] = Cell::Marked(Cell::Move(largest).into());
            steps.push([popped].into_iter().chain(walk.stack.iter().rev().map(row)).collect());
        }
        Explanation::Rows(steps)
    }

    fn lesson(&self, tower: SmallTower) -> Lesson {
        let tower = tower.get();
        let start = vec![("stack", vec!["empty".into()]), ("in hand", vec![Cell::Tower(tower)])];
        let mut lesson = Lesson::default();
        lesson.steps = Some(Box::new(iter::once(start).chain(steps(tower))));
        let frames = |disk| Walk::at(tower, 0).filter(|made| made.disk() == disk).count();
        let pushes = tower.disk_numbers().rev().map(|disk| frames(disk).to_string());
        lesson.why = String::from(
            "Each move pops one frame. The largest disk has one, and each frame has two for the \
             next smaller disk: one before its pop, and one after. One more frame would carry \
             their sum to the next double: 1 + 1 = 2, 2 + 2 = 4, and so on.",
        );
        let pops = Walk::at(tower, 0).count();
        lesson.sum = format!("{} = {} − 1", pushes.collect::<Vec<_>>().join(" + "), pops + 1);
        lesson
    }
}

fn steps(tower: Tower) -> impl Iterator<Item = Notes> {
    let mut walk = Walk { in_hand: tower, stack: Vec::new() };
    (1..).map_while(move |pops: usize| {
        let (held, waiting) = (walk.in_hand, walk.stack.len());
        let mut notes: Notes = walk.stack.iter().map(|frame| ("stack", row(frame))).collect();
        let largest = walk.next()?;
        if held.disks() > 0 {
            let popped = Frame { largest, after: walk.in_hand };
            let pushed = walk.stack[waiting..].iter().chain([&popped]);
            notes.push(("split", vec![Cell::Tower(held), " (was in hand)".into()]));
            notes.extend(pushed.map(|frame| ("push", row(frame))));
        }
        notes.extend([
            ("pop", vec![Cell::Marked(Cell::Move(largest).into())]),
            ("in hand", vec![Cell::Tower(walk.in_hand)]),
            ("so far", vec![format!("{} pushed, {pops} popped", pops + walk.stack.len()).into()]),
        ]);
        Some(notes)
    })
}

fn row(frame: &Frame) -> Row {
    vec![Cell::Move(frame.largest), ", then ".into(), Cell::Tower(frame.after)]
}
