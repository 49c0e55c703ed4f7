//! Pictures of positions. Every one is reached by moves that a [`Board`] allows.

use std::ops::Range;

use hanoi_strategies::{Board, Move, Peg, Strategy};

use crate::svg::{BLUE, GREY, ORANGE, PAPER, Point, Svg};
use crate::{count, letter, route, solution, tower};

/// A position to draw, under a caption.
struct Stage {
    step: usize,
    caption: String,
    /// The disks that have just moved.
    moved: Range<u8>,
}

impl Stage {
    fn new(step: usize, caption: impl Into<String>, moved: Range<u8>) -> Self {
        Self { step, caption: caption.into(), moved }
    }
}

/// The whole solution, four positions to a row.
pub(crate) fn every_move(disks: u8) -> Svg {
    let mut stages = vec![Stage::new(0, "the start", 0..0)];
    for (step, made) in (1..).zip(solution(disks, Strategy::default())) {
        let disk = made.disk();
        let caption = format!("step {step}: disk {disk}, {}", route(made));
        stages.push(Stage::new(step, caption, disk..disk + 1));
    }
    let positions = positions(disks);
    let mut svg = Svg::new(800, 10 + 130 * stages.len().div_ceil(4));
    for Stage { step, caption, moved } in stages {
        let (x, y) = (100 + 200 * (step % 4), 100 + 130 * (step / 4));
        svg.text((x, y - 78), caption);
        draw_with_letters(&mut svg, (x, y), &positions[step], &moved);
    }
    svg
}

/// The positions around the largest disk's move.
pub(crate) fn three_parts(disks: u8) -> Svg {
    let positions = positions(disks);
    let half = positions.len() / 2;
    let stages = [
        Stage::new(0, "the start", 0..0),
        Stage::new(half - 1, "part 1: the rest aside", 1..disks),
        Stage::new(half, "part 2: the largest over", disks..disks + 1),
        Stage::new(positions.len() - 1, "part 3: the rest on top", 1..disks),
    ];
    let mut svg = Svg::new(800, 176);
    for (x, Stage { step, caption, moved }) in (100..).step_by(200).zip(stages) {
        svg.text((x, 25), caption);
        draw_with_letters(&mut svg, (x, 140), &positions[step], &moved);
    }
    svg
}

/// Every position, with a line for every legal move, and the solution picked out.
pub(crate) fn map(disks: u8) -> Svg {
    let path = positions(disks);
    let mut svg = Svg::new(120 * path.len(), 90 * path.len() + 20);
    // A breadth-first search, which draws each line once: from the end that it visits first.
    let mut found = vec![path[0].clone()];
    let mut visited = 0;
    while let Some(board) = found.get(visited).cloned() {
        for next in neighbours(&board) {
            if !found[..visited].contains(&next) {
                svg.line(&[place(&board), place(&next)], GREY, 2);
            }
            if !found.contains(&next) {
                found.push(next);
            }
        }
        visited += 1;
    }
    svg.line(&path.iter().map(place).collect::<Vec<_>>(), ORANGE, 8);
    for board in &found {
        let (x, y) = place(board);
        svg.block((x, y), 96, 60, PAPER);
        draw(&mut svg, (x, y + 26), 30, board, &(0..0));
    }
    for (step, (x, y)) in path.iter().map(place).enumerate() {
        svg.text((x, y + 46), if step == 0 { "the start".to_owned() } else { count(step, "move") });
    }
    svg
}

/// Where a position lies on the map. Each disk, from the largest, picks a corner of a triangle.
fn place(board: &Board) -> Point {
    let mut corners = [(0, 90), (60, 0), (120, 90)];
    let (mut x, mut y) = (0, 0);
    for disk in (1..=board.disks()).rev() {
        let peg = board.peg_of(disk).expect("the board has this disk").index();
        let (corner_x, corner_y) = corners[peg];
        (x, y) = (2 * x + corner_x, 2 * y + corner_y);
        // This disk can move to one of the other pegs only while the smaller disks are all on the
        // remaining one. So inside its triangle, those two pegs swap corners.
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    (60 + x, 40 + y)
}

fn neighbours(board: &Board) -> impl Iterator<Item = Board> {
    let pegs = || Peg::all().take(3);
    let pairs = pegs().flat_map(move |source| pegs().map(move |target| (source, target)));
    pairs.filter_map(|(source, target)| {
        let mut next = board.clone();
        next.apply(Move::new(*board.stack(source).last()?, source, target)).ok()?;
        Some(next)
    })
}

/// The start, and the position after each move of the solution.
fn positions(disks: u8) -> Vec<Board> {
    let mut board = tower(disks).position_after(0).expect("every tower has a start");
    let mut positions = vec![board.clone()];
    for made in solution(disks, Strategy::default()) {
        board.apply(made).expect("the solution is legal");
        positions.push(board.clone());
    }
    positions
}

fn draw_with_letters(svg: &mut Svg, (x, y): Point, board: &Board, moved: &Range<u8>) {
    draw(svg, (x, y), 56, board, moved);
    for peg in Peg::all().take(3) {
        svg.text((x - 56 + 56 * peg.index(), y + 15), letter(peg));
    }
}

/// Stands `board` on the point given, its pegs `gap` apart, with the disks `moved` in orange.
fn draw(svg: &mut Svg, (x, y): Point, gap: usize, board: &Board, moved: &Range<u8>) {
    let disks = usize::from(board.disks());
    let thickness = 16;
    svg.line(&[(x - gap * 3 / 2, y), (x + gap * 3 / 2, y)], GREY, 2);
    for (x, stack) in (x - gap..).step_by(gap).zip(board.stacks()) {
        svg.line(&[(x, y), (x, y - thickness * disks - 4)], GREY, 1 + gap / 40);
        for (level, &disk) in stack.iter().enumerate() {
            let width = (gap - 2) * (usize::from(disk) * 2 + 1) / (disks * 2 + 1);
            let fill = if moved.contains(&disk) { ORANGE } else { BLUE };
            let centre = (x, y - thickness * level - thickness / 2);
            svg.label(centre, (width / 2 * 2, thickness), fill, disk);
        }
    }
}
