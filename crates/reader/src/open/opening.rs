//! What the listener is told before the first move.

use super::doubts::doubts;
use super::facts::facts;
use super::head_moves::HeadMoves;
use super::layout::Layout;
use super::numbering::Numbering;
use super::pegs::Pegs;
use super::total::total_above;
use crate::answer::Answer;
use crate::assumption::Topic;
use crate::error::ReadError;
use crate::find::{Choice, Guess, Notation};
use crate::hints::Hints;
use crate::lex::boards::is_drawing;
use crate::lex::token::{Token, Tokens};
use crate::lex::{Given, lone_number};
use crate::listener::{Doubt, Opening, Stated};
use crate::text::Passage;

/// The opening of the chosen list among the `tokens` of `head`.
pub(super) fn of_list(
    head: Passage<'_>,
    tokens: &[Token],
    choice: &Choice<'_>,
    moves: &HeadMoves<'_>,
    layout: &Layout,
    given: &Given,
) -> Opening {
    let first = moves.first();
    let line = head.line_at(first.start());
    let above = head.part(choice.preamble.min(first.start())..first.start());
    let mut opening = opening(above, &head.text[first.start()..], &layout.pegs, given);

    let list = &choice.list;
    let list_start = if list.is_bracketed { list.tokens[0].span().start } else { first.start() };
    let before = &tokens[..tokens.count_before(list_start)];
    opening.facts.total = total_above(&before[before.count_before(choice.preamble)..], head.text);

    let [first_source, _] = first.pegs();
    opening.first_source = layout.pegs.peg(&first_source, head.text);
    opening.notation = Notation::new(&moves.forms);
    opening.has_prompt = moves.takes_prompt.is_some();
    let doubts = doubts(head.text, choice, moves, given);
    opening.doubts = doubts.into_iter().map(|value| Stated { value, line }).collect();
    assume_numbers(&mut opening, layout.numbering, moves.forms[0].roles.guess);
    assume_list(&mut opening, moves.takes_prompt, choice.has_rivals, line);
    opening
}

/// The opening of a text whose moves name no pegs, from what stands `above` them.
pub(crate) fn without_names(
    above: Passage<'_>,
    given: &Given,
    hints: Hints<'_>,
) -> Result<Opening, ReadError> {
    let pegs = Pegs::new(given, hints, &[]).ok_or(ReadError::NoMoves)?;
    Ok(opening(above, "", &pegs, given))
}

/// The opening of a list of no moves, whose `answer` has no tokens but a count or a header.
pub(crate) fn empty(
    head: Passage<'_>,
    answer: &Answer,
    given: &Given,
    hints: Hints<'_>,
) -> Result<Opening, ReadError> {
    if !head.is_last {
        return Err(ReadError::PastTheHead(head.line_at(head.text.len())));
    }
    let answer = head.part(answer.span.clone());
    let mut opening = without_names(answer, given, hints)?;
    let is_board = |line: &str| {
        let has_disks = line.contains(char::is_numeric) && lone_number(line).is_none();
        has_disks || line.contains('|') && !line.contains('-') && is_drawing(line)
    };
    if answer.text.lines().any(is_board) {
        // The position may be where unreadable moves have led, so it is not the start.
        opening.facts.start = None;
        opening.doubts.push(Stated { value: Doubt::OnlyBoards, line: answer.line });
    }
    Ok(opening)
}

fn opening(above: Passage<'_>, below: &str, pegs: &Pegs, given: &Given) -> Opening {
    let mut opening = Opening {
        labels: pegs.labels.clone(),
        is_unordered: pegs.is_unordered,
        facts: facts(above, below, pegs),
        ..Opening::default()
    };
    if given.labels.is_none() {
        let order = if pegs.is_unordered { "in no known order" } else { "from left to right" };
        opening.assume(Topic::Labels, format!("the pegs are {}, {order}", pegs.labels));
    }
    opening
}

fn assume_numbers(opening: &mut Opening, numbering: Numbering, guess: Option<Guess>) {
    let text = match guess {
        _ if numbering == Numbering::Up(0) => {
            "the disks count from 0; this report counts them from 1"
        }
        Some(Guess::NoDisk) => "the number with each move is not its disk",
        Some(_) => "the number with each move is its disk, as it does not always rise",
        None => return,
    };
    opening.assume(Topic::Numbers, text);
}

/// Says why the list starts on this `line`, if it could have started elsewhere.
fn assume_list(opening: &mut Opening, takes_prompt: Option<bool>, has_rivals: bool, line: u64) {
    let text = match takes_prompt {
        Some(true) => format!("line {line} is a prompt, and then the first move"),
        Some(false) => format!("the list starts on line {line}, below a title"),
        None if has_rivals => format!("of several lists, the one on line {line} is meant"),
        None => return,
    };
    opening.assume(Topic::List, text);
}
