//! Traces and the page's data, for every strategy. `browser/` tests the page itself.

use std::io;

use hanoi_core::{Peg, Tower};
use hanoi_explain::{Error, Trace, page};
use hanoi_notation::Labels;
use hanoi_strategies::Strategy;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

fn tower(disks: u8) -> Tower {
    Tower::new(disks).unwrap()
}

fn explained() -> impl Iterator<Item = Strategy> {
    Strategy::all().filter(|strategy| strategy.explainer().is_some())
}

fn trace(strategy: Strategy, tower: Tower, labels: &str) -> String {
    Trace::new(strategy, tower, &labels.parse().unwrap()).unwrap().to_string()
}

/// The named strategy's trace, on pegs A, B and C.
fn lettered(name: &str, disks: u8) -> String {
    trace(name.parse().unwrap(), tower(disks), "A,B,C")
}

#[test]
fn a_trace_shows_every_move_once_and_in_order() {
    for strategy in explained() {
        for disks in [0, 1, 2, 5, 13] {
            let tower = tower(disks).with_pegs(Peg::THIRD, Peg::FIRST, Peg::SECOND).unwrap();
            let text = trace(strategy, tower, "0,1,2");
            let table = text.lines().take_while(|line| !line.starts_with("Solved"));
            let shown: Vec<_> =
                table.filter(|line| line.trim_start().starts_with(char::is_numeric)).collect();
            let moves = tower.solve(strategy).unwrap();
            assert_eq!(shown.len(), moves.len(), "{strategy}");
            for ((step, made), line) in (1..).zip(moves).zip(shown) {
                let (from, to) = (made.source().index(), made.target().index());
                let start = format!("{step:>5}  disk {}: {from} → {to} ", made.disk());
                assert!(line.starts_with(&start), "{line}");
            }
        }
    }
}

#[test]
fn a_trace_starts_with_its_strategy_and_ends_with_that_strategys_count() {
    for (name, sum) in [
        ("recursive", "1 + 2 + 4 + 8 + 16 = 32 − 1"),
        ("iterative", "1 + 2 + 4 + 8 + 16 = 32 − 1"),
        ("binary", "32 values − 1 zero = 31"),
        ("parallel", "1 + 2 + 4 + 8 × 3 = 32 − 1"),
        ("memo", "2 × (16 − 1) + 1 = 32 − 1"),
    ] {
        let text = lettered(name, 5);
        assert!(text.starts_with(&format!("Strategy: {name}. For another, use --strategy ")));
        assert!(text.contains("\nSolved in 2⁵ − 1 = 31 moves.\n"), "{text}");
        assert_eq!(text.lines().last(), Some(sum));
        assert!(lettered(name, 0).ends_with("with no disks, there is nothing to do.\n"));
    }
}

#[test]
fn memo_counts_its_copies_and_says_that_they_save_no_moves() {
    let reason =
        "It works out 12 of the moves and copies 19, but a copy is as long as its original.";
    assert!(lettered("memo", 5).contains(reason));
}

#[test]
fn parallel_says_what_forks_and_leaves_are_and_what_each_writes() {
    let text = lettered("parallel", 10);
    assert!(text.contains("A fork is a task that") && text.contains("A leaf writes all its moves"));
    assert!(text.contains("the 7 forks write 1 move each, and the 8 leaves write 127 each."));
    assert!(text.ends_with("\n1 + 2 + 4 + 8 × 127 = 1024 − 1\n"));
}

#[test]
fn up_to_three_disks_parallel_forks_for_every_move_as_its_plain_solver_does() {
    for (disks, forks) in [(1, 1), (2, 3), (3, 7)] {
        let text = lettered("parallel", disks);
        assert_eq!(text.matches("  fork task").count(), forks);
        assert!(!text.contains("leaf task"), "{text}");
    }
}

