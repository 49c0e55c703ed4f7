//! Texts, and the verdicts or refusals that they get.

mod answers;
mod assumptions;
mod boards;
mod coverage;
mod damage;
mod long_input;
mod mistakes;
mod notations;
mod positions;
mod programs;
mod refusals;
mod remarks;
mod resaved;
mod round_trip;
mod rules;
mod templates;

use hanoi_judge::Options;

/// A move: disk, from, to.
type Step = (u8, usize, usize);

fn tower(disks: u8, from: usize, to: usize) -> Vec<Step> {
    let Some(smaller) = disks.checked_sub(1) else { return Vec::new() };
    let spare = 3 - from - to;
    [tower(smaller, from, spare), vec![(disks, from, to)], tower(smaller, spare, to)].concat()
}

/// Each of `moves` in `shape`, where `$s` is the step, `$d` the disk, and `$f` and `$t` the pegs.
fn spell(moves: &[Step], shape: &str, labels: &str) -> Vec<String> {
    let labels: Vec<&str> = labels.split(',').collect();
    let fill = |(step, &(disk, from, to)): (u32, &Step)| {
        let numbered = shape.replace("$s", &step.to_string()).replace("$d", &disk.to_string());
        numbered.replace("$f", labels[from]).replace("$t", labels[to])
    };
    (1..).zip(moves).map(fill).collect()
}

/// Each move of the solution for three disks.
fn each(shape: &str, labels: &str) -> Vec<String> {
    spell(&tower(3, 0, 2), shape, labels)
}

fn lines(shape: &str, labels: &str) -> String {
    each(shape, labels).join("\n") + "\n"
}

/// The report's headline, or the error.
fn outcome_with(options: Options, text: impl AsRef<[u8]>) -> String {
    match options.judge().and_then(|judge| judge.verify(text.as_ref())) {
        Ok(report) => report.headline(),
        Err(error) => error.to_string(),
    }
}

fn outcome(text: impl AsRef<[u8]>) -> String {
    outcome_with(Options::new(), text)
}

/// The kind and the line of a refusal, as in `abridged 3`; or else the report's headline.
fn refusal_with(options: Options, text: impl AsRef<[u8]>) -> String {
    match options.judge().and_then(|judge| judge.verify(text.as_ref())) {
        Ok(report) => report.headline(),
        Err(error) => format!("{} {}", error.kind(), error.line().unwrap_or(0)),
    }
}

/// Checks the kind and the line of each text's refusal, and reports all that differ.
fn assert_refusals(cases: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) {
    let failures = cases.into_iter().filter_map(|(text, expected)| {
        let text = text.as_ref();
        let got = refusal_with(Options::new(), text);
        (got != expected.as_ref()).then(|| format!("{text:.2000}\n  gave {got}"))
    });
    let failures: Vec<String> = failures.collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

/// Checks that each text's outcome starts as expected, and reports all that do not.
fn assert_outcomes(cases: impl IntoIterator<Item = (String, impl AsRef<str>)>) {
    let failures = cases.into_iter().filter_map(|(text, expected)| {
        let got = outcome(&text);
        (!got.starts_with(expected.as_ref())).then(|| format!("{text:.2000}\n  gave {got}"))
    });
    let failures: Vec<String> = failures.collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

fn assert_all_optimal(texts: impl IntoIterator<Item = String>) {
    assert_outcomes(texts.into_iter().map(|text| (text, "optimal: 3 disks")));
}
