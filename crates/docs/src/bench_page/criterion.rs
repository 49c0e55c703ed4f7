//! The results of `cargo bench`, from the `bencher` output that criterion's guide documents.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::tables::{figure, table};

/// Criterion times one thing after another, so a slow spell of the machine falls on some alone. Each
/// is therefore timed this many times, minutes apart, and its least time is kept.
const PASSES: u8 = 4;

/// What criterion has printed: lines such as `test seek/memo/64 ... bench: 1,670 ns/iter (+/- 9)`.
pub(crate) struct Results(String);

impl Results {
    /// Runs the benchmarks whose names match `filter`.
    pub(crate) fn measure(root: &Path, filter: &str) -> Result<Self> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["bench", "--bench", "suite", "--", "--output-format", "bencher", filter]);
        let mut printed = String::new();
        for _ in 0..PASSES {
            let output = cargo.current_dir(root).stderr(Stdio::inherit()).output()?;
            ensure!(output.status.success(), "`cargo bench` failed: mend that first");
            printed += str::from_utf8(&output.stdout)?;
        }
        Ok(Self(printed))
    }

    /// A table of nanoseconds a run.
    pub(crate) fn per_run(&self, group: &str) -> Result<String> {
        self.per_move(group, |_| 1)
    }

    /// A table of nanoseconds a move, with a row for each name and a column for each input. `disks`
    /// says how tall a tower one run solves, given its input.
    pub(crate) fn per_move(&self, group: &str, disks: fn(u8) -> u8) -> Result<String> {
        let results = self.0.lines().filter_map(|line| parse(line, group)).collect_vec();
        ensure!(!results.is_empty(), "criterion printed no result for `{group}`: check its name");
        let heading = |input: u8| match (group, input) {
            ("parallel", 1) => "1 thread".to_owned(),
            ("parallel", _) => format!("{input} threads"),
            ("width", _) => format!("{input} bytes a move"),
            _ => format!("{input} disks"),
        };
        let inputs = || results.iter().map(|&(_, input, _)| input).unique();
        let cell = |name: &str, input: u8| {
            let passes = results.iter().filter(|result| (result.0, result.1) == (name, input));
            let ns = passes.map(|result| result.2).reduce(f64::min)?;
            Some(figure(ns / (f64::from(disks(input)).exp2() - 1.0)))
        };
        let names = results.iter().map(|&(name, ..)| name).unique();
        let rows = names.map(|name| (name, inputs().filter_map(|it| cell(name, it)).collect()));
        Ok(table(inputs().map(heading), rows))
    }
}

/// The name, the input and the median nanoseconds, if `line` is a result of `group`.
fn parse<'a>(line: &'a str, group: &str) -> Option<(&'a str, u8, f64)> {
    let ("test", id, "...", "bench:", ns) = line.split_whitespace().next_tuple()? else {
        return None;
    };
    let (name, input) = id.strip_prefix(group)?.strip_prefix('/')?.split_once('/')?;
    Some((name, input.parse().ok()?, ns.replace(',', "").parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_becomes_a_table_of_its_least_times_a_move() {
        let lines = [
            "a/x/1 ... bench: 4",
            "b/x/1 ... bench: 5",
            "a/x/2 ... bench:    1,200",
            "a/x/1 ... bench: 9",
            "a/x/2 ... bench: 1,500",
        ];
        let results = Results(lines.map(|line| format!("test {line} ns/iter (+/- 0)\n")).concat());
        let expected = "| | 1 disks | 2 disks |\n|---|--:|--:|\n| `x` | 4.00 | 400 |\n";
        assert_eq!(results.per_move("a", |disks| disks).unwrap(), expected);
        assert!(results.per_run("c").is_err());
    }
}
