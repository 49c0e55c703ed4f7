//! The finding of a report or a sweep: on what was asked for, and no more than the table shows.

use hanoi_strategies::Strategy;
use serde_json::Value;

use super::{assert_has, assert_lacks, first_line, page, steady, sweep_text, with_runs};
use crate::Format;

fn finding(text: &impl ToString) -> String {
    first_line(&page(text, Format::Table)).to_owned()
}

/// Every strategy takes 4 ns and `textbook` 8, unless `rows` says otherwise.
fn with_every_strategy(rows: &[(&str, f64)]) -> Value {
    let mut all: Vec<_> = Strategy::all().map(|strategy| (strategy.name(), 4.0)).collect();
    all.retain(|(name, _)| rows.iter().all(|(row, _)| row != name));
    steady(&[&[("textbook", 8.0)], &all[..], rows].concat())
}

#[test]
fn only_a_strategy_that_has_met_them_all_is_the_fastest_strategy() {
    assert_has(
        &finding(&with_every_strategy(&[("memo", 1.0)])),
        &["memo is the fastest strategy."],
    );
    let some = steady(&[("recursive", 1.0), ("iterative", 2.0)]);
    assert_eq!(finding(&some), "At 9 disks, recursive is the fastest of these.");
    assert_has(
        &finding(&sweep_text(4..=6, |_| some.clone())),
        &["The fastest of these is recursive"],
    );
    assert_has(
        &finding(&with_every_strategy(&[("mine", 1.0)])),
        &["mine is the fastest of these."],
    );
}

#[test]
fn a_sweep_names_its_leaders_in_order_of_size() {
    let sweep = sweep_text(4..=9, |disks| match disks {
        4 | 5 | 8 => with_every_strategy(&[("recursive", 1.0)]),
        6 | 7 => with_every_strategy(&[("binary", 1.0), ("parallel", 1.0)]),
        _ => with_every_strategy(&[("parallel", 1.0)]),
    });
    assert_eq!(
        finding(&sweep),
        "The fastest strategy is recursive at 4 and 5 disks; binary and parallel (a tie) at 6 and 7 \
         disks; recursive at 8 disks; parallel at 9 disks."
    );
}

#[test]
fn a_sweep_speaks_of_scan_and_of_the_plain_forms_if_it_has_them() {
    let sweep = sweep_text(4..=6, |disks| {
        let scan = 2_f64.powi(disks.into());
        with_every_strategy(&[
            ("memo", 1.0),
            ("memo-plain", 2.0),
            ("binary-plain", 9.0),
            ("scan", scan),
        ])
    });
    assert_eq!(
        finding(&sweep),
        "The fastest strategy is memo at 4 to 6 disks. At 6 disks, memo-plain is the fastest of the \
         plain forms, and is 4.0 times as fast as textbook. scan takes 2.0 times as long as \
         textbook at 4 disks, and takes 8.0 times as long as textbook at 6 disks."
    );
}

#[test]
fn rows_on_more_threads_that_tie_claim_no_speed_up() {
    let report = with_runs(&[("parallel@1", vec![1.78, 1.78, 1.0]), ("parallel@2", vec![1.0; 3])]);
    let page = page(&report, Format::Table);
    assert_has(first_line(&page), &["parallel@2 ties with parallel@1."]);
    assert_lacks(&page, &["speed-up", "1.78×", "times as fast"]);
}

#[test]
fn an_added_solver_leads_the_finding_and_is_set_against_the_plain_forms() {
    let plain = [("binary-plain", 16.0), ("parallel-plain", 30.0), ("memo-plain", 2.0)];
    let report = with_every_strategy(&[&plain[..], &[("memo", 1.0), ("mine", 16.0)]].concat());
    let opening = "At 9 disks, mine takes 2.0 times as long as textbook. It is faster than \
                   parallel-plain; it ties with binary-plain; it is slower than memo-plain.";
    assert_eq!(
        finding(&report),
        format!(
            "{opening} Overall, memo is the fastest strategy. It is 8.0 times as fast as textbook."
        )
    );
    assert!(finding(&sweep_text(7..=9, |_| report.clone())).starts_with(opening));
}
