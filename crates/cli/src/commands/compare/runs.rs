//! Runs in fresh processes: of this program alone, or in pairs with an older build.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use hanoi_compare::{Changes, Error, Report, Saved};
use hanoi_process::{End, Limits, Sink, Supervisor};

use hanoi_terminal::Progress;

/// Without `--runs`: how long runs go on, and how few there may be.
const ALONE: (Duration, u32) = (Duration::from_secs(5), 9);
const PAIRED: (Duration, u32) = (Duration::from_secs(28), 20);

/// An old program hangs if it takes this long, and ten times as long as this one besides.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Runs {
    this: PathBuf,
    /// The arguments that make one run, with spaces between them.
    line: String,
    count: Option<u32>,
    supervisor: Supervisor,
}

impl Runs {
    pub(super) fn new(line: String, count: Option<u32>) -> Result<Self> {
        let this =
            env::current_exe().context("cannot find this program to run it (use --runs 1)")?;
        Ok(Self { this, line, count, supervisor: Supervisor::of_this_process()? })
    }

    pub(super) fn reports(&self) -> Result<Vec<Report>> {
        Ok(Report::of_runs(&self.repeat(ALONE, |_| self.run_this())?)?)
    }

    pub(super) fn against(&self, old: &Path) -> Result<Changes> {
        // A first pair that does not count sets the time limit, and shows a mismatch at once.
        let (start, trial) = (Instant::now(), self.run_this()?);
        let limit = PATIENCE + 10 * start.elapsed();
        let mismatch = || format!("cannot compare with {:?}", old.to_string_lossy());
        Changes::between(&self.run_old(old, limit)?, &trial).with_context(mismatch)?;
        // Each goes first in half of the pairs, so that a drift of the machine favours neither.
        let pairs = self.repeat(PAIRED, |done| {
            if done.is_multiple_of(2) {
                let new = self.run_this()?;
                Ok((self.run_old(old, limit)?, new))
            } else {
                Ok((self.run_old(old, limit)?, self.run_this()?))
            }
        })?;
        Changes::of_pairs(pairs).with_context(mismatch)
    }

    /// What `make` gives, again and again. It is told how many it has made.
    fn repeat<T>(
        &self,
        default: (Duration, u32),
        make: impl Fn(u32) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (time, least) = self.count.map_or(default, |count| (Duration::ZERO, count));
        let (start, mut progress, mut all) = (Instant::now(), Progress::new(), Vec::new());
        for done in (0..).take_while(|&done| done < least || start.elapsed() < time) {
            all.push(make(done)?);
            let by_count = f64::from(done + 1) / f64::from(least);
            progress.show(by_count.min(start.elapsed().div_duration_f64(time)));
        }
        Ok(all)
    }

    fn run_this(&self) -> Result<Saved> {
        let run = self.run(&self.this, Duration::MAX)?;
        run.map_err(|fault| anyhow!("a run of this program {fault}"))
    }

    fn run_old(&self, old: &Path, limit: Duration) -> Result<Saved> {
        let name = old.to_string_lossy();
        self.run(old, limit)?.map_err(|fault| {
            if fault.contains("unexpected argument '--runs'") {
                anyhow!(
                    "{name:?} is too old to have --runs: save `compare --format json` from each \
                     build, and give both files to --reports"
                )
            } else {
                anyhow!(
                    "the old program {name:?} {fault}. Name a `hanoi` that can run `{}`",
                    self.line
                )
            }
        })
    }

    fn run(&self, path: &Path, limit: Duration) -> Result<Result<Saved, String>> {
        // A file of that name in this folder is meant, sooner than a program on the path.
        let file = if path.is_file() { &Path::new(".").join(path) } else { path };
        let mut command = Command::new(file);
        command.args(self.line.split(' ')).stdin(Stdio::null());
        let limits = Limits { time: limit, bytes: 16 << 20, sink: Sink::Pipe };
        let finished = match self.supervisor.run(command, limits) {
            Err(hanoi_process::Error::Start(why)) => {
                return Ok(Err(format!("cannot be started ({why})")));
            }
            finished => finished?,
        };
        let fault = match finished.end {
            End::Exited(status) if status.success() => match Saved::read(finished.output.open()?) {
                Ok(saved) => return Ok(Ok(saved.named(path.to_string_lossy()))),
                Err(Error::NotAReport(why)) => format!("printed something else ({why})"),
                Err(why) => format!("printed something else ({why})"),
            },
            End::Exited(status) => format!("failed ({status})"),
            End::TimedOut => format!("did not end within {} s", limit.as_secs()),
            End::Flooded => "printed without end".into(),
        };
        Ok(Err(match finished.errors.last_lines()?.join(" ") {
            words if words.is_empty() => fault,
            words => format!("{fault}, and its error text ends: {words}"),
        }))
    }
}
