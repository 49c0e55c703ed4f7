//! The report, with a clock whose readings are known.

use std::time::Duration;

use hanoi_compare::{
    Chart, Comparison, Error, Format, Report, Timing, compare_with_clock, render, textbook,
};
use hanoi_strategies::{Memo, Solver, Strategy, Tower, Window, solution};
use serde_json::{Value, json};

/// Contenders take turns, so the k-th of them gets every sample whose number is k modulo their
/// count. The first takes 70 ms, the next half that, and so on down to 17.5; each round adds 1%.
pub(crate) fn report(disks: u8) -> Report {
    let contenders = u32::try_from(Strategy::all().len()).unwrap() + 2;
    let (mut now, mut readings) = (Duration::ZERO, 0);
    let clock = || {
        let (round, place) = (readings / 2 / contenders, readings / 2 % contenders);
        now += Duration::from_micros(700 >> place.min(2)) * (89 + round);
        readings += 1;
        now
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    pool.install(|| compare_with_clock(Tower::new(disks).unwrap(), clock).unwrap())
}

#[test]
fn a_timing_is_the_median_and_half_the_interquartile_range() {
    let report = report(3);
    let names: Vec<_> = report.timings().iter().map(Timing::name).collect();
    assert_eq!(names[1..names.len() - 1], Strategy::all().map(Strategy::name).collect::<Vec<_>>());
    let csv = report.render(Format::Csv);
    assert!(csv.starts_with(
        "name,ns_per_move,spread_ns,moves_per_second,ratio_to_textbook\n\
         textbook,10000000.0000,500000.0000,100.0000,1.0000\n\
         recursive,5000000.0000,250000.0000,200.0000,2.0000\n"
    ));
    assert!(csv.ends_with("\nmemory,2500000.0000,125000.0000,400.0000,4.0000\n"));
}

#[test]
fn the_tables_show_ratios_and_bars() {
    let report = report(17);
    let table = report.render(Format::Table);
    assert!(table.contains("\ntextbook         534  427–668        1.00×  baseline\n"), "{table}");
    let markdown = report.render(Format::Markdown);
    assert!(
        markdown.contains("\n| recursive | 267 | 214–334 | 2.00× | ████████████"),
        "{markdown}"
    );
    assert!(table.contains("This is one run in one process") && table.contains("Threads: 3."));
    assert_eq!(table.contains("debug build"), cfg!(debug_assertions));
    assert!(!table.contains("only its first"));
}

#[test]
fn a_tower_of_over_24_disks_is_timed_on_a_window_and_says_so() {
    let mut now = Duration::ZERO;
    let clock = || {
        now += Duration::from_secs(1);
        now
    };
    let comparison = Comparison::new().strategies([Strategy::default()]).brief();
    let report = comparison.run_with(Tower::new(128).unwrap(), clock, |_| {}).unwrap();
    assert!(report.render(Format::Table).contains("only its first 16777215 moves are timed"));
    let json: Value = serde_json::from_str(&report.render(Format::Json)).unwrap();
    let facts = [&json["disks"], &json["moves"], &json["window"]];
    assert_eq!(facts, [&json!(128), &json!(16_777_215), &json!(true)]);
}

#[test]
fn a_brief_run_takes_its_least_sample() {
    let report = run(&Comparison::new().strategies([]).brief(), &[62, 93, 31]).unwrap();
    assert!(report.render(Format::Csv).contains("\ntextbook,1000000.0000,"));
}

/// Runs `comparison` with samples that take `millis` in turn.
fn run(comparison: &Comparison<'_>, millis: &[u64]) -> Result<Report, Error> {
    let (mut now, mut steps) = (Duration::ZERO, millis.iter().flat_map(|&ms| [0, ms]).cycle());
    let clock = || {
        now += Duration::from_millis(steps.next().unwrap());
        now
    };
    comparison.run_with(Tower::new(5).unwrap(), clock, |_| {})
}

#[test]
fn json_says_where_and_when_it_was_made() {
    let json: Value = serde_json::from_str(&report(3).render(Format::Json)).unwrap();
    assert_eq!([&json["disks"], &json["threads"], &json["moves"]], [3, 3, 7]);
    assert_eq!(json["runs"], 1);
    assert_eq!(
        (&json["window"], &json["results"][1]["name"]),
        (&false.into(), &"recursive".into())
    );
    assert_eq!(json["results"][1]["ratio_to_textbook"], 2.0);
    assert_eq!(json["machine"]["os"], std::env::consts::OS);
    assert_eq!(json["version"], env!("CARGO_PKG_VERSION"));
    assert!(json["rustc"].as_str().unwrap().starts_with("rustc 1."));
    let date = humantime::parse_rfc3339(json["date"].as_str().unwrap()).unwrap();
    assert!(date.elapsed().unwrap() < Duration::from_secs(24 * 3600));
}

#[test]
fn contenders_of_one_run_tie_unless_they_are_far_apart() {
    let report = run(&Comparison::new().strategies([Strategy::default()]), &[40, 15, 10]).unwrap();
    let json: Value = serde_json::from_str(&report.render(Format::Json)).unwrap();
    assert_eq!(json["ties"], json!([["memo", "memory"]]));
    let table = report.render(Format::Table);
    assert!(table.contains("█ ≈ memory\n"), "{table}");
    assert!(table.starts_with("At 5 disks, memo has 2.7 times the speed of textbook.\n"));
}

#[test]
fn a_noisy_machine_gets_a_warning() {
    let is_noisy =
        |millis| run(&Comparison::new(), millis).unwrap().warnings().concat().contains("noisy");
    assert!(is_noisy(&[10, 15, 20]));
    assert!(!is_noisy(&[100, 101, 102]));
}

#[test]
fn chosen_plain_and_own_solvers_stand_between_the_baselines() {
    let chosen = ["memo", "binary", "memo"].map(|name| name.parse().unwrap());
    let report = run(&Comparison::new().strategies(chosen).plain(true).with("mine", &Memo), &[10]);
    let names: Vec<_> = report.unwrap().timings().iter().map(Timing::name).collect();
    assert_eq!(names.join(" "), "textbook binary-plain binary memo-plain memo mine memory");
    let repeated = run(&Comparison::new().with("memory", &Memo), &[10]);
    assert_eq!(repeated, Err(Error::RepeatedName("memory")));
}

#[test]
fn a_solver_cannot_pass_on_the_moves_that_another_left_behind() {
    struct Idle;
    impl Solver for Idle {
        fn fill(&self, _: Window<'_>) {}
    }
    assert_eq!(
        run(&Comparison::new().with("idle", &Idle), &[10]),
        Err(Error::Disagreement("idle"))
    );
}

#[test]
fn a_sweep_has_a_line_of_json_for_each_size_and_a_column_of_disks() {
    let sweep = [3, 4].map(report);
    let lines = render(&sweep, Format::Json);
    let sizes =
        lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["disks"].take());
    assert!(sizes.eq([3, 4]));
    let csv = render(&sweep, Format::Csv);
    assert!(csv.starts_with("disks,name,ns_per_move,") && csv.contains("\n4,memo,"));
    assert_eq!(csv.lines().count(), 1 + 2 * (Strategy::all().len() + 2));
}

#[test]
fn the_page_stands_alone_with_the_finding_then_named_charts_then_one_table() {
    for (sizes, charts) in [(3..=3, 1), (3..=5, 2)] {
        let page = render(&sizes.map(report).collect::<Vec<_>>(), Format::Html);
        let count = |part: &str| page.matches(part).count();
        assert_eq!([count("<svg"), count("<svg role=\"img\" aria-label=\"Time")], [charts; 2]);
        assert_eq!([count("logarithmic"), count("<table"), count("█")], [2 * charts, 1, 0]);
        assert!(["\"finding\"", "<svg", "<table"].map(|part| page.find(part).unwrap()).is_sorted());
        assert!(page.contains("<td>5000000</td>") && page.contains("\"baseline\">memory<"));
        assert!(!page.contains("src=") && !page.contains("href="));
    }
}

#[test]
fn any_number_of_reports_can_be_charted() {
    for chart in [Chart::TotalTime, Chart::TimeAMove, Chart::Bars] {
        assert_eq!(chart.draw(&[]), "");
        assert!(chart.draw(&[report(3)]).contains("recursive"));
    }
}

#[test]
fn an_empty_tower_cannot_be_timed() {
    let refused = compare_with_clock(Tower::new(0).unwrap(), || Duration::ZERO);
    assert_eq!(refused, Err(Error::NoMoves));
}

#[test]
fn the_textbook_baseline_solves_the_same_puzzle() {
    let mut pairs = vec![(0, 0)];
    textbook(9, &mut pairs);
    let expected = solution(9).unwrap().into_iter().map(|[from, to]| (from.into(), to.into()));
    assert!(pairs.into_iter().eq(expected));
}
