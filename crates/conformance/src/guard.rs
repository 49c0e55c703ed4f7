//! The guard that turns a solver which hangs, or is too slow, into a test which fails.
//!
//! A thread cannot be stopped, so the solver runs on one of its own, and is left behind if it hangs.

use std::any::Any;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{panic, thread};

use hanoi_core::{Solver, Window};
use itertools::Itertools;

use crate::failure::{self, IS_A_TEST};
use crate::quiet::quietly;
use crate::request::Request;
use crate::speed_trial;

/// How often the guard looks at the solver, and the time that any window may take.
const TICK: Duration = Duration::from_millis(100);

/// In a check, a window may take this much more for each move and each disk. That leaves room for
/// unoptimised code that seeks every move afresh.
const TIME_PER_MOVE_AND_DISK: Duration = Duration::from_micros(1);

/// The guard gives up once windows have been overdue for this much processor time in all.
const PATIENCE: Duration = Duration::from_secs(10);

/// Makes the solver, on the thread that will use it, and passes it to the given function.
type WithSolver = fn(&dyn Fn(&dyn Solver));

/// Guards the checks of one suite. Only [`suite!`](crate::suite) may use it.
#[doc(hidden)]
#[derive(Debug)]
pub struct Guard {
    /// The result of the speed trial, which runs once, before the first check.
    trial: OnceLock<Result<(), String>>,
    any_check_has_hung: AtomicBool,
}

/// Why work with a solver did not reach its end.
enum Stop {
    /// There was a panic. If it was the solver's, `during` is what the solver had been asked for.
    Panic {
        payload: Box<dyn Any + Send>,
        during: Option<Request>,
    },
    Timeout(Request),
}

impl Guard {
    #[expect(clippy::new_without_default, reason = "a guard is only ever a static")]
    pub const fn new() -> Self {
        Self { trial: OnceLock::new(), any_check_has_hung: AtomicBool::new(false) }
    }

    /// Runs `check` on the solver that `with_solver` provides.
    ///
    /// # Panics
    ///
    /// If the check does, or the solver hangs or is too slow.
    pub fn run(&self, check: fn(&dyn Solver), with_solver: WithSolver) {
        IS_A_TEST.set(true);
        if let Err(report) = self.trial.get_or_init(|| self.run_speed_trial(with_solver)) {
            failure::fail(report.clone());
        }
        match self.supervise(TIME_PER_MOVE_AND_DISK, with_solver, check) {
            Ok(()) => {}
            Err(Stop::Timeout(request)) => failure::fail(failure::describe_timeout(request)),
            Err(Stop::Panic { payload, during }) => {
                if let Some(request) = during {
                    eprintln!("{}", failure::describe_panic(request));
                }
                panic::resume_unwind(payload);
            }
        }
    }

    fn run_speed_trial(&self, with_solver: WithSolver) -> Result<(), String> {
        let (sender, timings) = mpsc::channel();
        let trial = move |solver: &dyn Solver| quietly(|| speed_trial::run(solver, &sender));
        // Each tower gets one tick, whatever its size. All beyond that comes out of the patience.
        match self.supervise(Duration::ZERO, with_solver, trial) {
            Err(Stop::Timeout(_)) => {
                Err(speed_trial::report(&timings.try_iter().collect_vec(), PATIENCE))
            }
            // The checks will meet the same panic, and report it.
            Ok(()) | Err(Stop::Panic { .. }) => Ok(()),
        }
    }

    /// Does `work` on another thread, and waits until it ends or the guard's patience does.
    fn supervise(
        &self,
        time_per_move_and_disk: Duration,
        with_solver: WithSolver,
        work: impl Fn(&dyn Solver) + Send + 'static,
    ) -> Result<(), Stop> {
        let activity = Arc::new(Activity::default());
        let shared_activity = Arc::clone(&activity);
        // Nothing is sent: dropping the sender wakes this thread, however the worker ends.
        let (alive, ended) = mpsc::channel::<()>();
        let name = thread::current().name().unwrap_or_default().to_owned();
        let worker = thread::Builder::new().name(name).spawn(move || {
            let _alive = alive;
            IS_A_TEST.set(true);
            with_solver(&|solver| work(&Watched { solver, activity: &shared_activity }));
        });
        let worker = worker.expect("the system starts a thread");

        let mut overdue = Duration::ZERO;
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            while !worker.is_finished()
                && let Some(request) = activity.overdue_request(time_per_move_and_disk)
            {
                if overdue >= PATIENCE {
                    self.any_check_has_hung.store(true, Ordering::Relaxed);
                    return Err(Stop::Timeout(request));
                }
                overdue += self.wait();
            }
        }
        worker.join().map_err(|payload| Stop::Panic { payload, during: activity.request() })
    }

    /// Waits a moment for an overdue window, and returns how much patience that uses up.
    fn wait(&self) -> Duration {
        if self.any_check_has_hung.load(Ordering::Relaxed) {
            // The suite has failed already, so the other checks need only a tenth of the patience.
            thread::sleep(TICK);
            TICK * 10
        } else {
            use_the_processor_for(TICK);
            TICK
        }
    }
}

