//! A program, and how it is told the number of disks.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Error;
use crate::capture::excerpt;

const PLACEHOLDER: &str = "{n}";

/// A program and its arguments. They go through no shell.
///
/// `{n}` in an argument becomes the number of disks. With no `{n}`, the number goes to standard
/// input, on a line, and the input then ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
}

impl Program {
    /// The program called `name`, which is looked for on the path unless it names a folder too.
    pub fn new(name: impl AsRef<OsStr>, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        let arguments = arguments.into_iter().map(|each| each.as_ref().to_owned()).collect();
        Self { name: name.as_ref().to_owned(), arguments }
    }

    /// Its name, and then its arguments.
    pub fn words(&self) -> impl Iterator<Item = &OsStr> {
        [&self.name].into_iter().chain(&self.arguments).map(OsString::as_os_str)
    }

    /// The same program with `{n}` as one more argument, unless it has one.
    pub(crate) fn with_number(&self) -> Option<Self> {
        let has_number = self.words().any(|word| word.to_string_lossy().contains(PLACEHOLDER));
        (!has_number)
            .then(|| Self::new(&self.name, self.words().skip(1).chain([PLACEHOLDER.as_ref()])))
    }

    /// A program that calls `solution(n)` in the file that this one interprets.
    ///
    /// The file is named inside the code, and never as an argument: the program might take an
    /// argument for the place to write its moves, and so erase its own source.
    pub(crate) fn driver(&self) -> Option<Self> {
        self.arguments.iter().find_map(|file| {
            let quoted = serde_json::to_string(file.to_str()?).ok()?;
            let arguments = match Path::new(file).extension()?.to_str()? {
                "py" => ["-c", &format!(r#"exec(open({quoted}, "rb").read()); print(solution({{n}}))"#)],
                "js" => [
                    "-p",
                    &format!(r#"JSON.stringify(eval(fs.readFileSync({quoted}) + os.EOL + "solution({{n}})"))"#),
                ],
                _ => return None,
            };
            let source = std::fs::read(file).ok()?;
            String::from_utf8_lossy(&source).contains("solution").then(|| Self::new(&self.name, arguments))
        })
    }

    /// What is wrong with the `#!` line, if this is a script and something was not found.
    pub(crate) fn script_fault(&self) -> Option<String> {
        let is_bare = Path::new(&self.name).file_name() == Some(&self.name);
        let path = if is_bare { env::var_os("PATH")? } else { ".".into() };
        let file = env::split_paths(&path).find_map(|it| File::open(it.join(&self.name)).ok())?;
        let text = excerpt(&file).ok()?;
        let line = text.split('\n').next().filter(|line| line.starts_with("#!"))?;
        let fault = if line.ends_with('\r') {
            "ends in a carriage return: save the file with Unix line ends (LF)"
        } else {
            "names an interpreter that is not there: correct that line"
        };
        Some(format!("{line:?}, {fault}, or put its interpreter first"))
    }

    /// The system reports a missing interpreter as if the script itself were missing.
    pub(crate) fn cannot_start(&self, why: io::Error) -> Error {
        let name = self.name.to_string_lossy().into_owned();
        match (why.kind() == io::ErrorKind::NotFound).then(|| self.script_fault()).flatten() {
            Some(fault) => Error::Interpreter(name, fault),
            None => Error::Start(name, why),
        }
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
