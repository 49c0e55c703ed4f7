//! A program does not outlive a supervisor that is killed, on any system.
//!
//! The test starts itself again as the supervisor, and that starts it once more as the program.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use hanoi_process::{Limits, Sink, Supervisor};

const ROLE: &str = "HANOI_TEST_ROLE";
const PATIENCE: Duration = Duration::from_secs(60);

fn this_test_as(role: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(ROLE, role);
    command
}

#[test]
fn a_program_ends_with_its_killed_supervisor() {
    match env::var(ROLE).as_deref() {
        Ok("supervisor") => supervise(),
        Ok("program") => _ = io::copy(&mut io::stdin(), &mut io::sink()),
        _ => kill_the_supervisor(),
    }
}

/// The program inherits this process's input.
fn supervise() {
    let poll = Duration::from_millis(10);
    let limits = Limits { time: PATIENCE, bytes: 1 << 20, sink: Sink::File, poll };
    Supervisor::of_this_process().unwrap().run(this_test_as("program"), limits).unwrap();
}

fn kill_the_supervisor() {
    let mut supervisor =
        this_test_as("supervisor").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut input = supervisor.stdin.take().unwrap();
    // This is more than a pipe holds, so it returns only once the program is reading.
    input.write_all(&vec![0; 1 << 22]).unwrap();

    supervisor.kill().unwrap();
    supervisor.wait().unwrap();
    // Writing fails as soon as nobody is left to read.
    let killed_at = Instant::now();
    while input.write_all(b".").is_ok() {
        assert!(killed_at.elapsed() < PATIENCE, "the program is still running");
        thread::sleep(Duration::from_millis(10));
    }
}
