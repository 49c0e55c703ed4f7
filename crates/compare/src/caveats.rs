//! What, besides the code, may lie behind the changes, or may hide one.

use itertools::Itertools;

use crate::changes::{Basis, Changes, Side};
use crate::names::is_baseline;
use crate::origin::Origin;
use crate::{Report, words};

impl Changes {
    /// What a reader must know to trust the verdicts.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        let machines = self.machine_differences().join("; ");
        if !machines.is_empty() {
            warnings.push(format!("The reports are from different machines: {machines}."));
        }
        let builds = [self.setting_differences(), self.differences("the compiler", compiler)];
        let builds = builds.concat().join("; ");
        if !builds.is_empty() {
            warnings.push(format!("The two sides were not made alike: {builds}."));
        }
        warnings.extend(self.warnings_on("old", &self.old, &self.new, &self.sizes_only_in_old));
        warnings.extend(self.warnings_on("new", &self.new, &self.old, &self.sizes_only_in_new));

        let moved = words::list(self.moved_baselines());
        if !moved.is_empty() {
            warnings.push(format!(
                "The baselines moved ({moved}), so the machine or the compiler may be behind \
                 other changes too."
            ));
        }
        warnings
    }

    /// `None` if a side does not say where it was made.
    pub(crate) fn is_same_machine(&self) -> Option<bool> {
        if !self.machine_differences().is_empty() {
            return Some(false);
        }
        (self.old.names_its_machine() && self.new.names_its_machine()).then_some(true)
    }

    /// The differences that change the times of the same code, so that no verdict is about the code.
    pub(crate) fn mismatches(&self) -> Vec<String> {
        [self.machine_differences(), self.setting_differences()].concat()
    }

    pub(crate) fn moved_baselines(&self) -> Vec<&str> {
        let names = self.shown().map(|change| change.name.as_str());
        names.filter(|name| is_baseline(name)).unique().collect()
    }

    fn machine_differences(&self) -> Vec<String> {
        let differences = [
            self.differences("the processor", |origin| origin.cpu.clone()),
            self.differences("the number of cores", |origin| Some(origin.cores?.to_string())),
            self.differences("the system", |origin| origin.os.clone()),
            self.differences("the architecture", |origin| origin.arch.clone()),
        ];
        differences.concat()
    }

    fn setting_differences(&self) -> Vec<String> {
        let differences = [
            self.differences("the number of threads", |origin| Some(origin.threads?.to_string())),
            self.differences("the build", build),
        ];
        differences.concat()
    }

    /// How `what` has changed, at any size where both sides give its `value`.
    fn differences(&self, what: &str, value: fn(&Origin) -> Option<String>) -> Vec<String> {
        let differences = self.reports().filter_map(|(old, new)| {
            let old = value(&old.origin)?;
            let new = value(&new.origin)?;
            (old != new).then(|| format!("{what} was {old}, and is now {new}"))
        });
        differences.unique().collect()
    }

    /// The warnings on one `side`, which is called `age`.
    fn warnings_on(&self, age: &str, side: &Side, other: &Side, own_sizes: &[u8]) -> Vec<String> {
        let mut warnings = Vec::new();
        if !side.names_its_machine() {
            warnings.push(format!("The {age} report does not say which machine made it."));
        }
        if side.sweep.iter().any(|report| report.origin.debug_build == Some(true)) {
            warnings.push(format!("The {age} report is of a debug build, whose times mislead."));
        }
        if !own_sizes.is_empty() {
            warnings.push(format!("Only the {age} report has {}.", words::disks(own_sizes)));
        }
        let own_rows = words::list(side.rows_missing_from(other));
        if !own_rows.is_empty() {
            warnings.push(format!("Only the {age} report has {own_rows}."));
        }
        // Pairs are made to withstand noise, and their brackets show what is left of it.
        if self.basis != Basis::Pairs && side.sweep.iter().any(Report::is_noisy) {
            warnings.push(format!(
                "The machine was noisy for the {age} report, which may hide a change."
            ));
        }
        if side.runs() < self.enough_runs {
            warnings.push(format!(
                "The {age} report has only {}, so only a large change can show: use --runs {} or \
                 more.",
                words::counted(side.runs(), "run"),
                self.enough_runs
            ));
        }
        warnings
    }
}

impl Side {
    /// The rows that this side has at some size, and `other` lacks at that size.
    pub(crate) fn rows_missing_from(&self, other: &Self) -> Vec<&str> {
        let missing = self.sweep.iter().zip(&other.sweep).flat_map(|(report, other)| {
            report.timings.iter().filter(|timing| other.timing(&timing.name).is_none())
        });
        let missing = missing.map(|timing| timing.name.as_str());
        missing.unique().collect()
    }

    fn names_its_machine(&self) -> bool {
        self.sweep.iter().all(|report| report.origin.cpu.is_some())
    }
}

fn build(origin: &Origin) -> Option<String> {
    Some(if origin.debug_build? { "a debug build" } else { "a release build" }.to_owned())
}

fn compiler(origin: &Origin) -> Option<String> {
    origin.rustc.clone()
}
