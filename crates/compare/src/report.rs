//! The figures of one comparison.

use std::time::Duration;

use hanoi_core::Tower;
use itertools::Itertools;

use crate::origin::Origin;

/// The machine counts as noisy if most contenders' spread is above this share of their time.
const NOISY: f64 = 0.1;

/// How long one contender took.
#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    name: &'static str,
    ns_per_move: f64,
    spread_ns: f64,
}

impl Timing {
    /// Sums up samples of `moves` moves each.
    pub(crate) fn new(name: &'static str, mut samples: Vec<Duration>, moves: f64) -> Self {
        samples.sort_unstable();
        // No sample counts as instant, so every ratio is finite.
        let [lower, median, upper] = [1, 2, 3]
            .map(|quartile| samples[samples.len() * quartile / 4].max(Duration::from_nanos(1)))
            .map(|sample| sample.as_secs_f64() * 1e9 / moves);
        Self { name, ns_per_move: median, spread_ns: (upper - lower) / 2.0 }
    }

    /// The name of the strategy or baseline.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The median time a move, in nanoseconds.
    pub fn ns_per_move(&self) -> f64 {
        self.ns_per_move
    }

    /// Half the distance between the lower and the upper quartile, in nanoseconds a move.
    pub fn spread_ns(&self) -> f64 {
        self.spread_ns
    }
}

/// The outcome of a [`Comparison`](crate::Comparison) on one tower.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) tower: Tower,
    /// How many moves one run makes: all the tower's, or a window of them.
    pub(crate) moves: u32,
    pub(crate) threads: usize,
    pub(crate) origin: Origin,
    timings: Vec<Timing>,
}

impl Report {
    pub(crate) const DEBUG_BUILD: bool = cfg!(debug_assertions);

    pub(crate) fn new(tower: Tower, moves: u32, timings: Vec<Timing>) -> Self {
        let (threads, origin) = (rayon::current_num_threads(), Origin::here_and_now());
        Self { tower, moves, threads, origin, timings }
    }

    /// The timing of `textbook`, of each solver, and of `memory`, in that order.
    pub fn timings(&self) -> &[Timing] {
        &self.timings
    }

    /// A sentence that says where and when the report was made.
    pub fn origin(&self) -> String {
        self.origin.to_string()
    }

    /// What a reader must know to trust the figures: a debug build, a tower timed on a window, or a
    /// machine too noisy to rank the contenders.
    pub fn warnings(&self) -> Vec<String> {
        let debug = "This is a debug build, so its times mislead: build with --release.";
        let window = format!(
            "The tower is too large to hold in memory, so only its first {} moves are timed.",
            self.moves
        );
        let noise = format!(
            "The machine was too noisy to rank the contenders at {} disks: close other programs, \
             and run this again.",
            self.tower.disks()
        );
        let unsteady = self.timings.iter().filter(|each| each.spread_ns > NOISY * each.ns_per_move);
        let warnings = [
            Self::DEBUG_BUILD.then(|| debug.to_owned()),
            self.is_window().then_some(window),
            (2 * unsteady.count() > self.timings.len()).then_some(noise),
        ];
        warnings.into_iter().flatten().collect()
    }

    pub(crate) fn is_window(&self) -> bool {
        u128::from(self.moves) < self.tower.move_count()
    }

    /// How many times faster than `textbook` a contender is.
    pub(crate) fn ratio(&self, timing: &Timing) -> f64 {
        self.timings[0].ns_per_move / timing.ns_per_move
    }

    /// The pairs of contenders whose times differ by no more than their two spreads.
    pub(crate) fn ties(&self) -> impl Iterator<Item = [&'static str; 2]> {
        let is_tie = |[a, b]: &[&Timing; 2]| {
            (a.ns_per_move - b.ns_per_move).abs() <= a.spread_ns + b.spread_ns
        };
        self.timings.iter().array_combinations().filter(is_tie).map(|pair| pair.map(Timing::name))
    }
}

impl PartialEq for Report {
    /// Reports are equal if their figures are, whenever they were made.
    fn eq(&self, other: &Self) -> bool {
        (self.tower, self.threads, &self.timings) == (other.tower, other.threads, &other.timings)
    }
}
