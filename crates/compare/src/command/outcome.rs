//! Writing what was found, and the exit status that it earns.

use std::io::Write;

use anyhow::{Result, bail};
use hanoi_terminal::output::{self, Output};
use hanoi_terminal::{Status, say};

use crate::changes::Changes;
use crate::format::render_sweep;
use crate::{Format, Report, report};

pub(super) fn write_sweep(out: Output, sweep: &[Report], format: Format) -> Result<Status> {
    write(out, &render_sweep(sweep, format), &report::warnings(sweep), format)?;
    Ok(Status::Done)
}

/// `gate` is the percentage of `--fail-if-slower`.
pub(super) fn write_changes(
    out: Output,
    changes: &Changes,
    format: Format,
    gate: Option<f64>,
) -> Result<Status> {
    match write(out, &changes.render(format), &changes.warnings(), format) {
        // A reader that stops early must not turn a failure of the gate into a pass.
        Err(error) if output::is_closed_pipe(&error) => {}
        written => written?,
    }
    let Some(percent) = gate else { return Ok(Status::Done) };
    match changes.slower_by_over(percent) {
        Err(why) => bail!("cannot tell whether a strategy is slower, since {why}"),
        Ok(slower) if slower.is_empty() => Ok(Status::Done),
        Ok(slower) => {
            say("error", &format!("slower by over {percent}%: {}", slower.join(", ")));
            Ok(Status::Rejected)
        }
    }
}

/// Writes `text`. Its `warnings` go to standard error, unless the `format` shows them itself.
pub(super) fn write(out: Output, text: &str, warnings: &[String], format: Format) -> Result<()> {
    if !format.is_page() {
        for warning in warnings {
            say("warning", warning);
        }
    }
    out.write_with(|out| out.write_all(text.as_bytes()))
}
