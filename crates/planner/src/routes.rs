//! The shortest path between any two positions on three pegs, without a search.
//!
//! Disks larger than the largest one that differs never move. That disk goes to its goal either
//! *directly*, or *round* by the third peg, which sometimes saves the smaller disks more than it
//! costs. Each route fixes where the smaller disks must stand when it moves, and the rest is forced.

use hanoi_core::{Board, Error, Peg, Tower};

/// The towers of a shortest path. Where both routes are as short, it takes the direct one.
pub(crate) fn shortest(start: &Board, goal: &Board) -> Result<Vec<Tower>, Error> {
    let differing = (1..=start.disks()).rev().find_map(|disk| {
        let (source, target) = start.peg_of(disk).zip(goal.peg_of(disk))?;
        (source != target).then_some((disk, source, target))
    });
    let Some((disk, source, target)) = differing else { return Ok(Vec::new()) };
    let smaller = disk - 1;
    let spare = third(source, target);

    let direct = [
        gather(start, smaller, spare)?,
        vec![single(disk, source, target)?],
        scatter(goal, smaller, spare)?,
    ];
    let round = [
        gather(start, smaller, target)?,
        vec![
            single(disk, source, spare)?,
            top(smaller, target, source)?,
            single(disk, spare, target)?,
        ],
        scatter(goal, smaller, source)?,
    ];
    let direct = direct.concat();
    let round = round.concat();
    Ok(if length(&round) < length(&direct) { round } else { direct })
}

/// At 128 disks the round route can overflow. The direct one cannot, so a saturated sum never wins.
fn length(towers: &[Tower]) -> u128 {
    towers.iter().map(|tower| tower.move_count()).fold(0, u128::saturating_add)
}

/// The only shortest way to bring disks 1 to `disks` of `position` together on `peg`.
///
/// A disk that is not where it is wanted moves there once, so the smaller disks are wanted on the
/// third peg first, and follow it afterwards. Going from large to small finds these back to front.
fn gather(position: &Board, disks: u8, peg: Peg) -> Result<Vec<Tower>, Error> {
    let mut towers = Vec::new();
    let mut wanted = peg;
    for disk in (1..=disks).rev() {
        if let Some(source) = position.peg_of(disk).filter(|&source| source != wanted) {
            let spare = third(source, wanted);
            towers.extend([top(disk - 1, spare, wanted)?, single(disk, source, wanted)?]);
            wanted = spare;
        }
    }
    towers.reverse();
    Ok(towers)
}

/// [`gather`] run backwards: from a tower on `peg` to `position`.
fn scatter(position: &Board, disks: u8, peg: Peg) -> Result<Vec<Tower>, Error> {
    let backwards = |tower: Tower| tower.with_pegs(tower.target(), tower.spare(), tower.source());
    gather(position, disks, peg)?.into_iter().rev().map(backwards).collect()
}

/// Disks 1 to `disks` as a tower.
pub(crate) fn top(disks: u8, source: Peg, target: Peg) -> Result<Tower, Error> {
    Tower::new(disks)?.with_pegs(source, third(source, target), target)
}

/// One move, as a tower of one disk.
fn single(disk: u8, source: Peg, target: Peg) -> Result<Tower, Error> {
    top(1, source, target)?.starting_at(disk)
}

fn third(one: Peg, other: Peg) -> Peg {
    [Peg::FIRST, Peg::SECOND]
        .into_iter()
        .find(|&peg| peg != one && peg != other)
        .unwrap_or(Peg::THIRD)
}
