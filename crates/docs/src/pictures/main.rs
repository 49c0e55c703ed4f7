//! Draws the pictures of `docs/proofs/` from the real solvers:
//! `cargo run -p hanoi-docs --bin pictures`.

mod boards;
mod chart;
mod methods;
mod ring;
mod svg;

use std::path::{Path, PathBuf};
use std::{fs, io};

use hanoi_strategies::{Move, Peg, Strategy, Tower};

/// Each picture's file, and what belongs in it.
fn pictures() -> [(PathBuf, String); 10] {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/proofs/images");
    [
        ("two-disks.svg", boards::every_move(2)),
        ("three-disks.svg", boards::every_move(3)),
        ("three-parts.svg", boards::three_parts(5)),
        ("map.svg", boards::map(3)),
        ("calls.svg", methods::calls(3)),
        ("frames.svg", methods::frames(4)),
        ("counter.svg", methods::counter(4)),
        ("ring.svg", ring::trips(3)),
        ("slots.svg", methods::slots(4)),
        ("copies.svg", methods::copies(5)),
    ]
    .map(|(name, picture)| (folder.join(name), picture.finish()))
}

fn main() -> io::Result<()> {
    pictures().into_iter().try_for_each(|(path, picture)| fs::write(path, picture))
}

fn tower(disks: u8) -> Tower {
    Tower::new(disks).expect("a picture has few disks")
}

fn solution(disks: u8, strategy: Strategy) -> Vec<Move> {
    tower(disks).solve(strategy).expect("a picture has few moves")
}

fn letter(peg: Peg) -> &'static str {
    ["A", "B", "C"][peg.index()]
}

fn route(made: Move) -> String {
    format!("{}→{}", letter(made.source()), letter(made.target()))
}

/// Such as `1 disk` or `2 disks`.
fn count(number: impl Into<usize>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[test]
fn the_committed_pictures_are_current() {
    for (path, picture) in pictures() {
        let committed = fs::read_to_string(&path).unwrap_or_default();
        let is_current = committed.lines().eq(picture.lines());
        assert!(
            is_current,
            "{} is stale: `cargo run -p hanoi-docs --bin pictures` redraws it",
            path.display()
        );
    }
}
