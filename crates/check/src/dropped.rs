//! Output whose end was lost on the way.
//!
//! At `process.exit()`, Node.js drops what a full pipe has not taken. A file takes all, so such a
//! run is repeated with one. The repeat may make up for a lost end, and for nothing else.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use hanoi_judge::Verdict;
use hanoi_process::{Capture, PIPE_BYTES};

use crate::run::{Outcome, Run};

/// Whether `run` may have failed only because the end of its `output` was dropped.
pub(crate) fn is_possible(run: &Run, output: &Capture) -> io::Result<bool> {
    // Only on Linux does output pass through a pipe.
    if !cfg!(target_os = "linux") || output.bytes()? < PIPE_BYTES || run.solves() {
        return Ok(false);
    }
    match run.outcome {
        Outcome::Unreadable(_) => Ok(true),
        // A cut within a line can spoil a peg's name or a count.
        Outcome::Judged(_) => Ok(is_unfinished(run) || !ends_with_line_end(output)?),
        _ => Ok(false),
    }
}

/// Whether a lost end is all that is wrong with `run`, given the `whole` output of a repeat that
/// passes. It is if every move was a best one, or if the repeat starts with the very same `output`.
pub(crate) fn explains(run: &Run, output: &Capture, whole: &Capture) -> io::Result<bool> {
    if is_unfinished(run) && run.report().is_some_and(|report| report.first_detour().is_none()) {
        return Ok(true);
    }
    let mut repeated = BufReader::new(whole.open()?).bytes();
    for byte in BufReader::new(output.open()?).bytes() {
        if Some(byte?) != repeated.next().transpose()? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn is_unfinished(run: &Run) -> bool {
    run.report().is_some_and(|report| report.verdict() == Verdict::Unfinished)
}

fn ends_with_line_end(output: &Capture) -> io::Result<bool> {
    let mut file = output.open()?;
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last == *b"\n")
}
