//! What other programs call: a comparison in their own process, and reports to read and to write.

use std::fmt;
use std::io::Read;
use std::slice;
use std::time::Instant;

use hanoi_core::{Solver, Tower};

use crate::rows::{Added, Choice};
use crate::timing::measure::{THOROUGH, measure};
use crate::timing::{self, Report, figures, finding, json, warnings};
use crate::{Error, Format, charts};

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

impl Report {
    /// Reads one report or the several of a sweep, however they are indented, in order of size.
    ///
    /// # Errors
    ///
    /// If `input` fails, or holds anything but whole reports of different sizes.
    pub fn read_all(input: impl Read) -> Result<Vec<Self>, Error> {
        json::read_sweep(input).map_err(|why| Error::NotAReport(why.to_string()))
    }

    /// The report as text that ends with a newline.
    pub fn render(&self, format: Format) -> String {
        timing::render(slice::from_ref(self), format)
    }

    /// A sentence or two that name the fastest solver, or those that share the lead.
    pub fn finding(&self) -> String {
        finding::of_lead(self)
    }

    /// What a reader must know to trust the figures.
    pub fn warnings(&self) -> Vec<String> {
        warnings::on_report(self)
    }
}

/// A picture of a sweep over sizes. Every time axis is logarithmic, and says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Chart {
    /// The time of the whole tower against the number of disks, a line for each contender.
    TotalTime,
    /// The time of one move against the number of disks, a line for each contender.
    TimeAMove,
    /// The time of one move in the last report, a mark for each contender with its interval.
    OneSize,
}

impl Chart {
    /// The chart of `sweep`, as an `<svg>` element. It is empty text if there are no reports.
    pub fn draw(self, sweep: &[Report]) -> String {
        let Some(last) = sweep.last() else { return String::new() };
        let figure = match self {
            Self::TotalTime => figures::total_time(sweep),
            Self::TimeAMove => figures::time_a_move(sweep),
            Self::OneSize => figures::one_size(last),
        };
        charts::slide(&[figure])
    }
}
