//! The common slips. One is named only if undoing it makes the moves right.
//!
//! It is undone on the tower that has failed, and on every small tower, both on that tower's pegs
//! and on the usual ones. So a solver with a second mistake is told no cause, only what went wrong.

use hanoi_core::{Form, RawMove, Solver, Tower};
use itertools::{Itertools, iproduct};

use crate::answer::Answer;
use crate::request::{Request, SMALL, on_pegs, peg_indices, tower};

/// What a tower's three pegs are for, in the order in which `Whole` gives them.
const ROLES: [&str; 3] = ["source", "spare", "target"];

/// The order of the pegs with the target before the spare.
const SWAPPED: [usize; 3] = [0, 2, 1];

/// The slip that explains why `solver` is wrong on `failed`, and its remedy.
pub(crate) fn name(solver: &dyn Solver, failed: Tower) -> Option<String> {
    let suspect = Suspect { solver, failed };
    let slips: &[fn(&Suspect<'_>) -> Option<String>] = match solver.form() {
        Form::Whole => &[pushes_nothing, wrong_disks, ignored_pegs, order_of_pegs, parity],
        Form::Pairs => &[pegs_from_zero, ends_on_peg_two, parity],
        Form::Fill => &[parity],
    };
    slips.iter().find_map(|slip| slip(&suspect))
}

fn pushes_nothing(suspect: &Suspect<'_>) -> Option<String> {
    let is_empty = |tower| suspect.moves(tower).is_some_and(|moves| moves.is_empty());
    suspect.towers().all(is_empty).then(|| {
        "The function pushes no moves. Give each move to `out.push(disk, from, to)`: printing it \
         does not count."
            .into()
    })
}

fn wrong_disks(suspect: &Suspect<'_>) -> Option<String> {
    let one_more =
        |raw: RawMove| RawMove { disk: raw.disk.map(|disk| disk.wrapping_add(1)), ..raw };
    if suspect.is_right_with(|tower| suspect.changed(tower, one_more)) {
        return Some("The pegs are right, but the disks count from 0: the smallest is 1.".into());
    }
    let has_right_pegs = |tower| {
        let pegs = suspect.changed(tower, |raw| RawMove { disk: None, ..raw });
        pegs == Some(Request::whole(tower).raw_due(Form::Pairs))
    };
    suspect.towers().all(has_right_pegs).then(|| {
        "The pegs are right, but the disks are not. Name the disk that moves, where the smallest \
         is 1, or return only the pegs and use `hanoi_core::Pairs`, which works out the disks."
            .into()
    })
}

fn ignored_pegs(suspect: &Suspect<'_>) -> Option<String> {
    let has_usual_moves = |given: Tower| {
        suspect.moves(given) == Some(Request::whole(tower(given.disks())).raw_due(Form::Whole))
    };
    suspect.towers().all(has_usual_moves).then(|| {
        "The function ignores the pegs that it is given, and always goes from peg 1 to peg 3. Use \
         those pegs, or return pairs of peg numbers and use `hanoi_core::Pairs`, which renames them."
            .into()
    })
}

fn order_of_pegs(suspect: &Suspect<'_>) -> Option<String> {
    let mut other_orders = (0..3).permutations(3).skip(1);
    let order = other_orders
        .find(|order| suspect.is_right_with(|tower| suspect.moves(reordered(tower, order))))?;
    Some(format!(
        "The function would be right if its pegs came as {}. But the order is `{}`: put its \
         parameters, and the arguments of each call to it, in that order.",
        order.iter().map(|&role| ROLES[role]).join(", "),
        ROLES.join(", ")
    ))
}

fn pegs_from_zero(suspect: &Suspect<'_>) -> Option<String> {
    let one_more = |raw| renamed(raw, |peg| peg.saturating_add(1));
    suspect.is_right_with(|tower| suspect.changed(tower, one_more)).then(|| {
        "The moves are right, but the pegs count from 0. Add 1 to each: the pegs are 1, 2 and 3."
            .into()
    })
}

fn ends_on_peg_two(suspect: &Suspect<'_>) -> Option<String> {
    suspect.is_right_with(|tower| suspect.swapped(tower)).then(|| {
        "The function carries every tower to peg 2, but it must go to peg 3: swap 2 and 3.".into()
    })
}

fn parity(suspect: &Suspect<'_>) -> Option<String> {
    let remainder = suspect.failed.disks() % 2;
    let undo = |tower: Tower| {
        if tower.disks() % 2 == remainder { suspect.swapped(tower) } else { suspect.moves(tower) }
    };
    let (wrong, right) = if remainder == 0 { ("even", "odd") } else { ("odd", "even") };
    suspect.is_right_with(undo).then(|| {
        format!(
            "The moves are legal, but the tower ends on the spare peg, {}: only {right} heights \
             are right. Swap the spare and the target when the number of disks is {wrong}.",
            suspect.failed.spare()
        )
    })
}

/// A solver that is wrong on the tower `failed`.
struct Suspect<'a> {
    solver: &'a dyn Solver,
    failed: Tower,
}

impl Suspect<'_> {
    /// The towers on which a slip is undone.
    fn towers(&self) -> impl Iterator<Item = Tower> {
        let pegs = [peg_indices(self.failed), [0, 1, 2]].into_iter().dedup().collect_vec();
        let small = iproduct!(1..=SMALL, pegs).map(|(disks, pegs)| on_pegs(disks, &pegs));
        [self.failed].into_iter().chain(small)
    }

    /// Whether `undo`, which gives a tower's moves with a slip undone, is right on every tower.
    fn is_right_with(&self, undo: impl Fn(Tower) -> Option<Vec<RawMove>>) -> bool {
        let due = |tower| Request::whole(tower).raw_due(self.solver.form());
        self.towers().all(|tower| undo(tower) == Some(due(tower)))
    }

    /// The solver's moves for `tower`, unless it panics.
    fn moves(&self, tower: Tower) -> Option<Vec<RawMove>> {
        Some(Answer::of(self.solver, tower)?.moves)
    }

    /// The solver's moves for `tower`, each with a `change`.
    fn changed(&self, tower: Tower, change: impl Fn(RawMove) -> RawMove) -> Option<Vec<RawMove>> {
        Some(self.moves(tower)?.into_iter().map(change).collect())
    }

    /// The solver's moves for `tower`, with the spare and the target swapped.
    fn swapped(&self, tower: Tower) -> Option<Vec<RawMove>> {
        if self.solver.form() != Form::Pairs {
            return self.moves(reordered(tower, &SWAPPED));
        }
        // Such a function is given no pegs, so they are swapped in its answer.
        let swap = |peg| match peg {
            2 => 3,
            3 => 2,
            other => other,
        };
        self.changed(tower, |raw| renamed(raw, swap))
    }
}

/// `tower`, with its pegs in another `order` of their [`ROLES`].
fn reordered(tower: Tower, order: &[usize]) -> Tower {
    let pegs = peg_indices(tower);
    on_pegs(tower.disks(), &order.iter().map(|&role| pegs[role]).collect_vec())
}

fn renamed(raw: RawMove, rename: impl Fn(i128) -> i128) -> RawMove {
    RawMove { from: rename(raw.from), to: rename(raw.to), ..raw }
}
