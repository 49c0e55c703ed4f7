//! The instructions and branches of one solve, over all the solver's threads.
//!
//! Whenever a solve ends, Callgrind writes a *profile* of all that has run since the last one. So the
//! second profile holds just the second solve, without the program's start or any first-time cost.

use std::ffi::OsString;
use std::fs;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::valgrind::{Valgrind, numbers_after};

const FLAGS: [&str; 6] = [
    "--dump-after=*one_counted_solve*",
    "--branch-sim=yes",
    // These make the profile list each jump, with the plain addresses of its two ends.
    "--collect-jumps=yes",
    "--dump-instr=yes",
    "--dump-line=no",
    "--compress-pos=no",
];

#[derive(Debug, PartialEq)]
pub(super) struct Work {
    pub(super) instructions: u64,
    /// Only the conditional and the indirect ones.
    pub(super) branches: u64,
}

pub(super) fn work(valgrind: &Valgrind<'_>) -> Result<Work> {
    let folder = tempfile::tempdir()
        .context("cannot make a folder for Valgrind (set TMPDIR to one that you may write in)")?;
    let mut out_flag = OsString::from("--callgrind-out-file=");
    out_flag.push(folder.path().join("profile"));
    let flags = FLAGS.into_iter().map(OsString::from).chain([out_flag]).collect_vec();
    valgrind.run("callgrind", &flags, 2, |summary| numbers_after("refs:", summary).next())?;

    let second_profile = folder.path().join("profile.2");
    ensure!(
        second_profile.exists(),
        "--counts finds a solve by its function's name, and this program has been stripped of its \
         names: build it again without `strip`"
    );
    let profile = fs::read(second_profile).context("cannot read Callgrind's profile")?;
    read(&String::from_utf8_lossy(&profile))
        .context("Callgrind's profile has no totals: make room in TMPDIR, and run this again")
}

fn read(profile: &str) -> Option<Work> {
    let fields = |label: &str| {
        Some(profile.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace())
    };
    let totals = fields("events:")?.zip(fields("totals:")?).collect_vec();
    // The zeros at the end of a line are left out.
    let total = |event: &str| -> Option<u64> {
        totals
            .iter()
            .find(|&&(name, _)| name == event)
            .map_or(Some(0), |(_, total)| total.parse().ok())
    };
    let repeats = repeats(profile);
    Some(Work {
        instructions: total("Ir")?.saturating_sub(repeats),
        branches: (total("Bc")? + total("Bi")?).saturating_sub(repeats),
    })
}

/// How often an instruction jumped to itself.
///
/// That is how Valgrind runs `rep movsb`, with which x86-64 makes a long copy: as an instruction and a
/// branch for each byte. The processor executes it once. In the profile it looks like this:
///
/// ```text
/// jcnd=4095/4096 0x152d8a     taken 4,095 times of 4,096, to this address
/// 0x152d8a                    from this address
/// ```
fn repeats(profile: &str) -> u64 {
    let jumps_to_itself = |(jump, source): (&str, &str)| -> Option<u64> {
        let (counts, target) = jump.strip_prefix("jcnd=")?.split_once(' ')?;
        let (taken, _) = counts.split_once('/')?;
        taken.parse().ok().filter(|_| target.trim() == source.trim())
    };
    profile.lines().tuple_windows().filter_map(jumps_to_itself).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_instruction_counts_once_and_a_loop_each_time() {
        let profile = "events: Ir Bc Bcm Bi Bim\n\
                       jcnd=99/100 0x10 \n0x18 \n\
                       jcnd=4095/4096 0x20 \n0x20 \n\
                       totals: 4396 4196 3 2\n";
        assert_eq!(read(profile), Some(Work { instructions: 301, branches: 103 }));
    }

    #[test]
    fn a_profile_that_is_cut_off_gives_no_counts() {
        assert_eq!(read("events: Ir Bc Bcm Bi Bim\n0x10 5\n"), None);
    }
}
