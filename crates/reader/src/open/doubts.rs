//! The ways in which a list may have been misread, as far as its first moves show.

use super::guard::joins_pegs;
use super::head_moves::HeadMoves;
use super::split::{Piece, Sort};
use crate::find::{Choice, Form, Guess, is_ruler};
use crate::lex::Given;
use crate::lex::token::Kind::{Disks, Foreign, Move, Number, To};
use crate::lex::token::Tokens;
use crate::listener::Doubt;
use crate::text::rest_of_line;

pub(super) fn doubts(
    text: &str,
    choice: &Choice<'_>,
    moves: &HeadMoves<'_>,
    given: &Given,
) -> Vec<Doubt> {
    let form = &moves.forms[0];
    let pegs: Vec<[u32; 2]> = moves.sample().map(Piece::peg_ids).collect();
    let first_line = &text[rest_of_line(text, moves.first().start())];
    let doubts = [
        (Doubt::Encoding, given.is_garbled(first_line)),
        (Doubt::NoSource, given.labels.is_none() && sources_could_be_disks(moves, &pegs)),
        (Doubt::Steps, given.labels.is_none() && sources_could_be_steps(form, &pegs)),
        (Doubt::Direction, could_name_target_first(form, &pegs)),
        (Doubt::SameNumber, form.roles.guess == Some(Guess::DoubtfulDisk)),
        (Doubt::OnlyBoards, could_be_padded_boards(moves, &pegs)),
        (Doubt::Excerpt, choice.may_be_excerpt),
        (Doubt::Plan, !given.has_template && could_be_plan(choice, moves)),
    ];
    doubts.into_iter().filter_map(|(doubt, applies)| applies.then_some(doubt)).collect()
}

fn sources_could_be_disks(moves: &HeadMoves<'_>, pegs: &[[u32; 2]]) -> bool {
    let [first_source, _] = moves.first().pegs();
    let sources: Vec<u32> = pegs.iter().map(|&[source, _]| source).collect();
    first_source.kind == Number && moves.forms[0].roles.places.disk.is_none() && is_ruler(&sources)
}

/// In `1,1,New York,Rome` the names are not read, which leaves the step and the disk.
fn sources_could_be_steps(form: &Form, pegs: &[[u32; 2]]) -> bool {
    let are_rising = pegs.is_sorted_by(|[earlier, _], [later, _]| earlier < later);
    let is_unlike_pegs = pegs.len() > 3 || pegs.len() > 1 && pegs[0] == [1, 1];
    are_rising && is_unlike_pegs && !form.roles.is_directed
}

/// Two moves onto one peg cannot open a solution, but two from one peg can.
fn could_name_target_first(form: &Form, pegs: &[[u32; 2]]) -> bool {
    let [[first_source, first_target], [second_source, second_target], ..] = *pegs else {
        return false;
    };
    let opens_backwards = first_source != second_source && first_target == second_target;
    opens_backwards && !form.roles.is_directed && form.shape.has(&[Foreign])
}

/// In `Move 4 disks…, move the largest disk…, move 4 disks…` only one line reads as a move, and it
/// solves a tower of one.
fn could_be_plan(choice: &Choice<'_>, moves: &HeadMoves<'_>) -> bool {
    let [peg, _] = moves.first().pegs();
    let own_text = choice.preamble..choice.repeat.unwrap_or(usize::MAX);
    let moves_disks = |line: &&Piece<'_>| {
        let tokens = line.tokens;
        let pegs: Vec<usize> =
            (0..tokens.len()).filter(|&at| tokens[at].kind == peg.kind).collect();
        // `Move 4 disks to B` leaves out the source.
        let moves_several = [Move, Number, Disks, To].into_iter().all(|kind| tokens.has(&[kind]));
        line.sort == Sort::Other
            && own_text.contains(&line.start())
            && (joins_pegs(tokens, &pegs) || moves_several && !pegs.is_empty())
    };
    let mut others = moves.pieces.iter().filter(moves_disks);
    let count = others.clone().count();
    // Headings, or a commentary, that go through the very same moves are no plan.
    let is_retold =
        |made: &Piece<'_>| others.any(|line| line.tokens.names_in_order(made.peg_ids()));
    let made = moves.pieces.iter().filter(|piece| piece.is_move());
    let retellings = if made.clone().all(is_retold) { made.clone().count() } else { 0 };
    made.count() <= count - retellings
}

/// A board that shows an empty place as 0 has many rows such as `2 0 0`.
fn could_be_padded_boards(moves: &HeadMoves<'_>, pegs: &[[u32; 2]]) -> bool {
    let shape = &moves.forms[0].shape;
    let empty_rows = pegs.iter().filter(|&&pegs| pegs == [0, 0]).count();
    let are_many = empty_rows > 2 && 4 * empty_rows >= pegs.len();
    shape.is_bare() && shape.slots() == 3 && are_many && !is_ruler(&moves.sampled_disks())
}
