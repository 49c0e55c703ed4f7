//! The trial: ever taller towers, timed, before any check is run.
//!
//! It finds the smallest tower that shows a mistake, whichever check happens to fail first. And the
//! checks make millions of moves: a solver that is too slow for that is found here, once, where its
//! times show why.

use std::time::{Duration, Instant};

use hanoi_core::Solver;
use itertools::{Itertools, iproduct};

use crate::failure::{describe_hang, describe_wrong_moves, fail};
use crate::request::{Request, SMALL, TALLEST, counted, on_pegs, tower};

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

/// Gives `record` the timing of each usual tower. It fails, as a check does, at the first wrong move.
pub(crate) fn run(solver: &dyn Solver, record: impl Fn(Timing)) {
    let time_usual_tower = |disks| {
        record(Timing { disks, time: time_if_right(solver, Request::whole(tower(disks))) });
    };
    (1..=SMALL).for_each(time_usual_tower);
    let other_pegs = (0..3).permutations(3).skip(1).chain([vec![3, 8, 15]]);
    for (disks, pegs) in iproduct!(1..=3, other_pegs) {
        time_if_right(solver, Request::whole(on_pegs(disks, &pegs)));
    }
    (SMALL + 1..=TALLEST).for_each(time_usual_tower);
}

fn time_if_right(solver: &dyn Solver, request: Request) -> Duration {
    let began = Instant::now();
    let moves = request.ask(solver);
    let time = began.elapsed();
    if moves != request.due() {
        fail(describe_wrong_moves(solver, request, &moves));
    }
    time
}

/// The height of the tallest tower in `timings`.
pub(crate) fn right_up_to(timings: &[Timing]) -> u8 {
    timings.last().map_or(0, |timing| timing.disks)
}

/// What is known of a solver that used up the time `limit` on `request`, after the `timings`.
pub(crate) fn report(request: Request, timings: &[Timing], limit: Duration) -> String {
    let unsolved = request.tower.disks();
    let is_the_one_before = |last: &&Timing| request.is_usual() && last.disks + 1 == unsolved;
    let Some(&last) = timings.last().filter(is_the_one_before) else {
        return describe_hang(request);
    };
    let solved = counted(last.disks, "disk");
    if last.time < QUICK {
        return format!("{} It is right up to {solved}.", describe_hang(request));
    }

    let mut lines = vec![format!(
        "The solver is right up to {solved}, but took too long on {unsolved}, so no check was run."
    )];
    let latest = &timings[timings.len().saturating_sub(3)..];
    for timing in latest {
        lines.push(format!(
            "  {}: {:.2} s",
            counted(timing.disks, "disk"),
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The report on a solver that takes `nanoseconds(moves)` for each tower up to `tallest`.
    fn report_after(tallest: u8, nanoseconds: fn(u64) -> u64) -> String {
        let time = |disks: u8| Duration::from_nanos(nanoseconds((1 << disks) - 1));
        let timings = (1..=tallest).map(|disks| Timing { disks, time: time(disks) }).collect_vec();
        report(Request::whole(tower(tallest + 1)), &timings, Duration::from_secs(10))
    }

    #[test]
    fn a_hang_on_a_taller_tower_says_how_far_the_solver_was_right() {
        let ending = "Look for a loop that never ends. It is right up to 14 disks.";
        assert!(report_after(14, |moves| moves).ends_with(ending));
    }

    #[test]
    fn a_quadratic_solver_gets_the_report_that_the_manual_shows() {
        let report = report_after(17, |moves| moves * moves / 4);
        assert!(report.contains("Each move takes longer as the tower grows."), "{report}");

        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/testing.md");
        assert!(std::fs::read_to_string(page).unwrap().contains(&report), "{report}");
    }

    #[test]
    fn a_solver_whose_moves_are_all_slow_is_told_so() {
        let advice = "Each move takes about 1ms. Look for slow work in every move.";
        assert!(report_after(12, |moves| moves * 1_000_000).ends_with(advice));
        let very_slow = report_after(1, |moves| moves * 5_000_000_000);
        assert!(very_slow.starts_with("The solver is right up to 1 disk, but took too long on 2,"));
    }
}
