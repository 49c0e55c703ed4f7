//! Solvers with one mistake each. They are built on a right solver that is none of the strategies.

use hanoi_core::{Move, Out, Peg, Solver, Tower, Whole, Window};

/// A function as a solver.
pub(crate) struct By(pub(crate) fn(Window<'_>));

impl Solver for By {
    fn fill(&self, window: Window<'_>) {
        self.0(window);
    }
}

pub(crate) fn right(window: Window<'_>) {
    recurse(window, right, right);
}

fn recurse(window: Window<'_>, first: impl Fn(Window<'_>), second: impl Fn(Window<'_>)) {
    let Some((before, middle, after)) = window.split() else { return };
    first(before);
    if let Some((slot, largest)) = middle {
        *slot = largest;
    }
    second(after);
}

/// The same slots, as a window of another tower.
fn as_if(window: Window<'_>, change: impl Fn(Tower) -> Tower) -> Window<'_> {
    Window::new(change(window.tower()), window.first(), window.into_moves()).unwrap()
}

fn to_the_spare(tower: Tower) -> Tower {
    tower.with_pegs(tower.source(), tower.target(), tower.spare()).unwrap()
}

/// The usual bit trick: even towers end on the spare.
pub(crate) fn swapped_parity(window: Window<'_>) {
    let is_even = window.tower().disks().is_multiple_of(2);
    right(if is_even { as_if(window, to_the_spare) } else { window });
}

/// The first call has its spare and its target the wrong way round.
pub(crate) fn swapped_arguments(window: Window<'_>) {
    recurse(window, |before| swapped_arguments(as_if(before, to_the_spare)), swapped_arguments);
}

/// Right for whole towers, but every window starts at the first move.
pub(crate) fn bad_seek(window: Window<'_>) {
    right(Window::new(window.tower(), 0, window.into_moves()).unwrap());
}

/// Legal all the way, but the first move is replaced by a detour of two moves.
pub(crate) fn longer_path(window: Window<'_>) {
    let tower = window.tower();
    let first = window.first();
    let moves = window.into_moves();
    right(Window::new(tower, first.saturating_sub(1), moves).unwrap());
    if first == 0
        && let Some(&opening) = moves.first()
    {
        let aside = if opening.target() == tower.target() { tower.spare() } else { tower.target() };
        let detour = [(opening.source(), aside), (aside, opening.target())];
        moves.rotate_right(1);
        for (slot, (source, target)) in moves.iter_mut().zip(detour) {
            *slot = Move::new(opening.disk(), source, target);
        }
    }
}

/// Solves the tower, and then carries it back.
pub(crate) fn goes_on(window: Window<'_>) {
    let there_and_back = Whole(|disks, source, spare, target, out| {
        carry(disks, source, spare, target, out);
        carry(disks, target, spare, source, out);
    });
    there_and_back.fill(window);
}

fn carry(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
    if disks > 0 {
        carry(disks - 1, source, target, spare, out);
        out.push(disks, source, target);
        carry(disks - 1, spare, source, target, out);
    }
}

/// Slot 4,000 of a window is never written.
pub(crate) fn skipped_slot(window: Window<'_>) {
    let (head, rest) = window.split_at(4000);
    right(head);
    right(rest.split_at(1).1);
}

/// The index is kept in 64 bits.
pub(crate) fn narrow_counter(window: Window<'_>) {
    right(Window::new(window.tower(), window.first() % (1 << 64), window.into_moves()).unwrap());
}

/// Every tower is taken to start at disk 1.
pub(crate) fn always_from_disk_one(window: Window<'_>) {
    right(as_if(window, |tower| tower.starting_at(1).unwrap()));
}

/// The same, but only on a fast path for tall towers.
pub(crate) fn tall_towers_from_disk_one(window: Window<'_>) {
    if window.tower().disks() > 14 { always_from_disk_one(window) } else { right(window) }
}

/// Every tower is taken to go from the first peg to the third.
pub(crate) fn always_the_usual_pegs(window: Window<'_>) {
    right(as_if(window, |tower| tower.with_pegs(Peg::FIRST, Peg::SECOND, Peg::THIRD).unwrap()));
}

/// The same, but only when it seeks. No fixed check seeks on unusual pegs, so it takes a random case
/// to find this, and shrinking to show what matters in that case.
pub(crate) fn seek_on_the_usual_pegs(window: Window<'_>) {
    if window.first() > 0 { always_the_usual_pegs(window) } else { right(window) }
}
