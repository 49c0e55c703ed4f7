//! `--reports`: the files that it names.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::changes::Side;
use crate::names::{MEMORY, TEXTBOOK};
use crate::{Error, Report, report};

/// The reports in each of `files`. If any rows are `named`, only those and the two baselines.
pub(super) fn read(files: &[PathBuf], named: &[String]) -> Result<Vec<Side>> {
    let mut sides: Vec<Side> = files.iter().map(|file| read_file(file)).try_collect()?;
    if named.is_empty() {
        return Ok(sides);
    }
    let reports = sides.iter().flat_map(|side| &side.sweep);
    let timings = reports.flat_map(|report| &report.timings);
    let known = timings.map(|timing| timing.name.clone()).unique().collect_vec();
    if let Some(name) = named.iter().find(|name| !known.contains(name)) {
        return Err(Error::UnknownRow { name: name.clone(), known }.into());
    }
    let is_wanted =
        |name: &str| [TEXTBOOK, MEMORY].contains(&name) || named.iter().any(|row| row == name);
    for side in &mut sides {
        report::keep_rows(&mut side.sweep, is_wanted);
    }
    Ok(sides)
}

fn read_file(path: &Path) -> Result<Side> {
    let name = path.to_string_lossy().into_owned();
    let sweep = if name == "-" {
        Report::read_all(io::stdin())
    } else {
        Report::read_all(File::open(path).with_context(|| {
            format!("cannot open {name:?} (name a file that was saved with `--format json`)")
        })?)
    };
    Ok(Side { sweep: sweep.with_context(|| format!("{name:?} is not a report"))?, name })
}
