//! The exact counts in the table of `docs/benchmarks.md`: each is found on the page, and then counted.

use hanoi_core::Tower;

use crate::watched::{Log, watch};

const PAGE: &str = include_str!("../../../../docs/benchmarks.md");

/// A row of the table, with what its method did for towers of 3 to 10 disks.
struct Row {
    text: &'static str,
    logs: Vec<(u8, Log)>,
}

impl Row {
    fn new(method: &str) -> Self {
        let is_its_row = |line: &&str| {
            line.split('|').nth(1).is_some_and(|cell| cell.contains(&format!("`{method}`")))
        };
        let (_, section) = PAGE.split_once("### By formula").unwrap();
        let text = section.lines().find(is_its_row).unwrap();
        let log = |disks| (disks, watch(method, Tower::new(disks).unwrap()));
        Self { text, logs: (3..=10).map(log).collect() }
    }

    /// Checks that the row has these `words`, and that their `formula` gives what was `counted`.
    #[track_caller]
    fn says(&self, words: &str, formula: fn(usize) -> usize, counted: fn(&Log) -> usize) {
        assert!(self.text.contains(words), "{words:?} is not in: {}", self.text);
        for (disks, log) in &self.logs {
            assert_eq!(counted(log), formula((*disks).into()), "{words}, for n = {disks}");
        }
    }
}

fn two_to_the(n: usize) -> usize {
    1 << n
}

#[test]
fn recursive_makes_two_calls_for_each_move() {
    let row = Row::new("recursive");
    row.says("| 2ⁿ⁺¹ − 1 calls", |n| two_to_the(n + 1) - 1, |log| log.calls);
    row.says("| n + 1 calls", |n| n + 1, |log| log.greatest_depth);
}

#[test]
fn iterative_makes_one_push_for_each_move() {
    let row = Row::new("iterative");
    row.says("| 2ⁿ − 1 pushes", |n| two_to_the(n) - 1, |log| log.pushes);
    row.says("| 1 call", |_| 1, |log| log.greatest_depth);
    row.says("| n frames", |n| n, |log| log.stacks.iter().map(Vec::len).max().unwrap());
}

#[test]
fn binary_counts_one_past_its_last_move() {
    let row = Row::new("binary");
    row.says("| 2ⁿ counter values", two_to_the, |log| log.counter_values);
    row.says("| 1 call", |_| 1, |log| log.greatest_depth);
}

#[test]
fn parallel_makes_one_fork_for_each_move() {
    let row = Row::new("parallel");
    row.says("| 2ⁿ − 1 forks", |n| two_to_the(n) - 1, |log| log.forks);
    row.says("| n + 1 calls", |n| n + 1, |log| log.greatest_depth);
}

#[test]
fn memo_makes_a_few_calls_for_each_disk() {
    let row = Row::new("memo");
    let copied_moves = |log: &Log| log.copies.iter().map(|copy| copy.from.len()).sum();
    row.says("| 6n − 5 calls", |n| 6 * n - 5, |log| log.calls);
    row.says("and 3n − 8 copies", |n| 3 * n - 8, |log| log.copies.len());
    row.says("of 2ⁿ − 3n + 2 moves", |n| two_to_the(n) + 2 - 3 * n, copied_moves);
    row.says("| n + 1 calls", |n| n + 1, |log| log.greatest_depth);
    row.says("| 3n − 3 entries", |n| 3 * n - 3, |log| log.memo_entries);
}

#[test]
fn scan_looks_at_k_slots_for_move_k() {
    let row = Row::new("scan");
    let all_looks = |log: &Log| log.looks.iter().sum();
    row.says("| 2ⁿ⁺¹ − 1 calls", |n| two_to_the(n + 1) - 1, |log| log.calls);
    row.says("(4ⁿ − 2ⁿ) / 2 looks", |n| (two_to_the(2 * n) - two_to_the(n)) / 2, all_looks);
    row.says("| n + 1 calls", |n| n + 1, |log| log.greatest_depth);

    assert!(row.text.contains("| k (k + 1) / 2 looks"));
    let looks = watch("scan", Tower::new(6).unwrap()).looks;
    for k in 1..=63 {
        assert_eq!(looks[..k].iter().sum::<usize>(), k * (k + 1) / 2);
    }
}
