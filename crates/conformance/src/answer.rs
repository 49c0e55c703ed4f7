//! A solver's answer in its author's terms, which may be too short, too long, or no moves at all.

use std::panic;
use std::sync::Mutex;

use hanoi_core::{Board, Form, Move, Peg, RawMove, Solver, Tower, Violation, most_moves};

use crate::panics::catch_quietly;
use crate::request::Request;

#[derive(Default)]
pub(crate) struct Answer {
    /// The moves, up to the first that is too many.
    pub(crate) moves: Vec<RawMove>,
    /// How many moves there were in all.
    pub(crate) count: usize,
    /// Whether there were so many that the solver was stopped.
    pub(crate) is_cut_off: bool,
}

impl Answer {
    /// The answer of a solver of this `form` that has written `slots`.
    pub(crate) fn from_slots(form: Form, slots: &[Move]) -> Self {
        let moves = slots.iter().map(|&slot| form.raw(slot)).collect();
        Self { moves, count: slots.len(), is_cut_off: false }
    }

    /// What `solver` makes of the whole of `tower`. `None` if it panics.
    pub(crate) fn of(solver: &dyn Solver, tower: Tower) -> Option<Self> {
        let due = Request::whole(tower).len;
        let answer = Mutex::new(Self::default());
        let listener = |made| {
            let is_cut_off = answer.lock().unwrap().add(made, due);
            if is_cut_off {
                panic::resume_unwind(Box::new(()));
            }
        };
        let has_returned = catch_quietly(|| solver.raw_moves(tower, &listener)).is_ok();
        let answer = answer.into_inner().unwrap();
        (has_returned || answer.is_cut_off).then_some(answer)
    }

    /// Counts one more move, where `due` are due, and returns whether to cut the solver off.
    fn add(&mut self, made: RawMove, due: usize) -> bool {
        if self.count <= due {
            self.moves.push(made);
        }
        self.count += 1;
        self.is_cut_off = self.count >= most_moves(due);
        self.is_cut_off
    }
}

/// Makes `raw` on `board`, and returns it as a move. If it names no disk, the top one moves.
pub(crate) fn play(board: &mut Board, raw: RawMove) -> Result<Move, Violation> {
    let peg = |number: i128| Peg::all().find(|peg| peg.index() as i128 + 1 == number);
    let source = peg(raw.from).ok_or(Violation::NoSuchPeg)?;
    let target = peg(raw.to).ok_or(Violation::NoSuchPeg)?;
    let disk = match raw.disk {
        Some(disk) => u8::try_from(disk).ok(),
        None => board.stack(source).last().copied(),
    };
    // The board refuses disk 0, by whichever rule applies first.
    let made = Move::new(disk.unwrap_or(0), source, target);
    board.apply(made).map(|()| made)
}
