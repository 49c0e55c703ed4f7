//! The `hanoi` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    hanoi_cli::main()
}
