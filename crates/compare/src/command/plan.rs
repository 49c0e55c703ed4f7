//! What one run times, and how to make that run: here, or in a fresh process.

use std::ops::RangeInclusive;
use std::time::Instant;

use anyhow::Result;
use hanoi_core::Tower;
use hanoi_terminal::{Progress, threads};
use itertools::Itertools;

use crate::Report;
use crate::measure::{BRIEF, measure};
use crate::report::Reach;
use crate::rows::{Choice, Row};

#[derive(Clone)]
pub(super) struct Plan {
    pub(super) sizes: RangeInclusive<u8>,
    pub(super) choice: Choice,
    /// What the trials have shown of the rows that needed one.
    pub(super) reaches: Vec<Reach>,
}

impl Plan {
    /// Those of `rows` that need a trial, and have not had it.
    pub(super) fn untried<'r, 'a>(&self, rows: &'r [Row<'a>]) -> Vec<&'r Row<'a>> {
        let is_tried = |row: &Row<'_>| self.reaches.iter().any(|reach| reach.name == row.name);
        rows.iter().filter(|row| row.needs_trial() && !is_tried(row)).collect()
    }

    /// The flags that make another process do [`run_here`](Self::run_here), and print it as JSON.
    pub(super) fn flags(&self) -> Vec<String> {
        let Choice { names, plain, threads } = &self.choice;
        let sizes = [self.sizes.start(), self.sizes.end()].into_iter().dedup().join("..");
        let mut flags = [&sizes, "--runs", "1", "--format", "json"].map(String::from).to_vec();
        if !names.is_empty() {
            flags.extend(["--strategy".into(), names.join(",")]);
        }
        if *plain {
            flags.push("--plain".into());
        }
        if !threads.is_empty() {
            flags.extend(["--threads".into(), threads.iter().join(",")]);
        }
        for Reach { name, most_disks } in &self.reaches {
            flags.push(format!("--reach={name}={most_disks}"));
        }
        flags
    }

    /// Times `rows` once at each size, in this process.
    pub(super) fn run_here(&self, rows: &[Row<'_>]) -> Result<Vec<Report>> {
        let threads = self.choice.threads.iter().copied().max();
        let pool = threads::pool(threads.unwrap_or_else(threads::default_count))?;
        let mut progress = Progress::new();
        let mut sweep = Vec::new();
        for disks in self.sizes.clone() {
            sweep.push(pool.install(|| self.time_one_size(disks, rows))?);
            let done = disks - self.sizes.start() + 1;
            progress.show(f64::from(done) / f64::from(self.sizes.end() - self.sizes.start() + 1));
        }
        Ok(sweep)
    }

    fn time_one_size(&self, disks: u8, rows: &[Row<'_>]) -> Result<Report> {
        let left_out = self.reaches.iter().filter(|reach| reach.most_disks < disks);
        let left_out = left_out.cloned().collect_vec();
        let mut rows = rows.to_vec();
        rows.retain(|row| left_out.iter().all(|reach| reach.name != row.name));
        let start = Instant::now();
        let report = measure(Tower::new(disks)?, &rows, BRIEF, &|| start.elapsed())?;
        Ok(Report { left_out, ..report })
    }
}
