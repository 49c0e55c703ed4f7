//! Two saved reports side by side: what has changed, and what is only noise.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::saved::{SavedReport, SavedTiming};
use crate::table::{self, Block};
use crate::{Error, Format, Saved, chart};

/// A smaller change than this share of the old time is noise, however small the spreads are.
const LEAST_CHANGE: f64 = 0.05;

const MACHINE_PARTS: [&str; 4] = ["cpu", "cores", "os", "arch"];

/// The change of each contender, at each size that two files share.
#[derive(Clone, Debug)]
pub struct Changes {
    each: Vec<Change>,
    /// `None` if a report does not say where it was made.
    same_machine: Option<bool>,
    warnings: Vec<String>,
}

#[derive(Clone, Debug)]
struct Change {
    disks: u8,
    old: SavedTiming,
    new: SavedTiming,
    /// The old and the new ratio to `textbook`, which depend less on the machine than times do.
    to_textbook: Option<[f64; 2]>,
}

impl Changes {
    /// Sets `old` beside `new`. Nothing is timed.
    ///
    /// # Errors
    ///
    /// If they have no size in common.
    pub fn between(Saved(old): &Saved, Saved(new): &Saved) -> Result<Self, Error> {
        let shared = old.iter().filter_map(|(&disks, old)| Some((disks, old, new.get(&disks)?)));
        let Some((_, first_old, first_new)) = shared.clone().next() else {
            let [old, new] = [old, new].map(|reports| reports.keys().copied().collect());
            return Err(Error::NoCommonSize(old, new));
        };
        let (same_machine, machines) = machines(&first_old.machine, &first_new.machine);
        let differences = shared.clone().flat_map(|(_, old, new)| differences(old, new));
        Ok(Self {
            each: shared.flat_map(|(disks, old, new)| changes(disks, old, new)).collect(),
            same_machine,
            warnings: machines.into_iter().chain(differences).unique().collect(),
        })
    }

    /// How the two runs differ, other than in their times.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// The changes as text that ends with a newline. Tables end with the warnings.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Json => self.json().to_string() + "\n",
            Format::Csv => {
                let rows = self.each.iter().map(Change::csv).join("");
                format!("name,disks,ratio,verdict,old_ns_per_move,new_ns_per_move\n{rows}")
            }
            Format::Table | Format::Markdown | Format::Html => table::page(&self.blocks(), format),
        }
    }

    fn json(&self) -> Value {
        let changes = self.each.iter().map(Change::json).collect_vec();
        json!({"changes": changes, "same_machine": self.same_machine, "warnings": self.warnings})
    }

    fn blocks(&self) -> Vec<Block> {
        let headings = ["name", "old ns a move", "new ns a move", "vs textbook", "change"];
        let mut blocks = Vec::new();
        for size in self.each.chunk_by(|a, b| a.disks == b.disks) {
            let mut rows = vec![headings.map(String::from).to_vec()];
            rows.extend(size.iter().map(Change::cells));
            if self.same_machine == Some(true) {
                // On one machine the times speak for themselves.
                for row in &mut rows {
                    row.remove(3);
                }
            }
            let bars = size.iter().flat_map(|change| {
                let (name, colour) = (&change.old.name, chart::style(&change.old.name));
                [("old", &change.old), ("new", &change.new)]
                    .map(|(age, timing)| (format!("{name}, {age}"), timing.ns_per_move, colour))
            });
            blocks.push(Block::Paragraph(format!("disks: {}", size[0].disks)));
            blocks.extend([
                Block::Table(rows),
                Block::Chart(chart::bars(bars.collect(), size[0].disks)),
            ]);
        }
        blocks.extend(self.warnings().into_iter().map(Block::Paragraph));
        blocks
    }
}

fn changes(disks: u8, old: &SavedReport, new: &SavedReport) -> impl Iterator<Item = Change> {
    let textbooks = old.timing("textbook").zip(new.timing("textbook"));
    old.results.iter().filter_map(move |before| {
        let after = new.timing(&before.name)?;
        let to_textbook = textbooks.map(|(old, new)| {
            [old.ns_per_move / before.ns_per_move, new.ns_per_move / after.ns_per_move]
        });
        Some(Change { disks, old: before.clone(), new: after.clone(), to_textbook })
    })
}

