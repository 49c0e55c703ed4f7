//! What a program writes, kept in a file without a name, which vanishes however this process ends.

use std::fs::File;
use std::io::{self, PipeReader, Read, Seek, SeekFrom};
use std::process::Stdio;

use hanoi_notation::printable;

/// How much of a text is read to show its start or its end.
const EXCERPT_BYTES: u64 = 2000;
const LAST_LINES: usize = 10;

#[derive(Debug)]
pub(crate) struct Capture {
    file: File,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pipe: Option<PipeReader>,
}

impl Capture {
    /// A capture, and the end that the program writes to.
    ///
    /// On Linux, to open `/dev/stdout` is to open the file behind it afresh, which empties it. So
    /// there the program can get a pipe, wide enough that it seldom waits for [`Self::drain`].
    pub(crate) fn new(is_piped: bool) -> io::Result<(Self, Stdio)> {
        let file = tempfile::tempfile()?;
        if is_piped && cfg!(target_os = "linux") {
            let (reader, writer) = io::pipe()?;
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
        Ok(self.file.metadata()?.len())
    }

    /// The text, from its start.
    pub(crate) fn open(&self) -> io::Result<&File> {
        (&self.file).rewind().map(|()| &self.file)
    }

    /// The start of the text, without blanks around it.
    pub(crate) fn start(&self) -> io::Result<String> {
        Ok(excerpt(self.open()?)?.trim().into())
    }

    /// The last lines, made safe for a terminal.
    pub(crate) fn last_lines(&self) -> io::Result<Vec<String>> {
        let length = self.file.metadata()?.len();
        (&self.file).seek(SeekFrom::Start(length.saturating_sub(EXCERPT_BYTES)))?;
        let mut lines: Vec<_> = excerpt(&self.file)?.trim_end().lines().map(printable).collect();
        Ok(lines.split_off(lines.len().saturating_sub(LAST_LINES)))
    }
}

pub(crate) fn excerpt(file: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(EXCERPT_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
