//! Times everything that `docs/benchmarks.md` shows, and rewrites its tables and charts, and the
//! README's table.

mod criterion;
mod tables;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use hanoi_compare::{Chart, Comparison, Report};
use hanoi_strategies::Tower;
use rayon::ThreadPoolBuilder;

use criterion::Results;

/// The size of the headline figures.
const DISKS: u8 = 22;

/// A report that warns of noise is made again, up to this many times in all.
const TRIES: u8 = 10;

fn main() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "a debug build's times mislead: add --release");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let results = Results::measure(&root, "^(width|seek|iterator|parallel|write|read)/")?;
    let with_plain = Comparison::new().plain(true);
    let (report, on_one_thread) = (time(&with_plain, DISKS, 0)?, time(&with_plain, DISKS, 1)?);
    let sweep = (2..=24).step_by(2).map(|disks| time(&Comparison::new(), disks, 0));
    let sweep = sweep.collect::<Result<Vec<_>>>()?;

    // Everything is made before anything is written, so a failure changes no file.
    let headline = [("headline", tables::headline(&report)?)];
    let page = [
        ("machine", report.origin() + "\n"),
        ("legend", tables::legend(&report)?),
        ("causes", tables::causes(&on_one_thread, &report)?),
        ("width", results.per_move("width", |_| DISKS)?),
        ("parallel", results.per_move("parallel", |_| DISKS)?),
    ];
    let costs = [
        ("seek", results.per_run("seek")?),
        ("iterator", results.per_move("iterator", |disks| disks)?),
        ("write", results.per_move("write", |disks| disks)?),
        ("read", results.per_move("read", |disks| disks)?),
    ];
    let spliced = |name: &'static str, parts: &[(&str, String)]| -> Result<(&str, String)> {
        let text = fs::read_to_string(root.join(name))?;
        Ok((name, parts.iter().try_fold(text, |text, (part, new)| splice(&text, part, new))?))
    };
    let files = [
        spliced("README.md", &headline)?,
        spliced("docs/benchmarks.md", &[&headline[..], &page].concat())?,
        spliced("docs/costs.md", &costs)?,
        ("docs/images/total.svg", Chart::TotalTime.draw(&sweep)),
        ("docs/images/whole.svg", Chart::TimeAMove.draw(&sweep)),
        ("docs/images/tuning.svg", Chart::Bars.draw(&[report])),
    ];
    for (name, text) in files {
        fs::write(root.join(name), text).with_context(|| format!("cannot write {name}"))?;
        println!("wrote {name}");
    }
    Ok(())
}

/// As `hanoi compare` does it. Zero threads mean one for each core.
fn time(comparison: &Comparison<'_>, disks: u8, threads: usize) -> Result<Report> {
    let (tower, pool) =
        (Tower::new(disks)?, ThreadPoolBuilder::new().num_threads(threads).build()?);
    for _ in 0..TRIES {
        let report = pool.install(|| comparison.run(tower))?;
        match report.warnings().first() {
            Some(warning) => eprintln!("warning: {warning}"),
            None => return Ok(report),
        }
    }
    bail!("{disks} disks could not be timed without a warning: try again on a quieter machine")
}

/// `text` with `new` between the markers of the part called `name`.
fn splice(text: &str, name: &str, new: &str) -> Result<String> {
    let marker = format!("<!-- generated: {name} -->\n");
    let missing = || format!("the markers around `{name}` are missing: restore them from git");
    let (before, rest) = text.split_once(&marker).with_context(missing)?;
    let (_, after) = rest.split_once("<!-- end -->").with_context(missing)?;
    Ok(format!("{before}{marker}{new}<!-- end -->{after}"))
}

#[cfg(test)]
mod tests {
    use super::splice;

    #[test]
    fn only_the_named_part_is_replaced() {
        let page =
            "<!-- generated: a -->\n1\n<!-- end -->\n<!-- generated: b -->\n2\n<!-- end -->\n";
        assert_eq!(splice(page, "a", "3\n").unwrap(), page.replace('1', "3"));
        assert!(splice(page, "c", "3\n").is_err());
    }
}
