//! The sentences that say who is the fastest.

use itertools::Itertools;

use crate::evidence::Ranking;
use crate::names::TEXTBOOK;
use crate::{Report, Timing, names, words};

impl Report {
    /// A sentence or two that name the fastest solver, or those that share the lead.
    pub fn finding(&self) -> String {
        let size = words::disks(&[self.disks]);
        let leaders = Ranking::of(self).leaders;
        let Some(first) = leaders.first() else {
            return format!("At {size}, only the baselines were timed.");
        };
        let name = &first.name;
        let speed = self.speed_against_textbook(first);
        if leaders.len() > 1 {
            let names = words::list(leaders.iter().map(|leader| leader.name()));
            let speed = speed.map(|speed| format!(" {name} {speed}.")).unwrap_or_default();
            return format!(
                "At {size}, {names} share the lead: the runs cannot tell them apart.{speed}"
            );
        }
        match (self.solvers().count(), speed) {
            (1, Some(speed)) => format!("At {size}, {name} {speed}."),
            (1, None) => format!("At {size}, only {name} was timed."),
            (_, Some(speed)) => format!("At {size}, {name} is the fastest strategy. It {speed}."),
            (_, None) => format!("At {size}, {name} is the fastest strategy."),
        }
    }

    /// Such as "is 120 times as fast as textbook".
    fn speed_against_textbook(&self, timing: &Timing) -> Option<String> {
        let ratio = self.ratio_to_textbook(timing)?;
        let is_this_pair =
            |pair: &[&str; 2]| pair.contains(&TEXTBOOK) && pair.contains(&timing.name());
        Some(if Ranking::of(self).ties.iter().any(is_this_pair) {
            "ties with textbook".into()
        } else if ratio > 1.05 {
            format!("is {} times as fast as textbook", words::factor(ratio))
        } else if ratio < 0.95 {
            format!("takes {} times as long as textbook", words::factor(ratio.recip()))
        } else {
            "is about as fast as textbook".into()
        })
    }
}

/// Who leads where, and then what a reader who added solvers or threads came to see.
pub(super) fn of_sweep(sweep: &[Report]) -> String {
    // A slow solver is left out of the larger sizes, which may then have only baselines.
    let with_solvers = sweep.iter().rfind(|report| report.solvers().count() > 0);
    let last = with_solvers.unwrap_or(&sweep[sweep.len() - 1]);
    let has_rivals = sweep.iter().any(|report| report.solvers().count() > 1);

    let mut sentences = Vec::new();
    if sweep.len() > 1 && has_rivals {
        sentences.extend(leaders_by_size(sweep));
        let details = [added_solvers(last, None), thread_gains(last)].concat();
        let size = words::disks(&[last.disks]);
        sentences.extend(details.iter().map(|detail| format!("At {size}, {detail}")));
    } else {
        sentences.push(last.finding());
        sentences.extend(added_solvers(last, Ranking::of(last).leaders.first().copied()));
        sentences.extend(thread_gains(last));
    }
    sentences.join(" ")
}

/// Such as "The fastest strategy is binary at 8 to 18 disks; parallel at 19 to 22 disks."
fn leaders_by_size(sweep: &[Report]) -> Vec<String> {
    let mut sole = Vec::new();
    let mut shared = Vec::new();
    for report in sweep {
        let leaders = Ranking::of(report).leaders;
        let leads = if leaders.len() == 1 { &mut sole } else { &mut shared };
        leads.extend(leaders.into_iter().map(|leader| (leader.name(), report.disks)));
    }
    let mut sentences = Vec::new();
    if !sole.is_empty() {
        sentences.push(format!("The fastest strategy is {}.", names_at_sizes(&sole)));
    }
    if !shared.is_empty() {
        sentences.push(format!("The lead is shared by {}.", names_at_sizes(&shared)));
    }
    sentences
}

/// Such as "binary and parallel at 8 to 18 disks; memo at 17 disks", from names and sizes.
fn names_at_sizes(leads: &[(&str, u8)]) -> String {
    let sizes_of = |name: &str| {
        leads.iter().filter(|&&(leader, _)| leader == name).map(|&(_, disks)| disks).collect_vec()
    };
    let names = leads.iter().map(|&(name, _)| name).unique().collect_vec();
    let mut clauses = names.iter().map(|name| sizes_of(name)).unique().map(|sizes| {
        let names = names.iter().filter(|name| sizes_of(name) == sizes);
        format!("{} at {}", words::list(names), words::disks(&sizes))
    });
    clauses.join("; ")
}

/// The speed of each added solver, except the one that has been `described`.
fn added_solvers(report: &Report, described: Option<&Timing>) -> Vec<String> {
    let added = report.solvers().filter(|timing| names::is_added(&timing.name));
    let added = added.filter(|&timing| Some(timing) != described);
    let sentence = |timing: &Timing| {
        Some(format!("{} {}.", timing.name, report.speed_against_textbook(timing)?))
    };
    added.filter_map(sentence).collect()
}

/// Such as "parallel has a speed-up over 1 thread of 1.80× on 2 and 1.75× on 4."
fn thread_gains(report: &Report) -> Vec<String> {
    let gains = report.timings.iter().filter_map(|timing| {
        let (solver, threads) = names::split_threads(&timing.name)?;
        let gain = report.thread_gain(timing)?;
        let opening = format!(
            "{solver} has a speed-up over {} of",
            words::counted(gain.fewest_threads, "thread")
        );
        Some((opening, format!("{:.2}× on {threads}", gain.speed_up)))
    });
    let by_solver = gains.chunk_by(|(opening, _)| opening.clone());
    let sentences = by_solver
        .into_iter()
        .map(|(opening, gains)| format!("{opening} {}.", words::list(gains.map(|(_, gain)| gain))));
    sentences.collect()
}