#[test]
fn iterative_counts_each_disks_frames_as_it_pops_them() {
    let text = lettered("iterative", 3);
    let counts =
        text.lines().filter_map(|line| line.split_once("(its frame ")?.1.strip_suffix(')'));
    assert!(counts.eq(["1 of 4", "1 of 2", "2 of 4", "1 of 1", "3 of 4", "2 of 2", "4 of 4"]));
}

#[test]
fn a_trace_gives_the_reason_for_a_call_each_push_and_the_ring() {
    let calls = lettered("recursive", 3);
    assert!(
        calls.contains("source A, spare C, target B (to clear the 2 smaller disks off disk 3)")
    );
    assert!(
        calls.contains("source C, spare A, target B (to bring the smaller disk back onto disk 2)")
    );
    assert_eq!(lettered("iterative", 4).matches("  push  ").count(), 15);
    assert!(
        lettered("binary", 4).contains("place 0 holds peg A, place 1 peg C, and place 2 peg B")
    );
}

#[test]
fn right_to_left_labels_are_isolated_from_the_arrow() {
    let text = trace(Strategy::default(), tower(1), "א,B,٣");
    assert!(text.contains("\u{2068}א\u{2069} → \u{2068}٣\u{2069}") && text.contains("spare B,"));
}

#[test]
fn a_written_trace_is_the_same_text_and_reports_a_full_writer() {
    let trace = Trace::new(Strategy::default(), tower(3), &"A,B,C".parse().unwrap()).unwrap();
    let mut written = Vec::new();
    trace.write_to(&mut written).unwrap();
    assert_eq!(written, lettered("memo", 3).as_bytes());
    assert_eq!(trace.write_to(&mut [0; 9][..]).unwrap_err().kind(), io::ErrorKind::WriteZero);
}

#[test]
fn a_trace_lines_up_beside_wide_labels() {
    let text = trace("memo".parse().unwrap(), tower(2), "왼쪽,B,오른쪽");
    let columns = text.lines().filter_map(|line| Some(line.split_once("  worked")?.0.width()));
    assert_eq!(columns.collect::<Vec<_>>(), [32, 30, 32]);
}

#[test]
fn the_page_holds_every_step_of_every_strategy_and_no_markup_from_labels() {
    let html = page(tower(4), &"</script>,<b>,/*style*/".parse().unwrap()).unwrap();
    let data = html.split_once("application/json\">").unwrap().1.split_once('<').unwrap().0;
    let data: Value = serde_json::from_str(data).unwrap();
    assert_eq!(data["labels"], serde_json::json!(["</script>", "<b>", "/*style*/"]));
    let sizes = data["sizes"].as_array().unwrap();
    assert!(sizes.iter().map(|size| size["tower"]["disks"].as_u64().unwrap()).eq(1..=4));
    let lessons = sizes[3]["lessons"].as_array().unwrap();
    assert_eq!(lessons.len(), explained().count());
    for lesson in lessons {
        let steps = lesson["steps"].as_array().map(Vec::len);
        assert!(steps == Some(16) || lesson["tree"]["tower"]["disks"] == 4, "{lesson}");
    }
}

#[test]
fn ten_disks_take_under_three_megabytes_whatever_their_labels() {
    let labels = Labels::new(["출", "경", "도"].map(|letter| letter.repeat(64))).unwrap();
    assert!(page(tower(10), &labels).unwrap().len() < 3_000_000);
}

#[test]
fn what_cannot_be_shown_is_refused_with_its_limit() {
    let labels = Labels::default();
    let refusal = Trace::new(Strategy::default(), tower(17), &labels).unwrap_err();
    assert_eq!(refusal, Error::TooManyDisks(16));
    assert_eq!(page(tower(11), &labels), Err(Error::TooManyDisks(10)));
    let wide = tower(2).with_pegs(Peg::FIRST, Peg::SECOND, Peg::new(3).unwrap()).unwrap();
    assert_eq!(page(wide, &labels), Err(Error::TooManyPegs));
}
