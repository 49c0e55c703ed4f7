//! One run: checking the contenders, then timing them in turn.

use std::time::Duration;

use hanoi_core::Tower;
use itertools::Itertools;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::origin::Origin;
use super::report::Report;
use super::time::{Timing, median, sorted, spread};
use crate::Error;
use crate::bench::Bench;
use crate::rows::Row;

/// Tells the time since some fixed moment.
pub(crate) type Clock<'a> = &'a (dyn Fn() -> Duration + Sync);

/// How hard one run tries.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// How many turns each contender gets. A turn is a warm-up, and then its samples.
    turns: u8,
    samples_a_turn: u8,
    /// A sample repeats its solve until it lasts this long, so that the clock's own cost vanishes.
    sample: Duration,
    /// Whether the shortest sample counts, and not the median. Noise only ever adds time.
    takes_shortest: bool,
}

/// For a run that stands alone.
pub(crate) const THOROUGH: Effort = Effort {
    turns: 21,
    samples_a_turn: 1,
    sample: Duration::from_millis(10),
    takes_shortest: false,
};

/// For one run of many. Many short runs show a difference better than a few long ones.
pub(crate) const BRIEF: Effort =
    Effort { turns: 1, samples_a_turn: 3, sample: Duration::from_millis(1), takes_shortest: true };

/// The most repeats in one sample, so that a run ends even if the clock stands still.
const MAX_REPEATS: u32 = 1 << 22;

/// A turn starts with the caches full of the previous contender's data. `binary` needs about 2 ms to
/// reach its pace after that.
const WARM_UP: Duration = Duration::from_millis(5);

/// The other cores have been asleep too, and on a virtual machine they take tens of milliseconds to
/// reach their pace.
const WARM_UP_WITH_THREADS: Duration = Duration::from_millis(30);

/// A small tower is warm after this many solves, long before those times are over.
const WARM_UP_SOLVES: u32 = 256;

/// Checks and times `rows` on `tower`. A row without threads of its own uses the current pool.
pub(crate) fn measure(
    tower: Tower,
    rows: &[Row<'_>],
    effort: Effort,
    clock: Clock<'_>,
) -> Result<Report, Error> {
    let mut bench = Bench::new(tower)?;
    let pools: Vec<Option<ThreadPool>> = rows.iter().map(own_pool).try_collect()?;
    for (row, pool) in rows.iter().zip(&pools) {
        on_pool(pool.as_ref(), || bench.check(row))?;
    }

    let mut samplers = rows.iter().map(|row| Sampler::new(row, effort, clock)).collect_vec();
    // Taking turns spreads any slow spell of the machine over all contenders alike.
    for _ in 0..effort.turns {
        for (sampler, pool) in samplers.iter_mut().zip(&pools) {
            on_pool(pool.as_ref(), || sampler.take_turn(&mut bench));
        }
    }

    let timings = samplers.iter().map(|sampler| sampler.timing(bench.move_count()));
    Ok(Report {
        disks: tower.disks(),
        timings: timings.collect(),
        left_out: Vec::new(),
        origin: Origin::here_and_now(),
    })
}

fn own_pool(row: &Row<'_>) -> Result<Option<ThreadPool>, Error> {
    let Some(threads) = row.threads else { return Ok(None) };
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map(Some).map_err(|_| Error::Threads(threads))
}

/// The clock is read within `work`, so entering the pool is not timed.
fn on_pool<T: Send>(pool: Option<&ThreadPool>, work: impl FnOnce() -> T + Send) -> T {
    match pool {
        Some(pool) => pool.install(work),
        None => work(),
    }
}

/// Takes the samples of one row.
struct Sampler<'a> {
    row: &'a Row<'a>,
    effort: Effort,
    clock: Clock<'a>,
    /// How many solves make one sample.
    repeats: u32,
    samples: Vec<Duration>,
}

impl<'a> Sampler<'a> {
    fn new(row: &'a Row<'a>, effort: Effort, clock: Clock<'a>) -> Self {
        Self { row, effort, clock, repeats: 1, samples: Vec::new() }
    }

    fn take_turn(&mut self, bench: &mut Bench) {
        self.warm_up(bench);
        for _ in 0..self.effort.samples_a_turn {
            let mut sample = self.sample(bench);
            // The very first sample settles the repeats.
            while self.samples.is_empty() && self.is_too_short(sample) {
                self.repeats *= 2;
                sample = self.sample(bench);
            }
            self.samples.push(sample);
        }
    }

    fn is_too_short(&self, sample: Duration) -> bool {
        sample < self.effort.sample && self.repeats < MAX_REPEATS
    }

    fn warm_up(&self, bench: &mut Bench) {
        let time = if self.row.uses_threads() { WARM_UP_WITH_THREADS } else { WARM_UP };
        let end = (self.clock)() + time;
        for _ in 0..WARM_UP_SOLVES {
            bench.run(self.row.contender);
            if (self.clock)() >= end {
                break;
            }
        }
    }

    fn sample(&self, bench: &mut Bench) -> Duration {
        let start = (self.clock)();
        for _ in 0..self.repeats {
            bench.run(self.row.contender);
        }
        // No sample counts as instant, so every ratio is finite.
        (self.clock)().saturating_sub(start).max(Duration::from_nanos(1))
    }

    fn timing(&self, moves_per_solve: u32) -> Timing {
        let moves = f64::from(self.repeats) * f64::from(moves_per_solve);
        let times = self.samples.iter().map(|sample| sample.as_secs_f64() * 1e9 / moves);
        let times = sorted(&times.collect_vec());
        let time = if self.effort.takes_shortest { times[0] } else { median(&times) };
        Timing { spread_ns: spread(&times), ..Timing::of_runs(&self.row.name, vec![time]) }
    }
}
