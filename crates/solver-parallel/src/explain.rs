//! Explaining: the solver's own `fork`, with each task returning its node of the tree.

use hanoi_core::explain::{Explainer, Lesson, Node, SmallTower};
use hanoi_core::{Solver, Window};

use crate::Parallel;
use crate::seek::fork;

/// A real run forks only towers that are far too tall to show, so a lesson forks this many levels.
const LEVELS: u8 = 3;

const SUMMARY: &str = "Every move has a known slot in the output. So task t writes its middle slot, \
    and leaves the two halves to tasks 2t and 2t + 1, which may run at the same time.";

impl<L: Solver> Explainer for Parallel<L> {
    fn lesson(&self, tower: SmallTower) -> Lesson {
        let mut slots = tower.slots();
        let root = task(Window::clipped(tower.get(), 0, &mut slots), 1, LEVELS);
        let forks = count_forks(&root);
        let leaves = forks + 1;
        let leaf = first_leaf(&root).tower();
        let leaf_slots = leaf.move_count();
        Lesson {
            summary: SUMMARY,
            tree: Some(root),
            why: format!(
                "Each move has one slot. Each disk doubles a tower's slots and adds the middle one, \
                 which keeps them 1 short of a power of 2: 1, 3, 7, and so on. So a {}-disk leaf \
                 writes {leaf_slots}. Each fork writes one more, and there is one fork fewer than \
                 there are leaves.",
                leaf.disks()
            ),
            sum: format!("{leaves} × ({} − 1) + {forks} = {} − 1", leaf_slots + 1, slots.len() + 1),
            ..Lesson::default()
        }
    }
}

fn count_forks(node: &Node) -> usize {
    match node.halves() {
        Some([before, after]) => count_forks(before) + 1 + count_forks(after),
        None => 0,
    }
}

/// All leaves have the same number of disks, so the first can stand for them all.
fn first_leaf(node: &Node) -> &Node {
    match node.halves() {
        Some([before, _]) => first_leaf(before),
        None => node,
    }
}

/// The node of task `number`, which may fork `levels` more times.
fn task(window: Window<'_>, number: u32, levels: u8) -> Node {
    let tower = window.tower();
    let owner = format!("written by task {number}");
    if levels == 0 || tower.disks() <= 1 {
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
