//! What a failed check says: the tower, what went wrong, and where to look.

use std::cell::Cell;
use std::panic;

use hanoi_core::{Board, Move, Tower};

use crate::request::{Request, TALLEST, UNWRITTEN, goes_beyond_the_third_peg};

/// The remedy for a solver that cannot seek.
const USE_WHOLE: &str =
    "`hanoi_core::Whole` does the seeking for a function that solves whole towers.";

/// A solver that runs out of time on this few moves is stuck, and not merely slow.
const FEW_MOVES: usize = 10_000;

thread_local! {
    /// Whether this thread runs a test of `suite!`, and not a check that someone has called.
    pub(crate) static IS_A_TEST: Cell<bool> = const { Cell::new(false) };
}

/// Panics with `message`. A test prints nothing else: a backtrace would show only the suite's code.
pub(crate) fn fail(message: String) -> ! {
    if IS_A_TEST.get() {
        eprintln!("{message}");
        panic::resume_unwind(Box::new(message));
    }
    panic!("{message}");
}

/// A few lines on `moves`, which are not the right answer to `request`.
pub(crate) fn describe_wrong_moves(request: Request, moves: &[Move]) -> String {
    let due = request.due();
    let slot = moves.iter().zip(&due).position(|(made, due)| made != due);
    let slot = slot.expect("the oracle's own moves pass every check");
    let step = request.first + slot as u128 + 1;
    let mut lines = vec![
        format!("{request}: step {step} is wrong."),
        format!("  made: {}", describe_move(moves[slot])),
        format!("  due:  {}", due[slot]),
    ];
    let opening = Request { first: 0, ..request };
    if request.is_whole() {
        lines.extend(describe_outcome(request.tower, moves));
    } else if moves == opening.due() {
        lines.push(format!(
            "The solution opens like that, so look at `window.first()`. {USE_WHOLE}"
        ));
    }
    lines.join("\n")
}

fn describe_move(made: Move) -> String {
    match made {
        UNWRITTEN => "nothing, as its slot was not written".to_owned(),
        made => made.to_string(),
    }
}

/// What becomes of a whole tower's moves on a board. `None` if the tower lacks disk 1, which a board
/// needs, or if an unwritten slot is all that there is to say.
fn describe_outcome(tower: Tower, moves: &[Move]) -> Option<String> {
    let mut board: Board = tower.position_after(0).ok()?;
    for (step, &next) in (1..).zip(moves) {
        if next == UNWRITTEN {
            return None;
        }
        if next.disk() == 0 {
            return Some("There is no disk 0: the smallest disk is 1.".to_owned());
        }
        if let Err(rule) = board.apply(next) {
            return Some(format!("Step {step} breaks a rule: {rule}."));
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

/// What to say of a solver that was given `request` in a check, and has not returned.
pub(crate) fn describe_timeout(request: Request) -> String {
    // The speed trial has shown that counting up to a nearer step takes little time.
    if request.first > 1 << TALLEST {
        return format!(
            "{request}: the solver takes too long.\n\
             If it counts up from the first move, it cannot get this far. {USE_WHOLE}"
        );
    }
    if request.len > FEW_MOVES {
        return format!("{request}: the solver takes too long.");
    }
    describe_hang(request)
}

pub(crate) fn describe_hang(request: Request) -> String {
    format!("{request}: the solver does not return.\nLook for a loop that never ends.")
}

/// What to add to the message of a solver that was given `request`, and panicked.
pub(crate) fn describe_panic(request: Request) -> String {
    let fact = format!("{request}: the solver panicked, as above.");
    if goes_beyond_the_third_peg(request.tower) {
        format!("{fact}\nA tower may use any three of 16 pegs, so `Peg::index` can be up to 15.")
    } else {
        fact
    }
}
