//! Checking the contenders, then timing them in turn.

use std::hint::black_box;
use std::time::Duration;

use hanoi_core::{Move, Solver, Tower, Window};
use hanoi_strategies::Recursive;
use itertools::Itertools;

use crate::figures::Figures;
use crate::report::WHOLE_DISKS;
use crate::{Error, Report, Timing, memory, textbook};

/// How hard one run tries.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// How many turns each contender gets, after the sample that settles its repeats.
    rounds: u8,
    /// A sample repeats its work until it lasts this long, so that the clock's own cost vanishes.
    sample: Duration,
    /// Whether the least sample counts, and not the median. Noise only ever adds time.
    takes_least: bool,
}

pub(crate) const THOROUGH: Effort =
    Effort { rounds: 21, sample: Duration::from_millis(10), takes_least: false };

/// Many short runs show a change better than a few long ones.
pub(crate) const BRIEF: Effort =
    Effort { rounds: 2, sample: Duration::from_millis(1), takes_least: true };

/// The most repeats in one sample, so that even a clock that stands still lets the comparison end.
const MAX_REPEATS: u32 = 1 << 22;

/// The contender before has left its own data in the cache, so one that is done sooner than this
/// first has a turn that does not count. For a slower one that would only waste time.
const NEEDS_WARMING: Duration = Duration::from_millis(8);

#[derive(Clone, Copy)]
pub(crate) enum Contender<'a> {
    Textbook,
    Solver(&'a dyn Solver),
    Memory,
}

pub(crate) fn measure(
    tower: Tower,
    contenders: &[(&'static str, Contender<'_>)],
    effort: Effort,
    mut clock: impl FnMut() -> Duration,
    mut progress: impl FnMut(f64),
) -> Result<Report, Error> {
    if let Some(name) = contenders.iter().map(|&(name, _)| name).duplicates().next() {
        return Err(Error::RepeatedName(name));
    }
    let mut bench = Bench::new(tower)?;
    bench.check(contenders)?;
    let moves: u32 = (1 << bench.timed_disks) - 1;

    let mut time = |bench: &mut Bench, contender: Contender<'_>, repeats: u32| -> Duration {
        let start = clock();
        (0..repeats).for_each(|_| bench.run(contender));
        // No sample counts as instant, so every ratio is finite.
        clock().saturating_sub(start).max(Duration::from_nanos(1))
    };
    let mut entries = Vec::new();
    for &(name, contender) in contenders {
        bench.run(contender);
        let (mut repeats, once) = (1, time(&mut bench, contender, 1));
        let mut sample = once;
        while repeats < MAX_REPEATS && sample < effort.sample {
            repeats *= 2;
            sample = time(&mut bench, contender, repeats);
        }
        entries.push((name, contender, repeats, once < NEEDS_WARMING, vec![sample]));
    }
    // Taking turns spreads any slow spell of the machine over all contenders alike.
    for round in 1..=effort.rounds {
        for (_, contender, repeats, needs_warming, samples) in &mut entries {
            if *needs_warming {
                bench.run(*contender);
            }
            samples.push(time(&mut bench, *contender, *repeats));
        }
        progress(f64::from(round) / f64::from(effort.rounds));
    }

    let timings = entries.into_iter().map(|(name, _, repeats, _, samples)| {
        let moves = f64::from(repeats) * f64::from(moves);
        let times = samples.iter().map(|sample| sample.as_secs_f64() * 1e9 / moves).collect_vec();
        let turns = Figures::of(&times[1..]);
        let time = if effort.takes_least { Figures::of(&times).span()[0] } else { turns.time };
        Timing { name, figures: Figures { time, range: None, ..turns } }
    });
    Ok(Report::new(tower, timings.collect()))
}

/// The buffers. Only they last from one repeat to the next: a solver has no state, and never reads old slots.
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

    /// Checks that each solver writes the recursion's moves into a blank buffer.
    fn check(&mut self, contenders: &[(&'static str, Contender<'_>)]) -> Result<(), Error> {
        self.run(Contender::Solver(&Recursive));
        let expected = self.moves.clone();
        for &(name, contender) in contenders {
            let Contender::Solver(_) = contender else { continue };
            self.moves.fill(Move::default());
            self.run(contender);
            if self.moves != expected {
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
