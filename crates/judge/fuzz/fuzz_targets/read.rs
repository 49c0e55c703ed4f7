//! No input may make the reader, or the replay behind it, panic, hang or hoard memory.
#![no_main]

use std::sync::LazyLock;

use hanoi_judge::{Judge, Options};

static JUDGES: LazyLock<[Judge; 4]> = LazyLock::new(|| {
    [
        Options::new(),
        Options::new().disks(3).pegs(4).target("C"),
        Options::new().labels("left peg,\",에서".parse().ok()),
        Options::new().template("{step}: {to} <- {from} ({disk})".parse().ok()),
    ]
    .map(|options| options.judge().expect("these options agree"))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Now and then the input is repeated until it outgrows the reader's buffers.
    let is_long = bytes.len() % 256 == 37;
    let input = bytes.repeat(if is_long { 70_000 / bytes.len() + 1 } else { 1 });
    let shown = match JUDGES[bytes.len() / 2 % JUDGES.len()].verify(&input[..]) {
        Ok(report) => report.to_string(),
        Err(error) => error.to_string(),
    };
    assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
});
