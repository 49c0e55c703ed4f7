//! One contender's change at one size, and the verdict that the evidence earns.

use crate::figures::{Figures, median, sorted};

/// The chance of any false verdict in a whole comparison of paired runs, at most.
const RISK: f64 = 0.03;

/// Times must differ by over this factor, so that trifles are not called changes.
const LEAST_CHANGE: f64 = 1.02;

/// Between two reports the machine's pace may drift by this factor, beyond what their ranges show.
const DRIFT: f64 = 1.1;

#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub(crate) name: String,
    pub(crate) disks: u8,
    pub(crate) old: Figures,
    pub(crate) new: Figures,
    /// The old and the new ratio to `textbook`, which depend less on the machine than times do.
    pub(crate) to_textbook: Option<[f64; 2]>,
    pub(crate) evidence: Evidence,
}

/// What is known of the old time over the new.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Evidence {
    pub(crate) ratio: f64,
    /// Where the true ratio is thought to lie.
    pub(crate) interval: [f64; 2],
    pub(crate) verdict: &'static str,
}

impl Evidence {
    /// From two reports that were made at different times.
    pub(crate) fn of_ranges(old: Figures, new: Figures) -> Self {
        let ([old_low, old_high], [new_low, new_high]) = (old.span(), new.span());
        Self::new(old.time / new.time, [old_low / new_high / DRIFT, old_high / new_low * DRIFT])
    }

    /// From runs that were made in pairs, as one of `changes` that are judged together.
    ///
    /// This is the sign test. If nothing has changed, each pair is a toss of a coin, whatever the
    /// noise is like. The interval leaves out as many of the lowest and of the highest ratios as
    /// chance could account for. Too few pairs for that count for no more than one run a side.
    pub(crate) fn of_pairs(old: &[f64], new: &[f64], changes: usize) -> Self {
        let ratios = sorted(old.iter().zip(new).map(|(old, new)| old / new));
        let ratio = median(&ratios);
        let Some(left_out) = stray_pairs(ratios.len(), changes) else {
            let one_run = |time: f64| Figures { time, spread: 0.0, range: None };
            return Self::of_ranges(one_run(ratio), one_run(1.0));
        };
        Self::new(ratio, [ratios[left_out], ratios[ratios.len() - 1 - left_out]])
    }

    fn new(ratio: f64, interval: [f64; 2]) -> Self {
        let verdict = match interval {
            [low, _] if low > 1.0 && ratio > LEAST_CHANGE => "faster",
            [_, high] if high < 1.0 && ratio.recip() > LEAST_CHANGE => "slower",
            _ => "same",
        };
        Self { ratio, interval, verdict }
    }
}

/// The most of `pairs` that may point the other way when a change is called. `None` if even
/// agreement among them all could be chance.
#[expect(clippy::cast_precision_loss, reason = "there are at most some thousands of each")]
pub(crate) fn stray_pairs(pairs: usize, changes: usize) -> Option<usize> {
    // The chance of exactly `heads` heads, as a logarithm so that it cannot underflow.
    let (mut log_chance, mut tail) = (-(pairs as f64), 0.0);
    let is_unlikely = |&heads: &usize| {
        tail += f64::exp2(log_chance);
        log_chance += ((pairs - heads) as f64 / (heads + 1) as f64).log2();
        2.0 * tail * changes as f64 <= RISK
    };
    (0..pairs).take_while(is_unlikely).last()
}
