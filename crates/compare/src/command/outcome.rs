//! Writing what was found, and the exit status that it earns.

use std::io::Write;

use anyhow::{Result, bail};
use hanoi_terminal::output::{self, Output};
use hanoi_terminal::{Status, say};

use crate::changes::gate::{self, Answer};
use crate::changes::{self, Changes, caveats, finding};
use crate::counts::{self, Counts};
use crate::timing::{self, warnings};
use crate::{Format, Report};

pub(super) fn write_sweep(out: Output, sweep: &[Report], format: Format) -> Result<Status> {
    write(out, &timing::render(sweep, format), &warnings::on_sweep(sweep), format)?;
    Ok(Status::Done)
}

pub(super) fn write_counts(out: Output, sweep: &[Counts], format: Format) -> Result<Status> {
    write(out, &counts::render(sweep, format), &counts::warnings(sweep), format)?;
    Ok(Status::Done)
}

/// `gate` is the percentage of `--fail-if-slower`.
pub(super) fn write_changes(
    out: Output,
    changes: &Changes,
    format: Format,
    gate: Option<f64>,
) -> Result<Status> {
    match write(out, &changes::render(changes, format), &caveats::warnings(changes), format) {
        // A reader that stops early must not turn a failure of the gate into a pass.
        Err(error) if output::is_closed_pipe(&error) => {}
        written => written?,
    }
    // A page says this in its finding.
    if let Some(unseen) = finding::unseen(changes).filter(|_| !format.is_page()) {
        say("note", &unseen);
    }
    let Some(percent) = gate else { return Ok(Status::Done) };
    match gate::answer(changes, percent) {
        Ok(Answer::Pass) => Ok(Status::Done),
        Ok(Answer::Slower(message)) => {
            say("error", &message);
            Ok(Status::Rejected)
        }
        Err(why) => bail!("cannot tell whether a strategy is slower, since {why}"),
    }
}

/// Writes `text`. Its `warnings` go to standard error, unless the `format` shows them itself.
fn write(out: Output, text: &str, warnings: &[String], format: Format) -> Result<()> {
    if !format.is_page() {
        for warning in warnings {
            say("warning", warning);
        }
    }
    out.write_with(|out| out.write_all(text.as_bytes()))
}
