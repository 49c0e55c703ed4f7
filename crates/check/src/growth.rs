//! By what factor a program's time grows with each disk.
//!
//! Suppose that n disks take `start-up + c × gⁿ`. Start-up drops out of the *rise* from one size to
//! another, and a rise over two sizes is g² times the rise over the two before:
//!
//! ```text
//! disks       12      14      16
//! time       0.2     0.3     1.9     rises 0.1 and 1.6, so g² = 16 and g = 4
//! ```
//!
//! Rises over two sizes are steadier than rises over one, and a just-in-time compiler, whose
//! warming up adds about the same to each, disturbs them less than it does the times themselves.

use std::time::Duration;

/// The work must be this many times the start-up, or jitter in the start-up would decide the result.
const OUTWEIGHS: u32 = 3;

/// A smaller rise may be only jitter.
const LEAST_RISE: Duration = Duration::from_millis(10);

/// What a growth says about a program on three pegs, whose moves double with each disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// Less than the moves themselves: the program is still warming up.
    WarmingUp,
    /// About 2: each move costs the same.
    Doubling,
    /// Between the two, where one slow or fast run could have put it.
    Unclear,
    /// About 4: each move costs as much as all the moves before it.
    Scanning,
}

pub(crate) fn meaning(growth: f64) -> Meaning {
    match growth {
        ..1.7 => Meaning::WarmingUp,
        ..2.5 => Meaning::Doubling,
        ..3.0 => Meaning::Unclear,
        _ => Meaning::Scanning,
    }
}

/// The time of the last of `times` that is not start-up. The quickest run stands for the start-up.
pub(crate) fn last_work(times: &[Duration]) -> Duration {
    let last = times.last().copied().unwrap_or_default();
    last.saturating_sub(start_up(times))
}

fn start_up(times: &[Duration]) -> Duration {
    times.iter().copied().min().unwrap_or_default()
}

pub(crate) fn work_outweighs_start_up(times: &[Duration]) -> bool {
    last_work(times) >= OUTWEIGHS * start_up(times)
}

/// The growth shown by the processor `times` of consecutive sizes, if they can tell it.
pub(crate) fn growth(times: &[Duration]) -> Option<f64> {
    let &[first, _, middle, _, last] = times.last_chunk()?;
    let earlier_rise = middle.checked_sub(first)?;
    let later_rise = last.checked_sub(middle)?;
    if !work_outweighs_start_up(times) || earlier_rise < LEAST_RISE || later_rise <= earlier_rise {
        return None;
    }
    Some(later_rise.div_duration_f64(earlier_rise).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(millis: &[u64]) -> Option<f64> {
        growth(&millis.iter().copied().map(Duration::from_millis).collect::<Vec<_>>())
    }

    #[test]
    fn start_up_is_taken_off() {
        assert_eq!(of(&[200, 300, 500, 900, 1700]), Some(2.0));
        assert_eq!(of(&[105, 120, 180, 420, 1380]), Some(4.0));
    }

    #[test]
    fn few_or_short_runs_tell_nothing() {
        for millis in [&[][..], &[100, 200, 400, 800], &[1, 2, 4, 8, 16]] {
            assert_eq!(of(millis), None, "{millis:?}");
        }
    }

    #[test]
    fn work_that_is_less_than_the_start_up_tells_nothing() {
        assert_eq!(of(&[520, 540, 580, 660, 820]), None);
    }

    #[test]
    fn a_last_run_on_a_machine_that_has_slowed_is_no_sign_of_a_scan() {
        assert_eq!(of(&[50, 100, 200, 400, 1400]).map(meaning), Some(Meaning::Unclear));
    }

    #[test]
    fn a_compiler_s_warming_up_does_not_hide_a_scan() {
        let java = [100, 100, 109, 118, 129, 160, 192, 217, 304, 624, 1659];
        assert_eq!(of(&java).map(meaning), Some(Meaning::Scanning));
    }
}
