//! By what factor a program's time grows with each disk.

use std::time::Duration;

/// A rise below this, or below a tenth of the time that it starts from, may be only jitter.
const LEAST_RISE: Duration = Duration::from_millis(20);
/// Two estimates that are further apart than this factor show only noise.
const MOST_APART: f64 = 1.25;

/// The growth shown by the times of consecutive sizes. `None` if they are too short to tell, or if
/// they tell otherwise without the last.
pub(crate) fn growth(times: &[Duration]) -> Option<f64> {
    let (growth, earlier) = (estimate(times)?, estimate(times.split_last()?.1));
    earlier.is_none_or(|it| it.max(growth) <= it.min(growth) * MOST_APART).then_some(growth)
}

/// If the time is `start-up + c × gⁿ`, start-up drops out of the *rise* from one size to another, and
/// each rise is g times the one before. Rises over two sizes are steadier, so they are tried first.
fn estimate(times: &[Duration]) -> Option<f64> {
    [2_u8, 1].into_iter().find_map(|span| {
        let mut from_the_end = times.iter().rev().step_by(span.into());
        let (last, middle, first) =
            (from_the_end.next()?, from_the_end.next()?, from_the_end.next()?);
        let (earlier, later) = (middle.checked_sub(*first)?, last.checked_sub(*middle)?);
        let is_clear = earlier >= LEAST_RISE.max(*first / 10) && later > earlier;
        is_clear.then(|| later.div_duration_f64(earlier).powf(f64::from(span).recip()))
    })
}
