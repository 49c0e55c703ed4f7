//! Stage 5: what the first moves of the chosen list settle, before any of them is replayed.
//!
//! That is an [`Opening`] for the listener, and a [`Layout`] by which to stream the list.

mod facts;
mod guard;
mod lead;
mod likeness;
mod numbering;
mod pegs;
mod remark;
mod sizes;
mod split;
mod total;

use std::mem::swap;
use std::ops::Range;

use crate::answer::{Answer, Markers};
use crate::assumption::Topic;
use crate::error::ReadError;
use crate::find::{Choice, Form, Guess, SAMPLE_MOVES, is_ruler};
use crate::hints::Hints;
use crate::lex::boards::is_drawing;
use crate::lex::token::Kind::{Fields, Foreign, Heading, Number};
use crate::lex::token::{Token, Tokens};
use crate::lex::{Given, LEAD_ROWS, Lexer, lone_number};
use crate::listener::{Doubt, Opening, Stated};
use crate::text::Passage;
use facts::facts;
pub(crate) use guard::{Guard, Line, Place};
use lead::{drop_plan, take_prompt};
pub(crate) use numbering::Numbering;
pub(crate) use pegs::Pegs;
use sizes::size_in;
pub(crate) use sizes::size_of_move;
pub(crate) use split::{Piece, Sort, split};
use total::total_above;
pub(crate) use total::total_below;

/// A line that follows each of this many moves, or all if there are fewer, follows every move.
const MOVES_WITH_LINE: usize = 16;

/// How a list is written.
#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) forms: Vec<Form>,
    pub(crate) pegs: Pegs,
    pub(crate) numbering: Numbering,
    pub(crate) guard: Guard,
    /// The text of its first move.
    pub(crate) example: String,
    /// Whether its first move has a word of size.
    pub(crate) has_sizes: bool,
    /// The line of its opening bracket, if it has one.
    pub(crate) bracket: Option<u64>,
    /// From its start in the head to the start of its last move there.
    pub(crate) seen: Range<usize>,
}

pub(crate) struct Opened<'t> {
    pub(crate) opening: Opening,
    pub(crate) layout: Layout,
    /// The list's pieces in the head, with those above its first move.
    pub(crate) pieces: Vec<Piece<'t>>,
}

/// Opens the chosen list among the `tokens` of `head`.
pub(crate) fn open<'t>(
    head: Passage<'_>,
    tokens: &[Token],
    choice: &Choice<'t>,
    lexer: &Lexer<'_>,
    markers: Markers,
    hints: Hints<'_>,
) -> Result<Opened<'t>, ReadError> {
    let given = lexer.given();
    let list = &choice.list;
    let forms = forms(choice, hints);
    let mut pieces = split(list.records(), &forms, head.text);
    let mut takes_prompt = None;
    if !list.is_bracketed {
        drop_plan(&mut pieces, head.text);
        let is_taken = hints.variation.takes_prompt;
        takes_prompt = take_prompt(&mut pieces, &forms, head.text, given.pegs, is_taken);
    }
    let moves = || pieces.iter().filter(|piece| piece.is_move());
    let sample: Vec<&Piece<'_>> = moves().take(SAMPLE_MOVES).collect();
    let first = *sample.first().ok_or_else(|| ReadError::Stray(head.line_at(list.start())))?;
    let line = head.line_at(first.start());

    let used = sample.iter().flat_map(|piece| piece.pegs());
    let names: Vec<&str> = used.map(|peg| peg.text(head.text)).collect();
    let pegs = Pegs::new(given, hints, &names).ok_or(ReadError::UnknownLabels(line))?;
    let disks: Vec<u32> = sample.iter().filter_map(|piece| Some(piece.disk()?.id)).collect();
    let numbering = Numbering::new(&disks, hints.variation.disks_rise);

    let preamble = choice.preamble.min(first.start());
    let above = head.part(preamble..first.start());
    let mut opening = opening(above, &head.text[first.start()..], &pegs, given);
    let list_start = if list.is_bracketed { list.tokens[0].span().start } else { first.start() };
    let tokens_above =
        &tokens[tokens.count_before(preamble.min(list_start))..tokens.count_before(list_start)];
    opening.facts.total = total_above(tokens_above, head.text);
    opening.first_source = pegs.peg(&first.pegs()[0], head.text);
    opening.has_prompt = takes_prompt.is_some();
    let doubts = doubts(choice, &sample, given);
    opening.doubts = doubts.into_iter().map(|value| Stated { value, line }).collect();
    assume_numbers(&mut opening, numbering, forms[0].roles.guess);
    assume_list(&mut opening, takes_prompt, choice.has_rivals, line);

    let start = start_of(choice, &pieces, head.text);
    let seen = start..moves().next_back().unwrap_or(first).start();
    if !list.is_bracketed
        && let Some(marker) = markers.first(&head.text[seen.clone()])
    {
        return Err(ReadError::Stray(head.line_at(seen.start + marker)));
    }
    let has_sizes = size_of_move(head.text, preamble, first.tokens.span()).is_some();
    let layout = Layout {
        guard: guard(head, &pieces, first, &forms[0], choice, lexer),
        example: head.text[first.tokens.span()].to_owned(),
        has_sizes: has_sizes && size_in(&given.own_text).is_none(),
        bracket: list.is_bracketed.then(|| head.line_at(list_start)),
        forms,
        pegs,
        numbering,
        seen,
    };
    Ok(Opened { opening, layout, pieces })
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

