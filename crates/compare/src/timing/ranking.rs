//! Which contenders of one report can be told apart, and which solvers lead.

use std::cmp::Reverse;

use itertools::Itertools;

use super::evidence::{self, DRIFT, Estimate, Verdict};
use super::report::Report;
use super::time::{Timing, sorted};

pub(crate) struct Ranking<'a> {
    report: &'a Report,
    /// How many comparisons share the risk of a false verdict: one for every two contenders.
    comparisons: usize,
}

impl<'a> Ranking<'a> {
    pub(crate) fn of(report: &'a Report) -> Self {
        // Rows that are left out count too, so that every size of a sweep is held to one standard.
        let rows = report.timings.len() + report.left_out.len();
        Self { report, comparisons: rows * (rows - 1) / 2 }
    }

    /// The fewest runs with which the contenders can be compared run by run.
    pub(crate) fn enough_runs(&self) -> usize {
        evidence::enough_pairs(self.comparisons)
    }

    /// Whether `timing` is shown to be faster or slower than `rival`.
    pub(crate) fn verdict(&self, timing: &Timing, rival: &Timing) -> Verdict {
        let by_ranges = || Estimate::of_range(rival).over(Estimate::of_range(timing), 1.0);
        let by_pairs = evidence::speed_up_in_pairs(rival, timing, self.comparisons);
        by_pairs.unwrap_or_else(by_ranges).verdict()
    }

    pub(crate) fn is_tie(&self, one: &Timing, other: &Timing) -> bool {
        !self.beats(one, other) && !self.beats(other, one)
    }

    /// The pairs of contenders in which neither is shown to be faster.
    pub(crate) fn ties(&self) -> Vec<[&'a str; 2]> {
        let matchups = self.report.timings.iter().array_combinations();
        let ties = matchups.filter(|[one, other]| self.is_tie(one, other));
        ties.map(|pair| pair.map(Timing::name)).collect()
    }

    /// The solver that beats the most others, and then each solver that it does not beat.
    pub(crate) fn leaders(&self) -> Vec<&'a Timing> {
        self.leaders_among(&self.report.solvers().collect_vec())
    }

    /// Like [`leaders`](Self::leaders), where only `solvers` compete.
    pub(crate) fn leaders_among(&self, solvers: &[&'a Timing]) -> Vec<&'a Timing> {
        let mut leaders = solvers.to_vec();
        leaders.sort_by(|one, other| one.ns_per_move.total_cmp(&other.ns_per_move));
        // This sort is stable, so of two with as many wins, the faster stays first.
        leaders.sort_by_cached_key(|solver| {
            Reverse(solvers.iter().filter(|rival| self.beats(solver, rival)).count())
        });
        if let Some(&first) = leaders.first() {
            leaders.retain(|rival| !self.beats(first, rival));
        }
        leaders
    }

    /// The solver that beats every other, if one does.
    pub(crate) fn fastest(&self) -> Option<&'a Timing> {
        self.leaders().into_iter().exactly_one().ok()
    }

    /// Whether the lead is shared although one leader's median is far ahead of every other's. A slow
    /// spell of the machine has then probably spoilt some runs, and more would settle it.
    pub(crate) fn is_unsettled(&self) -> bool {
        let times = self.leaders().into_iter().map(Timing::ns_per_move).collect_vec();
        matches!(sorted(&times)[..], [best, second, ..] if second > best * DRIFT)
    }

    /// For a row such as `parallel@4`, its speed as a multiple of that on the fewest threads. `None`
    /// if the two rows tie, or there is no such other row.
    pub(crate) fn thread_gain(&self, timing: &Timing) -> Option<f64> {
        let on_fewest = self.report.on_fewest_threads(timing)?;
        (!self.is_tie(timing, on_fewest)).then(|| on_fewest.ns_per_move / timing.ns_per_move)
    }

    fn beats(&self, timing: &Timing, rival: &Timing) -> bool {
        self.verdict(timing, rival) == Verdict::Faster
    }
}
