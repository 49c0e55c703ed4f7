//! The guard that turns a solver which hangs into a test which fails.
//!
//! A thread cannot be stopped, so the check runs on one of its own, and is left behind if it hangs.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{panic, thread};

use hanoi_core::{Solver, Tower, Window};

use crate::failure::{IS_A_TEST, WHOLE, fail, task};

/// How often the guard looks, and the time that any window may take.
const TICK: Duration = Duration::from_millis(100);

/// What each move adds to that, for each disk. It is a thousand times what the slowest strategy
/// needs, and leaves room for unoptimised code that seeks every move afresh.
const A_MOVE_AND_DISK: Duration = Duration::from_micros(1);

/// A check fails once its windows have been overdue for this many ticks in all.
const PATIENCE: u32 = 100;

/// Makes the solver, on the thread that will use it, and hands it to a check.
type Lend = fn(&dyn Fn(&dyn Solver));

/// The window that a solver is filling, if any.
type AtWork = Mutex<Option<Asked>>;

#[derive(Clone, Copy)]
struct Asked {
    tower: Tower,
    first: u128,
    len: usize,
    since: Instant,
}

/// Guards the checks of one suite. Only [`suite!`](crate::suite) may use it.
#[doc(hidden)]
#[derive(Debug)]
pub struct Guard {
    has_hung: AtomicBool,
}

impl Guard {
    #[expect(clippy::new_without_default, reason = "a guard is only ever a static")]
    pub const fn new() -> Self {
        Self { has_hung: AtomicBool::new(false) }
    }

    /// Runs `check` on the solver that `lend` provides.
    ///
    /// # Panics
    ///
    /// If the check does, or the solver hangs.
    pub fn run(&self, check: fn(&dyn Solver), lend: Lend) {
        let (at_work, (running, ended)) = (Arc::new(AtWork::default()), mpsc::channel::<()>());
        let noted = Arc::clone(&at_work);
        let name = thread::current().name().unwrap_or_default().to_owned();
        let worker = thread::Builder::new().name(name).spawn(move || {
            let _running = running;
            IS_A_TEST.set(true);
            lend(&|solver| check(&Watched { solver, at_work: &noted }));
        });
        let mut overdue = 0;
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            let Some(asked) = at_work.lock().unwrap().filter(Asked::is_overdue) else { continue };
            // Once one check has hung, the suite has failed, and the rest need not wait as long.
            overdue += if self.has_hung.load(Ordering::Relaxed) { 10 } else { 1 };
            if overdue >= PATIENCE {
                self.has_hung.store(true, Ordering::Relaxed);
                IS_A_TEST.set(true);
                fail(asked.advice());
            }
        }
        if let Err(failure) = worker.expect("the system starts a thread").join() {
            panic::resume_unwind(failure);
        }
    }
}

impl Asked {
    fn is_overdue(&self) -> bool {
        let work = u32::try_from(self.len * usize::from(self.tower.disks())).unwrap_or(u32::MAX);
        self.since.elapsed() > TICK + A_MOVE_AND_DISK * work
    }

    fn advice(&self) -> String {
        let task = task(self.tower, self.first, self.len);
        // Counting up to a nearer step than this would not have taken so long.
        if self.first > 1 << 20 {
            format!(
                "{task}: the solver takes too long.\nIt must reach any step at once, and not by \
                 counting from the first move.\n{WHOLE}"
            )
        } else {
            format!("{task}: the solver does not return.\nLook for a loop that never ends.")
        }
    }
}

struct Watched<'a> {
    solver: &'a dyn Solver,
    at_work: &'a AtWork,
}

impl Solver for Watched<'_> {
    fn fill(&self, window: Window<'_>) {
        let (tower, first, len) = (window.tower(), window.first(), window.len());
        *self.at_work.lock().unwrap() = Some(Asked { tower, first, len, since: Instant::now() });
        self.solver.fill(window);
        *self.at_work.lock().unwrap() = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{checks, oracle};

    /// Right, but it never returns from a window that starts at this index or later.
    struct HangsFrom(u128);

    impl Solver for HangsFrom {
        fn fill(&self, window: Window<'_>) {
            while !window.is_empty() && window.first() >= self.0 {
                thread::park();
            }
            let wanted = window.first()..window.first() + window.len() as u128;
            let moves = oracle::moves(window.tower(), wanted);
            window.into_moves().copy_from_slice(&moves);
        }
    }

    static IMPATIENT: Guard = Guard { has_hung: AtomicBool::new(true) };

    #[test]
    #[should_panic(expected = "not by counting from the first move.\n`hanoi_core::Whole` does")]
    fn a_solver_that_cannot_reach_a_far_step_is_told_of_whole() {
        let check = checks::windows_across_word_boundaries_are_right;
        IMPATIENT.run(check, |check| check(&HangsFrom(1 << 30)));
    }

    #[test]
    #[should_panic(expected = "1 disk from peg 1 to peg 3: the solver does not return.")]
    fn an_endless_loop_is_shown_on_the_smallest_tower() {
        IMPATIENT.run(checks::every_move_is_legal, |check| check(&HangsFrom(0)));
    }

    #[test]
    #[should_panic(expected = "its own words")]
    fn a_check_that_fails_is_passed_on() {
        IMPATIENT.run(|_| panic!("its own words"), |check| check(&HangsFrom(0)));
    }
}
