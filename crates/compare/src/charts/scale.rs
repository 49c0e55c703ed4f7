//! Logarithmic axes, with labels at round values.

use itertools::Itertools;

use crate::words;

const MOST_TICKS: usize = 9;

/// The values to label within a power of ten, from the most to the fewest.
const ROUND_VALUES: [&[f64]; 2] = [&[1.0, 1.5, 2.0, 3.0, 5.0, 7.0], &[1.0, 2.0, 5.0]];

/// The ends that an axis of speed-ups may have, each with the factor to label on the way there.
const FACTORS: [(f64, f64); 7] =
    [(1.1, 1.05), (1.25, 1.1), (1.5, 1.2), (2.0, 1.5), (4.0, 2.0), (10.0, 3.0), (100.0, 10.0)];

pub(super) struct Axis {
    low: f64,
    high: f64,
    pub(super) ticks: Vec<Tick>,
}

pub(super) struct Tick {
    pub(super) value: f64,
    pub(super) label: String,
}

impl Axis {
    /// An axis that holds all `times`, in nanoseconds, with a little room.
    pub(super) fn of_times(times: impl Iterator<Item = f64>) -> Self {
        let (least, most) = times.minmax().into_option().unwrap_or((1.0, 1.0));
        let low = least / 1.6;
        let high = most * 1.4;
        let ticks = round_values(low, high).into_iter();
        let ticks = ticks.map(|value| Tick { value, label: words::duration(value) });
        Self { low, high, ticks: ticks.collect() }
    }

    /// An axis that holds all `speed_ups`, with "no change" in its middle. A label ends with the
    /// first of `endings` on the slower side, and with the second on the faster.
    pub(super) fn of_speed_ups(speed_ups: impl Iterator<Item = f64>, endings: [&str; 2]) -> Self {
        let largest = speed_ups.map(|value| value.max(value.recip())).fold(1.0, f64::max);
        let fitting = FACTORS.into_iter().find(|&(end, _)| end >= largest);
        let (end, halfway) = fitting.unwrap_or((largest.ceil(), largest.sqrt().round()));
        let [slower, faster] = endings;
        let ticks = vec![
            Tick { value: end.recip(), label: format!("{end}{slower}") },
            Tick { value: halfway.recip(), label: format!("{halfway}{slower}") },
            Tick { value: 1.0, label: "same".into() },
            Tick { value: halfway, label: format!("{halfway}{faster}") },
            Tick { value: end, label: format!("{end}{faster}") },
        ];
        Self { low: end.recip(), high: end, ticks }
    }

    /// The pixel of `value`, where the axis runs from the pixel `start` to the pixel `end`.
    pub(super) fn pixel(&self, value: f64, start: i32, end: i32) -> i32 {
        between(start, end, (value / self.low).ln() / (self.high / self.low).ln())
    }
}

/// The pixel that is `share` of the way from `start` to `end`.
#[expect(clippy::cast_possible_truncation, reason = "a picture is a few hundred pixels wide")]
pub(super) fn between(start: i32, end: i32, share: f64) -> i32 {
    start + (f64::from(end - start) * share).round() as i32
}

/// The finest set of round values from `low` to `high` that is not crowded.
fn round_values(low: f64, high: f64) -> Vec<f64> {
    let powers = (-9..60).map(|exponent| 10_f64.powi(exponent));
    let is_on_axis = |value: &f64| (low..=high).contains(value);
    for multiples in ROUND_VALUES {
        let values = powers.clone().cartesian_product(multiples);
        let values = values.map(|(power, multiple)| power * multiple).filter(is_on_axis);
        let values = values.collect_vec();
        if values.len() <= MOST_TICKS {
            return values;
        }
    }
    let powers = powers.filter(is_on_axis).collect_vec();
    powers.iter().copied().step_by(powers.len().div_ceil(MOST_TICKS).max(1)).collect()
}
