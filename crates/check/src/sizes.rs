//! Which size is tried next.
//!
//! By default the sizes are 3 to 8, then 1 and 2, and then 9 and up until the times show how the
//! work grows. A program that answers a tall tower with the count alone then gets 64 and 100.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::growth::{Meaning, growth, last_work, meaning, work_outweighs_start_up};
use crate::run::{Purpose, Run, timed};

/// These are always tried. A list of three disks is the first that shows its notation, and a slow
/// start must not hide a mistake that needs a taller tower.
pub(crate) const ALWAYS: RangeInclusive<u8> = 3..=8;

/// The tallest tower whose moves are asked for by default.
pub(crate) const TALLEST_LISTED: u8 = 24;

/// The count for the first is too large for a signed 64-bit integer, and that for the second, the
/// limit of Baekjoon 1914, for any 64 bits.
const COUNTED: [u8; 2] = [64, 100];

/// The sizes end once a run has worked this long, if the growth is clear by then.
const ENOUGH_WORK: Duration = Duration::from_secs(1);

/// They end here even if it is not.
const MOST_WORK: Duration = Duration::from_secs(3);

/// A size is left out if it is expected to take more than this share of the time-out.
const NEAR_TIMEOUT: f64 = 2.0 / 3.0;

/// The size that follows `runs`, which have all passed, and why it is run.
pub(crate) fn next(
    asked: Option<&RangeInclusive<u8>>,
    runs: &[Run],
    timeout: Duration,
) -> Option<(u8, Purpose)> {
    if let Some(asked) = asked {
        return asked.clone().nth(runs.len()).map(|disks| (disks, Purpose::Judge));
    }
    let judged = ALWAYS.map(|disks| (disks, Purpose::Judge));
    let tiny = (1..*ALWAYS.start()).map(|disks| (disks, Purpose::BaseCase));
    judged.chain(tiny).nth(runs.len()).or_else(|| Some((taller(runs, timeout)?, Purpose::Judge)))
}

fn taller(runs: &[Run], timeout: Duration) -> Option<u8> {
    let tallest = runs.iter().max_by_key(|run| run.disks)?;
    if tallest.is_counted() {
        return COUNTED.into_iter().find(|&disks| disks > tallest.disks);
    }
    let times: Vec<Duration> = timed(runs).map(|run| run.processor_time).collect();
    let is_done = tallest.disks >= TALLEST_LISTED
        || has_worked_enough(&times)
        || would_near_timeout(&times, tallest.time, timeout);
    (!is_done).then_some(tallest.disks + 1)
}

/// This goes by processor `times`, so that a busy machine tries the same sizes as an idle one.
fn has_worked_enough(times: &[Duration]) -> bool {
    let is_clear =
        matches!(growth(times).map(meaning), Some(Meaning::Doubling | Meaning::Scanning));
    let enough = if is_clear { ENOUGH_WORK } else { MOST_WORK };
    last_work(times) >= enough && work_outweighs_start_up(times)
}

/// The time-out is on the wall clock, so this goes by the last run's `wall_time`.
fn would_near_timeout(times: &[Duration], wall_time: Duration, timeout: Duration) -> bool {
    let last_factor = match times {
        [.., before, last] => last.div_duration_f64(*before),
        _ => 0.0,
    };
    // A program that mostly sleeps uses no processor time, but its moves still double.
    let factor = last_factor.max(2.0);
    factor * wall_time.as_secs_f64() > NEAR_TIMEOUT * timeout.as_secs_f64()
}

#[cfg(test)]
mod tests {
    use hanoi_judge::Options;

    use super::*;
    use crate::run::Outcome;

    /// The default sizes, for a right program with these processor and wall times, in seconds.
    fn tried(
        processor: impl Fn(i32) -> f64,
        wall: impl Fn(i32) -> f64,
        counts_from: u8,
    ) -> Vec<u8> {
        let solution = Options::new().disks(1).judge().unwrap().verify(&b"1 3"[..]).unwrap();
        let mut runs = Vec::new();
        while let Some((disks, purpose)) = next(None, &runs, Duration::from_secs(10)) {
            let is_counted = disks >= counts_from;
            runs.push(Run {
                disks,
                purpose,
                time: Duration::from_secs_f64(wall(disks.into())),
                processor_time: Duration::from_secs_f64(processor(disks.into())),
                outcome: if is_counted {
                    Outcome::Counted
                } else {
                    Outcome::Judged(solution.clone().into())
                },
                remark: None,
                error_lines: vec![],
            });
        }
        runs.iter().map(|run| run.disks).collect()
    }

    fn tallest(processor: impl Fn(i32) -> f64, wall: impl Fn(i32) -> f64) -> u8 {
        tried(processor, wall, u8::MAX).into_iter().max().unwrap()
    }

    /// It works 1.2 seconds on 12 disks.
    fn doubling(disks: i32) -> f64 {
        0.05 + 1.2 * 2_f64.powi(disks - 12)
    }

    #[test]
    fn one_and_two_follow_eight_and_the_rest_go_on_to_a_second_of_work() {
        assert_eq!(tried(doubling, doubling, u8::MAX), [3, 4, 5, 6, 7, 8, 1, 2, 9, 10, 11, 12]);
    }

    #[test]
    fn a_busy_machine_tries_the_same_sizes() {
        assert_eq!(tallest(doubling, |disks| 4.0 * doubling(disks)), 12);
    }

    #[test]
    fn a_slow_start_is_not_taken_for_work() {
        let time = |disks| 0.5 + doubling(disks);
        assert_eq!(tallest(time, time), 13);
    }

    #[test]
    fn a_program_that_sleeps_is_not_led_into_the_time_out() {
        assert_eq!(tallest(|_| 0.02, |disks| 0.004 * 2_f64.powi(disks)), 10);
        assert_eq!(tallest(|_| 0.02, |_| 4.0), 8);
    }

    #[test]
    fn a_quick_program_ends_at_24_unless_it_only_counts() {
        assert_eq!(tallest(|_| 0.01, |_| 0.01), 24);
        assert!(tried(|_| 0.01, |_| 0.01, 21).ends_with(&[20, 21, 64, 100]));
    }
}
