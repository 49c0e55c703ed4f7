//! The speed trial: ever taller towers, timed, before any check is run.
//!
//! The checks make millions of moves. A solver that is too slow for that is found here, once, where
//! its times show why.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use hanoi_core::Solver;

use crate::failure::describe_hang;
use crate::probe::tower;
use crate::request::{Request, TALLEST};

/// If one tower takes less than this, and the next takes all the time there is, the solver is
/// stuck and not merely slow.
const QUICK: Duration = Duration::from_millis(100);

/// A tower that was solved rightly, and how long that took.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    disks: u8,
    time: Duration,
}

impl Timing {
    fn time_per_move(self) -> Duration {
        self.time / ((1 << self.disks) - 1)
    }
}

/// Sends the timing of each tower. It stops at a wrong move, which is for the checks to report.
pub(crate) fn run(solver: &dyn Solver, timings: &Sender<Timing>) {
    for disks in 1..=TALLEST {
        let request = Request::whole(tower(disks));
        let began = Instant::now();
        let moves = request.ask(solver);
        let time = began.elapsed();
        if moves != request.due() {
            return;
        }
        if timings.send(Timing { disks, time }).is_err() {
            return; // The guard has given up.
        }
    }
}

/// What is known of a solver that used up the time `limit` after solving the towers in `timings`.
pub(crate) fn report(timings: &[Timing], limit: Duration) -> String {
    let Some(&last) = timings.last() else { return describe_hang(Request::whole(tower(1))) };
    let solved = count_of_disks(last.disks);
    let unsolved = last.disks + 1;
    if last.time < QUICK {
        let hang = describe_hang(Request::whole(tower(unsolved)));
        return format!("{hang} It is right up to {solved}.");
    }

    let mut lines = vec![format!(
        "The solver is right up to {solved}, but took too long on {unsolved}, so no check was run."
    )];
    let latest = &timings[timings.len().saturating_sub(3)..];
    for timing in latest {
        lines.push(format!(
            "  {}: {:.2} s",
            count_of_disks(timing.disks),
            timing.time.as_secs_f64()
        ));
    }
    lines.push(format!("It must reach {TALLEST} disks within {} s.", limit.as_secs()));
    // Over two disks, the time per move stays level if it is constant, and quadruples if it grows
    // with the moves made.
    lines.push(if last.time_per_move() > 2 * latest[0].time_per_move() {
        "Each move takes longer as the tower grows. Look for work that grows with the moves made \
         so far, such as searching or copying a list."
            .to_owned()
    } else {
        format!(
            "Each move takes about {:.0?}. Look for slow work in every move.",
            last.time_per_move()
        )
    });
    lines.join("\n")
}

fn count_of_disks(disks: u8) -> String {
    if disks == 1 { "1 disk".to_owned() } else { format!("{disks} disks") }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(10);

    /// The timings of a solver that takes `nanoseconds(moves)` for a tower.
    fn timings(tallest: u8, nanoseconds: fn(u64) -> u64) -> Vec<Timing> {
        let time = |disks: u8| Duration::from_nanos(nanoseconds((1 << disks) - 1));
        (1..=tallest).map(|disks| Timing { disks, time: time(disks) }).collect()
    }

    #[test]
    fn a_quadratic_solver_gets_the_report_that_the_manual_shows() {
        let report = report(&timings(17, |moves| moves * moves / 4), LIMIT);
        assert!(report.contains("Each move takes longer as the tower grows."), "{report}");

        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/testing.md");
        assert!(std::fs::read_to_string(page).unwrap().contains(&report), "{report}");
    }

    #[test]
    fn a_solver_whose_moves_are_all_slow_is_told_so() {
        let advice = "Each move takes about 1ms. Look for slow work in every move.";
        assert!(report(&timings(12, |moves| moves * 1_000_000), LIMIT).ends_with(advice));
        let very_slow = report(&timings(1, |moves| moves * 5_000_000_000), LIMIT);
        assert!(very_slow.starts_with("The solver is right up to 1 disk, but took too long on 2,"));
    }
}
