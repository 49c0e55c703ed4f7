//! What some tests need of the machine, beyond Rust and a shell.
//!
//! The tests must pass on a learner's machine, so a test that lacks something is skipped. Under
//! `CI` it fails instead, since a gate must not pass what it has not tested.

use std::env;
use std::io::{self, Write};
use std::process::Command;

/// Whether the test can go on, given whether `what` it needs is there.
pub(crate) fn has(what: &str, is_there: bool) -> bool {
    if !is_there {
        assert!(env::var_os("CI").is_none(), "this test needs {what}, and CI may not skip it");
        // The test harness would hide what `eprintln!` prints.
        let _ = writeln!(io::stderr(), "skipped a test that needs {what}");
    }
    is_there
}

pub(crate) fn is_installed(program: &str) -> bool {
    has(program, Command::new(program).arg("--version").output().is_ok())
}
