//! A comparison in the caller's own process.

use std::fmt;
use std::time::Instant;

use hanoi_core::{Solver, Tower};

use crate::measure::{THOROUGH, measure};
use crate::rows::{Added, Choice};
use crate::{Error, Report};

/// Times the strategies, `textbook`, `memory` and solvers of your own, as one run in this process.
///
/// One run shows only large differences. [`main`](crate::main) sums up many, and also guards
/// against a solver that panics or never ends.
#[derive(Clone, Default)]
pub struct Comparison<'a> {
    added: Vec<Added<'a>>,
}

impl<'a> Comparison<'a> {
    /// Every strategy, as it ships.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a solver of your own.
    pub fn with(mut self, name: &'a str, solver: &'a dyn Solver) -> Self {
        self.added.push((name, solver));
        self
    }

    /// Checks the contenders' moves on `tower`, and times them on the current rayon pool. Each time
    /// is the median of 21 samples of at least 10 ms.
    ///
    /// # Errors
    ///
    /// If the tower is empty, two contenders have one name, or one makes a wrong move.
    pub fn run(&self, tower: Tower) -> Result<Report, Error> {
        let start = Instant::now();
        measure(tower, &Choice::default().rows(&self.added)?, THOROUGH, &|| start.elapsed())
    }
}

impl fmt::Debug for Comparison<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let added: Vec<&str> = self.added.iter().map(|&(name, _)| name).collect();
        f.debug_struct("Comparison").field("added", &added).finish()
    }
}
