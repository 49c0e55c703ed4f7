//! `--moves`: the moves that each added solver makes, beside those that are due.
//!
//! The solver runs in a child process, so that its moves can be shown however it ends: by a panic,
//! by overflowing its stack, or by being stopped. The child writes each move to standard output as
//! it is made, on a marked line among the solver's own prints.

use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use hanoi_core::{Form, RawMove, Solver, Tower, most_moves};
use hanoi_notation::{counted, printable};
use hanoi_process::{Capture, End, Finished, Limits, Sink, Supervisor};
use hanoi_terminal::{Status, output};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const DEFAULT_DISKS: u8 = 3;
const MOST_DISKS: u8 = 10;

/// In a child, this environment variable holds the index of the solver to run.
const CHILD: &str = "HANOI_MOVES_OF";

/// What comes before each [`Event`] in a child's output.
const MARK: &str = "\0hanoi-moves ";

/// The exit status of a child that has used up its processor time.
const OUT_OF_TIME: i32 = 124;

/// The limits for a solver that waits or prints, and so uses little processor time.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    bytes: 4 << 20,
    sink: Sink::Pipe,
    poll: Duration::from_millis(10),
};

/// How many moves are shown beyond those that are due.
const SURPLUS_SHOWN: usize = 10;

/// How many lines are shown of what a solver printed, if it might have gone on for ever.
const ENDLESS_LINES_SHOWN: usize = 40;

/// What a child tells its parent.
#[derive(Serialize, Deserialize)]
enum Event {
    Move(Option<u32>, i128, i128),
    Returned,
    CutOff,
}

/// Runs each of `solvers` once, and shows its moves. The status says whether they are all right.
pub(crate) fn show(solvers: &[(&str, &dyn Solver)], disks: Option<u8>) -> Result<Status> {
    let disks = disks.unwrap_or(DEFAULT_DISKS);
    ensure!(disks <= MOST_DISKS, "--moves shows at most {MOST_DISKS} disks: use 1 to {MOST_DISKS}");
    ensure!(!solvers.is_empty(), "--moves needs a solver: give one to `hanoi_compare::main`");
    let tower = Tower::new(disks)?;
    if let Ok(index) = env::var(CHILD) {
        let solver = index.parse().ok().and_then(|index: usize| solvers.get(index));
        let &(_, solver) = solver.with_context(|| format!("{CHILD} names no solver: unset it"))?;
        solve_and_tell(solver, tower);
        return Ok(Status::Done);
    }

    let supervisor = Supervisor::of_this_process()?;
    let this = env::current_exe().context("cannot find this program to run it again")?;
    let mut status = Status::Done;
    for (index, &(name, solver)) in solvers.iter().enumerate() {
        let mut child = Command::new(&this);
        child.args([&disks.to_string(), "--moves"]).env(CHILD, index.to_string());
        child.stdin(Stdio::null());
        let attempt = Attempt::read(&supervisor.run(child, LIMITS)?, tower, solver.form())?;
        if !attempt.is_right() {
            status = Status::Rejected;
        }
        let gap = if index == 0 { "" } else { "\n" };
        let size = counted(disks, "disk");
        let heading = format!("{gap}{}, on {size} from peg 1 to peg 3:", printable(name));
        match output::write_to(None, |out| attempt.write(&heading, out)) {
            // A reader that stops early must not turn wrong moves into a pass.
            Err(error) if output::is_closed_pipe(&error) => {}
            written => written?,
        }
    }
    Ok(status)
}

/// The child's part.
fn solve_and_tell(solver: &dyn Solver, tower: Tower) {
    thread::spawn(move || exit_after(processor_time_for(tower)));
    let made = AtomicUsize::new(0);
    solver.raw_moves(tower, &|RawMove { disk, from, to }| {
        tell(&Event::Move(disk, from, to));
        let count = made.fetch_add(1, Ordering::Relaxed) + 1;
        if count == most_moves((1 << tower.disks()) - 1) {
            tell(&Event::CutOff);
            process::exit(0);
        }
    });
    tell(&Event::Returned);
}

/// If this fails, the parent has gone, and there is nobody left to tell.
fn tell(event: &Event) {
    let json = serde_json::to_string(event).expect("an event is plain data");
    let _ = writeln!(io::stdout(), "{MARK}{json}");
}

/// It is short, since an endless loop that fills a `Vec` takes a gigabyte in a second.
fn processor_time_for(tower: Tower) -> Duration {
    Duration::from_millis(250 + (2 << tower.disks()))
}

/// Ends this process once it has used `limit` of processor time, which load does not add to.
fn exit_after(limit: Duration) -> ! {
    let this = Pid::from_u32(process::id());
    let wanted = ProcessRefreshKind::nothing().with_cpu();
    let mut system = System::new();
    loop {
        thread::sleep(Duration::from_millis(25));
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[this]), false, wanted);
        let used = system.process(this).map_or(0, sysinfo::Process::accumulated_cpu_time);
        if Duration::from_millis(used) >= limit {
            process::exit(OUT_OF_TIME);
        }
    }
}

/// What one solver did with one tower.
struct Attempt {
    made: Vec<RawMove>,
    due: Vec<RawMove>,
    /// What it printed to standard output.
    output: String,
    /// What it printed to standard error, with the message of a panic.
    errors: String,
    /// Why it did not return, unless it did.
    mishap: Option<Mishap>,
}

