//! Lessons that have only a tree, or only steps, as a new strategy's first one may.
//!
//! These are unit tests because only the list of strategies can give a `Trace` its explainer.

use hanoi_core::Tower;
use hanoi_core::explain::{Explainer, Lesson, SmallTower};
use hanoi_strategies::{Binary, Recursive, Strategy};
use serde_json::{Value, json};

use crate::Trace;
use crate::page::lesson_json;

/// Another explainer's tree or steps, and nothing else.
struct Bare<E>(E);

impl<E: Explainer> Explainer for Bare<E> {
    fn lesson(&self, tower: SmallTower) -> Lesson {
        let Lesson { tree, steps, .. } = self.0.lesson(tower);
        Lesson { tree, steps, ..Lesson::default() }
    }
}

fn two_disks() -> SmallTower {
    SmallTower::new(Tower::new(2).unwrap()).unwrap()
}

fn traced(explainer: &'static dyn Explainer) -> String {
    let labels = "A,B,C".parse().unwrap();
    let mut trace = Trace::new(Strategy::default(), two_disks().get(), &labels).unwrap();
    trace.explainer = explainer;
    trace.to_string()
}

fn page_data(explainer: &dyn Explainer) -> Value {
    lesson_json("bare", explainer.lesson(two_disks()))
}

#[test]
fn a_bare_tree_is_traced_and_drawn() {
    let text = traced(&Bare(Recursive));
    assert!(text.contains("\n    2  disk 2: A → C    move\n"), "{text}");
    assert!(text.ends_with("return\n\nSolved in 2² − 1 = 3 moves.\n"), "{text}");

    let lesson = page_data(&Bare(Recursive));
    let second_half = json!({"disks": 1, "source": 1, "spare": 0, "target": 2});
    assert_eq!(lesson["tree"]["halves"][1]["tower"], second_half);
    assert!(lesson["code"].is_null());
}

#[test]
fn bare_steps_are_traced_and_drawn() {
    let text = traced(&Bare(Binary));
    assert!(text.contains("\n    2  disk 2: A → C  step  [1]0\n"), "{text}");
    assert!(!text.contains("The ring") && !text.contains("\n\n\n"), "{text}");

    let lesson = page_data(&Bare(Binary));
    assert_eq!(lesson["steps"][2][0], json!(["step", [["1", "now bit"], ["0", "bit"]]]));
    assert!(lesson["ring"].is_null());
}
