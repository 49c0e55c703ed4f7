//! The ways in which a list may have been misread, as far as its first moves show.

use super::head_moves::HeadMoves;
use super::split::Piece;
use crate::find::{Choice, Form, Guess, is_ruler};
use crate::lex::Given;
use crate::lex::token::Kind::{Foreign, Number};
use crate::lex::token::{Token, Tokens};
use crate::listener::Doubt;

pub(super) fn doubts(choice: &Choice<'_>, moves: &HeadMoves<'_>, given: &Given) -> Vec<Doubt> {
    let form = &moves.forms[0];
    let pegs: Vec<[u32; 2]> = moves.sample().map(Piece::peg_ids).collect();
    let doubts = [
        (Doubt::Encoding, moves.first().tokens.iter().any(Token::is_garbled)),
        (Doubt::NoSource, given.labels.is_none() && sources_could_be_disks(moves, &pegs)),
        (Doubt::Direction, could_name_target_first(form, &pegs)),
        (Doubt::SameNumber, form.roles.guess == Some(Guess::DoubtfulDisk)),
        (Doubt::OnlyBoards, could_be_padded_boards(moves, &pegs)),
        (Doubt::Excerpt, choice.may_be_excerpt),
    ];
    doubts.into_iter().filter_map(|(doubt, applies)| applies.then_some(doubt)).collect()
}

fn sources_could_be_disks(moves: &HeadMoves<'_>, pegs: &[[u32; 2]]) -> bool {
    let [first_source, _] = moves.first().pegs();
    let sources: Vec<u32> = pegs.iter().map(|&[source, _]| source).collect();
    first_source.kind == Number && moves.forms[0].roles.places.disk.is_none() && is_ruler(&sources)
}

/// Two moves onto one peg cannot open a solution, but two from one peg can.
fn could_name_target_first(form: &Form, pegs: &[[u32; 2]]) -> bool {
    let [[first_source, first_target], [second_source, second_target], ..] = *pegs else {
        return false;
    };
    let opens_backwards = first_source != second_source && first_target == second_target;
    opens_backwards && !form.roles.is_directed && form.shape.has(&[Foreign])
}

/// A board that shows an empty place as 0 has many rows such as `2 0 0`.
fn could_be_padded_boards(moves: &HeadMoves<'_>, pegs: &[[u32; 2]]) -> bool {
    let shape = &moves.forms[0].shape;
    let empty_rows = pegs.iter().filter(|&&pegs| pegs == [0, 0]).count();
    let are_many = empty_rows > 2 && 4 * empty_rows >= pegs.len();
    shape.is_bare() && shape.slots() == 3 && are_many && !is_ruler(&moves.sampled_disks())
}