/// Whether two machines are the same, if that can be told, and a warning unless they are.
fn machines(old: &Value, new: &Value) -> (Option<bool>, Option<String>) {
    let advice = "Times follow the machine, so compare the ratios to textbook.";
    let differing = MACHINE_PARTS.iter().filter_map(|key| difference(key, &old[key], &new[key]));
    match differing.collect_vec().join("; ") {
        parts if !parts.is_empty() => (
            Some(false),
            Some(format!("The reports are from different machines: {parts}. {advice}")),
        ),
        _ if old["cpu"].is_null() || new["cpu"].is_null() => {
            let which = if old["cpu"].is_null() { "old" } else { "new" };
            (None, Some(format!("The {which} report does not say which machine made it. {advice}")))
        }
        _ => (Some(true), None),
    }
}

fn differences(old: &SavedReport, new: &SavedReport) -> Vec<String> {
    let settings = [
        difference("threads", &old.threads, &new.threads),
        difference("debug_build", &old.debug_build, &new.debug_build),
    ];
    let settings = settings.into_iter().flatten().map(|how| format!("The runs differ: {how}."));
    let alone =
        [("old", old, new), ("new", new, old)].into_iter().filter_map(|(age, one, other)| {
            let names = one.results.iter().map(|timing| &timing.name);
            let names = names.filter(|name| other.timing(name).is_none()).join(", ");
            (!names.is_empty()).then(|| format!("Only the {age} report has {names}."))
        });
    settings.chain(alone).collect()
}

/// How a value has changed, if both reports give it.
fn difference(key: &str, old: &Value, new: &Value) -> Option<String> {
    let differs = !old.is_null() && !new.is_null() && old != new;
    differs.then(|| format!("{key} was {old}, and is {new}"))
}

impl Change {
    fn ratio(&self) -> f64 {
        self.old.ns_per_move / self.new.ns_per_move
    }

    fn verdict(&self) -> &'static str {
        let (old, new) = (&self.old, &self.new);
        let gap = (old.ns_per_move - new.ns_per_move).abs();
        if gap <= old.spread_ns + new.spread_ns || gap < LEAST_CHANGE * old.ns_per_move {
            "same"
        } else if self.ratio() > 1.0 {
            "faster"
        } else {
            "slower"
        }
    }

    fn cells(&self) -> Vec<String> {
        let time =
            |timing: &SavedTiming| format!("{:.3} ±{:.3}", timing.ns_per_move, timing.spread_ns);
        let ratios = self.to_textbook.map(|[old, new]| format!("{old:.2}× → {new:.2}×"));
        let change = match self.verdict() {
            "same" => "~ same, within noise".to_owned(),
            verdict => format!("{:.2}× {verdict}", self.ratio().max(self.ratio().recip())),
        };
        vec![
            self.old.name.clone(),
            time(&self.old),
            time(&self.new),
            ratios.unwrap_or_default(),
            change,
        ]
    }

    fn csv(&self) -> String {
        let (name, disks, verdict) = (table::csv(&self.old.name), self.disks, self.verdict());
        let (ratio, old, new) = (self.ratio(), self.old.ns_per_move, self.new.ns_per_move);
        format!("{name},{disks},{ratio:.4},{verdict},{old:.4},{new:.4}\n")
    }

    fn json(&self) -> Value {
        json!({
            "name": self.old.name,
            "disks": self.disks,
            "ratio": self.ratio(),
            "verdict": self.verdict(),
            "old_ns_per_move": self.old.ns_per_move,
            "new_ns_per_move": self.new.ns_per_move,
            "old_ratio_to_textbook": self.to_textbook.map(|[old, _]| old),
            "new_ratio_to_textbook": self.to_textbook.map(|[_, new]| new),
        })
    }
}
