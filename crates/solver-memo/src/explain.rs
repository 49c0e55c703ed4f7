//! Explaining: the solver's own table decides, for each sub-tower, between solving and copying.

use hanoi_core::Tower;
use hanoi_core::explain::{Explainer, Lesson, Node, SmallTower};

use crate::tuned::Table;
use crate::{Memo, Slots};

const SUMMARY: &str =
    "A tower is solved once, and its moves are copied whenever it comes up again.";

impl Explainer for Memo {
    fn lesson(&self, tower: SmallTower) -> Lesson {
        let moves = tower.slots().len();
        let root = tree(tower.get(), 0..moves, &mut Table::default());
        let worked_out = moves_worked_out(&root);
        let copied = moves - worked_out;
        let power = moves + 1;
        Lesson {
            summary: SUMMARY,
            tree: Some(root),
            why: format!(
                "It works out {worked_out} of the moves and copies {copied}, but a copy is as long \
                 as its original. So a tower is still two smaller towers and one move. Each disk \
                 doubles the count and adds 1, which keeps it 1 short of a power of 2: 1, 3, 7, and \
                 so on."
            ),
            sum: format!("2 × ({} − 1) + 1 = {power} − 1", power / 2),
            ..Lesson::default()
        }
    }
}

/// Each node that has halves works out one move. All other moves are copies.
fn moves_worked_out(node: &Node) -> usize {
    match node.halves() {
        Some([before, after]) => moves_worked_out(before) + 1 + moves_worked_out(after),
        None => 0,
    }
}

/// The node for `tower`, whose moves go in `slots`.
fn tree(tower: Tower, slots: Slots, table: &mut Table) -> Node {
    let solved = Node::new(tower, "solve", "worked out");
    let Some((before, _, after)) = tower.split() else { return solved };
    if let Some(start) = table.recall_or_note(tower, slots.start) {
        return Node::new(tower, "copy", "copied").copied_from(start);
    }
    let middle = slots.start.midpoint(slots.end);
    let halves =
        [tree(before, slots.start..middle, table), tree(after, middle + 1..slots.end, table)];
    solved.with_halves(Some(halves))
}
