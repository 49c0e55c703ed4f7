//! The sentences that say what has changed, and how much could have gone unseen.

use itertools::Itertools;

use super::caveats;
use super::sides::{Change, Changes};
use crate::names::{self, is_own};
use crate::timing::evidence::Verdict;
use crate::words::{self, short};

pub(super) fn of_changes(changes: &Changes) -> String {
    let mut sentences = Vec::new();
    for reach in changes.newly_out_of_reach() {
        sentences.push(format!("{} has become too slow to be timed.", reach.name));
    }
    let has_news = !sentences.is_empty();

    let (judged, unjudged): (Vec<_>, Vec<_>) =
        changes.of_solvers().partition(|change| change.is_judged);
    let shown = judged.iter().copied().filter(|change| change.verdict() != Verdict::Same);
    let shown = shown.collect_vec();
    if !shown.is_empty() {
        sentences.push(what_is_shown(&shown, changes.is_sweep()));
        sentences.extend(doubt(changes, &shown).map(String::from));
    } else if !judged.is_empty() {
        let other = if has_news { "other " } else { "" };
        sentences
            .push(format!("At {}, no {other}strategy is shown to have changed.", sizes(&judged)));
    }
    if !shown.is_empty() && shown.len() < judged.len() {
        sentences.push("No other change is shown.".into());
    }
    sentences.extend(unseen(changes));
    if !unjudged.is_empty() {
        sentences.push(format!(
            "At {}, the reports cannot show whether a strategy has changed, since the baselines \
             disagree on the machine's pace.",
            sizes(&unjudged)
        ));
    }
    if !caveats::mismatches(changes).is_empty() {
        sentences.push(
            "But the two sides were not timed alike, so this says little about the code.".into(),
        );
    }
    if sentences.is_empty() {
        "No strategy was timed on both sides.".into()
    } else {
        sentences.join(" ")
    }
}

/// How large a slowdown the rows that show no change still allow.
pub(crate) fn unseen(changes: &Changes) -> Option<String> {
    let change = changes.least_sure(|change| change.verdict() == Verdict::Same)?;
    // A change of under 2% is never counted.
    let percent = change.most_extra_percent().max(2.0).ceil();
    Some(format!("A slowdown of up to {}% could have gone unseen.", words::with_commas(percent)))
}

fn what_is_shown(shown: &[&Change], is_sweep: bool) -> String {
    let in_order = shown.iter().copied();
    let in_order =
        in_order.sorted_by_key(|change| (!is_own(&change.name), change.verdict(), &change.name));
    let in_order = in_order.collect_vec();
    let groups =
        in_order.chunk_by(|one, next| one.name == next.name && one.verdict() == next.verdict());
    if is_sweep {
        groups.map(|group| format!("{} at {}", clause(group), sizes(group))).join("; ") + "."
    } else {
        format!("At {}, {}.", sizes(shown), groups.map(clause).join("; "))
    }
}

/// Such as "memo is 1.20× to 1.45× slower", from one solver's like changes.
fn clause(group: &[&Change]) -> String {
    let factors = group.iter().map(|change| factor(change.speed_up.value));
    let factors = factors.sorted_by(f64::total_cmp).collect_vec();
    let ends = [factors[0], factors[factors.len() - 1]].map(|factor| short(factor) + "×");
    let amount = ends.iter().dedup().join(" to ");
    format!("{} is {amount} {}", group[0].name, group[0].verdict().name())
}

/// What else could explain the changes that are `shown`.
fn doubt(changes: &Changes, shown: &[&Change]) -> Option<&'static str> {
    let lacked_a_core = changes.old.lacked_a_core() || changes.new.lacked_a_core();
    if lacked_a_core && shown.iter().any(|change| names::may_use_threads(&change.name)) {
        Some("But other work took a core, so the code may not be the cause where threads are used.")
    } else if caveats::moved_baselines(changes).is_empty() {
        None
    } else {
        Some("But the baselines moved too, so the code may not be the cause.")
    }
}

fn sizes(rows: &[&Change]) -> String {
    words::disks(&rows.iter().map(|change| change.disks).sorted().dedup().collect_vec())
}

/// A speed-up of 0.25 is "4× slower", so its factor is 4.
pub(super) fn factor(speed_up: f64) -> f64 {
    speed_up.max(speed_up.recip())
}

/// Such as "4.00× slower".
pub(super) fn either_way(speed_up: f64) -> String {
    format!("{}× {}", short(factor(speed_up)), if speed_up < 1.0 { "slower" } else { "faster" })
}
