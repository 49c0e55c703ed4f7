//! No input may make the reader, or the replay behind it, panic, hang or hoard memory.
//!
//! To fuzz it, run `cargo +nightly fuzz run read` in `crates/judge`.
#![no_main]

use std::sync::LazyLock;

use hanoi_judge::{Judge, Options};

static JUDGES: LazyLock<[Judge; 5]> = LazyLock::new(|| {
    [
        Options::new(),
        Options::new().disks(3).pegs(4).target("C"),
        Options::new().disks(2).first_to_last(true),
        Options::new().labels("left peg,\",에서".parse().ok()),
        Options::new().template("{step}: {to} <- {from} ({disk})".parse().ok()),
    ]
    .map(|options| options.judge().expect("these options agree"))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Now and then the input is repeated until it outgrows a glance, or even the head.
    let copies = match bytes.len() {
        997 if bytes[0] == b'~' => 1100,
        len @ 293 => 20_000 / len,
        _ => 1,
    };
    let input = bytes.repeat(copies);
    let judge = &JUDGES[bytes.len() / 2 % JUDGES.len()];
    if bytes.len() % 32 == 5 {
        judge.diagnose(|| Ok(bytes));
    }
    let shown = match judge.verify(&input[..]) {
        Ok(report) => report.to_string(),
        Err(error) => error.to_string(),
    };
    assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
});
