//! Finding out whether other work takes a core from a solver's threads.
//!
//! The times cannot show it: beside one busy program, `parallel` is steadily as slow as on one thread.
//! So between two runs, as many threads as the solver has do nothing but read the clock. A thread
//! that finds a gap between two readings was not running, because something else was.

use std::num::NonZero;
use std::thread;
use std::time::{Duration, Instant};

/// Long enough for the system to switch between programs several times.
const LOOK: Duration = Duration::from_millis(20);

/// Reading the clock takes far less than this, and another program's turn far more.
const GAP: Duration = Duration::from_micros(200);

/// A thread that shares its core with one busy program loses half its time.
const MOST_LOST_SHARE: f64 = 0.25;

/// Whether other work is now keeping any of so many `threads` from its core. `None` if they have
/// fewer than two cores to gain from, or cannot be started.
pub(super) fn is_one_taken(threads: usize) -> Option<bool> {
    // Any threads beyond the cores would take turns with each other.
    let threads = threads.min(thread::available_parallelism().map_or(1, NonZero::get));
    if threads < 2 {
        return None;
    }
    let pool = hanoi_terminal::threads::pool(threads).ok()?;
    // Starting many threads takes a while, and is no part of the look.
    pool.broadcast(|_| ());
    let start = Instant::now();
    let shares = pool.broadcast(|_| lost_share(&|| start.elapsed()));
    Some(shares.into_iter().any(|share| share > MOST_LOST_SHARE))
}

/// What many `looks` come to. A time is the median of its runs, so a few that lost a core do no harm.
pub(super) fn was_one_taken(looks: &[bool]) -> Option<bool> {
    let taken = looks.iter().filter(|&&is_taken| is_taken).count();
    (!looks.is_empty()).then_some(2 * taken >= looks.len())
}

/// The share of one look in which this thread does not run. The `clock` starts with the look.
fn lost_share(clock: &dyn Fn() -> Duration) -> f64 {
    let mut lost = Duration::ZERO;
    let mut last_reading = Duration::ZERO;
    while last_reading < LOOK {
        let reading = clock();
        let since_last = reading.saturating_sub(last_reading);
        if since_last > GAP {
            lost += since_last;
        }
        last_reading = reading;
    }
    lost.div_duration_f64(last_reading)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// The share that is found where the thread runs for 3 ms, waits for so many, and so on.
    fn found(wait_micros: u64) -> f64 {
        let readings = Cell::new(0);
        lost_share(&|| {
            readings.set(readings.get() + 1);
            Duration::from_micros(readings.get() + readings.get() / 3000 * wait_micros)
        })
    }

    #[test]
    fn a_core_that_is_shared_is_taken_and_one_with_short_interruptions_is_not() {
        assert!(found(3000) > MOST_LOST_SHARE);
        assert!(found(300) < MOST_LOST_SHARE);
    }

    #[test]
    fn a_core_must_be_taken_in_half_the_looks() {
        assert_eq!(was_one_taken(&[true, false, false]), Some(false));
        assert_eq!(was_one_taken(&[true, false, true]), Some(true));
        assert_eq!(was_one_taken(&[]), None);
    }

    #[test]
    fn one_thread_has_no_core_to_lose() {
        assert_eq!(is_one_taken(1), None);
    }
}
