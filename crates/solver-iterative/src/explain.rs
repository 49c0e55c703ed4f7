//! Explaining: the solver's own walk, with its stack read out after each pop.

use std::collections::BTreeMap;
use std::iter;

use hanoi_core::Tower;
use hanoi_core::explain::{Cell, Explainer, Lesson, Notes, Row, SmallTower};

use crate::Iterative;
use crate::seek::{Frame, Walk};

const SUMMARY: &str = "A frame is a note: a move to make later, and a tower to solve after it. Push a \
    frame onto the stack for each disk in hand. Then pop the newest, make its move, and take its \
    tower in hand.";

const WHY: &str = "Each move pops one frame, so count the frames. The largest disk has 1. The next \
    disk moves once before it and once after it, so it has 2. The next has 4, and so on. The sum is \
    always 1 short of the next doubling: 1 + 2 + 4 is 8 − 1.";

const TALLY: &str = "Each disk's frames. A box fills when its frame is popped.";

impl Explainer for Iterative {
    fn lesson(&self, tower: SmallTower) -> Lesson {
        let tower = tower.get();
        let start = vec![("stack", vec!["empty".into()]), ("in hand", vec![Cell::Tower(tower)])];
        let mut frames = FramesByDisk::new();
        for made in Walk::at(tower, 0) {
            *frames.entry(made.disk()).or_default() += 1;
        }
        let terms: Vec<_> = frames.values().rev().map(usize::to_string).collect();
        let pops: usize = frames.values().sum();
        Lesson {
            summary: SUMMARY,
            steps: Some(Box::new(iter::once(start).chain(steps(tower, frames)))),
            tally: Some(TALLY),
            why: WHY.to_owned(),
            sum: format!("{} = {} − 1", terms.join(" + "), pops + 1),
            ..Lesson::default()
        }
    }
}

/// A number of frames for each disk.
type FramesByDisk = BTreeMap<u8, usize>;

/// For each move: the frames that were waiting, those that it pushes, and the one that it pops.
fn steps(tower: Tower, in_all: FramesByDisk) -> impl Iterator<Item = Notes> {
    let mut walk = Walk { in_hand: tower, stack: Vec::new() };
    let mut so_far = FramesByDisk::new();
    iter::from_fn(move || {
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
        let pops = so_far.entry(largest.disk()).or_default();
        *pops += 1;
        let which = format!(" (its frame {pops} of {})", in_all[&largest.disk()]);
        notes.extend([
            ("pop", vec![Cell::Marked(Cell::Move(largest).into()), which.into()]),
            ("in hand", vec![Cell::Tower(walk.in_hand)]),
        ]);
        Some(notes)
    })
}

fn row(frame: &Frame) -> Row {
    vec![Cell::Move(frame.largest), ", then ".into(), Cell::Tower(frame.after)]
}
