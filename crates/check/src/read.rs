//! Running a program for its output alone, outside any check.

use std::fmt::Display;
use std::io::Read;
use std::time::Duration;

use crate::supervisor::{End, Terms};
use crate::{Error, Program, Supervisor};

impl Supervisor {
    /// Runs `program` once, and has `parse` read its output, which may be up to 16 MiB.
    ///
    /// The inner error completes a sentence about the program: how it failed, and the end of its
    /// error text. A program with `{n}` is given 0.
    ///
    /// # Errors
    ///
    /// If the program cannot be started, or its output cannot be kept.
    pub fn read<T, E: Display>(
        &self,
        program: &Program,
        timeout: Duration,
        parse: impl FnOnce(&mut dyn Read) -> Result<T, E>,
    ) -> Result<Result<T, String>, Error> {
        let terms = Terms { disks: 0, is_piped: true, time: timeout, bytes: 16 << 20 };
        let ended = self.run(program, terms, &mut Duration::default)?;
        let fault = match ended.end {
            End::Exited(status) if status.success() => match parse(&mut ended.output.open()?) {
                Ok(parsed) => return Ok(Ok(parsed)),
                Err(why) => format!("printed something else ({why})"),
            },
            End::Exited(status) => format!("failed ({status})"),
            End::TimedOut => format!("did not end within {} s", timeout.as_secs()),
            End::Flooded => "printed without end".into(),
        };
        Ok(Err(match ended.errors.last_lines()?.join(" ") {
            words if words.is_empty() => fault,
            words => format!("{fault}, and its error text ends: {words}"),
        }))
    }
}
