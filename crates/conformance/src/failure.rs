//! What a failed check says: the tower, what went wrong, and where to look.

use std::cell::Cell;
use std::panic;
use std::process::ExitStatus;
use std::time::Duration;

use hanoi_core::{Board, Form, Move, RawMove, Solver};
use itertools::Itertools;

use crate::answer::{Answer, play};
use crate::panics::Panic;
use crate::request::{Request, TALLEST, UNWRITTEN, counted, goes_beyond_the_third_peg};
use crate::slips;

/// The remedy for a solver that cannot seek.
const USE_WHOLE: &str =
    "`hanoi_core::Whole` does the seeking for a function that solves whole towers.";

/// A solver that runs out of time on this few moves is stuck, and not merely slow.
const FEW_MOVES: usize = 10_000;

/// How many lines are shown of the message of a panic or a crash.
const MESSAGE_LINES: usize = 20;

/// What Rust prints of a thread before it ends the process for that.
pub(crate) const OVERFLOW: &str = "has overflowed its stack";

thread_local! {
    /// Whether this thread runs a test of `suite!`, and not a check that someone has called.
    pub(crate) static IS_A_TEST: Cell<bool> = const { Cell::new(false) };
}

/// What a test's check unwinds with. By this, it is told from a panic of the solver.
struct Report(String);

/// Panics with `report`. In a test it prints nothing, since the guard decides which test reports.
pub(crate) fn fail(report: String) -> ! {
    if IS_A_TEST.get() {
        panic::resume_unwind(Box::new(Report(report)));
    }
    panic!("{report}");
}

/// A few lines on the `moves` that `solver` wrote, which are not the right answer to `request`.
pub(crate) fn describe_wrong_moves(
    solver: &dyn Solver,
    request: Request,
    moves: &[Move],
) -> String {
    let answer = Answer::from_slots(solver.form(), moves);
    describe_answer(solver, request, &answer).expect("the oracle's own moves pass every check")
}

/// A few lines on what is wrong with `answer`. `None` if it is right.
fn describe_answer(solver: &dyn Solver, request: Request, answer: &Answer) -> Option<String> {
    let form = solver.form();
    let due = request.raw_due(form);
    let slot = (0..=due.len()).find(|&slot| answer.moves.get(slot) != due.get(slot))?;
    let step = request.first + slot as u128 + 1;
    let mut lines = vec![
        format!("{request}: step {step} is wrong."),
        format!("  made: {}", describe_move(answer.moves.get(slot))),
        format!("  due:  {}", describe_move(due.get(slot))),
    ];
    let opening = Request { first: 0, ..request };
    if request.is_puzzle_for(form) {
        if let Some(slip) = slips::name(solver, request.tower) {
            lines.push(slip);
        } else {
            lines.extend(describe_outcome(request, answer));
            lines.extend(describe_count(request, answer));
        }
    } else if form == Form::Fill && answer.moves == opening.raw_due(form) {
        lines.push(format!(
            "The solution opens like that, so look at `window.first()`. {USE_WHOLE}"
        ));
    }
    Some(lines.join("\n"))
}

fn describe_move(made: Option<&RawMove>) -> String {
    match made {
        None => "nothing".to_owned(),
        Some(&made) if is_unwritten(made) => "nothing, as its slot was not written".to_owned(),
        Some(made) => made.to_string(),
    }
}

fn is_unwritten(made: RawMove) -> bool {
    made == Form::Fill.raw(UNWRITTEN)
}

/// What becomes of a whole tower's moves on a board. `None` if an unwritten slot or the count is
/// all that there is to say.
fn describe_outcome(request: Request, answer: &Answer) -> Option<String> {
    let tower = request.tower;
    let mut board: Board = tower.position_after(0).ok()?;
    for (step, &next) in (1..).zip(&answer.moves) {
        if is_unwritten(next) {
            return None;
        }
        if next.disk == Some(0) {
            return Some("There is no disk 0: the smallest disk is 1.".to_owned());
        }
        if let Err(rule) = play(&mut board, next) {
            return Some(format!("Step {step} breaks a rule: {rule}."));
        }
    }
    if answer.count != request.len {
        return None;
    }
    Some(if board.stacked_on() == Some(tower.spare()) {
        format!("The moves are legal, but the tower ends on the spare peg, {}.", tower.spare())
    } else {
        format!("The moves are legal, but the goal is not reached at step {}.", answer.count)
    })
}

/// How many moves `answer` has, if that is wrong.
fn describe_count(request: Request, answer: &Answer) -> Option<String> {
    let made = counted(answer.count, "move");
    if answer.is_cut_off {
        return Some(format!("It was cut off after {made}: look for a loop that never ends."));
    }
    (answer.count != request.len).then(|| format!("It makes {made}, not {}.", request.len))
}

/// What to say of a solver that was given `request` in a check, and has not returned.
pub(crate) fn describe_timeout(request: Request) -> String {
    // The trial has shown that counting up to a nearer step takes little time.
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

/// What to say of a solver that has used up its `time` on the small tower of `request`.
pub(crate) fn describe_stuck(request: Request, time: Duration) -> String {
    let seconds = time.as_secs_f64();
    format!("{} It was given {seconds:.2} s of processor time.", describe_hang(request))
}

/// The report for a `panic` in a task that had last given `solver` the `request`.
pub(crate) fn describe_panic(
    solver: &dyn Solver,
    request: Option<Request>,
    panic: &Panic,
) -> String {
    if let Some(Report(report)) = panic.payload.downcast_ref() {
        return report.clone();
    }
    let message = panic.message().lines().take(MESSAGE_LINES).join("\n");
    let Some(request) = request else { return message };

    // `Whole` and `Pairs` refuse an answer by a panic, whose place would help nobody.
    if panic.place.as_ref().is_some_and(|place| place.contains("whole.rs:")) {
        let form = solver.form();
        let has_own_moves = form != Form::Fill && request.is_puzzle_for(form);
        let answer = has_own_moves.then(|| Answer::of(solver, request.tower)).flatten();
        let report = answer.and_then(|answer| describe_answer(solver, request, &answer));
        return report.unwrap_or_else(|| format!("{request}:\n{message}"));
    }
    let place = panic.place.as_ref().map(|place| format!(" at {place}")).unwrap_or_default();
    let fact = format!("{request}: the solver panicked{place}:\n{message}");
    if goes_beyond_the_third_peg(request.tower) {
        format!("{fact}\nA tower may use any three of 16 pegs, so `Peg::index` can be up to 15.")
    } else {
        fact
    }
}

/// The report for a solver whose process ended during `work`, with this `status` and `last_words`.
pub(crate) fn describe_crash(work: &str, status: ExitStatus, last_words: &str) -> String {
    if last_words.contains(OVERFLOW) {
        return format!(
            "{work}: the solver runs out of stack.\n\
             Look for a recursion that never reaches its base case."
        );
    }
    let fact = format!("{work}: the solver ends the whole program ({status}).");
    [fact.as_str()].into_iter().chain(last_words.lines().take(MESSAGE_LINES)).join("\n")
}
