//! `--fail-if-slower`: the gate answers only when the two sides allow it.

use itertools::Itertools;

use crate::changes::{Basis, Changes};
use crate::evidence::{DRIFT, Verdict};
use crate::names::{TEXTBOOK, is_baseline};
use crate::words;

impl Changes {
    /// The solvers that are shown to be slower, and take over `percent` more time at some size.
    ///
    /// The error says why neither a pass nor a failure would be earned, and what to do about it.
    pub(crate) fn slower_by_over(&self, percent: f64) -> Result<Vec<&str>, String> {
        self.check_same_solvers()?;
        self.check_same_conditions()?;
        self.check_enough_runs()?;
        let slower = self.rows.iter().filter(|change| {
            let extra_percent = 100.0 / change.speed_up.value - 100.0;
            change.verdict() == Verdict::Slower && extra_percent > percent
        });
        let names = slower.map(|change| change.name.as_str());
        Ok(names.filter(|name| !is_baseline(name)).unique().collect())
    }

    fn check_same_solvers(&self) -> Result<(), String> {
        let mut missing = self.old.rows_missing_from(&self.new);
        missing.retain(|name| !is_baseline(name));
        if !missing.is_empty() {
            return Err(format!(
                "the new side does not time {}: time the same rows on both sides, or choose among \
                 them with --strategy",
                words::list(missing)
            ));
        }
        if !self.sizes_only_in_old.is_empty() {
            let sizes = words::disks(&self.sizes_only_in_old);
            return Err(format!("the new side does not time {sizes}: time the same sizes on both"));
        }
        if self.rows.iter().all(|change| is_baseline(&change.name)) {
            return Err("only baselines are on both sides: time a strategy too".into());
        }
        Ok(())
    }

    fn check_same_conditions(&self) -> Result<(), String> {
        let mismatches = self.mismatches().join("; ");
        if !mismatches.is_empty() {
            return Err(format!(
                "{mismatches}: make both sides on one machine, with the same threads and the same \
                 kind of build"
            ));
        }
        Ok(())
    }

    fn check_enough_runs(&self) -> Result<(), String> {
        for (age, side) in [("old", &self.old), ("new", &self.new)] {
            if side.runs() < self.enough_runs {
                return Err(format!(
                    "the {age} side has only {}: use --runs {} or more",
                    words::counted(side.runs(), "run"),
                    self.enough_runs
                ));
            }
        }
        // Ranges are of absolute times, so they cannot tell a slower machine from slower code.
        let steady = DRIFT.recip()..=DRIFT;
        let mut textbook = self.rows.iter().filter(|change| change.name == TEXTBOOK);
        if self.basis == Basis::Ranges
            && textbook.any(|change| !steady.contains(&change.speed_up.value))
        {
            return Err("the machine's pace has changed, and a report lacks the runs that would \
                        correct for that: compare the two builds with --against"
                .into());
        }
        Ok(())
    }
}
