//! Axes, with labels at round values.

use itertools::Itertools;

use crate::words;

const MOST_TICKS: usize = 9;

/// The values to label within a power of ten, from the most to the fewest.
const ROUND_VALUES: [&[f64]; 2] = [&[1.0, 1.5, 2.0, 3.0, 5.0, 7.0], &[1.0, 2.0, 5.0]];

/// The ends that an axis of speed-ups may have, each with the factor to label on the way there.
const FACTORS: [(f64, f64); 8] = [
    (1.1, 1.05),
    (1.25, 1.1),
    (1.5, 1.2),
    (2.0, 1.5),
    (4.0, 2.0),
    (10.0, 3.0),
    (100.0, 10.0),
    (1000.0, 30.0),
];

pub(crate) struct Axis {
    low: f64,
    high: f64,
    is_logarithmic: bool,
    pub(super) ticks: Vec<Tick>,
}

pub(super) struct Tick {
    pub(super) value: f64,
    pub(super) label: String,
}

impl Axis {
    /// A logarithmic axis that holds all `times`, in nanoseconds.
    pub(crate) fn of_times(times: impl Iterator<Item = f64>) -> Self {
        Self::logarithmic(times, words::duration)
    }

    /// A logarithmic axis that holds all `values` that are above 0, with a little room.
    pub(crate) fn logarithmic(values: impl Iterator<Item = f64>, label: fn(f64) -> String) -> Self {
        let values = values.filter(|&value| value > 0.0);
        let (least, most) = values.minmax().into_option().unwrap_or((1.0, 1.0));
        let low = least / 1.6;
        let high = most * 1.4;
        let ticks = round_values(low, high).into_iter();
        let ticks = ticks.map(|value| Tick { value, label: label(value) });
        Self { low, high, is_logarithmic: true, ticks: ticks.collect() }
    }

    /// An evenly spaced axis from 0 to a little over `most`.
    pub(crate) fn linear(most: f64, label: fn(f64) -> String) -> Self {
        let high = most.max(1.0) * 1.05;
        let steps =
            (0..20).flat_map(|exponent| [1.0, 2.0, 5.0].map(|unit| unit * 10_f64.powi(exponent)));
        let step = steps.into_iter().find(|step| high / step < 8.0).unwrap_or(high);
        let values =
            (0_u8..).map(|count| f64::from(count) * step).take_while(|&value| value <= high);
        let ticks = values.map(|value| Tick { value, label: label(value) });
        Self { low: 0.0, high, is_logarithmic: false, ticks: ticks.collect() }
    }

    /// An axis that holds all `speed_ups`, with "no change" in its middle. A label ends with the
    /// first of `endings` on the slower side, and with the second on the faster.
    pub(crate) fn of_speed_ups(speed_ups: impl Iterator<Item = f64>, endings: [&str; 2]) -> Self {
        let largest = speed_ups.map(|value| value.max(value.recip())).fold(1.0, f64::max);
        let fitting = FACTORS.into_iter().find(|&(end, _)| end >= largest);
        let (end, halfway) = fitting.unwrap_or_else(|| {
            let halfway = 10_f64.powf((largest.log10() / 2.0).ceil());
            (halfway * halfway, halfway)
        });
        let [slower, faster] = endings;
        let ticks = vec![
            Tick { value: end.recip(), label: format!("{end}{slower}") },
            Tick { value: halfway.recip(), label: format!("{halfway}{slower}") },
            Tick { value: 1.0, label: "same".into() },
            Tick { value: halfway, label: format!("{halfway}{faster}") },
            Tick { value: end, label: format!("{end}{faster}") },
        ];
        Self { low: end.recip(), high: end, is_logarithmic: true, ticks }
    }

    /// The pixel of `value`, where the axis runs from the pixel `start` to the pixel `end`.
    pub(super) fn pixel(&self, value: f64, start: i32, end: i32) -> i32 {
        let share = if self.is_logarithmic {
            (value / self.low).ln() / (self.high / self.low).ln()
        } else {
            (value - self.low) / (self.high - self.low)
        };
        between(start, end, share.clamp(0.0, 1.0))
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
