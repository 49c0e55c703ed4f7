//! Two builds or two saved reports side by side: what has changed, and what is only noise.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::change::{Change, Evidence};
use crate::names::is_baseline;
use crate::saved::{SavedReport, SavedTiming};
use crate::{Error, Format, Saved, caveats, changes_page, table};

/// The change of each contender, at each size that two reports share.
#[derive(Clone, Debug)]
pub struct Changes {
    each: Vec<Change>,
    /// The `name`, `date` and `runs` of the old report and of the new, each null if unknown.
    sources: [Value; 2],
    /// `None` if a report does not say where it was made.
    same_machine: Option<bool>,
    warnings: Vec<String>,
}

impl Changes {
    /// Sets `old` beside `new`. Nothing is timed.
    ///
    /// # Errors
    ///
    /// If they have no size or no contender in common.
    pub fn between(old: &Saved, new: &Saved) -> Result<Self, Error> {
        let shared = old.reports.iter();
        let shared =
            shared.filter_map(|(&disks, old)| Some((disks, old, new.reports.get(&disks)?)));
        let shared = shared.collect_vec();
        let Some(&(_, first_old, first_new)) = shared.first() else {
            let [old, new] = [old, new].map(|saved| saved.reports.keys().copied().collect());
            return Err(Error::NoCommonSize(old, new));
        };
        let count = shared.iter().map(|(_, old, _)| old.results.len()).sum();
        let each = shared.iter().flat_map(|&(disks, old, new)| changes(disks, old, new, count));
        let each = each.collect_vec();
        if each.is_empty() {
            return Err(Error::NoCommonContender);
        }
        let (same_machine, machines) = caveats::machines(first_old, first_new);
        let warnings = machines.into_iter().chain(caveats::of(old, new, &each, count)).collect();
        let sources = [(old, &first_old.about), (new, &first_new.about)].map(
            |(saved, about)| json!({"name": saved.name, "date": about["date"], "runs": about["runs"]}),
        );
        Ok(Self { each, sources, same_machine, warnings })
    }

    /// Compares two builds by runs that were made in pairs, each an old one and a new one close
    /// together in time. That shows far smaller changes than [`between`](Self::between) can.
    ///
    /// # Errors
    ///
    /// As for `between`, or unless there are pairs, and each build always timed the same things.
    pub fn of_pairs(pairs: Vec<(Saved, Saved)>) -> Result<Self, Error> {
        let (old, new): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        Self::between(&Saved::sum(&old)?, &Saved::sum(&new)?)
    }

    /// What a reader must know to trust the verdicts.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// The solvers that are shown to be slower, and take over `percent` more time at some size.
    ///
    /// # Errors
    ///
    /// If only baselines were compared, so that an empty answer would mean nothing.
    pub fn slower_by_over(&self, percent: f64) -> Result<Vec<&str>, Error> {
        if self.each.iter().all(|change| is_baseline(&change.name)) {
            return Err(Error::NoCommonContender);
        }
        let slower = self.each.iter().filter(|Change { name, evidence, .. }| {
            let extra = 100.0 / evidence.ratio - 100.0;
            evidence.verdict == "slower" && extra > percent && !is_baseline(name)
        });
        Ok(slower.map(|change| change.name.as_str()).unique().collect())
    }

    /// The changes as text that ends with a newline. Tables end with the warnings.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Json => self.json().to_string() + "\n",
            Format::Csv => {
                let rows = self.each.iter().map(csv).join("");
                format!("name,disks,ratio,verdict,old_ns_per_move,new_ns_per_move\n{rows}")
            }
            Format::Table | Format::Markdown | Format::Html => {
                let across = self.same_machine != Some(true);
                let blocks = changes_page::blocks(&self.each, &self.sources, across, format);
                table::page(blocks, self.warnings(), format)
            }
        }
    }

    fn json(&self) -> Value {
        json!({
            "changes": self.each.iter().map(json).collect_vec(),
            "same_machine": self.same_machine,
            "warnings": self.warnings,
            "old": self.sources[0],
            "new": self.sources[1],
        })
    }
}

/// The changes at one size, among `count` in all.
fn changes(disks: u8, old: &SavedReport, new: &SavedReport, count: usize) -> Vec<Change> {
    let by_name: HashMap<&str, &SavedTiming> =
        new.results.iter().map(|timing| (&*timing.name, timing)).collect();
    let mut each = Vec::new();
    for before in &old.results {
        let Some(after) = by_name.get(&*before.name) else { continue };
        let (name, old, new) = (before.name.clone(), old.figures(before), new.figures(after));
        let evidence = match before.runs.len() {
            0 => Evidence::of_ranges(old, new),
            _ => Evidence::of_pairs(&before.runs, &after.runs, count),
        };
        each.push(Change { name, disks, old, new, to_textbook: None, evidence });
    }
    if let Some(&Change { old, new, .. }) = each.iter().find(|change| change.name == "textbook") {
        for change in &mut each {
            change.to_textbook = Some([old.time / change.old.time, new.time / change.new.time]);
        }
    }
    each
}

fn csv(Change { name, disks, old, new, evidence, .. }: &Change) -> String {
    let (name, Evidence { ratio, verdict, .. }) = (table::csv(name), evidence);
    format!("{name},{disks},{ratio:.4},{verdict},{:.4},{:.4}\n", old.time, new.time)
}

fn json(change: &Change) -> Value {
    json!({
        "name": change.name,
        "disks": change.disks,
        "ratio": change.evidence.ratio,
        "verdict": change.evidence.verdict,
        "old_ns_per_move": change.old.time,
        "new_ns_per_move": change.new.time,
        "old_ratio_to_textbook": change.to_textbook.map(|[old, _]| old),
        "new_ratio_to_textbook": change.to_textbook.map(|[_, new]| new),
        "low_ratio": change.evidence.interval[0],
        "high_ratio": change.evidence.interval[1],
    })
}
