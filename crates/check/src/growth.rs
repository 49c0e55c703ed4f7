//! By what factor a program's time grows with each disk.

use std::time::Duration;

/// A rise below this, or below a tenth of the time that it starts from, may be only jitter.
const LEAST_RISE: Duration = Duration::from_millis(20);

/// The growth shown by the times of consecutive sizes. `None` if they are too short to tell.
///
/// If the time is `start-up + c × gⁿ`, start-up drops out of the *rise* from one size to another, and
/// each rise is g times the one before. Rises over two sizes are steadier, so they are tried first.
pub(crate) fn growth(times: &[Duration]) -> Option<f64> {
    [2_u8, 1].into_iter().find_map(|span| {
        let mut from_the_end = times.iter().rev().step_by(span.into());
        let (last, middle, first) =
            (from_the_end.next()?, from_the_end.next()?, from_the_end.next()?);
        let (earlier, later) = (middle.checked_sub(*first)?, last.checked_sub(*middle)?);
        let is_clear = earlier >= LEAST_RISE.max(*first / 10) && later > earlier;
        is_clear.then(|| later.div_duration_f64(earlier).powf(f64::from(span).recip()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(millis: &[u64]) -> Option<f64> {
        growth(&millis.iter().copied().map(Duration::from_millis).collect::<Vec<_>>())
    }

    #[test]
    fn start_up_is_taken_off() {
        assert_eq!(of(&[520, 540, 580, 660, 820]), Some(2.0));
        assert_eq!(of(&[520, 580, 820]), Some(4.0));
    }

    #[test]
    fn short_few_or_jittery_runs_tell_nothing() {
        for millis in [&[1, 2, 4, 8, 16][..], &[100, 200], &[420, 390, 450, 440, 600], &[]] {
            assert_eq!(of(millis), None, "{millis:?}");
        }
    }
}
