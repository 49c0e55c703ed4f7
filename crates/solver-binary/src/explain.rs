//! Explaining: the solver's own formula, with its values shown.

use std::iter;

use hanoi_core::Tower;
use hanoi_core::explain::{Cell, Explainer, Lesson, Notes, Row, SmallTower};

use crate::Binary;
use crate::seek::{formula, move_at, ring};

const SUMMARY: &str = "Count the steps in binary. The lowest 1 bit tells which disk moves. Subtract \
    that bit from the step to find the source on a ring of the pegs, and add it to find the target.";

impl Explainer for Binary {
    fn lesson(&self, tower: SmallTower) -> Lesson {
        let tower = tower.get();
        let moves = tower.move_count();
        let start: Notes = vec![("step", vec![Cell::Bit(false); tower.disks().into()])];
        let steps = (1..=moves).map(move |step| notes(tower, step));
        Lesson {
            summary: SUMMARY,
            steps: Some(Box::new(iter::once(start).chain(steps))),
            ring: Some(ring(tower)),
            why: format!(
                "The counter has a bit for each disk, and each bit doubles the number of values it \
                 can hold. Zero is the start, and every other value, up to {moves:b}, is one move."
            ),
            sum: format!("{} values − 1 zero = {moves}", moves + 1),
            ..Lesson::default()
        }
    }
}

/// The step in binary, and how its disk, source and target follow from that.
fn notes(tower: Tower, step: u128) -> Notes {
    let (zeros, from, to) = formula(step);
    let bits = (0..tower.disks()).rev().map(|position| {
        let digit = Cell::Bit((step >> position) % 2 == 1);
        if position == zeros { Cell::Marked(digit.into()) } else { digit }
    });
    let lowest_bit = 1_u32 << zeros;
    let disk = move_at(tower, step).disk();
    let which_disk = format!("bit {} from the right, worth {lowest_bit}: disk {disk}", zeros + 1);
    let which_peg = |sign: char, place: usize| -> Row {
        let sum = format!("({step} {sign} {lowest_bit}) mod 3 = {place}");
        vec![format!("{sum}, and place {place} holds peg ").into(), Cell::Peg(ring(tower)[place])]
    };
    vec![
        ("step", bits.collect()),
        ("disk", vec![which_disk.into()]),
        ("from", which_peg('−', from)),
        ("to", which_peg('+', to)),
    ]
}
