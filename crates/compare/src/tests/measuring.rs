//! Choosing rows and timing them, with a clock that only the solvers move.

use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use hanoi_baselines::{Scan, textbook};
use hanoi_strategies::{Memo, Solver, Tower, Window, solution};
use itertools::Itertools;

use super::assert_has;
use crate::rows::{Choice, Contender, Kind, Row};
use crate::timing::json::of_report;
use crate::timing::measure::{BRIEF, Effort, THOROUGH, measure};
use crate::{Comparison, Error, Report};

/// A right solver whose solve number `n` costs `cost(n)` microseconds on its own clock.
struct Costly {
    cost: fn(u64) -> u64,
    solves: AtomicU64,
    micros: AtomicU64,
    threads: Mutex<Vec<usize>>,
}

impl Costly {
    fn new(cost: fn(u64) -> u64) -> Self {
        Self { cost, solves: 0.into(), micros: 0.into(), threads: Mutex::default() }
    }

    fn timed(&self, disks: u8, effort: Effort, threads: Option<usize>) -> Report {
        let contender = Contender::Solver(self);
        let row = Row { name: "costly".into(), contender, kind: Kind::Added, threads };
        let clock = || Duration::from_micros(self.micros.load(SeqCst));
        measure(Tower::new(disks).unwrap(), &[row], effort, &clock).unwrap()
    }

    /// The time that is found for one solve, which on one disk is one move.
    fn micros_found(&self, effort: Effort) -> u128 {
        let ns = self.timed(1, effort, None).timings[0].ns_per_move;
        Duration::from_secs_f64(ns / 1e9).as_micros()
    }
}

impl Solver for Costly {
    fn fill(&self, window: Window<'_>) {
        self.micros.fetch_add((self.cost)(self.solves.fetch_add(1, SeqCst)), SeqCst);
        self.threads.lock().unwrap().push(rayon::current_num_threads());
        Memo.fill(window);
    }
}

fn chosen(names: &str, plain: bool, threads: &[usize]) -> Result<String, Error> {
    let names = names.split_whitespace().map(String::from).collect();
    let rows = Choice { names, plain, threads: threads.to_vec() }.rows(&[("mine", &Memo)])?;
    Ok(rows.iter().map(|row| &row.name).join(" "))
}

#[test]
fn a_solver_that_takes_milliseconds_to_reach_its_pace_is_timed_at_that_pace() {
    let slow_starter = Costly::new(|solve| if solve < 20 { 200 } else { 100 });
    assert_eq!(slow_starter.micros_found(BRIEF), 100);
}

#[test]
fn a_brief_run_takes_its_shortest_sample_and_a_thorough_one_the_median() {
    let uneven = || Costly::new(|solve| 20_000 + 10_000 * (solve % 3));
    let found = [BRIEF, THOROUGH].map(|effort| uneven().micros_found(effort));
    assert_eq!(found, [20_000, 30_000]);
}

#[test]
fn a_row_with_threads_of_its_own_always_runs_on_them() {
    let solver = Costly::new(|_| 5000);
    solver.timed(3, BRIEF, Some(7));
    assert_eq!(solver.threads.lock().unwrap().iter().dedup().collect_vec(), [&7]);
}

#[test]
fn a_tower_of_over_24_disks_is_timed_on_a_window_and_says_so() {
    let report = Costly::new(|_| 5000).timed(128, BRIEF, None);
    assert_has(&report.warnings().concat(), &["only the first 16,777,215 moves are timed"]);
    assert_eq!(of_report(&report)["window"], true);
}

#[test]
fn a_report_says_where_and_when_it_was_made() {
    let json = of_report(&Costly::new(|_| 5000).timed(3, BRIEF, None));
    assert_eq!([&json["disks"], &json["moves"], &json["runs"]], [3, 7, 1]);
    assert_eq!(json["machine"]["os"], std::env::consts::OS);
    assert_eq!(json["version"], env!("CARGO_PKG_VERSION"));
    assert!(json["rustc"].as_str().unwrap().starts_with("rustc 1."));
    let date = humantime::parse_rfc3339(json["date"].as_str().unwrap()).unwrap();
    assert!(date.elapsed().unwrap() < Duration::from_secs(24 * 3600));
}

#[test]
fn any_row_can_be_chosen_and_stands_between_the_baselines() {
    for (names, plain, threads, rows) in [
        ("memo binary memo", true, &[][..], "binary-plain binary memo-plain memo"),
        ("scan binary-plain mine", false, &[], "binary-plain mine scan"),
        ("parallel memo", false, &[4, 1], "parallel@1 parallel@4 memo"),
        ("parallel", false, &[4], "parallel"),
        ("parallel-plain@3 textbook", false, &[], "parallel-plain@3"),
    ] {
        assert_eq!(chosen(names, plain, threads).unwrap(), format!("textbook {rows} memory"));
    }
    let by_default = chosen("", false, &[]).unwrap();
    assert!(by_default.ends_with(" mine memory") && !by_default.contains("plain"), "{by_default}");
}

#[test]
fn an_unknown_row_is_refused_with_the_names_that_there_are() {
    for name in ["quick", "memo@2", "parallel@0"] {
        let message = chosen(name, false, &[]).unwrap_err().to_string();
        assert_has(&message, &[name, "one of mine, recursive,"]);
    }
}

#[test]
fn a_comparison_refuses_an_empty_tower_a_repeated_name_and_a_wrong_solver() {
    struct Idle;
    impl Solver for Idle {
        fn fill(&self, _: Window<'_>) {}
    }
    let refusal = |name, disks| {
        Comparison::new().with(name, &Idle).run(Tower::new(disks).unwrap()).unwrap_err()
    };
    assert_eq!(refusal("idle", 0), Error::NoMoves);
    assert_eq!(refusal("memory", 3), Error::RepeatedName("memory".into()));
    assert_has(&refusal("idle", 3).to_string(), &["idle makes a wrong move on 3 disks: step 1 "]);
}

#[test]
fn textbook_and_scan_solve_the_same_puzzle() {
    let mut pairs = vec![(0, 0)];
    textbook(9, &mut pairs);
    let expected = solution(9).unwrap().into_iter().map(|[from, to]| (from.into(), to.into()));
    assert!(pairs.into_iter().eq(expected));

    let tower = Tower::new(9).unwrap();
    assert_eq!(tower.solve(Scan), tower.solve(Memo));
}
