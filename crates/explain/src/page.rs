//! The explorer: the files of `page/` in one document, with all its data worked out here.
//!
//! `page/data.js` describes the same data for the scripts that draw it.

use hanoi_core::explain::{Cell, Explainer, Line, Node, Notes, SmallTower};
use hanoi_core::{Peg, Tower, Violation};
use hanoi_notation::{Label, Labels};
use hanoi_strategies::Strategy;
use serde_json::{Map, Value, json};

use crate::{Error, MAX_PAGE_DISKS, admit, formula};

const HTML: &str = include_str!("../page/page.html");
const STYLE: &str = concat!(include_str!("../page/page.css"), include_str!("../page/views.css"));
const SCRIPT: &str = concat!(
    include_str!("../page/data.js"),
    include_str!("../page/dom.js"),
    include_str!("../page/board.js"),
    include_str!("../page/words.js"),
    include_str!("../page/tree.js"),
    include_str!("../page/recursion.js"),
    include_str!("../page/rows.js"),
    include_str!("../page/views.js"),
    include_str!("../page/tiles.js"),
    include_str!("../page/map.js"),
    include_str!("../page/game.js"),
    include_str!("../page/address.js"),
    include_str!("../page/player.js"),
    include_str!("../page/controls.js"),
);

/// Private-use characters that stand for the pegs in the data's text. The page draws each as its
/// label, so the page's size does not depend on the labels.
const PEG_MARKS: [&str; 3] = ["\u{e000}", "\u{e001}", "\u{e002}"];

/// One self-contained HTML page: a lesson on every strategy, for `tower` and each lower one.
///
/// # Errors
///
/// If the tower has more than [`MAX_PAGE_DISKS`], or uses a peg beyond the third.
pub fn page(tower: Tower, labels: &Labels) -> Result<String, Error> {
    admit(tower, MAX_PAGE_DISKS)?;
    let sizes = (tower.disks().min(1)..=tower.disks()).map(|disks| {
        let lower = Tower::new(disks)?.starting_at(tower.smallest())?;
        size(lower.with_pegs(tower.source(), tower.spare(), tower.target())?)
    });
    let data = json!({
        "labels": labels.iter().take(PEG_MARKS.len()).map(Label::as_str).collect::<Value>(),
        "marks": PEG_MARKS,
        "rules": {"empty": Violation::EmptyPeg.to_string(), "larger": Violation::LargerOnSmaller.to_string()},
        "sizes": sizes.collect::<Result<Value, _>>()?,
    });
    // Without a `<`, no label can end the script element. The data goes in last, so that no label is
    // taken for a placeholder either.
    let data = data.to_string().replace('<', "\\u003c");
    Ok(HTML.replace("/*style*/", STYLE).replace("/*script*/", SCRIPT).replace("/*data*/", &data))
}

fn size(tower: Tower) -> Result<Value, Error> {
    let small = admit(tower, MAX_PAGE_DISKS)?;
    let positions = (0..=tower.move_count()).map(|step| {
        let board = tower.position_after(step)?;
        Ok(tower.disk_numbers().map(|disk| board.peg_of(disk).map(Peg::index)).collect::<Value>())
    });
    let lessons =
        Strategy::all().filter_map(|each| Some(lesson(each.name(), each.explainer()?, small)));
    Ok(json!({
        "tower": roles(tower),
        "formula": formula(tower),
        "positions": positions.collect::<Result<Value, Error>>()?,
        "lessons": lessons.collect::<Value>(),
    }))
}

pub(crate) fn lesson(name: &str, explainer: &dyn Explainer, tower: SmallTower) -> Value {
    let lesson = explainer.lesson(tower);
    // A thousand nodes have only a few towers among them, so each tower's code is written once.
    let mut listings = Map::new();
    let tree = lesson.tree.map(|root| {
        node(&root, &mut |tower| {
            if let Some(code) = lesson.code {
                listings
                    .entry(roles(tower).to_string())
                    .or_insert_with(|| code(tower).map(line).into());
            }
        })
    });
    json!({
        "name": name,
        "summary": explainer.summary(),
        "tree": tree,
        "code": (!listings.is_empty()).then_some(listings),
        "steps": lesson.steps.map(|steps| steps.map(notes).collect::<Value>()),
        "ring": lesson.ring.map(|ring| ring.map(Peg::index)),
        "why": lesson.why,
        "sum": lesson.sum,
    })
}

/// The tree from `at` down. Each node's tower is shown to `visit`.
fn node(at: &Node, visit: &mut impl FnMut(Tower)) -> Value {
    visit(at.tower());
    json!({
        "tower": roles(at.tower()),
        "starting": at.starting(),
        "making": at.making(),
        "origin": at.origin().map(|index| index + 1),
        "halves": at.halves().into_iter().flatten().map(|half| node(half, visit)).collect::<Value>(),
    })
}

fn roles(tower: Tower) -> Value {
    json!([tower.disks(), tower.source().index(), tower.spare().index(), tower.target().index()])
}

fn line(Line { code, purpose, detail }: Line) -> Value {
    json!({"code": code, "purpose": purpose, "detail": row(&detail)})
}

fn notes(notes: Notes) -> Value {
    notes.into_iter().map(|(heading, cells)| json!([heading, row(&cells)])).collect()
}

fn row(cells: &[Cell]) -> Value {
    cells.iter().map(cell).collect()
}

/// A cell's text, with its CSS classes if it has any.
fn cell(mut cell: &Cell) -> Value {
    let mut classes = Vec::new();
    while let Cell::Marked(inner) = cell {
        classes.push("now");
        cell = inner;
    }
    if matches!(cell, Cell::Bit(_)) {
        classes.push("bit");
    }
    let text = cell.words(&|peg| PEG_MARKS[peg.index()]);
    if classes.is_empty() { json!(text) } else { json!([text, classes.join(" ")]) }
}
