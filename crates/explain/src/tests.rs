//! An explainer that has no lesson of its own. Only the list can make a `Strategy` of it.

use hanoi_core::Tower;
use hanoi_core::explain::{Explainer, Explanation, SmallTower};
use hanoi_strategies::{Binary, Recursive, Strategy};
use serde_json::json;

use crate::{Trace, page};

struct Bare<E>(E);

impl<E: Explainer> Explainer for Bare<E> {
    fn summary(&self) -> &'static str {
        "Bare."
    }

    fn explain(&self, tower: SmallTower) -> Explanation {
        self.0.explain(tower)
    }
}

fn shown(explainer: &'static dyn Explainer) -> (String, serde_json::Value) {
    let tower = Tower::new(2).unwrap();
    let trace = Trace::new(Strategy::default(), tower, &"A,B,C".parse().unwrap());
    let mut trace = trace.unwrap();
    trace.explainer = explainer;
    (trace.to_string(), page::lesson("bare", explainer, SmallTower::new(tower).unwrap()))
}

#[test]
fn a_bare_tree_is_traced_and_drawn() {
    let (text, lesson) = shown(&Bare(Recursive));
    assert!(text.contains("\n    2  disk 2: A → C    move\n"), "{text}");
    assert!(text.ends_with("return\n\nSolved in 2² − 1 = 3 moves.\n"), "{text}");
    assert_eq!(lesson["tree"]["halves"][1]["tower"], json!([1, 1, 0, 2]));
    assert!(lesson["code"].is_null());
}

#[test]
fn bare_rows_are_traced_and_drawn() {
    let (text, lesson) = shown(&Bare(Binary));
    assert!(text.contains("\n    2  disk 2: A → C  [1]0 bit 2 "), "{text}");
    assert_eq!(lesson["steps"][0], json!([]));
    assert_eq!(lesson["steps"][2][0][1][0], json!(["1", "now bit"]));
}
