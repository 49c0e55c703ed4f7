//! Where the output goes: standard output, a device or pipe, or a file that is replaced at the end.

mod descriptor;
mod inherit;
mod inputs;
#[cfg_attr(not(target_os = "linux"), path = "nameless_elsewhere.rs")]
mod nameless;
mod staged;
mod sync;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use inputs::refuse_if_input;
use staged::Staged;

/// More links than this in a row are a loop, which the system has already refused.
const MAX_LINKS: usize = 40;

/// An open destination. It is unbuffered: writers bring their own large blocks.
#[derive(Debug)]
pub struct Output {
    name: String,
    file: File,
    staged: Option<Staged>,
    /// A Windows console needs its text converted, which only `io::Stdout` does.
    is_console: bool,
}

/// Runs `work` on `path`, or on standard output. A regular file changes only if `work` succeeds.
///
/// # Errors
///
/// If the destination cannot be opened or written.
pub fn write_to<T>(
    path: Option<&Path>,
    work: impl FnOnce(&mut Output) -> io::Result<T>,
) -> Result<T> {
    Output::open(path)?.write_with(work)
}

/// Writes `text` to standard output.
///
/// # Errors
///
/// If it cannot be written.
pub fn print(text: &str) -> Result<()> {
    write_to(None, |out| out.write_all(text.as_bytes()))
}

/// Like [`print()`], but a closed pipe is ignored, so that the command can still exit with a verdict.
///
/// # Errors
///
/// If it cannot be written for another reason.
pub fn tell(text: &str) -> Result<()> {
    print(text).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

/// Whether `error` only means that a reader such as `head` has seen enough.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

impl Output {
    /// Opens `path`. With none, or with `-`, that is standard output.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or its folder does not allow it to be replaced.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = file_named_by(path) else {
            // A second handle, since `io::Stdout` would search every block for newlines.
            let file =
                descriptor::duplicate(io::stdout()).context("cannot open standard output")?;
            let is_console = file.is_terminal();
            return Ok(Self { name: "standard output".into(), file, staged: None, is_console });
        };
        let name = format!("{:?}", path.to_string_lossy());
        let (file, staged) = open_file(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self { name, file, staged, is_console: false })
    }

    /// Runs `work`, and puts a new file in its place if that succeeds.
    ///
    /// # Errors
    ///
    /// If `work` fails, or the file cannot be put in its place.
    pub fn write_with<T>(mut self, work: impl FnOnce(&mut Self) -> io::Result<T>) -> Result<T> {
        descriptor::widen_pipe(&self.file);
        let written = work(&mut self).and_then(|result| {
            self.flush()?;
            self.staged.take().map_or(Ok(()), |staged| staged.commit(&self.file))?;
            Ok(result)
        });
        written.map_err(|error| {
            let remedy = match error.kind() {
                io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                    "make room there, or write elsewhere"
                }
                _ => "write elsewhere",
            };
            anyhow::Error::new(error).context(format!("cannot write to {} ({remedy})", self.name))
        })
    }

    /// Whether the text goes to a terminal.
    pub fn is_terminal(&self) -> bool {
        self.file.is_terminal()
    }

    /// Whether the text goes to a file, and not to a pipe or a device.
    pub fn is_regular_file(&self) -> bool {
        descriptor::is_regular(&self.file).unwrap_or(false)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_console { io::stdout().write(bytes) } else { self.file.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.is_console { io::stdout().flush() } else { Ok(()) }
    }
}

/// The value of `-o`, unless it means standard output.
fn file_named_by(flag: Option<&Path>) -> Option<&Path> {
    flag.filter(|&path| path != Path::new("-"))
}

fn open_file(path: &Path) -> Result<(File, Option<Staged>)> {
    const REMEDY: &str = "name a file in a folder that exists, with the right to write in both";
    let target = behind_links(path);
    if let Some(shared) = descriptor::named_by(&target) {
        return Ok((shared, None));
    }
    // Opening what exists, without truncating it, also shows whether it may be written.
    let (file, staged) = match File::options().append(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Staged::create(target, None).context(REMEDY)?
        }
        opened => {
            let file = opened.context(REMEDY)?;
            if !descriptor::is_regular(&file)? || descriptor::is_descriptor(&target) {
                return Ok((file, None));
            }
            Staged::create(target, Some(&file)).context(
                "its folder does not let you replace it (write elsewhere, or overwrite it with `>`)",
            )?
        }
    };
    Ok((file, Some(staged)))
}

/// The file that `path` leads to, so that a link stays a link. It stops at an open descriptor, as
/// behind `/dev/stdout`: whoever opened that expects it to be written, not replaced.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match (fs::read_link(&path), path.parent()) {
            (Ok(target), Some(folder)) if !descriptor::is_descriptor(&path) => {
                path = folder.join(target);
            }
            _ => break,
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_null_device_is_written_directly() {
        let null = Path::new(if cfg!(windows) { "NUL" } else { "/dev/null" });
        let output = Output::open(Some(null)).unwrap();
        assert!(output.staged.is_none() && !output.is_regular_file());
        output.write_with(|out| out.write_all(b"moves")).unwrap();
    }
}
