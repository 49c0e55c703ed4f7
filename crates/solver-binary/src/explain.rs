//! Explaining: the solver's own formula, with its values shown.

use std::iter;

use hanoi_core::Tower;
use hanoi_core::explain::{Cell, Explainer, Explanation, Lesson, Notes, Row, SmallTower};

use crate::Binary;
use crate::seek::{formula, move_at, ring};

impl Explainer for Binary {
    fn summary(&self) -> &'static str {
        "Count the steps in binary. The lowest one-bit names the disk. The step minus and plus \
         that bit name two places on a ring of the pegs."
    }

    fn explain(&self, tower: SmallTower) -> Explanation {
        let tower = tower.get();
        let rows = |step| {
            let [(_, bits), (_, disk), (_, from), (_, to)] = notes(tower, step);
            let headed = |heading: &'static str, row: Row| [vec![heading.into()], row].concat();
            vec![[bits, headed(" ", disk)].concat(), headed("from ", from), headed("to   ", to)]
        };
        Explanation::Rows((1..=tower.move_count()).map(rows).collect())
    }

    fn lesson(&self, tower: SmallTower) -> Lesson {
        let tower = tower.get();
        let (bits, moves) = (usize::from(tower.disks()), tower.move_count());
        let start: Notes = vec![("step", vec![Cell::Bit(false); bits])];
        let steps = (1..=moves).map(move |step| notes(tower, step).into());
        let mut lesson = Lesson::default();
        lesson.steps = Some(Box::new(iter::once(start).chain(steps)));
        lesson.ring = Some(ring(tower));
        lesson.why = format!(
            "The counter has a bit for each disk, and each bit doubles the number of its values. \
             Zero is the start, and each other value, up to {moves:b}, is one move."
        );
        lesson.sum = format!("{} values − 1 zero = {moves}", moves + 1);
        lesson
    }
}

fn notes(tower: Tower, step: u128) -> [(&'static str, Row); 4] {
    let (zeros, from, to) = formula(step);
    let bits = (0..tower.disks()).rev().map(|position| {
        let digit = Cell::Bit((step >> position) % 2 == 1);
        if position == zeros { Cell::Marked(digit.into()) } else { digit }
    });
    let (disk, bit, ring) = (move_at(tower, step).disk(), 1_u32 << zeros, ring(tower));
    let which = format!("bit {} from the right, worth {bit}: disk {disk}", zeros + 1);
    let peg = |sign: char, place: usize| -> Row {
        let sum = format!("({step} {sign} {bit}) mod 3 = {place}, and place {place} holds peg ");
        vec![sum.into(), Cell::Peg(ring[place])]
    };
    [
        ("step", bits.collect()),
        ("disk", vec![which.into()]),
        ("from", peg('−', from)),
        ("to", peg('+', to)),
    ]
}
