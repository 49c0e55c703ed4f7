//! The program that is running: `hanoi`, or one that has added solvers of its own.

use std::env;
use std::path::Path;

use crate::rows::Added;

pub(crate) struct Program<'a> {
    pub(crate) added: &'a [Added<'a>],
    /// What comes between the program's name and the flags.
    pub(crate) subcommand: Option<&'static str>,
    /// What its user types before the flags, for commands that are suggested to them.
    pub(crate) command: String,
}

impl<'a> Program<'a> {
    pub(crate) fn hanoi() -> Self {
        Self { added: &[], subcommand: Some("compare"), command: as_it_was_run() + " compare" }
    }

    pub(crate) fn with(added: &'a [Added<'a>]) -> Self {
        Self { added, subcommand: None, command: as_it_was_run() }
    }

    /// The command that tests the added solvers, if it is known.
    pub(crate) fn test_command() -> Option<String> {
        Some(format!("cargo test -p {}", cargo_package()?))
    }
}

/// What starts this program again, when it is pasted into a shell.
pub(crate) fn as_it_was_run() -> String {
    if let Some(package) = cargo_package() {
        return format!("cargo run --release -p {package} --");
    }
    let name = env::args_os().next().unwrap_or_default();
    quoted(&name.to_string_lossy())
}

/// `word`, as a shell must be given it.
pub(crate) fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), String::from)
}

/// The package that `cargo run` has started, if this program is named after it.
fn cargo_package() -> Option<String> {
    let package = env::var("CARGO_PKG_NAME").ok()?;
    let program = env::args_os().next()?;
    (Path::new(&program).file_stem()? == package.as_str()).then_some(package)
}
