//! The sentences that say who does the least work, and whose space grows.

use itertools::Itertools;

use super::count::{Count, Counts, are_alike, row_names, space_by_size};
use crate::names::{TEXTBOOK, is_baseline, is_own};
use crate::words::{self, bytes, short};

pub(super) fn of_sweep(sweep: &[Counts]) -> String {
    match sweep {
        [counts] => of_one_size(counts),
        _ => of_growth(sweep),
    }
}

/// The reader's own solvers come first, and then the least work and the least space.
fn of_one_size(counts: &Counts) -> String {
    let solvers = counts.in_reading_order().filter(|count| !is_baseline(&count.name)).collect_vec();
    let is_described = |count: &&Count| match solvers.len() {
        0 => count.name != TEXTBOOK,
        1 => !is_baseline(&count.name),
        _ => is_own(&count.name),
    };
    let mut sentences = counts.in_reading_order().filter(is_described).map(costs).collect_vec();
    if solvers.len() > 1 {
        let (leaders, least) = least_of(&solvers, |count| count.instructions_per_move);
        sentences.push(format!(
            "{leaders} the least work of these solvers: {} instructions a move.",
            short(least)
        ));
        let (leaders, least) = least_of(&solvers, Count::space);
        sentences.push(format!("{leaders} the least space of them: {}.", bytes(least)));
    }
    sentences.extend(counts.row(TEXTBOOK).map(costs));
    format!("At {}, {}", words::disks(&[counts.disks]), sentences.join(" "))
}

fn costs(count: &Count) -> String {
    let work = short(count.instructions_per_move);
    format!("{} runs {work} instructions a move, in {} of space.", count.name, bytes(count.space()))
}

/// Those `solvers` that have the least `cost`, as in "a needs" or "a and b need", and that cost.
fn least_of(solvers: &[&Count], cost: fn(&Count) -> f64) -> (String, f64) {
    let least = solvers.iter().map(|count| cost(count)).fold(f64::INFINITY, f64::min);
    let with_least = solvers.iter().filter(|count| are_alike(cost(count), least));
    let names = with_least.map(|count| &count.name).collect_vec();
    let verb = if names.len() == 1 { "needs" } else { "need" };
    (format!("{} {verb}", words::list(names)), least)
}

/// The space of one row, at each size that it was counted on.
struct Growth<'a> {
    name: &'a str,
    points: Vec<(u8, f64)>,
}

impl Growth<'_> {
    fn first(&self) -> (u8, f64) {
        self.points[0]
    }

    fn last(&self) -> (u8, f64) {
        self.points[self.points.len() - 1]
    }

    fn gain(&self) -> f64 {
        self.last().1 - self.first().1
    }

    fn is_level(&self) -> bool {
        self.points.iter().all(|&(_, space)| are_alike(space, self.first().1))
    }

    /// Such as "from 400 bytes at 4 disks to 1,312 bytes at 16 disks".
    fn ends(&self) -> String {
        let at =
            |(disks, space): (u8, f64)| format!("{} at {}", bytes(space), words::disks(&[disks]));
        format!("from {} to {}", at(self.first()), at(self.last()))
    }
}

/// The reader's own solvers come first, then the rows whose space stays level, and then the one
/// whose space grows most.
fn of_growth(sweep: &[Counts]) -> String {
    let rows = row_names(sweep)
        .into_iter()
        .map(|name| Growth { name, points: space_by_size(sweep, name) });
    let (own, others): (Vec<_>, Vec<_>) =
        rows.filter(|row| row.points.len() > 1).partition(|row| is_own(row.name));

    let mut sentences = Vec::new();
    for row in &own {
        sentences.push(format!("The space of {} goes {}.", row.name, row.ends()));
    }
    let (level, changing): (Vec<_>, Vec<_>) = others.iter().partition(|row| row.is_level());
    if !level.is_empty() {
        let names = words::list(level.iter().map(|row| row.name));
        sentences.push(format!("The space of {names} is the same at every size that was counted."));
    }
    let growing = changing.into_iter().filter(|row| row.gain() > 0.0).collect_vec();
    if !growing.is_empty() {
        sentences.push(on_the_steepest(&growing, !own.is_empty()));
    }
    sentences.join(" ")
}

/// Names those of the `growing` rows that gain the most space, and gives the figures of the first.
///
/// The reader's own solvers are not among them, so "grows most" is said only if there are none.
fn on_the_steepest(growing: &[&Growth<'_>], has_own_solver: bool) -> String {
    let most = growing.iter().map(|row| row.gain()).fold(0.0, f64::max);
    let steepest = growing.iter().filter(|row| are_alike(row.gain(), most));
    // A solver is of more interest than a baseline.
    let steepest = steepest.sorted_by_key(|row| is_baseline(row.name)).collect_vec();
    let names = words::list(steepest.iter().map(|row| row.name));
    let rank = if !has_own_solver && steepest.len() < growing.len() { " most" } else { "" };
    match steepest[..] {
        [only] => format!("The space of {names} grows{rank}, {}.", only.ends()),
        _ => format!(
            "The space of {names} grows{rank}: that of {} {}.",
            steepest[0].name,
            steepest[0].ends()
        ),
    }
}
