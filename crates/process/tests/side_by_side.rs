//! Several threads can each run a program at once.
#![cfg(unix)]

use std::process::Command;
use std::thread;
use std::time::Duration;

use hanoi_process::{End, Limits, Sink, Supervisor};

#[test]
fn a_program_that_ends_leaves_the_others_running() {
    let supervisor = Supervisor::of_this_process().unwrap();
    let _held = supervisor.hold_interrupts();
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| {
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(&folder);
        let poll = Duration::from_millis(10);
        let limits = Limits { time: Duration::from_secs(60), bytes: 100, sink: Sink::File, poll };
        supervisor.run(command, limits).unwrap().end
    };
    thread::scope(|scope| {
        let longer = scope.spawn(|| run("touch started; until [ -e go ]; do sleep 0.01; done"));
        run("until [ -e started ]; do sleep 0.01; done");
        run("touch go");
        assert!(matches!(longer.join().unwrap(), End::Exited(status) if status.success()));
    });
}
