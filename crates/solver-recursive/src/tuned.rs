//! Tuning: the compiler unrolls the lowest levels of the recursion.
//!
//! All but one move in 32 are made by the lowest five levels, where a call costs far more than its
//! move. A function cannot be inlined into itself, so each of those levels gets a function of
//! its own, and together they compile to a straight run of stores.
//!
//! To seek, the recursion skips every call that lies outside the window:
//! [`Window::fill_by_towers`] does that.
#![expect(clippy::inline_always, reason = "the inlining is the tuning")]

use hanoi_core::{Move, Solver, Tower, Window};

/// The recursive strategy.
///
/// ```
/// use hanoi_core::Tower;
/// use hanoi_solver_recursive::Recursive;
///
/// let moves = Tower::new(3)?.solve(Recursive)?;
/// assert!(moves.iter().map(|next| next.disk()).eq([1, 2, 1, 3, 1, 2, 1]));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Recursive;

impl Solver for Recursive {
    fn fill(&self, window: Window<'_>) {
        window.fill_by_towers(solve);
    }
}

/// One call of the recursion, which leaves its two sub-towers to `smaller`.
#[inline(always)]
pub(crate) fn call(tower: Tower, moves: &mut [Move], mut smaller: impl FnMut(Tower, &mut [Move])) {
    let Some((before, largest, after)) = tower.split() else { return };
    let middle = moves.len() / 2;
    smaller(before, &mut moves[..middle]);
    moves[middle] = largest;
    smaller(after, &mut moves[middle + 1..]);
}

fn solve(tower: Tower, moves: &mut [Move]) {
    match (tower.disks(), moves.len()) {
        // Knowing both numbers, the compiler drops every test and bounds check below.
        (5, 31) => five_disks(tower, moves),
        (4, 15) => four_disks(tower, moves),
        (3, 7) => three_disks(tower, moves),
        _ => call(tower, moves, solve),
    }
}

/// Defines the function `$level`: one call, which leaves its sub-towers to the function `$below`.
macro_rules! level {
    ($level:ident, $below:ident) => {
        #[inline(always)]
        fn $level(tower: Tower, moves: &mut [Move]) {
            // The closure is there to carry the attribute: a bare function would not be inlined.
            call(
                tower,
                moves,
                #[inline(always)]
                |half, moves| $below(half, moves),
            );
        }
    };
}

level!(five_disks, four_disks);
level!(four_disks, three_disks);
level!(three_disks, two_disks);
level!(two_disks, one_disk);
level!(one_disk, no_disks);

fn no_disks(_: Tower, _: &mut [Move]) {}
