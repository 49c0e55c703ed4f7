//! The rules for saying that one thing is faster than another: in a ranking, or in a change.
//!
//! Both ask the same question. We estimate a ratio of two times, with an interval that very likely
//! holds the true ratio, and call a difference only if the whole interval lies on one side of 1.
//!
//! The best evidence is *pairs*: two times that were taken at nearly the same moment, so that a slow
//! spell of the machine falls on both. If the two are equally fast, each pair is the toss of a coin,
//! whatever the noise is like. So if one wins 19 of 21 pairs, that is no accident. This is the sign
//! test. Its interval is the range of the pairs' ratios, without as many of the lowest and of the
//! highest as chance could account for, and so it narrows as pairs are added.
//!
//! | the question | the pairs |
//! |---|---|
//! | which contender is faster? | their times in the same run |
//! | is the new build faster than the old? | a run of each, made one after the other |
//! | is a new report faster than an old one? | in each report, the contender and `textbook` |
//!
//! Where there are too few pairs, or a report did not keep its runs, ranges stand in for intervals.

use super::time::{Timing, median, sorted};

/// The highest allowed probability of any false verdict in the ranking of one size, or in one
/// `--against`.
pub(crate) const RISK: f64 = 0.03;

/// The highest allowed probability that one median lies outside its own interval.
pub(crate) const MEDIAN_RISK: f64 = 0.006;

/// The fewest runs that give a median an interval at [`MEDIAN_RISK`], or a range worth trusting.
pub(crate) const ENOUGH_RUNS: usize = 9;

/// Times must differ by more than this factor. Where the code lies in memory can cause as much.
const LEAST_DIFFERENCE: f64 = 1.02;

/// Between two reports, times may drift by this factor beyond what their own runs show.
pub(crate) const DRIFT: f64 = 1.1;

/// With too few runs, a time is trusted only to within this factor.
const ROUGH: f64 = 1.25;

/// What the evidence shows. `Same` means only that no difference was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Slower,
    Faster,
    Same,
}

impl Verdict {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Slower => "slower",
            Self::Faster => "faster",
            Self::Same => "same",
        }
    }
}

/// A time or a ratio, and the interval in which its true value is thought to lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Estimate {
    /// The verdict on a speed-up: some other time, divided by the time of the thing judged.
    pub(crate) fn verdict(self) -> Verdict {
        if self.low > 1.0 && self.value > LEAST_DIFFERENCE {
            Verdict::Faster
        } else if self.high < 1.0 && self.value < 1.0 / LEAST_DIFFERENCE {
            Verdict::Slower
        } else {
            Verdict::Same
        }
    }

    /// The time of a contender, with the narrowest interval that its report allows.
    pub(crate) fn of_time(timing: &Timing) -> Self {
        Self::of_median(&timing.run_ns, MEDIAN_RISK).unwrap_or_else(|| Self::of_range(timing))
    }

    /// The median of `values`, with the sign test's interval. `None` if they are too few for one.
    fn of_median(values: &[f64], risk: f64) -> Option<Self> {
        let strays = allowed_strays(values.len(), risk)?;
        let values = sorted(values);
        let high = values[values.len() - 1 - strays];
        Some(Self { value: median(&values), low: values[strays], high })
    }

    /// The time of a contender, between its fastest and its slowest run.
    pub(crate) fn of_range(timing: &Timing) -> Self {
        let value = timing.ns_per_move;
        let margin = if timing.runs < ENOUGH_RUNS { ROUGH } else { 1.0 };
        let low = timing.low_ns.min(value / margin);
        Self { value, low, high: timing.high_ns.max(value * margin) }
    }

    /// This divided by `other`, with the interval widened by the factor `margin`.
    pub(crate) fn over(self, other: Self, margin: f64) -> Self {
        Self {
            value: self.value / other.value,
            low: self.low / other.high / margin,
            high: self.high / other.low * margin,
        }
    }
}

/// How many times as fast as `old` is `new`, from runs that were made in pairs. `comparisons` is how
/// many such questions share the [`RISK`]. `None` if the pairs are too few.
pub(crate) fn speed_up_in_pairs(
    old: &Timing,
    new: &Timing,
    comparisons: usize,
) -> Option<Estimate> {
    Estimate::of_median(&ratios(old, new), risk_of_each(comparisons))
}

/// The time of a contender divided by that of `textbook` in the same run, which cancels the pace
/// of the machine. Both must have kept their runs.
pub(crate) fn relative_time(timing: &Timing, textbook: &Timing) -> Estimate {
    Estimate::of_time(&Timing::of_runs(&timing.name, ratios(timing, textbook)))
}

/// The fewest pairs with which the sign test can decide any of so many `comparisons`.
pub(crate) fn enough_pairs(comparisons: usize) -> usize {
    let is_enough = |&pairs: &usize| allowed_strays(pairs, risk_of_each(comparisons)).is_some();
    (1..usize::MAX).find(is_enough).unwrap_or(usize::MAX)
}

/// The time of `one` divided by that of `other`, run by run.
fn ratios(one: &Timing, other: &Timing) -> Vec<f64> {
    one.run_ns.iter().zip(&other.run_ns).map(|(one, other)| one / other).collect()
}

#[expect(clippy::cast_precision_loss, reason = "the count is far below 2⁵²")]
fn risk_of_each(comparisons: usize) -> f64 {
    RISK / comparisons.max(1) as f64
}

/// The most of `pairs` that may point the other way when a difference is called: 2 of 21, say.
/// `None` if even agreement among them all has more than `risk` of being chance.
#[expect(clippy::cast_precision_loss, reason = "the counts are far below 2⁵²")]
fn allowed_strays(pairs: usize, risk: f64) -> Option<usize> {
    // The chance of exactly `strays` heads, as a logarithm so that it cannot underflow.
    let mut log_chance = -(pairs as f64);
    let mut chance_of_so_few = 0.0;
    let mut allowed = None;
    for strays in 0..pairs {
        chance_of_so_few += log_chance.exp2();
        // Either side could be the lucky one.
        if 2.0 * chance_of_so_few > risk {
            break;
        }
        allowed = Some(strays);
        log_chance += ((pairs - strays) as f64 / (strays + 1) as f64).log2();
    }
    allowed
}
