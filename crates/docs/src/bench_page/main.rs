//! Measures everything that `docs/benchmarks.md` shows, and rewrites its tables and charts, and the
//! README's table.

mod headline;
mod tables;

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, slice};

use anyhow::{Context, Result, ensure};
use hanoi_compare::{Chart, Report};

use headline::Headline;

/// The sizes in the table of small and large towers.
const SIZES: [usize; 7] = [3, 4, 5, 8, 12, 18, 24];

/// One report can be lucky, so the headline is the middle one of this many.
const REPORTS: usize = 5;

fn main() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "a debug build's times mislead: add --release");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut cargo = Command::new(env!("CARGO"));
    let built = cargo.args(["build", "--release", "--bin", "hanoi"]).current_dir(&root).status()?;
    ensure!(built.success(), "cannot build the command: fix the error above");

    let mut reports = Vec::new();
    for _ in 0..REPORTS {
        reports.extend(time("22 --plain")?);
    }
    let headline = Headline::of(reports)?;
    let report = &headline.middle;
    let on_one_thread = time("22 --plain --strategy parallel --threads 1 --runs 21")?.remove(0);
    let sweep = time("1..24 --runs 21")?;
    let counts = compare("--counts --format markdown")?;

    // Everything is made before anything is written, so a failure changes no file.
    let headline = headline.text()?;
    let readme = fs::read_to_string(root.join("README.md"))?;
    let readme = splice(&readme, "headline", &headline)?;
    let mut page = fs::read_to_string(root.join("docs/benchmarks.md"))?;
    page = splice(&page, "headline", &headline)?;
    page = splice(&page, "causes", &tables::causes(&on_one_thread, report)?)?;
    page = splice(&page, "counts", &tables::of_page(&counts))?;
    page = splice(&page, "sizes", &tables::sizes(&sweep, &SIZES)?)?;
    page = splice(&page, "machine", &(report.origin() + "\n"))?;
    let files = [
        ("README.md", readme),
        ("docs/benchmarks.md", page),
        ("docs/images/total.svg", Chart::TotalTime.draw(&sweep)),
        ("docs/images/whole.svg", Chart::TimeAMove.draw(&sweep)),
        ("docs/images/tuning.svg", Chart::OneSize.draw(slice::from_ref(report))),
    ];
    for (name, text) in files {
        fs::write(root.join(name), text).with_context(|| format!("cannot write {name}"))?;
        println!("wrote {name}");
    }
    Ok(())
}

fn time(flags: &str) -> Result<Vec<Report>> {
    let json = compare(&format!("{flags} --format json"))?;
    Ok(Report::read_all(json.as_bytes())?)
}

/// What `hanoi compare` prints with `flags`. Its progress and warnings go to the terminal.
fn compare(flags: &str) -> Result<String> {
    println!("running hanoi compare {flags}");
    let mut command = Command::new(env::current_exe()?.with_file_name("hanoi"));
    command.arg("compare").args(flags.split(' '));
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "`hanoi compare {flags}` failed: fix the error above");
    Ok(String::from_utf8(output.stdout)?)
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
