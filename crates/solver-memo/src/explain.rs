//! Explaining: the solver's own table decides, for each sub-tower, between solving and copying.

use hanoi_core::Tower;
use hanoi_core::explain::{Explainer, Explanation, Lesson, Node, SmallTower};

use crate::tuned::Table;
use crate::{Memo, Slots};

impl Explainer for Memo {
    fn summary(&self) -> &'static str {
        "A tower is solved once, and its moves are copied whenever it comes up again."
    }

    fn explain(&self, tower: SmallTower) -> Explanation {
        Explanation::Tree(watch(tower.get(), 0..tower.slots().len(), &mut Table::default()))
    }

    fn lesson(&self, tower: SmallTower) -> Lesson {
        let mut lesson = Lesson::from(self.explain(tower));
        let (worked, copied) = lesson.tree.as_ref().map(count).unwrap_or_default();
        lesson.why = format!(
            "It works out {worked} and copies {copied}, but a copy is as long as its original. So \
             a tower is still two smaller towers and one move. Each disk doubles the count and \
             adds 1, which keeps it 1 short of a power of 2: 1, 3, 7, and so on."
        );
        let power = worked + copied + 1;
        lesson.sum = format!("2 × ({} − 1) + 1 = {power} − 1", power / 2);
        lesson
    }
}

/// How many of the moves of `node` are worked out, and how many are copied.
fn count(node: &Node) -> (u128, u128) {
    match node.halves().map(|halves| halves.each_ref().map(count)) {
        Some([before, after]) => (before.0 + 1 + after.0, before.1 + after.1),
        None => (0, node.tower().move_count()),
    }
}

fn watch(tower: Tower, slots: Slots, table: &mut Table) -> Node {
    let solved = Node::new(tower, "solve", "worked out");
    let Some((before, _, after)) = tower.split() else { return solved };
    if let Some(start) = table.recall_or_note(tower, slots.start) {
        return Node::new(tower, "copy", "copied").copied_from(start);
    }
    let middle = slots.start.midpoint(slots.end);
    let halves =
        [watch(before, slots.start..middle, table), watch(after, middle + 1..slots.end, table)];
    solved.with_halves(Some(halves))
}
