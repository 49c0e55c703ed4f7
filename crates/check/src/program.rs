//! A program, and how it is told the number of disks.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Error;

const PLACEHOLDER: &str = "{n}";

/// No system reads more than this of a `#!` line.
const FIRST_LINE_BYTES: u64 = 1024;

/// A program and its arguments. They go through no shell.
///
/// `{n}` in an argument becomes the number of disks. With no `{n}`, the number goes to standard
/// input, on a line, and the input then ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub(crate) name: OsString,
    pub(crate) arguments: Vec<OsString>,
}

impl Program {
    /// The program called `name`, which is looked for on the path unless it names a folder too.
    pub fn new(name: impl AsRef<OsStr>, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        let arguments = arguments.into_iter().map(|word| word.as_ref().to_owned()).collect();
        Self { name: name.as_ref().to_owned(), arguments }
    }

    /// Its name, and then its arguments.
    pub fn words(&self) -> impl Iterator<Item = &OsStr> {
        [&self.name].into_iter().chain(&self.arguments).map(OsString::as_os_str)
    }

    pub(crate) fn has_placeholder(&self) -> bool {
        self.arguments
            .iter()
            .filter_map(|word| word.to_str())
            .any(|word| word.contains(PLACEHOLDER))
    }

    /// The same program with `{n}` as one more argument.
    pub(crate) fn with_placeholder(&self) -> Self {
        let mut program = self.clone();
        program.arguments.push(PLACEHOLDER.into());
        program
    }

    /// The command that runs the program on this many disks.
    pub(crate) fn command(&self, disks: u8) -> io::Result<Command> {
        let fill_in = |argument: &OsString| match argument.to_str() {
            Some(text) => text.replace(PLACEHOLDER, &disks.to_string()).into(),
            None => argument.clone(),
        };
        let input = if self.has_placeholder() {
            Stdio::null()
        } else {
            // The line is in the pipe before the program starts, so it is free not to read it.
            let (reader, mut writer) = io::pipe()?;
            writeln!(writer, "{disks}")?;
            reader.into()
        };
        let mut command = Command::new(&self.name);
        command.args(self.arguments.iter().map(fill_in)).stdin(input);
        Ok(command)
    }

    /// The error for a program that the system would not start.
    pub(crate) fn cannot_start(&self, why: io::Error) -> Error {
        let name = self.name.to_string_lossy().into_owned();
        // The system reports a missing interpreter as if the script itself were missing.
        match self.script_fault() {
            Some(fault) if why.kind() == io::ErrorKind::NotFound => Error::Interpreter(name, fault),
            _ => Error::Start(name, why),
        }
    }

    /// What is wrong with the `#!` line, given that something was not found. `None` if the program
    /// is no script.
    pub(crate) fn script_fault(&self) -> Option<String> {
        let line = self.first_line().filter(|line| line.starts_with("#!"))?;
        let fault = if line.ends_with('\r') {
            "ends in a carriage return: save the file with Unix line ends (LF)"
        } else {
            "names an interpreter that is not there: correct that line"
        };
        Some(format!("{line:?}, {fault}, or put its interpreter first"))
    }

    fn first_line(&self) -> Option<String> {
        let names_no_folder = Path::new(&self.name).file_name() == Some(&self.name);
        let folders = if names_no_folder { env::var_os("PATH")? } else { ".".into() };
        let mut paths = env::split_paths(&folders).map(|folder| folder.join(&self.name));
        let file = paths.find(|path| path.is_file()).and_then(|path| File::open(path).ok())?;
        let line = BufReader::new(file.take(FIRST_LINE_BYTES)).split(b'\n').next()?.ok()?;
        Some(String::from_utf8_lossy(&line).into())
    }
}
