//! A contender's time, and how far it can be trusted.
//!
//! The samples of one process agree far better than two processes do, since each process gets
//! memory of its own and a moment of its own. So only the range across processes counts as evidence.

use itertools::Itertools;

/// A single run is taken to span these shares of its time.
const ONE_RUN: [f64; 2] = [0.8, 1.25];

/// With fewer runs than this, a range is too narrow to be trusted.
pub(crate) const ENOUGH_RUNS: u64 = 9;

/// Nanoseconds a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figures {
    pub(crate) time: f64,
    /// Half the interquartile range: of the runs, or else of the one run's samples.
    pub(crate) spread: f64,
    /// The least and the most time of any run, if there were several.
    pub(crate) range: Option<[f64; 2]>,
}

impl Figures {
    /// The median and the range of `times`, which must not be empty.
    pub(crate) fn of(times: &[f64]) -> Self {
        let times = sorted(times.iter().copied());
        let [lower, upper] = [1, 3].map(|quartile| times[times.len() * quartile / 4]);
        let range = Some([times[0], times[times.len() - 1]]);
        Self { time: median(&times), spread: (upper - lower) / 2.0, range }
    }

    /// Where the time of another run is expected to lie.
    pub(crate) fn span(self) -> [f64; 2] {
        self.range.unwrap_or(ONE_RUN.map(|share| share * self.time))
    }

    pub(crate) fn ties_with(self, other: Self) -> bool {
        self.span()[0] <= other.span()[1] && other.span()[0] <= self.span()[1]
    }
}

/// Whether most of `all` have a spread of over a tenth of their time.
pub(crate) fn are_noisy(all: impl ExactSizeIterator<Item = Figures>) -> bool {
    all.len() < 2 * all.filter(|each| each.spread > 0.1 * each.time).count()
}

pub(crate) fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    values.sorted_by(f64::total_cmp).collect()
}

pub(crate) fn median(sorted: &[f64]) -> f64 {
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}

/// Three significant digits, which is more than the noise leaves, and at most three decimals.
pub(crate) fn short(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0].into_iter().filter(|&bound| value < bound).count();
    format!("{value:.decimals$}")
}
