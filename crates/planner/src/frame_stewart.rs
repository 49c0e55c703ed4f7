//! A whole tower on any number of pegs, by the Frame–Stewart method.
//!
//! Park the smallest k disks on a spare, using every peg. Carry the rest to the target without that
//! spare. Then fetch the parked disks. With one spare left, the task is an ordinary tower.

use hanoi_core::{Peg, Tower};

/// A run of disks to carry, and the pegs that it may use on the way.
#[derive(Clone, Debug)]
struct Task {
    smallest: u8,
    disks: u8,
    source: Peg,
    target: Peg,
    spares: Vec<Peg>,
}

/// The cheapest way to carry some number of disks with some number of spares.
#[derive(Clone, Copy, Debug)]
struct Best {
    moves: u128,
    /// How many disks to park. With none, the task is an ordinary three-peg tower.
    parked: u8,
}

/// The towers of a Frame–Stewart solution, worked out as they are asked for.
#[derive(Clone, Debug)]
pub(crate) struct FrameStewart {
    /// `best[spares - 1][disks]`.
    best: Vec<Vec<Best>>,
    /// What is still to do. The last task is the next.
    tasks: Vec<Task>,
}

impl FrameStewart {
    /// `disks` is at most 128, and `source` and `target` are different pegs among `pegs`.
    pub(crate) fn new(disks: u8, pegs: usize, source: Peg, target: Peg) -> Self {
        let spares = Peg::all().take(pegs).filter(|&peg| peg != source && peg != target).collect();
        let tasks = vec![Task { smallest: 1, disks, source, target, spares }];
        Self { best: best_ways(disks, pegs - 2), tasks }
    }

    /// How many moves the remaining towers have.
    pub(crate) fn move_count(&self) -> u128 {
        self.tasks.iter().map(|task| self.best_for(task).moves).sum()
    }

    fn best_for(&self, task: &Task) -> Best {
        self.best[task.spares.len() - 1][usize::from(task.disks)]
    }
}

impl Iterator for FrameStewart {
    type Item = Tower;

    fn next(&mut self) -> Option<Tower> {
        loop {
            let task = self.tasks.pop()?;
            let parked = self.best_for(&task).parked;
            let Task { smallest, disks, source, target, mut spares } = task;
            spares.sort_unstable();
            let parking = spares.remove(0);
            if parked == 0 {
                let tower = Tower::new(disks).and_then(|tower| tower.starting_at(smallest));
                let tower = tower.and_then(|tower| tower.with_pegs(source, parking, target));
                return Some(tower.expect("a task's disks are the puzzle's, and its pegs differ"));
            }
            let carry_parked = |source: Peg, target: Peg, freed: Peg| {
                let spares = [&spares[..], &[freed]].concat();
                Task { smallest, disks: parked, source, target, spares }
            };
            let park = carry_parked(source, parking, target);
            let fetch = carry_parked(parking, target, source);
            let rest =
                Task { smallest: smallest + parked, disks: disks - parked, source, target, spares };
            self.tasks.extend([fetch, rest, park]);
        }
    }
}

/// The best way for every number of spares and of disks up to these, as `[spares - 1][disks]`.
///
/// It tries every number of parked disks, and keeps the smallest that gives the fewest moves.
fn best_ways(most_disks: u8, most_spares: usize) -> Vec<Vec<Best>> {
    let with_one_spare: Vec<Best> = (0..=most_disks).map(ordinary_tower).collect();
    let mut best = vec![with_one_spare];
    while best.len() < most_spares {
        let with_one_spare_fewer = &best[best.len() - 1];
        let mut row: Vec<Best> = Vec::new();
        for disks in 0..=most_disks {
            let ways = (1..disks).map(|parked| {
                let parking = row[usize::from(parked)].moves;
                let rest = with_one_spare_fewer[usize::from(disks - parked)].moves;
                Best { moves: 2 * parking + rest, parked }
            });
            row.push(ways.min_by_key(|way| way.moves).unwrap_or(ordinary_tower(disks)));
        }
        best.push(row);
    }
    best
}

fn ordinary_tower(disks: u8) -> Best {
    let tower = Tower::new(disks).expect("a plan has at most 128 disks");
    Best { moves: tower.move_count(), parked: 0 }
}
