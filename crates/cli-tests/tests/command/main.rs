//! The `hanoi` command, run as a user runs it.

mod bad_input;
mod batch;
mod check;
mod compare;
mod counts;
mod files;
mod habits;
#[cfg(target_os = "linux")]
mod needs;
mod solve;
mod verify;

use assert_cmd::Command;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi-under-test");

/// The command with these arguments. They are split at spaces, except between single quotes.
fn hanoi(line: &str) -> Command {
    let mut command = Command::new(HANOI);
    for (index, part) in line.split('\'').enumerate() {
        if index % 2 == 1 {
            command.arg(part)
        } else {
            command.args(part.split_whitespace())
        };
    }
    command
}

/// What a run that succeeds prints.
fn stdout(line: &str) -> String {
    String::from_utf8(hanoi(line).assert().success().get_output().stdout.clone()).unwrap()
}
