//! Explaining: the solver's own `call`, with a node of the tree made for each call.

use hanoi_core::explain::{Cell, Explainer, Lesson, Line, Node, SmallTower};
use hanoi_core::{Move, Tower};

use crate::Recursive;
use crate::tuned::call;

const SUMMARY: &str =
    "A tower has three parts: clear the smaller disks off, move the largest, and bring them back.";

const WHY: &str = "Each call makes one move and two smaller calls, so the moves double from level to \
    level, with a level for each disk. The total is always 1 short of a power of 2. It starts at \
    2 − 1, then adding 2 makes 4 − 1, adding 4 makes 8 − 1, and so on.";

impl Explainer for Recursive {
    fn lesson(&self, tower: SmallTower) -> Lesson {
        let root = tree(tower.get(), &mut tower.slots());
        let terms: Vec<_> =
            (0..tower.get().disks()).map(|depth| calls_at(depth, &root).to_string()).collect();
        Lesson {
            summary: SUMMARY,
            tree: Some(root),
            code: Some(code),
            why: WHY.to_owned(),
            sum: format!("{} = {} − 1", terms.join(" + "), tower.get().move_count() + 1),
            ..Lesson::default()
        }
    }
}

fn tree(tower: Tower, moves: &mut [Move]) -> Node {
    let mut halves = Vec::new();
    call(tower, moves, |half, moves| halves.push(tree(half, moves)));
    Node::new(tower, "call", "move").with_ending("return").with_halves(halves.try_into().ok())
}

/// The number of calls that lie `depth` levels below `node`.
fn calls_at(depth: u8, node: &Node) -> usize {
    if depth == 0 {
        return 1;
    }
    node.halves().into_iter().flatten().map(|half| calls_at(depth - 1, half)).sum()
}

/// The textbook's code, with what each line does in the call for `tower`.
fn code(tower: Tower) -> [Line; 6] {
    let disk = tower.disk_numbers().end - 1;
    let smaller = match tower.disks() {
        0 | 1 => "any smaller disks".to_owned(),
        2 => "the smaller disk".to_owned(),
        disks => format!("the {} smaller disks", disks - 1),
    };
    let largest = match tower.disks() {
        0 | 1 => format!("disk {disk}"),
        2 => format!("the larger, disk {disk}"),
        _ => format!("the largest, disk {disk}"),
    };
    let on_peg = |words, peg| vec![format!("{words} on peg ").into(), Cell::Peg(peg), ".".into()];
    [
        Line {
            code: "solve(n, source, spare, target) {",
            purpose: "move the whole tower".to_owned(),
            detail: vec![SUMMARY.into()],
        },
        Line {
            code: "  if (n == 0) return;",
            purpose: "return at once".to_owned(),
            detail: vec!["With no disks there is nothing to do. This ends the recursion.".into()],
        },
        Line {
            code: "  solve(n - 1, source, target, spare);",
            purpose: format!("clear {smaller} off disk {disk}"),
            detail: on_peg("Spare and target swap: the new call leaves its disks", tower.spare()),
        },
        Line {
            code: "  move(n, source, target);",
            purpose: format!("move {largest}"),
            detail: on_peg("Nothing lies on it, and nothing smaller lies", tower.target()),
        },
        Line {
            code: "  solve(n - 1, spare, source, target);",
            purpose: format!("bring {smaller} back onto disk {disk}"),
            detail: on_peg("Source and spare swap: the new call finds its disks", tower.spare()),
        },
        Line {
            code: "}",
            purpose: "return".to_owned(),
            detail: on_peg("All of this call's disks now stand", tower.target()),
        },
    ]
}
