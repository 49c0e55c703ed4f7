//! What a failed check says: the tower, the first wrong step, and what the moves come to.

use std::cell::Cell;
use std::panic;

use hanoi_core::{Board, Move, Peg, Tower};

use crate::oracle;

/// What a buffer holds before a solver fills it. It is never legal, so an unwritten slot shows.
pub(crate) const UNWRITTEN: Move = Move::new(u8::MAX, Peg::THIRD, Peg::THIRD);

thread_local! {
    /// Whether this thread runs a test of `suite!`, and not a check that someone has called.
    pub(crate) static IS_A_TEST: Cell<bool> = const { Cell::new(false) };
}

/// Panics with `message`. A test prints nothing else: a backtrace would show only the suite's code.
pub(crate) fn fail(message: String) -> ! {
    assert!(IS_A_TEST.get(), "{message}");
    eprintln!("{message}");
    panic::resume_unwind(Box::new(message))
}

/// A few lines on `moves`, which start at index `first` of `tower` and are not its solution.
pub(crate) fn describe(tower: Tower, first: u128, moves: &[Move]) -> String {
    let due = oracle::moves(tower, first..first + moves.len() as u128);
    let slot = moves.iter().zip(&due).position(|(made, due)| made != due);
    let slot = slot.expect("the oracle's own moves pass every check");
    let made = match moves[slot] {
        UNWRITTEN => "nothing, as its slot was not written".to_owned(),
        made => made.to_string(),
    };
    let (task, step) = (task(tower, first, moves.len()), first + slot as u128 + 1);
    let mut lines = vec![
        format!("{task}: step {step} is wrong."),
        format!("  made: {made}"),
        format!("  due:  {}", due[slot]),
    ];
    if moves.len() as u128 == oracle::count(tower.disks()) {
        lines.extend(outcome(tower, moves));
    } else if first > 0 && moves == oracle::moves(tower, 0..moves.len() as u128) {
        lines.push(format!("The solution opens like that, so look at `window.first()`. {WHOLE}"));
    }
    lines.join("\n")
}

/// The remedy for a solver that cannot seek.
pub(crate) const WHOLE: &str =
    "`hanoi_core::Whole` does the seeking for a function that solves whole towers.";

/// What a solver was asked for, such as "3 disks from peg 1 to peg 3".
pub(crate) fn task(tower: Tower, first: u128, len: usize) -> String {
    let disks = match (tower.disks(), tower.smallest()) {
        (1, 1) => "1 disk".to_owned(),
        (1, disk) => format!("Disk {disk} alone"),
        (disks, 1) => format!("{disks} disks"),
        (disks, smallest) => format!("Disks {smallest} to {}", smallest + disks - 1),
    };
    let whole = format!("{disks} from peg {} to peg {}", tower.source(), tower.target());
    match len as u128 {
        len if len == oracle::count(tower.disks()) => whole,
        len => format!("{whole}, in a window of {len} after step {first}"),
    }
}

/// What becomes of a whole tower's moves on a board, which needs disk 1.
fn outcome(tower: Tower, moves: &[Move]) -> Option<String> {
    let mut board: Board = tower.position_after(0).ok()?;
    for (step, &next) in (1..).zip(moves) {
        if let Err(rule) = board.apply(next) {
            return (next != UNWRITTEN).then(|| format!("Step {step} breaks a rule: {rule}."));
        }
    }
    Some(if board.stacked_on() == Some(tower.spare()) {
        format!(
            "The moves are legal, but the tower ends on the spare peg, {}: look at the order of \
             the pegs in the first call or, in a loop, at how odd and even heights differ.",
            tower.spare()
        )
    } else {
        format!("The moves are legal, but the goal is not reached at step {}.", moves.len())
    })
}
