//! The sentences that say who is the fastest, and how the other rows that were asked for did.

use hanoi_strategies::Strategy;
use itertools::Itertools;

use super::evidence::Verdict;
use super::ranking::Ranking;
use super::report::{Report, row_names};
use super::time::Timing;
use crate::names::{self, Role, SCAN, TEXTBOOK};
use crate::words;

/// The reader's own solvers come first, then the leaders, and then any other row that was asked for.
pub(super) fn of_sweep(sweep: &[Report]) -> String {
    // A slow solver is left out of the larger sizes, which may then have only baselines.
    let with_solvers = sweep.iter().rfind(|report| report.solvers().count() > 0);
    let last = with_solvers.unwrap_or(&sweep[sweep.len() - 1]);
    let has_rivals = sweep.iter().any(|report| report.solvers().count() > 1);
    let own = row_names(sweep).into_iter().filter(|name| names::is_own(name)).collect_vec();

    let mut sentences = own.iter().filter_map(|name| of_own_solver(sweep, name)).collect_vec();
    let mut details = thread_gains(last);
    if own.is_empty() {
        details.extend(of_plain_forms(last));
    }
    if sweep.len() > 1 && has_rivals {
        sentences.push(leaders_by_size(sweep));
        sentences.extend(details.iter().map(|detail| at_size(last, detail)));
    } else {
        if own.is_empty() {
            sentences.push(of_lead(last));
        } else if has_rivals {
            sentences.push(format!("Overall, {}", lead(last)));
        }
        sentences.extend(details);
    }
    sentences.extend(of_scan(sweep));
    sentences.join(" ")
}

/// A sentence or two that name the fastest solver, or those that share the lead.
pub(crate) fn of_lead(report: &Report) -> String {
    at_size(report, &lead(report))
}

fn at_size(report: &Report, sentence: &str) -> String {
    format!("At {}, {sentence}", words::disks(&[report.disks]))
}

fn lead(report: &Report) -> String {
    let leaders = Ranking::of(report).leaders();
    let Some(first) = leaders.first() else {
        return "only the baselines were timed.".into();
    };
    let name = &first.name;
    let speed = speed_against_textbook(report, first);
    if leaders.len() > 1 {
        let speed = speed.map(|speed| format!(" {name} {speed}.")).unwrap_or_default();
        return format!(
            "{} share the lead: the runs cannot tell them apart.{speed}",
            list(&leaders)
        );
    }
    if report.solvers().count() == 1 {
        return format!(
            "{name} {}.",
            speed.as_deref().unwrap_or("is the only solver that was timed")
        );
    }
    let speed = speed.map(|speed| format!(" It {speed}.")).unwrap_or_default();
    format!("{name} is the fastest {}.{speed}", field(is_fastest_strategy(report)))
}

/// Whether the leaders are strategies, and have met every strategy as it ships.
fn is_fastest_strategy(report: &Report) -> bool {
    let tuned = report.solvers().filter(|solver| names::role(&solver.name) == Role::Tuned);
    let met = tuned.filter_map(|solver| names::strategy(&solver.name)).collect_vec();
    let leaders = Ranking::of(report).leaders();
    Strategy::all().all(|strategy| met.contains(&strategy))
        && leaders.iter().all(|leader| !names::is_own(&leader.name))
}

/// What comes after "the fastest".
fn field(is_fastest_strategy: bool) -> &'static str {
    if is_fastest_strategy { "strategy" } else { "of these" }
}

/// Such as "The fastest strategy is recursive at 4 disks; binary and parallel (a tie) at 5 to 18
/// disks; parallel at 19 to 22 disks."
fn leaders_by_size(sweep: &[Report]) -> String {
    let contested = sweep.iter().filter(|report| report.solvers().count() > 0);
    let by_leaders = contested.clone().chunk_by(|report| {
        let leaders = Ranking::of(report).leaders();
        // In the order of the rows, so that the same leaders are equal from size to size.
        report.solvers().filter(|solver| leaders.contains(solver)).map(Timing::name).collect_vec()
    });
    let mut clauses = by_leaders.into_iter().map(|(leaders, reports)| {
        let tie = if leaders.len() > 1 { " (a tie)" } else { "" };
        let sizes = reports.map(|report| report.disks).collect_vec();
        format!("{}{tie} at {}", words::list(leaders), words::disks(&sizes))
    });
    let field = field(contested.clone().all(is_fastest_strategy));
    format!("The fastest {field} is {}.", clauses.join("; "))
}

