//! Explaining: the solver's own `fork`, with each task handing back a note of itself.

use hanoi_core::explain::{Explainer, Explanation, Lesson, Node, SmallTower};
use hanoi_core::{Solver, Window};

use crate::Parallel;
use crate::seek::fork;

/// No tower that can be explained is long enough to fork at all, so here it forks this often.
const LEVELS: u8 = 3;

impl<L: Solver> Explainer for Parallel<L> {
    fn summary(&self) -> &'static str {
        "Every move has a known slot in the output. So task t writes the middle one, and forks \
         tasks 2t and 2t + 1, which may run at once."
    }

    fn explain(&self, tower: SmallTower) -> Explanation {
        let mut slots = tower.slots();
        let window = Window::clipped(tower.get(), 0, &mut slots);
        Explanation::Tree(task(window, 1, LEVELS))
    }

    fn lesson(&self, tower: SmallTower) -> Lesson {
        let mut lesson = Lesson::from(self.explain(tower));
        let (forks, share) = lesson.tree.as_ref().map(count).unwrap_or_default();
        let (leaves, all) = (forks + 1, tower.get().move_count());
        lesson.why = format!(
            "Each move has one slot. Each disk doubles a tower's slots and adds the middle one, \
             which keeps them 1 short of a power of 2: 1, 3, 7, and so on. So a {}-disk leaf has \
             {share}. A fork writes one slot, and there is one fork fewer than there are leaves.",
            (share + 1).ilog2()
        );
        lesson.sum = format!("{leaves} × ({} − 1) + {forks} = {} − 1", share + 1, all + 1);
        lesson
    }
}

/// How many tasks fork, from `node` down, and how many slots each leaf writes.
fn count(node: &Node) -> (u128, u128) {
    match node.halves().map(|halves| halves.each_ref().map(count)) {
        Some([(before, share), (after, _)]) => (before + 1 + after, share),
        None => (0, node.tower().move_count()),
    }
}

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
