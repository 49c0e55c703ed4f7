//! What the first moves of the chosen list settle, before any of them is replayed.

use hanoi_core::Peg;
use hanoi_notation::{Assumption, Labels, ReadError, Topic};

use super::choose::Choice;
use super::facts::{Facts, Stated};
use super::guard::Place;
use super::lead::{drop_plan, take_prompt};
use super::lex::Lexer;
use super::list::{List, Notation};
use super::matcher::Numbering;
use super::pegs::Pegs;
use super::roles::is_ruler;
use super::shape::{Form, SAMPLE_MOVES};
use super::split::{Piece, refrain, split};
use super::table::LEAD_ROWS;
use super::text::Window;
use super::token::Kind::{Fields, Foreign, Heading, Number};
use super::token::{Token, Tokens};
use crate::runs::Runs;
use crate::{Error, Judge};

/// What is known about a list before its first move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Opening {
    /// The labels, given or worked out. A peg that nothing names is called `?1`, `?2` and so on.
    pub(crate) labels: Labels,
    /// Whether their order from left to right is unknown.
    pub(crate) is_unordered: bool,
    /// The peg that the first move leaves, and whether that move names no peg at all.
    pub(crate) first_source: Option<Peg>,
    pub(crate) names_no_peg: bool,
    /// Whether a move shares a line with a prompt or a title, be it taken or not.
    pub(crate) has_prompt: bool,
    pub(crate) facts: Facts,
    /// The source and the target that those state.
    pub(crate) way: Option<Stated<(Peg, Peg)>>,
    pub(crate) doubt: Option<Stated<Doubt>>,
    pub(crate) assumptions: Vec<Assumption>,
}

/// Another way to read a list, which a failed replay makes likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Its sources run 1, 2, 1, 3, so they may be disks.
    NoSource,
    /// Its words are unknown, and its opening is legal only backwards.
    Direction,
    /// Other lists come before it, so it may be an excerpt.
    Excerpt,
}

/// A change to the reading, by which to try whether a classic mistake explains a list.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Change {
    /// Whether a move on a prompt's line is the first. If `None`, the list's opening decides.
    pub(crate) takes_prompt: Option<bool>,
    /// Whether each move names its target first.
    pub(crate) is_backwards: bool,
    /// Whether the numbers rise with size from the first move's, which is the smallest disk's.
    pub(crate) disks_rise: Option<bool>,
}

impl Opening {
    fn new(judge: &Judge, pegs: &Pegs, mut facts: Facts) -> Self {
        let way = facts.way().and_then(|Stated { value: [from, to], line }| {
            let value = pegs.named(from).zip(pegs.named(to)).filter(|(from, to)| from != to)?;
            Some(Stated { value, line })
        });
        for position in [&mut facts.start, &mut facts.goal] {
            position.take_if(|position| position.value.pegs() != judge.pegs);
        }
        let (labels, is_unordered) = (pegs.labels.clone(), pegs.is_unordered);
        let mut opening = Self { labels, is_unordered, facts, way, ..Self::default() };
        if judge.options.labels.is_none() {
            let order = if is_unordered { "in no known order" } else { "from left to right" };
            opening.assume(Topic::Labels, format!("the pegs are {}, {order}", pegs.labels));
        }
        opening
    }

    fn assume(&mut self, topic: Topic, text: impl Into<String>) {
        self.assumptions.push(Assumption::new(topic, text));
    }
}

pub(super) fn of_no_moves(judge: &Judge, facts: Facts) -> Result<Opening, ReadError> {
    Ok(Opening::new(judge, &Pegs::new(judge, &[]).ok_or(ReadError::NoMoves)?, facts))
}

