//! Explaining: the solver's own `call`, with a note taken at each level.

use std::array;

use hanoi_core::explain::{Cell, Explainer, Explanation, Lesson, Line, Node, SmallTower};
use hanoi_core::{Move, Tower};

use crate::Recursive;
use crate::tuned::call;

impl Explainer for Recursive {
    fn summary(&self) -> &'static str {
        "A tower has three parts: clear the smaller disks off, move the largest, and bring them back."
    }

    fn explain(&self, tower: SmallTower) -> Explanation {
        Explanation::Tree(watch(tower.get(), &mut tower.slots()))
    }

    fn lesson(&self, tower: SmallTower) -> Lesson {
        let root = watch(tower.get(), &mut tower.slots());
        let levels = (0..tower.get().disks()).map(|depth| calls(&root, depth).to_string());
        let all = tower.get().move_count();
        let mut lesson = Lesson::default();
        lesson.why = String::from(
            "A call makes one move and two smaller calls, so the moves double from level to level, \
             with a level for each disk. One more move would carry their sum to the next double: \
             1 + 1 = 2, 2 + 2 = 4, and so on.",
        );
        lesson.sum = format!("{} = {} − 1", levels.collect::<Vec<_>>().join(" + "), all + 1);
        lesson.tree = Some(root);
        lesson.code = Some(code);
        lesson
    }
}

fn watch(tower: Tower, moves: &mut [Move]) -> Node {
    let mut halves = Vec::new();
    call(tower, moves, |half, moves| halves.push(watch(half, moves)));
    Node::new(tower, "call", "move").with_ending("return").with_halves(halves.try_into().ok())
}

/// The number of calls that lie `depth` levels below `node`.
fn calls(node: &Node, depth: u8) -> usize {
    let Some(depth) = depth.checked_sub(1) else { return 1 };
    node.halves().into_iter().flatten().map(|half| calls(half, depth)).sum()
}

const CODE: [&str; 6] = [
    "solve(n, source, spare, target) {",
    "  if (n == 0) return;",
    "  solve(n - 1, source, target, spare);",
    "  move(n, source, target);",
    "  solve(n - 1, spare, source, target);",
    "}",
];

fn code(tower: Tower) -> [Line; 6] {
    let disk = tower.disk_numbers().end - 1;
    let (smaller, largest) = match tower.disks() {
        0 | 1 => ("any smaller disks".to_owned(), ""),
        2 => ("the smaller disk".to_owned(), "the larger, "),
        disks => (format!("the {} smaller disks", disks - 1), "the largest, "),
    };
    let purposes = [
        "move the whole tower".to_owned(),
        "return at once".to_owned(),
        format!("clear {smaller} off disk {disk}"),
        format!("move {largest}disk {disk}"),
        format!("bring {smaller} back onto disk {disk}"),
        "return".to_owned(),
    ];
    let ending = |words, peg| vec![format!("{words} peg ").into(), Cell::Peg(peg), ".".into()];
    let details = [
        vec![Recursive.summary().into()],
        vec!["With no disks there is nothing to do. This ends the recursion.".into()],
        ending("Spare and target swap: the new call ends out of the way, on", tower.spare()),
        ending("Nothing lies on it, and nothing smaller lies on", tower.target()),
        ending("Source and spare swap: the new call finds its disks on", tower.spare()),
        ending("All of this call's disks now stand on", tower.target()),
    ];
    array::from_fn(|line| Line {
        code: CODE[line],
        purpose: purposes[line].clone(),
        detail: details[line].clone(),
    })
}