fn forms(choice: &Choice<'_>, hints: Hints<'_>) -> Vec<Form> {
    let mut forms = choice.list.census.forms.clone();
    if hints.variation.is_backwards {
        for places in forms.iter_mut().map(|form| &mut form.roles.places) {
            swap(&mut places.source, &mut places.target);
        }
    }
    forms
}

/// The ways in which the list that starts with this `sample` of moves may be misread.
fn doubts(choice: &Choice<'_>, sample: &[&Piece<'_>], given: &Given) -> Vec<Doubt> {
    let Form { shape, roles, .. } = &choice.list.census.forms[0];
    let pegs: Vec<[u32; 2]> = sample.iter().map(|piece| piece.peg_ids()).collect();
    let mut doubts = Vec::new();
    if sample[0].tokens.iter().any(Token::is_garbled) {
        doubts.push(Doubt::Encoding);
    }
    let sources: Vec<u32> = pegs.iter().map(|&[source, _]| source).collect();
    let are_unknown_numbers = given.labels.is_none() && sample[0].pegs()[0].kind == Number;
    if are_unknown_numbers && roles.places.disk.is_none() && is_ruler(&sources) {
        doubts.push(Doubt::NoSource);
    }
    // Two moves onto one peg cannot open a solution, but two from one peg can.
    let opens_backwards = matches!(pegs[..], [[a, b], [c, d], ..] if a != c && b == d);
    if opens_backwards && !roles.is_directed && shape.has(&[Foreign]) {
        doubts.push(Doubt::Direction);
    }
    if roles.guess == Some(Guess::DoubtfulDisk) {
        doubts.push(Doubt::SameNumber);
    }
    // A board that shows an empty place as 0 has many rows such as `2 0 0`.
    let empty_rows = pegs.iter().filter(|&&pegs| pegs == [0, 0]).count();
    let disks: Vec<u32> = sample.iter().filter_map(|piece| Some(piece.disk()?.id)).collect();
    if shape.is_bare()
        && shape.slots() == 3
        && 4 * empty_rows >= pegs.len()
        && !is_ruler(&disks)
        && empty_rows > 2
    {
        doubts.push(Doubt::OnlyBoards);
    }
    if choice.may_be_excerpt {
        doubts.push(Doubt::Excerpt);
    }
    doubts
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

/// Where to start streaming: inside the bracket, at a table's header, or at the first move.
fn start_of(choice: &Choice<'_>, pieces: &[Piece<'_>], text: &str) -> usize {
    if choice.list.is_bracketed {
        return choice.list.tokens[0].span().end;
    }
    let first = pieces.iter().position(Piece::is_move).unwrap_or(0);
    let mut above = pieces[..first].iter().rev().take(LEAD_ROWS);
    let is_row = pieces[first].tokens.has(&[Fields]);
    let start = above
        .find(|piece| is_row && piece.tokens.has(&[Heading]))
        .unwrap_or(&pieces[first])
        .start();
    // A word of size is no token, but belongs to the move, as in `small: A -> C`.
    let word = text[..start].trim_end_matches(' ').trim_end_matches(char::is_alphabetic).len();
    if size_in(&text[word..start]).is_some() { word } else { start }
}

fn guard(
    head: Passage<'_>,
    pieces: &[Piece<'_>],
    first: &Piece<'_>,
    form: &Form,
    choice: &Choice<'_>,
    lexer: &Lexer<'_>,
) -> Guard {
    let fields = first.tokens.iter().find(|token| token.kind == Fields);
    let example = match fields {
        Some(fields) => lexer.plain_tokens(head.text, fields.span()),
        None => [&form.shape[..], &form.tail].concat(),
    };
    let starts_repeat =
        |piece: &&Piece<'_>| choice.repeat.is_some_and(|at| piece.tokens.span().contains(&at));
    let repeat = || Some(pieces.iter().find(starts_repeat)?.tokens);
    let expected_line = line_after_every_move(pieces).or_else(repeat).unwrap_or_default().to_vec();
    Guard { example, has_template: fields.is_some() && lexer.given().has_template, expected_line }
}

/// The line that follows every move among `pieces`, if one does, as `Disk 1 is on C` may.
fn line_after_every_move<'t>(pieces: &[Piece<'t>]) -> Option<&'t [Token]> {
    let after_moves = pieces.windows(2).filter(|pair| pair[0].is_move()).map(|pair| pair[1]);
    let after_moves: Vec<Piece<'t>> = after_moves.take(MOVES_WITH_LINE).collect();
    let [first, later @ ..] = &after_moves[..] else { return None };
    let is_prose = first.sort == Sort::Other && first.tokens.words() > 0;
    let repeats = later.len() > 1 && later.iter().all(|line| line.tokens.is_like(first.tokens));
    (is_prose && repeats).then_some(first.tokens)
}
