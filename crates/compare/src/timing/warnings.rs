//! What a reader must know to trust the figures of a report.

use itertools::Itertools;

use super::ranking::Ranking;
use super::report::{Reach, Report};
use crate::bench::WHOLE_DISKS;
use crate::{names, words};

const DEBUG_BUILD: &str = "This is a debug build, so its times mislead: build with --release.";

const CORE_WAS_TAKEN: &str = "\
    Other work took a core from the threads, so a row that uses them may look slower than it is: \
    close other programs, and run this again.";

const NOISE: &str = "\
    The machine was noisy, which may hide small differences: close other programs, and run this \
    again.";

/// The warnings on all the reports of a sweep, each once.
pub(crate) fn on_sweep(sweep: &[Report]) -> Vec<String> {
    sweep.iter().flat_map(on_report).unique().collect()
}

pub(crate) fn on_report(report: &Report) -> Vec<String> {
    let mut warnings = Vec::new();
    if report.origin.debug_build == Some(true) {
        warnings.push(DEBUG_BUILD.into());
    }
    if report.is_window() {
        warnings.push(format!(
            "Above {WHOLE_DISKS} disks, only the first {} moves are timed.",
            words::with_commas(report.moves().into())
        ));
    }
    warnings.extend(report.left_out.iter().map(left_out));
    if let Some(cores) = report.origin.cores.filter(|&cores| most_threads(report) > cores) {
        warnings.push(format!(
            "The machine has {}, so any more threads than that only take turns.",
            words::counted(cores, "core")
        ));
    }
    if report.lacked_a_core() {
        warnings.push(CORE_WAS_TAKEN.into());
    }
    let enough = Ranking::of(report).enough_runs();
    if (2..enough).contains(&report.runs()) {
        warnings
            .push(format!("So few runs show only large differences: use --runs {enough} or more."));
    }
    if report.is_noisy() {
        warnings.push(NOISE.into());
    }
    warnings
}

/// The note on a row that is too slow for some sizes.
pub(crate) fn left_out(reach: &Reach) -> String {
    let Reach { name, most_disks } = reach;
    match most_disks {
        0 => format!("{name} is left out, since it takes too long even on 1 disk."),
        _ => format!(
            "{name} is left out above {}, where it would take too long.",
            words::disks(&[*most_disks])
        ),
    }
}

/// The most threads that a row has, or 0 if none uses threads.
fn most_threads(report: &Report) -> usize {
    let threads_of = |name: &str| match names::split_threads(name) {
        Some((_, threads)) => Some(threads),
        None => report.origin.threads.filter(|_| names::uses_threads(name)),
    };
    report.timings.iter().filter_map(|timing| threads_of(&timing.name)).max().unwrap_or(0)
}
