//! The explorer: the files of `page/` in one document, with all its data worked out here.
//!
//! `page/data.js` describes the same data for the scripts that draw it.

use hanoi_core::explain::{Cell, Lesson, Line, Node, Notes};
use hanoi_core::{Peg, Tower, Violation};
use hanoi_notation::{Label, Labels};
use hanoi_strategies::Strategy;
use serde_json::{Map, Value, json};

use crate::{Error, MAX_PAGE_DISKS, check_showable, formula};

const HTML: &str = include_str!("../page/page.html");
const STYLE: &str = concat!(
    include_str!("../page/page.css"),
    include_str!("../page/views.css"),
    include_str!("../page/forced-colours.css")
);
/// The scripts share one scope, and run in this order.
const SCRIPT: &str = concat!(
    include_str!("../page/data.js"),
    include_str!("../page/dom.js"),
    include_str!("../page/board.js"),
    include_str!("../page/words.js"),
    include_str!("../page/nodes.js"),
    include_str!("../page/tree.js"),
    include_str!("../page/recursion.js"),
    include_str!("../page/rows.js"),
    include_str!("../page/tally.js"),
    include_str!("../page/views.js"),
    include_str!("../page/tiles.js"),
    include_str!("../page/map.js"),
    include_str!("../page/game.js"),
    include_str!("../page/address.js"),
    include_str!("../page/player.js"),
    include_str!("../page/keys.js"),
    include_str!("../page/pegs.js"),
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
    check_showable(tower, MAX_PAGE_DISKS)?;
    // A tower of no disks is offered only if the page has nothing else.
    let fewest_disks = tower.disks().min(1);
    let sizes = (fewest_disks..=tower.disks()).map(|disks| {
        let lower = Tower::new(disks)?.starting_at(tower.smallest())?;
        size_json(lower.with_pegs(tower.source(), tower.spare(), tower.target())?)
    });
    let data = json!({
        "labels": labels.iter().take(PEG_MARKS.len()).map(Label::as_str).collect::<Value>(),
        "marks": PEG_MARKS,
        "rules": {
            "empty": Violation::EmptyPeg.to_string(),
            "larger": Violation::LargerOnSmaller.to_string(),
        },
        "sizes": sizes.collect::<Result<Value, _>>()?,
    });
    // With `<` escaped, no label can close the script element.
    let data = data.to_string().replace('<', "\\u003c");
    // The data goes in last, so that a label such as `/*style*/` is not taken for a placeholder.
    Ok(HTML.replace("/*style*/", STYLE).replace("/*script*/", SCRIPT).replace("/*data*/", &data))
}

/// All that the page shows for one number of disks.
fn size_json(tower: Tower) -> Result<Value, Error> {
    let small = check_showable(tower, MAX_PAGE_DISKS)?;
    let positions = (0..=tower.move_count()).map(|step| {
        let board = tower.position_after(step)?;
        Ok(tower.disk_numbers().map(|disk| board.peg_of(disk).map(Peg::index)).collect::<Value>())
    });
    let lessons = Strategy::all().filter_map(|strategy| {
        let lesson = strategy.explainer()?.lesson(small);
        Some(lesson_json(strategy.name(), lesson))
    });
    Ok(json!({
        "tower": tower_json(tower),
        "formula": formula(tower),
        "positions": positions.collect::<Result<Value, Error>>()?,
        "lessons": lessons.collect::<Value>(),
    }))
}

pub(crate) fn lesson_json(name: &str, lesson: Lesson) -> Value {
    let listings = lesson.tree.as_ref().zip(lesson.code).map(|(root, code)| {
        let mut listings = Map::new();
        add_listings(&mut listings, root, code);
        listings
    });
    json!({
        "name": name,
        "summary": lesson.summary,
        "tree": lesson.tree.as_ref().map(node_json),
        "code": listings,
        "steps": lesson.steps.map(|steps| steps.map(notes_json).collect::<Value>()),
        "ring": lesson.ring.map(|ring| ring.map(Peg::index)),
        "tally": lesson.tally,
        "why": lesson.why,
        "sum": lesson.sum,
    })
}

/// Adds the code that `node` and those below it run. A thousand nodes have only a few different
/// towers among them, so the code is stored once for each tower, under the tower's JSON.
fn add_listings(listings: &mut Map<String, Value>, node: &Node, code: fn(Tower) -> [Line; 6]) {
    let key = tower_json(node.tower()).to_string();
    listings.entry(key).or_insert_with(|| code(node.tower()).map(line_json).into());
    for half in node.halves().into_iter().flatten() {
        add_listings(listings, half, code);
    }
}

fn node_json(node: &Node) -> Value {
    json!({
        "tower": tower_json(node.tower()),
        "starting": node.starting(),
        "making": node.making(),
        "origin": node.origin().map(|index| index + 1),
        "halves": node.halves().into_iter().flatten().map(node_json).collect::<Value>(),
    })
}

fn tower_json(tower: Tower) -> Value {
    json!({
        "disks": tower.disks(),
        "source": tower.source().index(),
        "spare": tower.spare().index(),
        "target": tower.target().index(),
    })
}

fn line_json(Line { code, purpose, detail }: Line) -> Value {
    json!({"code": code, "purpose": purpose, "detail": row_json(&detail)})
}

fn notes_json(notes: Notes) -> Value {
    notes.into_iter().map(|(heading, row)| json!([heading, row_json(&row)])).collect()
}

fn row_json(cells: &[Cell]) -> Value {
    cells.iter().map(cell_json).collect()
}

/// A cell's text, with its CSS classes if it has any.
fn cell_json(mut cell: &Cell) -> Value {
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
