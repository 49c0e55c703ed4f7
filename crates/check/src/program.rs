//! A program, and how it is told the number of disks.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::process::{Command, Stdio};

const PLACEHOLDER: &str = "{n}";

/// A program and its arguments. They go through no shell.
///
/// `{n}` in an argument becomes the number of disks. With no `{n}`, the number goes to standard
/// input, on a line, and the input then ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub(crate) name: OsString,
    arguments: Vec<OsString>,
}

impl Program {
    /// The program called `name`, which is looked for on the path unless it names a folder too.
    pub fn new(name: impl AsRef<OsStr>, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        let arguments = arguments.into_iter().map(|each| each.as_ref().to_owned()).collect();
        Self { name: name.as_ref().to_owned(), arguments }
    }

    pub(crate) fn command(&self, disks: u8) -> io::Result<Command> {
        let fill_in = |argument: &OsString| match argument.to_str() {
            Some(text) => text.replace(PLACEHOLDER, &disks.to_string()).into(),
            None => argument.clone(),
        };
        let arguments: Vec<OsString> = self.arguments.iter().map(fill_in).collect();
        let input = if arguments == self.arguments {
            // The line is in the pipe before the program starts, so it is free not to read it.
            let (reader, mut writer) = io::pipe()?;
            writeln!(writer, "{disks}")?;
            reader.into()
        } else {
            Stdio::null()
        };
        let mut command = Command::new(&self.name);
        command.args(arguments).stdin(input);
        Ok(command)
    }
}
