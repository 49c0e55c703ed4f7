//! The sizes and the growth, by a clock that the tests set.
#![cfg(unix)]

use std::ops::RangeInclusive;
use std::time::Duration;

use hanoi_check::{Check, Program, Run, Summary, Supervisor};
use hanoi_judge::Options;

/// The recursion, in the shell.
const SOLVER: &str = r#"f() { [ $1 = 0 ] || { f $(($1-1)) $2 $4 $3; echo "$2 $4"; f $(($1-1)) $3 $2 $4; }; }
    f {n} 1 2 3"#;

/// Checks the solver by a clock on which its runs take these times, in milliseconds.
fn timed(millis: &[u64], sizes: Option<RangeInclusive<u8>>) -> Summary {
    let mut readings = millis.iter().flat_map(|&time| [0, time]).map(Duration::from_millis);
    let check = Check::new(Program::new("sh", ["-c", SOLVER]), Options::new(), Duration::MAX);
    check.sizes(sizes).run(&Supervisor::default(), || readings.next().unwrap(), |_| {}).unwrap()
}

fn of(millis: &[u64]) -> Summary {
    timed(millis, Some(1..=u8::try_from(millis.len()).unwrap()))
}

#[test]
fn sizes_run_from_three_until_one_takes_a_second() {
    let summary = timed(&[310, 320, 340, 380, 460, 620, 940, 1580], None);
    assert!(summary.runs().iter().map(Run::disks).eq(3..=10));
}

#[test]
fn a_slow_start_does_not_end_the_sizes_before_eight() {
    assert!(timed(&[1100; 9], None).runs().iter().map(Run::disks).eq(3..=8));
}

#[test]
fn start_up_is_taken_off() {
    assert_eq!(of(&[520, 540, 580, 660, 820]).growth(), Some(2.0));
    assert_eq!(of(&[520, 580, 820]).growth(), Some(4.0));
}

#[test]
fn short_few_or_jittery_runs_tell_nothing() {
    for millis in [&[1, 2, 4, 8, 16][..], &[100, 200], &[420, 390, 450, 440, 600], &[]] {
        assert_eq!(of(millis).growth(), None, "{millis:?}");
    }
}

#[test]
fn one_slow_run_is_no_sign_of_a_scan() {
    assert_eq!(of(&[25, 50, 100, 200, 400, 800]).growth(), Some(2.0));
    assert_eq!(of(&[25, 50, 100, 200, 400, 1800]).growth(), None);
}

#[test]
fn only_a_growth_of_about_four_gets_a_pointer_to_the_scan() {
    let [doubling, scanning] = [[100, 200, 400], [100, 400, 1600]].map(|it| of(&it).to_string());
    assert!(doubling.contains("best possible") && !doubling.contains("scan"));
    assert!(scanning.contains("Look for a scan"));
}
