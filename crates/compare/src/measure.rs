//! Checking the contenders, then timing them in turn.

use std::hint::black_box;
use std::time::Duration;

use hanoi_core::{Move, Solver, Tower, Window};
use hanoi_strategies::Recursive;
use itertools::Itertools;

use crate::{Error, Report, Timing, memory, textbook};

/// A taller tower is timed on its first 2²⁴ − 1 moves, which take `textbook` 128 MiB.
const WHOLE_DISKS: u8 = 24;

/// How many samples each contender gets. The number is odd, so that one of them is the median.
const ROUNDS: u8 = 21;

/// A sample repeats its work until it lasts this long, so that the clock's own cost vanishes.
const SAMPLE: Duration = Duration::from_millis(10);

/// The most runs in one sample, so that even a clock that stands still lets the comparison end.
const MAX_RUNS: u32 = 1 << 22;

#[derive(Clone, Copy)]
pub(crate) enum Contender<'a> {
    Textbook,
    Solver(&'a dyn Solver),
    Memory,
}

pub(crate) fn measure(
    tower: Tower,
    contenders: &[(&'static str, Contender<'_>)],
    mut clock: impl FnMut() -> Duration,
    mut progress: impl FnMut(f64),
) -> Result<Report, Error> {
    if let Some(name) = contenders.iter().map(|&(name, _)| name).duplicates().next() {
        return Err(Error::RepeatedName(name));
    }
    let mut bench = Bench::new(tower)?;
    bench.check(contenders)?;

    let mut time = |contender: Contender<'_>, runs: u32| -> Duration {
        // The contender before this one has left its own data in the cache.
        bench.run(contender);
        let start = clock();
        (0..runs).for_each(|_| bench.run(contender));
        clock().saturating_sub(start)
    };
    let mut entries = Vec::new();
    for &(name, contender) in contenders {
        let mut runs = 1;
        while runs < MAX_RUNS && time(contender, runs) < SAMPLE {
            runs *= 2;
        }
        entries.push((name, contender, runs, Vec::new()));
    }
    // Taking turns spreads any slow spell of the machine over all contenders alike.
    for round in 1..=ROUNDS {
        for (_, contender, runs, samples) in &mut entries {
            samples.push(time(*contender, *runs));
        }
        progress(f64::from(round) / f64::from(ROUNDS));
    }

    let moves = bench.timed_moves();
    let timings = entries.into_iter().map(|(name, _, runs, samples)| {
        Timing::new(name, samples, f64::from(runs) * f64::from(moves))
    });
    Ok(Report::new(tower, moves, timings.collect()))
}

/// The buffers. Only they last from run to run: a solver has no state, and never reads old slots.
struct Bench {
    tower: Tower,
    timed_disks: u8,
    moves: Vec<Move>,
    pairs: Vec<(i32, i32)>,
}

impl Bench {
    fn new(tower: Tower) -> Result<Self, Error> {
        let timed_disks = tower.disks().min(WHOLE_DISKS);
        if timed_disks == 0 {
            return Err(Error::NoMoves);
        }
        let moves = Tower::new(timed_disks)?.solve(Recursive)?;
        let mut pairs = Vec::new();
        let too_large = |_| hanoi_core::Error::TooLargeForMemory(moves.len() as u128);
        pairs.try_reserve_exact(moves.len()).map_err(too_large)?;
        Ok(Self { tower, timed_disks, moves, pairs })
    }

    fn timed_moves(&self) -> u32 {
        (1 << self.timed_disks) - 1
    }

    /// Checks that each solver writes the recursion's moves into a blank buffer.
    fn check(&mut self, contenders: &[(&'static str, Contender<'_>)]) -> Result<(), Error> {
        self.run(Contender::Solver(&Recursive));
        let expected = self.moves.clone();
        for &(name, contender) in contenders {
            self.moves.fill(Move::default());
            self.run(contender);
            if matches!(contender, Contender::Solver(_)) && self.moves != expected {
                return Err(Error::Disagreement(name));
            }
        }
        Ok(())
    }

    fn run(&mut self, contender: Contender<'_>) {
        match contender {
            Contender::Textbook => textbook(black_box(self.timed_disks), &mut self.pairs),
            Contender::Solver(solver) => {
                solver.fill(Window::clipped(black_box(self.tower), 0, &mut self.moves));
            }
            Contender::Memory => memory(&mut self.moves),
        }
        // As far as the optimiser knows, this reads every move.
        black_box((&self.moves, &self.pairs));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::Format;

    #[test]
    fn a_tower_too_large_for_memory_is_timed_on_a_window_and_says_so() {
        let (tower, mut now) = (Tower::new(128).unwrap(), Duration::ZERO);
        let clock = || {
            now += SAMPLE;
            now
        };
        let memo = [("memo", Contender::Solver(&hanoi_strategies::Memo))];
        let report = measure(tower, &memo, clock, |_| {}).unwrap();
        assert!(report.render(Format::Table).contains("only its first 16777215 moves are timed"));
        let json: Value = serde_json::from_str(&report.render(Format::Json)).unwrap();
        let facts = [&json["disks"], &json["moves"], &json["window"]];
        assert_eq!(facts, [&json!(128), &json!(16_777_215), &json!(true)]);
    }
}