enum Mishap {
    /// It might have gone on for ever. The text completes "It was stopped after".
    Stopped(String),
    OutOfStack,
    Panicked,
    EndedTheProgram,
}

impl Attempt {
    /// Reads what a child has left behind.
    fn read(finished: &Finished, tower: Tower, form: Form) -> Result<Self> {
        let errors = text_of(&finished.errors)?;
        let mut mishap = Some(Mishap::of(finished.end, &errors, tower));
        let mut made = Vec::new();
        let mut output = String::new();
        for line in text_of(&finished.output)?.split_inclusive('\n') {
            let (printed, event) = line.split_once(MARK).unwrap_or((line, ""));
            output.push_str(printed);
            match serde_json::from_str(event).ok() {
                Some(Event::Move(disk, from, to)) => made.push(RawMove { disk, from, to }),
                Some(Event::Returned) => mishap = None,
                Some(Event::CutOff) => mishap = Some(Mishap::Stopped(moves(made.len()))),
                None => {}
            }
        }
        let due = (1..).map_while(|step| tower.move_at(step)).map(|due| form.raw(due)).collect();
        Ok(Self { made, due, output, errors, mishap })
    }

    fn is_right(&self) -> bool {
        self.made == self.due && self.mishap.is_none()
    }

    /// The index of the first move that is wrong, missing or one too many.
    fn first_difference(&self) -> Option<usize> {
        (0..=self.due.len()).find(|&index| self.made.get(index) != self.due.get(index))
    }

    fn write(&self, heading: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{heading}")?;
        self.write_prints(&self.output, out)?;
        out.flush()?;
        self.write_prints(&self.errors, &mut io::stderr())?;
        writeln!(out)?;
        self.write_table(out)?;
        writeln!(out, "\n{}", self.verdict())?;
        match &self.mishap {
            Some(mishap) => writeln!(out, "{}", mishap.describe()),
            None => Ok(()),
        }
    }

    fn write_prints(&self, text: &str, out: &mut dyn Write) -> io::Result<()> {
        let is_endless = matches!(self.mishap, Some(Mishap::Stopped(_) | Mishap::OutOfStack));
        for (index, line) in text.lines().enumerate() {
            if !is_endless {
                writeln!(out, "{line}")?;
            } else if index < ENDLESS_LINES_SHOWN {
                // One line may be endless too.
                writeln!(out, "{line:.200}")?;
            } else {
                return writeln!(out, "(The rest of what it printed is left out.)");
            }
        }
        Ok(())
    }

    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let steps = self.made.len().clamp(self.due.len(), self.due.len() + SURPLUS_SHOWN);
        let column = |moves: &[RawMove]| (0..steps).map(|at| cell(moves.get(at))).collect_vec();
        let made = column(&self.made);
        let due = column(&self.due);
        let width = made.iter().chain(&due).map(String::len).max().unwrap_or_default();
        let first_difference = self.first_difference();

        writeln!(out, "step  {:width$}  due", "made")?;
        for (index, (made, due)) in made.iter().zip(&due).enumerate() {
            let mark = if first_difference == Some(index) { "<- first difference" } else { "" };
            let row = format!("{:4}  {made:width$}  {due:width$}  {mark}", index + 1);
            writeln!(out, "{}", row.trim_end())?;
        }
        if self.made.len() > steps {
            writeln!(out, "      and {} more", self.made.len() - steps)?;
        }
        Ok(())
    }

    fn verdict(&self) -> String {
        let made = moves(self.made.len());
        let Some(index) = self.first_difference() else {
            return format!("It made the {made} due.");
        };
        let difference = format!("The first difference is at step {}.", index + 1);
        if self.made.len() == self.due.len() {
            return difference;
        }
        format!("{difference} It made {made}, not {}.", self.due.len())
    }
}

impl Mishap {
    /// What happened to a solver that has not returned, by its process's `end` and `errors`.
    fn of(end: End, errors: &str, tower: Tower) -> Self {
        match end {
            End::TimedOut => Self::Stopped(format!("{} s", LIMITS.time.as_secs())),
            End::Flooded => Self::Stopped(format!("printing {} MiB", LIMITS.bytes >> 20)),
            // These come first, since the time may run out while a crash is being reported.
            End::Exited(_) if errors.contains("has overflowed its stack") => Self::OutOfStack,
            End::Exited(_) if errors.contains("panicked at") => Self::Panicked,
            End::Exited(status) if status.code() == Some(OUT_OF_TIME) => {
                let seconds = processor_time_for(tower).as_secs_f64();
                Self::Stopped(format!("{seconds:.2} s of processor time"))
            }
            End::Exited(_) => Self::EndedTheProgram,
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::Stopped(limit) => format!(
                "It did not return, and was stopped after {limit}: look for a loop that never ends."
            ),
            Self::OutOfStack => {
                "It ran out of stack: look for a recursion that never reaches its base case.".into()
            }
            Self::Panicked => "It panicked, with the message above.".into(),
            Self::EndedTheProgram => "It ended the whole program, and did not return.".into(),
        }
    }
}

fn text_of(capture: &Capture) -> io::Result<String> {
    let mut bytes = Vec::new();
    capture.open()?.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn cell(raw: Option<&RawMove>) -> String {
    match raw {
        Some(RawMove { disk: Some(disk), from, to }) => format!("disk {disk}: {from} -> {to}"),
        Some(RawMove { disk: None, from, to }) => format!("{from} -> {to}"),
        None => "nothing".into(),
    }
}

fn moves(count: usize) -> String {
    counted(count, "move")
}
