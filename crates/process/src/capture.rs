//! What a program writes, kept in a file without a name, which vanishes however this process ends.

use std::fs::File;
use std::io::{self, PipeReader, Read, Seek, SeekFrom};
use std::process::Stdio;

/// How many bytes even a narrow pipe holds.
pub const PIPE_BYTES: u64 = 1 << 16;

/// How much of a text is read to show its start.
const START_BYTES: u64 = 2000;
/// How much is read to show its end. After a stack overflow, Java prints 1,024 frames.
const END_BYTES: u64 = 1 << 17;
/// How much of that is shown.
const LAST_LINES: usize = 15;
const LINE_CHARS: usize = 300;
const FRAMES: usize = 3;

/// What a program's standard output and standard error are connected to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sink {
    /// A pipe on Linux, and a file elsewhere.
    ///
    /// On Linux, a program that opens `/dev/stdout` opens the file behind it afresh, which would
    /// empty a file. A pipe loses nothing that way.
    Pipe,
    /// A file, which never makes the program wait.
    File,
}

/// The text that a program wrote to one of its two streams.
#[derive(Debug)]
pub struct Capture {
    file: File,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pipe: Option<PipeReader>,
}

impl Capture {
    /// A capture, and the end that the program writes to.
    pub(crate) fn new(sink: Sink) -> io::Result<(Self, Stdio)> {
        let file = tempfile::tempfile()?;
        if sink == Sink::Pipe && cfg!(target_os = "linux") {
            let (reader, writer) = io::pipe()?;
            // With a wide pipe, the program seldom has to wait for `drain`.
            #[cfg(target_os = "linux")]
            let _ = rustix::pipe::fcntl_setpipe_size(&reader, 1 << 20);
            return Ok((Self { file, pipe: Some(reader) }, writer.into()));
        }
        Ok((Self { file: file.try_clone()?, pipe: None }, file.into()))
    }

    /// Keeps what is in the pipe, without waiting for more. Returns the length of the text so far.
    pub(crate) fn drain(&self) -> io::Result<u64> {
        #[cfg(target_os = "linux")]
        if let Some(pipe) = &self.pipe {
            io::copy(&mut pipe.take(rustix::io::ioctl_fionread(pipe)?), &mut &self.file)?;
        }
        self.bytes()
    }

    /// The length of the text.
    ///
    /// # Errors
    ///
    /// If the temporary file cannot be read.
    pub fn bytes(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    /// The whole text, from its start.
    ///
    /// # Errors
    ///
    /// If the temporary file cannot be read.
    pub fn open(&self) -> io::Result<&File> {
        (&self.file).rewind()?;
        Ok(&self.file)
    }

    /// The first 2,000 bytes, without blanks around them.
    ///
    /// # Errors
    ///
    /// If the temporary file cannot be read.
    pub fn start(&self) -> io::Result<String> {
        Ok(self.excerpt(0, START_BYTES)?.trim().into())
    }

    /// The last few lines. They may hold control characters, so escape them before they are shown.
    ///
    /// # Errors
    ///
    /// If the temporary file cannot be read.
    pub fn last_lines(&self) -> io::Result<Vec<String>> {
        let end = self.excerpt(self.bytes()?.saturating_sub(END_BYTES), END_BYTES)?;
        let lines = without_outer_frames(end.trim_end());
        let last = &lines[lines.len().saturating_sub(LAST_LINES)..];
        Ok(last.iter().map(|line| line.chars().take(LINE_CHARS).collect()).collect())
    }

    fn excerpt(&self, offset: u64, length: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        (&self.file).seek(SeekFrom::Start(offset))?;
        (&self.file).take(length).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}

/// The lines of `text`, with each stack trace cut to its first frames. Java, Node.js and .NET print
/// the error above the frames, so a long trace would push it out of sight.
fn without_outer_frames(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut frames = 0;
    for line in text.lines() {
        let is_frame = line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ");
        frames = if is_frame { frames + 1 } else { 0 };
        if frames <= FRAMES {
            lines.push(line);
        } else if frames == FRAMES + 1 {
            lines.push("    ...");
        }
    }
    lines
}
