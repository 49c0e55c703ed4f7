//! The figures of one comparison, and the ranking that they earn.

use hanoi_core::Tower;
use itertools::Itertools;

use crate::figures::{ENOUGH_RUNS, Figures, are_noisy};
use crate::names::{self, is_baseline};
use crate::origin::Origin;
use crate::{Error, Saved};

/// A taller tower is timed on its first 2²⁴ − 1 moves, which take `textbook` 128 MiB.
pub(crate) const WHOLE_DISKS: u8 = 24;

/// How long one contender took.
#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    pub(crate) name: &'static str,
    pub(crate) figures: Figures,
}

impl Timing {
    /// The name of the strategy or baseline.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The median time a move, in nanoseconds.
    pub fn ns_per_move(&self) -> f64 {
        self.figures.time
    }

    /// Half the distance between the lower and the upper quartile, in nanoseconds a move.
    pub fn spread_ns(&self) -> f64 {
        self.figures.spread
    }
}

/// The outcome of a [`Comparison`](crate::Comparison) on one tower: one run, or the sum of several.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) tower: Tower,
    pub(crate) threads: usize,
    pub(crate) runs: usize,
    pub(crate) origin: Origin,
    timings: Vec<Timing>,
}

impl Report {
    pub(crate) const DEBUG_BUILD: bool = cfg!(debug_assertions);

    /// One run, on the current rayon pool.
    pub(crate) fn new(tower: Tower, timings: Vec<Timing>) -> Self {
        let (threads, origin) = (rayon::current_num_threads(), Origin::here_and_now());
        Self { tower, threads, runs: 1, origin, timings }
    }

    /// Sums up the JSON reports that several processes have just made here, each of one run, as
    /// `hanoi compare --runs 1` does. There is a report for each size.
    ///
    /// # Errors
    ///
    /// Unless there are runs, and they all timed the same contenders at the same sizes.
    pub fn of_runs(runs: &[Saved]) -> Result<Vec<Self>, Error> {
        let (mut reports, origin) = (Vec::new(), Origin::here_and_now());
        for (disks, saved) in Saved::sum(runs)?.reports {
            // A timing's name lasts for ever, which costs these few bytes a report.
            let timings = saved.results.iter().map(|timing| Timing {
                name: timing.name.clone().leak(),
                figures: saved.figures(timing),
            });
            let timings = timings.collect();
            let threads = serde_json::from_value(saved.about["threads"].clone()).unwrap_or(1);
            let (tower, origin) = (Tower::new(disks)?, origin.clone());
            reports.push(Self { tower, threads, runs: runs.len(), origin, timings });
        }
        Ok(reports)
    }

    /// The timing of `textbook`, of each solver, and of `memory`, in that order.
    pub fn timings(&self) -> &[Timing] {
        &self.timings
    }

    /// A sentence that says where and when the report was made.
    pub fn origin(&self) -> String {
        self.origin.to_string()
    }

    /// A sentence that says which solver is the fastest, or that the figures cannot tell.
    pub fn finding(&self) -> String {
        let (at, leaders) = (format!("At {}", names::disks(self.tower.disks())), self.leaders());
        let ratios = leaders.iter().map(|&each| times(self.ratio(each))).rev().collect_vec();
        let names = leaders.iter().map(|each| each.name).collect_vec();
        match &names[..] {
            [] => format!("{at} only the baselines were timed."),
            [only] if self.solvers().count() == 1 => {
                format!("{at}, {only} has {} times the speed of textbook.", ratios[0])
            }
            [best] => {
                format!(
                    "{at}, {best} is the fastest, at {} times the speed of textbook.",
                    ratios[0]
                )
            }
            [others @ .., last] => format!(
                "{at}, {} and {last} lead, at {} to {} times the speed of textbook. The figures \
                 cannot tell which is the fastest.",
                others.join(", "),
                ratios[0],
                ratios[ratios.len() - 1]
            ),
        }
    }

    /// What a reader must know to trust the figures: a debug build, a tower timed on a window, a
    /// sum of too few runs, or a noisy machine.
    pub fn warnings(&self) -> Vec<String> {
        let debug = "This is a debug build, so its times mislead: build with --release.";
        let window = format!(
            "The tower has over {WHOLE_DISKS} disks, so only its first {} moves are timed.",
            self.moves()
        );
        let noise = "The machine was noisy, so only large differences can show: close other \
                     programs, and run this again.";
        let few = format!("So few runs may rank by chance: use --runs {ENOUGH_RUNS} or more.");
        let warnings = [
            Self::DEBUG_BUILD.then(|| debug.to_owned()),
            self.is_window().then_some(window),
            (2..ENOUGH_RUNS).contains(&(self.runs as u64)).then_some(few),
            are_noisy(self.timings.iter().map(|each| each.figures)).then(|| noise.to_owned()),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// How many moves are timed: all the tower's, or a window of them.
    pub(crate) fn moves(&self) -> u32 {
        (1 << self.tower.disks().min(WHOLE_DISKS)) - 1
    }

    pub(crate) fn is_window(&self) -> bool {
        self.tower.disks() > WHOLE_DISKS
    }

    /// How many times faster than `textbook` a contender is.
    pub(crate) fn ratio(&self, timing: &Timing) -> f64 {
        self.timings[0].ns_per_move() / timing.ns_per_move()
    }

    /// The pairs of contenders whose ranges overlap.
    pub(crate) fn ties(&self) -> impl Iterator<Item = [&'static str; 2]> {
        let pairs = self.timings.iter().array_combinations();
        pairs.filter(|[a, b]| a.figures.ties_with(b.figures)).map(|pair| pair.map(Timing::name))
    }

    pub(crate) fn solvers(&self) -> impl Iterator<Item = &Timing> {
        self.timings.iter().filter(|each| !is_baseline(each.name))
    }

    /// The solver with the least time, and then each that ties with it.
    pub(crate) fn leaders(&self) -> Vec<&Timing> {
        let mut solvers = self.solvers().collect_vec();
        solvers.sort_by(|a, b| a.ns_per_move().total_cmp(&b.ns_per_move()));
        solvers.iter().copied().filter(|each| each.figures.ties_with(solvers[0].figures)).collect()
    }

    /// The solvers, and then the baselines, which do not compete.
    pub(crate) fn for_people(&self) -> impl Iterator<Item = &Timing> {
        self.timings.iter().sorted_by_key(|each| is_baseline(each.name))
    }
}

fn times(ratio: f64) -> String {
    format!("{ratio:.0$}", usize::from(ratio < 10.0))
}

impl PartialEq for Report {
    /// Reports are equal if their figures are, whenever they were made.
    fn eq(&self, other: &Self) -> bool {
        (self.tower, self.threads, &self.timings) == (other.tower, other.threads, &other.timings)
    }
}