/// The chosen list, ready to be read. `facts` are those from above the `head`.
pub(super) fn open<'a>(
    head: Window<'_>,
    lexer: Lexer<'a>,
    choice: &Choice<'_>,
    facts: Facts,
) -> Result<List<'a>, Error> {
    let (judge, chosen) = (lexer.judge, &choice.list);
    let mut forms = chosen.census.forms.clone();
    for form in forms.iter_mut().filter(|_| judge.change.is_backwards) {
        form.roles.pegs.reverse();
    }
    let mut pieces = split(chosen.records(), &forms);
    let mut prompt = None;
    if !chosen.is_bracketed {
        drop_plan(&mut pieces);
        prompt = take_prompt(&mut pieces, &forms, judge);
    }
    let first = pieces.iter().position(Piece::is_move);
    let first = first.ok_or(ReadError::Stray(head.line_at(chosen.start())))?;
    let (at, line) = (pieces[first].start(), head.line_at(pieces[first].start()));

    let moves = || pieces.iter().filter(|piece| piece.is_move());
    let sample = || moves().take(SAMPLE_MOVES);
    let used: Vec<Token> = sample().flat_map(Piece::pegs).collect();
    let names: Vec<&str> = used.iter().map(|peg| peg.text(head.text)).collect();
    let pegs = Pegs::new(judge, &names).ok_or(ReadError::UnknownLabels(line))?;
    let disks: Vec<u32> = sample().filter_map(|piece| Some(piece.disk()?.id)).collect();
    let numbering = Numbering::new(&disks, judge.change.disks_rise);

    let mut facts = if choice.preamble == 0 { facts } else { Facts::default() };
    facts.note(head.part(choice.preamble.min(at)..at));
    facts.note_phases(&head.text[at..]);
    let mut opening = Opening::new(judge, &pegs, facts);
    opening.first_source = pegs.peg(&used[0], head.text);
    opening.names_no_peg = opening.first_source.or(pegs.peg(&used[1], head.text)).is_none();
    opening.has_prompt = prompt.is_some();
    opening.doubt = doubt(judge, choice, &forms[0], &used).map(|value| Stated { value, line });
    if numbering == Numbering::Up(0) {
        opening.assume(Topic::Numbers, "the disks count from 0; this report counts them from 1");
    } else if let Some(guess) = forms[0].roles.guess {
        opening.assume(Topic::Numbers, guess);
    }
    if prompt == Some(true) {
        opening.assume(Topic::List, format!("line {line} is a prompt, and then the first move"));
    } else if prompt == Some(false) {
        opening.assume(Topic::List, format!("the list starts on line {line}, below a title"));
    } else if choice.has_rivals {
        opening.assume(Topic::List, format!("of several lists, the one on line {line} is meant"));
    }

    let fields = pieces[first].tokens.iter().find(|token| token.kind == Fields);
    let example = match fields {
        Some(fields) => lexer.words(head.text, fields.span()),
        None => [&forms[0].shape[..], &forms[0].tail].concat(),
    };
    let bracket_line = chosen.is_bracketed.then(|| head.line_at(chosen.tokens[0].span().start));
    let below = pieces.rsplit(Piece::is_move).next().unwrap_or_default();
    let restated = |side: &[Piece<'_>]| chosen.census.restated(side.iter().map(|it| it.tokens));
    let starts_over = |next: &&Piece<'_>| {
        restated(below).is_some_and(|again| again.sample[0].0 < next.tokens.span().end)
    };
    let refrain =
        refrain(&pieces).or_else(|| Some(below.first().filter(starts_over)?.tokens.to_vec()));
    let mut notation = Notation { forms, pegs, numbering, example, refrain, bracket_line };
    // A table is read again from its header.
    let mut above = pieces[..first].iter().rev().take(LEAD_ROWS);
    let header = above.find(|piece| fields.is_some() && piece.tokens.has(&[Heading]));
    let mut start = header.map_or(at, Piece::start);
    if chosen.is_bracketed {
        start = chosen.tokens[0].span().end;
    } else if let Some(nearest) = pieces[..first].last()
        && restated(&pieces[..first]).is_none_or(|earlier| earlier.last < nearest.start())
    {
        notation.check(head, nearest, Place::Before)?;
    }
    let matcher = notation.compile(head.text, &pieces[first..]);
    let seen = start..moves().next_back().map_or(at, Piece::start);
    let moves_seen = moves().count() as u64;
    Ok(List { lexer, notation, matcher, seen, moves_seen, runs: Runs::new(judge, opening)? })
}

/// `used` are the source and the target of each of the first moves.
fn doubt(judge: &Judge, choice: &Choice<'_>, form: &Form, used: &[Token]) -> Option<Doubt> {
    let sources: Vec<u32> = used.iter().step_by(2).map(|source| source.id).collect();
    let may_be_disks = judge.options.labels.is_none() && used[0].kind == Number;
    // Two moves onto one peg cannot open a solution, but two from one peg can.
    let opens_backwards = matches!(used, [a, b, c, d, ..] if a.id != c.id && b.id == d.id);
    if may_be_disks && form.roles.disk.is_none() && is_ruler(&sources) {
        Some(Doubt::NoSource)
    } else if opens_backwards && !form.roles.is_directed && form.shape.has(&[Foreign]) {
        Some(Doubt::Direction)
    } else {
        choice.may_be_excerpt.then_some(Doubt::Excerpt)
    }
}
