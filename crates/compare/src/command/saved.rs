//! `--reports`: the files that it names.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::Error;
use crate::changes::Side;
use crate::names::{MEMORY, TEXTBOOK};
use crate::timing::json::{Unreadable, read_sweep};
use crate::timing::report;

/// The reports in each of `files`. If any rows are `named`, only those and the two baselines.
pub(super) fn read(files: &[PathBuf], named: &[String]) -> Result<Vec<Side>> {
    let mut sides: Vec<Side> = files.iter().map(|file| read_file(file)).try_collect()?;
    if named.is_empty() {
        return Ok(sides);
    }
    let reports = sides.iter().flat_map(|side| &side.sweep);
    let timed = reports.clone().flat_map(|report| &report.timings).map(|timing| &timing.name);
    let left_out = reports.flat_map(|report| &report.left_out).map(|reach| &reach.name);
    let known = timed.chain(left_out).unique().cloned().collect_vec();
    if let Some(name) = named.iter().find(|name| !known.contains(name)) {
        return Err(Error::UnknownRow { name: name.clone(), known }.into());
    }
    let is_wanted =
        |name: &str| [TEXTBOOK, MEMORY].contains(&name) || named.iter().any(|row| row == name);
    for side in &mut sides {
        report::keep_rows(&mut side.sweep, is_wanted);
        ensure!(
            !side.sweep.is_empty(),
            "{:?} has no times for those rows: leave out --strategy",
            side.name
        );
    }
    Ok(sides)
}

fn read_file(path: &Path) -> Result<Side> {
    let name = path.to_string_lossy().into_owned();
    let sweep = if name == "-" {
        read_sweep(io::stdin())
    } else {
        read_sweep(File::open(path).with_context(|| {
            format!("cannot open {name:?} (name a file that was saved with `--format json`)")
        })?)
    };
    match sweep {
        Ok(sweep) => Ok(Side { name, sweep }),
        Err(Unreadable::Counts) => bail!(
            "{name:?} holds counts, and --reports shows only times: to get the counts in another \
             format, run --counts again with that --format"
        ),
        Err(Unreadable::Changes) => bail!(
            "{name:?} holds changes, and --reports needs the times behind them: compare the two \
             sides again with the --format that you want"
        ),
        Err(Unreadable::Other(cause)) => {
            Err(Error::NotAReport(cause)).with_context(|| format!("{name:?} is not a report"))
        }
    }
}
