//! Choosing the contenders.

use std::fmt;
use std::time::{Duration, Instant};

use hanoi_core::{Solver, Tower};
use hanoi_strategies::Strategy;

use crate::measure::{BRIEF, Contender, THOROUGH, measure};
use crate::{Error, Report, names};

/// Times every strategy and both baselines on `tower`, in a few seconds, on the current rayon pool.
///
/// # Errors
///
/// If the tower is empty, or the strategies do not all make the same moves.
pub fn compare(tower: Tower) -> Result<Report, Error> {
    Comparison::new().run(tower)
}

/// Like [`compare`], but reads the time from `clock`, once before and once after each sample.
///
/// # Errors
///
/// As for [`compare`].
pub fn compare_with_clock(tower: Tower, clock: impl FnMut() -> Duration) -> Result<Report, Error> {
    Comparison::new().run_with(tower, clock, |_| {})
}

/// Which solvers to time, as one run in this process. Both baselines are always among them.
#[derive(Clone)]
pub struct Comparison<'a> {
    strategies: Vec<Strategy>,
    plain: bool,
    brief: bool,
    own: Vec<(&'static str, &'a dyn Solver)>,
}

impl<'a> Comparison<'a> {
    /// Every strategy, as it ships.
    pub fn new() -> Self {
        Self { strategies: Strategy::all().collect(), plain: false, brief: false, own: Vec::new() }
    }

    /// Only these of the strategies. They keep the order of the list.
    pub fn strategies(self, strategies: impl IntoIterator<Item = Strategy>) -> Self {
        Self { strategies: strategies.into_iter().collect(), ..self }
    }

    /// Whether each strategy's plain form is timed too, under a name such as `binary-plain`.
    pub fn plain(self, plain: bool) -> Self {
        Self { plain, ..self }
    }

    /// Makes the run brief, for [summing up several](Report::of_runs). A time is then the least of
    /// three samples of 1 ms or more, and not the median of 21 samples of 10 ms or more.
    pub fn brief(self) -> Self {
        Self { brief: true, ..self }
    }

    /// Adds a solver of your own.
    pub fn with(mut self, name: &'static str, solver: &'a dyn Solver) -> Self {
        self.own.push((name, solver));
        self
    }

    /// Checks the contenders' moves on `tower`, and times them on the current rayon pool.
    ///
    /// # Errors
    ///
    /// If the tower is empty, two contenders have one name, or one makes other moves than the rest.
    pub fn run(&self, tower: Tower) -> Result<Report, Error> {
        let start = Instant::now();
        self.run_with(tower, || start.elapsed(), |_| {})
    }

    /// Like [`run`](Self::run), but reads the time from `clock`, before and after each sample.
    /// Between samples it tells `progress` how much is done, from 0 to 1.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn run_with(
        &self,
        tower: Tower,
        clock: impl FnMut() -> Duration,
        progress: impl FnMut(f64),
    ) -> Result<Report, Error> {
        measure(
            tower,
            &self.contenders(),
            if self.brief { BRIEF } else { THOROUGH },
            clock,
            progress,
        )
    }

    fn contenders(&self) -> Vec<(&'static str, Contender<'_>)> {
        let mut contenders = vec![("textbook", Contender::Textbook)];
        for (listed, plain_name) in Strategy::all().zip(&*names::PLAIN) {
            let Some(chosen) = self.strategies.iter().find(|&&each| each == listed) else {
                continue;
            };
            let plain = chosen.plain().filter(|_| self.plain);
            contenders.extend(plain.map(|plain| (plain_name.as_str(), Contender::Solver(plain))));
            contenders.push((chosen.name(), Contender::Solver(chosen)));
        }
        contenders.extend(self.own.iter().map(|&(name, own)| (name, Contender::Solver(own))));
        contenders.push(("memory", Contender::Memory));
        contenders
    }
}

impl Default for Comparison<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Comparison<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.contenders().iter().map(|(name, _)| name)).finish()
    }
}