/// Spins until this thread has been running for `duration`.
///
/// A busy machine holds this thread up as much as it does the solver's. So waiting in this way, and
/// not by the clock, gives a solver the same processor time under any load.
fn use_the_processor_for(duration: Duration) {
    /// Two readings of the clock are this far apart only if the thread was suspended between them.
    const SUSPENDED: Duration = Duration::from_micros(500);

    let mut used = Duration::ZERO;
    let mut last_reading = Instant::now();
    while used < duration {
        let now = Instant::now();
        if now - last_reading < SUSPENDED {
            used += now - last_reading;
        }
        last_reading = now;
    }
}

/// The window that a solver is filling, if any, and when it began.
#[derive(Default)]
struct Activity(Mutex<Option<(Request, Instant)>>);

impl Activity {
    fn set(&self, request: Option<Request>) {
        *self.0.lock().unwrap() = request.map(|request| (request, Instant::now()));
    }

    fn request(&self) -> Option<Request> {
        self.0.lock().unwrap().map(|(request, _)| request)
    }

    fn overdue_request(&self, time_per_move_and_disk: Duration) -> Option<Request> {
        let (request, began) = (*self.0.lock().unwrap())?;
        let size = request.len * usize::from(request.tower.disks());
        let allowed = TICK + time_per_move_and_disk * u32::try_from(size).unwrap_or(u32::MAX);
        (began.elapsed() > allowed).then_some(request)
    }
}

/// A solver that keeps an [`Activity`] up to date.
struct Watched<'a> {
    solver: &'a dyn Solver,
    activity: &'a Activity,
}

impl Solver for Watched<'_> {
    fn fill(&self, window: Window<'_>) {
        let request = Request { tower: window.tower(), first: window.first(), len: window.len() };
        self.activity.set(Some(request));
        self.solver.fill(window);
        self.activity.set(None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{checks, oracle};

    /// Right, but it never returns from the windows that its function picks.
    struct HangsOn(fn(&Window<'_>) -> bool);

    impl Solver for HangsOn {
        fn fill(&self, window: Window<'_>) {
            while self.0(&window) {
                thread::park();
            }
            let wanted = window.first()..window.first() + window.len() as u128;
            let moves = oracle::moves(window.tower(), wanted);
            window.into_moves().copy_from_slice(&moves);
        }
    }

    fn impatient() -> Guard {
        Guard { trial: OnceLock::new(), any_check_has_hung: AtomicBool::new(true) }
    }

    fn past_its_trial() -> Guard {
        Guard { trial: OnceLock::from(Ok(())), ..impatient() }
    }

    #[test]
    #[should_panic(expected = "If it counts up from the first move, it cannot get this far.")]
    fn a_solver_that_cannot_reach_a_far_step_is_told_to_seek() {
        let check = checks::windows_across_word_boundaries_are_right;
        past_its_trial().run(check, |check| check(&HangsOn(|window| window.first() > 1 << 30)));
    }

    #[test]
    #[should_panic(expected = "1 disk from peg 1 to peg 3: the solver does not return.")]
    fn an_endless_loop_is_shown_on_the_smallest_tower() {
        let check = checks::every_move_is_legal;
        impatient().run(check, |check| check(&HangsOn(|window| window.len() == 1)));
    }

    #[test]
    #[should_panic(expected = "Look for a loop that never ends. It is right up to 4 disks.")]
    fn a_hang_on_a_taller_tower_says_how_far_the_solver_was_right() {
        let check = checks::every_move_is_legal;
        impatient().run(check, |check| check(&HangsOn(|window| window.tower().disks() > 4)));
    }

    #[test]
    #[should_panic(expected = "its own words")]
    fn a_check_that_fails_is_passed_on() {
        past_its_trial().run(|_| panic!("its own words"), |check| check(&HangsOn(|_| true)));
    }
}
