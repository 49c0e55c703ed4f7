//! What one run times, and how to make that run: here, or in a fresh process.

use std::ops::RangeInclusive;
use std::time::Instant;

use anyhow::{Result, ensure};
use hanoi_core::Tower;
use hanoi_terminal::{Progress, threads};
use itertools::Itertools;

use super::measure::{BRIEF, measure};
use super::report::{Reach, Report};
use crate::names;
use crate::rows::{Added, Choice, Row};

#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) sizes: RangeInclusive<u8>,
    /// Whether the user gave no size, so that a smaller tower will do.
    pub(crate) is_default_size: bool,
    pub(crate) choice: Choice,
    /// What the trials have shown of the rows that needed one.
    pub(crate) reaches: Vec<Reach>,
}

impl Plan {
    /// The rows to time, where these solvers have been `added`.
    pub(crate) fn rows<'a>(&self, added: &[Added<'a>]) -> Result<Vec<Row<'a>>> {
        let rows = self.choice.rows(added)?;
        ensure!(
            self.choice.threads.len() < 2 || rows.iter().any(Row::uses_threads),
            "none of these rows uses threads: add parallel to --strategy"
        );
        Ok(rows)
    }

    /// Those of `rows` that need a trial, and have not had it.
    pub(crate) fn untried<'r, 'a>(&self, rows: &'r [Row<'a>]) -> Vec<&'r Row<'a>> {
        let is_tried = |row: &Row<'_>| self.reaches.iter().any(|reach| reach.name == row.name);
        rows.iter().filter(|row| row.needs_trial() && !is_tried(row)).collect()
    }

    /// The rows that are too slow for so many `disks`.
    pub(crate) fn left_out(&self, disks: u8) -> impl Iterator<Item = &Reach> {
        self.reaches.iter().filter(move |reach| reach.most_disks < disks)
    }

    /// If no size was given, takes the largest tower that each added solver in `reaches` is quick
    /// enough for. Returns a note that says so, if that is a smaller one.
    pub(crate) fn shrink_to(&mut self, reaches: &[Reach]) -> Option<String> {
        let added = reaches.iter().filter(|reach| names::is_own(&reach.name));
        let slowest =
            added.filter(|reach| reach.most_disks > 0).min_by_key(|reach| reach.most_disks)?;
        let Reach { name, most_disks } = slowest;
        let wanted = *self.sizes.end();
        if !self.is_default_size || *most_disks >= wanted {
            return None;
        }
        self.sizes = *most_disks..=*most_disks;
        Some(format!(
            "{name} is too slow for {wanted} disks, so the tower has {most_disks}, the most that it \
             is quick enough for"
        ))
    }

    /// The flags that make another process do [`run_here`](Self::run_here), and print it as JSON.
    pub(crate) fn flags(&self) -> Vec<String> {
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

    /// The size of the thread pool of a run.
    pub(crate) fn most_threads(&self) -> usize {
        self.choice.threads.iter().copied().max().unwrap_or_else(threads::default_count)
    }

    /// Times `rows` once at each size, in this process.
    pub(crate) fn run_here(&self, rows: &[Row<'_>]) -> Result<Vec<Report>> {
        let pool = threads::pool(self.most_threads())?;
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
        let left_out = self.left_out(disks).cloned().collect_vec();
        let mut rows = rows.to_vec();
        rows.retain(|row| left_out.iter().all(|reach| reach.name != row.name));
        let start = Instant::now();
        let report = measure(Tower::new(disks)?, &rows, BRIEF, &|| start.elapsed())?;
        Ok(Report { left_out, ..report })
    }
}
