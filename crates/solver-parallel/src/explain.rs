//! Explaining: the solver's own `fork`, with each task returning its node of the tree.

use hanoi_core::explain::{Explainer, Lesson, Node, SmallTower};
use hanoi_core::{Solver, Window};

use crate::Parallel;
use crate::seek::fork;

/// The plain solver forks all the way down, and the tuned one only towers that are far too tall to
/// show. A lesson forks this many levels, so that a taller tower shows leaves too.
const LEVELS: u8 = 3;

const SUMMARY: &str = "A task fills the output's slots for one tower. A fork is a task that writes \
    the middle move, and hands the halves to two new tasks, which can run at once. A leaf writes \
    all its moves itself.";

const WHY: &str = "Each move has one slot. A tower needs the slots of two smaller towers and one \
    more, so the count goes 1, 3, 7, 15: always 1 short of a power of 2.";

impl<L: Solver> Explainer for Parallel<L> {
    fn lesson(&self, tower: SmallTower) -> Lesson {
        let mut slots = tower.slots();
        let root = task(Window::clipped(tower.get(), 0, &mut slots), 1, LEVELS);

        // The tasks of one level are alike, so the first can stand for them all.
        let mut terms = Vec::new();
        let mut tasks = 1;
        let mut first = &root;
        while let Some([before, _]) = first.halves() {
            terms.push(tasks.to_string());
            tasks *= 2;
            first = before;
        }
        let (forks, leaves) = (tasks - 1, tasks);
        let leaf_moves = first.tower().move_count();
        let shares = if leaf_moves == 0 {
            "Here every task with disks is a fork, and writes 1 move.".to_owned()
        } else {
            terms.push(format!("{leaves} × {leaf_moves}"));
            format!(
                "Here the {forks} forks write 1 move each, and the {leaves} leaves write \
                 {leaf_moves} each."
            )
        };
        Lesson {
            summary: SUMMARY,
            tree: Some(root),
            why: format!("{WHY} {shares}"),
            sum: format!("{} = {} − 1", terms.join(" + "), slots.len() + 1),
            ..Lesson::default()
        }
    }
}

/// The node of task `number`, which may fork `levels` more times.
fn task(window: Window<'_>, number: u32, levels: u8) -> Node {
    let tower = window.tower();
    let owner = format!("written by task {number}");
    if levels == 0 || tower.disks() == 0 {
        return Node::new(tower, format!("leaf task {number}"), owner);
    }
    let halves = fork(window, |half| {
        let is_second = half.tower().source() != tower.source();
        task(half, 2 * number + u32::from(is_second), levels - 1)
    });
    Node::new(tower, format!("fork task {number}"), owner)
        .with_ending(format!("join task {number}"))
        .with_halves(halves.map(Into::into))
}