/// The speed of a reader's own solver on the largest tower that it reached. Its fair rivals are the
/// plain forms, since it is not tuned either.
fn of_own_solver(sweep: &[Report], name: &str) -> Option<String> {
    let (report, own) =
        sweep.iter().rev().find_map(|report| Some((report, report.timing(name)?)))?;
    let speed = speed_against_textbook(report, own)
        .unwrap_or_else(|| format!("takes {} ns for a move", words::short(own.ns_per_move)));
    let opening = at_size(report, &format!("{name} {speed}."));

    let ranking = Ranking::of(report);
    let relations = [
        (Verdict::Faster, "is faster than"),
        (Verdict::Same, "ties with"),
        (Verdict::Slower, "is slower than"),
    ];
    let clauses = relations.into_iter().filter_map(|(verdict, relation)| {
        let mut rivals = plain_forms(report);
        rivals.retain(|rival| ranking.verdict(own, rival) == verdict);
        (!rivals.is_empty()).then(|| format!("{relation} {}", list(&rivals)))
    });
    Some(match clauses.collect_vec().join("; it ") {
        clauses if clauses.is_empty() => opening,
        clauses => format!("{opening} It {clauses}."),
    })
}

/// How the best of the plain forms did, unless one of them leads and has been named for that.
fn of_plain_forms(report: &Report) -> Option<String> {
    let ranking = Ranking::of(report);
    let plain = plain_forms(report);
    if ranking.leaders().iter().any(|leader| plain.contains(leader)) {
        return None;
    }
    let best = ranking.leaders_among(&plain);
    let name = &best.first()?.name;
    let speed = speed_against_textbook(report, best[0])?;
    Some(if plain.len() == 1 {
        format!("{name} {speed}.")
    } else if best.len() == 1 {
        format!("{name} is the fastest of the plain forms, and {speed}.")
    } else {
        format!("{} tie as the fastest of the plain forms. {name} {speed}.", list(&best))
    })
}

/// The speed of `scan` on its smallest and its largest tower, since its point is how that falls.
fn of_scan(sweep: &[Report]) -> Option<String> {
    let speeds = sweep.iter().filter_map(|report| {
        let speed = speed_against_textbook(report, report.timing(SCAN)?)?;
        Some(format!("{speed} at {}", words::disks(&[report.disks])))
    });
    let speeds = speeds.collect_vec();
    let ends = [speeds.first()?, speeds.last()?].into_iter().dedup().join(", and ");
    Some(format!("{SCAN} {ends}."))
}

/// Such as "parallel@2 is 1.80 times as fast as parallel@1."
fn thread_gains(report: &Report) -> Vec<String> {
    let ranking = Ranking::of(report);
    let sentences = report.timings.iter().filter_map(|timing| {
        let name = &timing.name;
        let on_fewest = &report.on_fewest_threads(timing)?.name;
        Some(match ranking.thread_gain(timing) {
            None => format!("{name} ties with {on_fewest}."),
            Some(gain) if gain < 1.0 => {
                format!("{name} takes {} times as long as {on_fewest}.", words::short(gain.recip()))
            }
            Some(gain) => format!("{name} is {} times as fast as {on_fewest}.", words::short(gain)),
        })
    });
    sentences.collect()
}

/// Such as "is 120 times as fast as textbook".
fn speed_against_textbook(report: &Report, timing: &Timing) -> Option<String> {
    let ratio = report.ratio_to_textbook(timing)?;
    Some(if Ranking::of(report).is_tie(timing, report.timing(TEXTBOOK)?) {
        "ties with textbook".into()
    } else if ratio > 1.05 {
        format!("is {} times as fast as textbook", words::factor(ratio))
    } else if ratio < 0.95 {
        format!("takes {} times as long as textbook", words::factor(ratio.recip()))
    } else {
        "is about as fast as textbook".into()
    })
}

fn plain_forms(report: &Report) -> Vec<&Timing> {
    report.solvers().filter(|solver| names::role(&solver.name) == Role::Plain).collect()
}

fn list(timings: &[&Timing]) -> String {
    words::list(timings.iter().map(|timing| timing.name()))
}
