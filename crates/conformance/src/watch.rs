//! Work with a solver, under limits on its time.
//!
//! A thread cannot be stopped, so the solver runs on one of its own, and is left behind if it hangs.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use hanoi_core::{Form, Listener, Solver, Tower, Window};

use crate::failure::{self, IS_A_TEST};
use crate::panics::{catch, catch_quietly};
use crate::request::{Request, SMALL};

/// How often the solver is looked at.
const TICK: Duration = Duration::from_millis(25);

/// The time that any window may take.
const GRACE: Duration = Duration::from_millis(100);

/// The processor time for a small tower, where [`Limits::is_strict`] holds. It is short, since an
/// endless loop that fills a `Vec` takes a gigabyte in a second.
const TIME_FOR_A_SMALL_TOWER: Duration = Duration::from_millis(250);

/// A solver that is slow but steady gets this many times its longest solve so far, on top of that.
const GROWTH: u32 = 10;

/// Makes the solver, on the thread that will use it, and passes it to the given function.
pub(crate) type WithSolver = fn(&dyn Fn(&dyn Solver));

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// A window may take this much beyond the [`GRACE`], for each move and each disk.
    pub(crate) time_per_move_and_disk: Duration,
    /// The work is given up once windows have been overdue for this much processor time in all.
    pub(crate) patience: Duration,
    /// Whether a solver of this form gets only the [`TIME_FOR_A_SMALL_TOWER`].
    pub(crate) is_strict: fn(Form) -> bool,
}

/// Why work with a solver did not reach its end.
pub(crate) enum Stop {
    /// The solver was wrong, or panicked. This is the report.
    Mistake(String),
    /// A small tower has used up the time that it was given.
    Stuck(Request, Duration),
    /// The patience has run out.
    Timeout(Request),
}

/// Does `work` on another thread, and waits until it ends or passes one of the `limits`.
///
/// `announce` is given each request just before the solver is.
pub(crate) fn supervise(
    limits: Limits,
    with_solver: WithSolver,
    announce: impl Fn(Request) + Send + Sync + 'static,
    work: impl Fn(&dyn Solver) + Send + 'static,
) -> Result<(), Stop> {
    let activity = Arc::new(Mutex::new(Activity::default()));
    let shared_activity = Arc::clone(&activity);
    let (report, reports) = mpsc::channel();
    let name = thread::current().name().unwrap_or_default().to_owned();
    let worker = thread::Builder::new().name(name).spawn(move || {
        IS_A_TEST.set(true);
        let watch = |solver: &dyn Solver| {
            let watched =
                Watched { solver, limits, activity: &shared_activity, announce: &announce };
            // Printing a panic's backtrace can take longer than a strict limit allows.
            let catch = if (limits.is_strict)(solver.form()) { catch_quietly } else { catch };
            if let Err(panic) = catch(|| work(&watched)) {
                let _ = report.send(failure::describe_panic(&watched, watched.request(), &panic));
            }
        };
        if let Err(panic) = catch(|| with_solver(&watch)) {
            let _ = report.send(format!("The solver could not be made: {}", panic.message()));
        }
    });
    worker.expect("the system starts a thread");

    let mut overdue = Duration::ZERO;
    loop {
        match reports.recv_timeout(TICK) {
            Ok(report) => return Err(Stop::Mistake(report)),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let current_job = || activity.lock().unwrap().job;
        let Some(job) = current_job().filter(Job::is_overdue) else { continue };
        let mut used = Duration::ZERO;
        while current_job().is_some_and(|current| current.began == job.began) {
            if let Some(limit) = job.strict_limit.filter(|&limit| used >= limit) {
                return Err(Stop::Stuck(job.request, limit));
            }
            if overdue + used >= limits.patience {
                return Err(Stop::Timeout(job.request));
            }
            use_the_processor_for(TICK);
            used += TICK;
        }
        overdue += used;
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

/// A request that the solver is working on.
#[derive(Clone, Copy)]
struct Job {
    request: Request,
    began: Instant,
    allowed: Duration,
    strict_limit: Option<Duration>,
}

impl Job {
    fn is_overdue(&self) -> bool {
        self.strict_limit.is_some() || self.began.elapsed() > self.allowed
    }
}

#[derive(Default)]
struct Activity {
    job: Option<Job>,
    last_request: Option<Request>,
    longest_job: Duration,
}

/// A solver that keeps an [`Activity`] up to date.
struct Watched<'a> {
    solver: &'a dyn Solver,
    limits: Limits,
    activity: &'a Mutex<Activity>,
    announce: &'a (dyn Fn(Request) + Sync),
}

impl Watched<'_> {
    /// What the solver was last asked for.
    fn request(&self) -> Option<Request> {
        self.activity.lock().unwrap().last_request
    }

    /// Starts the clock for `request`. It runs until the result is dropped, even by a panic.
    fn begin(&self, request: Request) -> Running<'_> {
        (self.announce)(request);
        let disks = request.tower.disks();
        let size = u32::try_from(request.len * usize::from(disks)).unwrap_or(u32::MAX);
        let is_strict = disks <= SMALL && (self.limits.is_strict)(self.form());

        let mut activity = self.activity.lock().unwrap();
        activity.last_request = Some(request);
        activity.job = Some(Job {
            request,
            began: Instant::now(),
            allowed: GRACE + self.limits.time_per_move_and_disk * size,
            strict_limit: is_strict.then(|| TIME_FOR_A_SMALL_TOWER + GROWTH * activity.longest_job),
        });
        Running(self.activity)
    }
}

struct Running<'a>(&'a Mutex<Activity>);

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let mut activity = self.0.lock().unwrap();
        if let Some(job) = activity.job.take() {
            activity.longest_job = activity.longest_job.max(job.began.elapsed());
        }
    }
}

impl Solver for Watched<'_> {
    fn fill(&self, window: Window<'_>) {
        let request = Request { tower: window.tower(), first: window.first(), len: window.len() };
        let _running = self.begin(request);
        self.solver.fill(window);
    }

    fn form(&self) -> Form {
        self.solver.form()
    }

    fn raw_moves(&self, tower: Tower, listener: Listener<'_>) {
        let _running = self.begin(Request::whole(tower));
        self.solver.raw_moves(tower, listener);
    }
}
