//! Times everything that `docs/benchmarks.md` shows, and rewrites its tables and charts, and the
//! README's table.

mod tables;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use hanoi_compare::{Chart, Report, Saved};

/// How many fresh processes each figure sums up.
const RUNS: usize = 21;

fn main() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "a debug build's times mislead: add --release");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut cargo = Command::new(env!("CARGO"));
    let built = cargo.args(["build", "--release", "--bin", "hanoi"]).current_dir(&root).status()?;
    ensure!(built.success(), "cannot build the command: mend the error above");
    let [headline, on_one_thread, sweep] =
        ["22 --plain", "22 --plain --threads 1", "1..24"].map(time);
    let (report, on_one_thread, sweep) = (headline?.remove(0), on_one_thread?.remove(0), sweep?);

    // Everything is made before anything is written, so a failure changes no file.
    let headline = [("headline", tables::headline(&report)?)];
    let page = [
        ("machine", report.origin() + "\n"),
        ("causes", tables::causes(&on_one_thread, &report)?),
        ("sizes", tables::sizes(&sweep, &[3, 4, 5, 8, 12, 18, 24])?),
    ];
    let spliced = |name: &'static str, parts: &[(&str, String)]| -> Result<(&str, String)> {
        let text = fs::read_to_string(root.join(name))?;
        Ok((name, parts.iter().try_fold(text, |text, (part, new)| splice(&text, part, new))?))
    };
    let files = [
        spliced("README.md", &headline)?,
        spliced("docs/benchmarks.md", &[&headline[..], &page].concat())?,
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

/// What `hanoi compare` reports with `flags`.
fn time(flags: &str) -> Result<Vec<Report>> {
    let mut command = Command::new(env::current_exe()?.with_file_name("hanoi"));
    command.args(["compare", "--runs", "1", "--format", "json"]).args(flags.split(' '));
    let runs = (0..RUNS).map(|_| Ok(Saved::read(&command.output()?.stdout[..])?));
    let reports = Report::of_runs(&runs.collect::<Result<Vec<_>>>()?)?;
    for warning in reports.iter().flat_map(Report::warnings) {
        eprintln!("warning: {flags}: {warning}");
    }
    Ok(reports)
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
