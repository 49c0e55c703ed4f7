//! How long one contender took.
//!
//! The samples of one process agree far better than two processes do, since each process gets its
//! own memory and its own moment. So the evidence is one time from each *run*: a fresh process.

use itertools::Itertools;

/// How long one contender took for a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    pub(crate) name: String,
    /// The median of the runs.
    pub(crate) ns_per_move: f64,
    /// Half the interquartile range: of the runs, or of the samples if there was only one run.
    pub(crate) spread_ns: f64,
    /// The time of the fastest run.
    pub(crate) low_ns: f64,
    /// The time of the slowest run.
    pub(crate) high_ns: f64,
    pub(crate) runs: usize,
    /// The time in each run, in order. It is empty if the report did not keep them.
    pub(crate) run_ns: Vec<f64>,
}

impl Timing {
    /// Sums up `run_ns`, which must not be empty.
    pub(crate) fn of_runs(name: &str, run_ns: Vec<f64>) -> Self {
        let times = sorted(&run_ns);
        Self {
            name: name.to_owned(),
            ns_per_move: median(&times),
            spread_ns: spread(&times),
            low_ns: times[0],
            high_ns: times[times.len() - 1],
            runs: run_ns.len(),
            run_ns,
        }
    }

    /// The name of the row, such as `binary`, `binary-plain` or `textbook`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The median time of a move, in nanoseconds.
    pub fn ns_per_move(&self) -> f64 {
        self.ns_per_move
    }
}

pub(crate) fn sorted(values: &[f64]) -> Vec<f64> {
    values.iter().copied().sorted_by(f64::total_cmp).collect()
}

pub(crate) fn median(sorted: &[f64]) -> f64 {
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}

/// Half the distance between the lower and the upper quartile.
pub(crate) fn spread(sorted: &[f64]) -> f64 {
    (sorted[sorted.len() * 3 / 4] - sorted[sorted.len() / 4]) / 2.0
}
