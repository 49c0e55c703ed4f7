//! What the first moves of the chosen list settle, before any of them is replayed.

use hanoi_notation::{Assumption, ReadError, Topic};

use super::brief::Brief;
use super::choose::Choice;
use super::cut::first_marker;
use super::facts::{Facts, Stated};
use super::guard::{Guard, Place};
use super::lead::{drop_plan, take_prompt};
use super::lex::Lexer;
use super::list::List;
use super::listener::{Doubt, Listener, Opening};
use super::matcher::Numbering;
use super::pegs::Pegs;
use super::roles::is_ruler;
use super::shape::{Form, SAMPLE_MOVES};
use super::split::{Piece, refrain, split};
use super::table::LEAD_ROWS;
use super::text::Window;
use super::token::Kind::{Fields, Foreign, Heading, Number};
use super::token::{Token, Tokens};
use crate::Error;

impl Opening {
    fn new(brief: &Brief, pegs: &Pegs, mut facts: Facts) -> Self {
        let way = facts.way().and_then(|Stated { value: [from, to], line }| {
            let value = pegs.named(from).zip(pegs.named(to)).filter(|(from, to)| from != to)?;
            Some(Stated { value, line })
        });
        for position in [&mut facts.start, &mut facts.goal] {
            position.take_if(|position| position.value.pegs() != brief.pegs);
        }
        let (labels, is_unordered) = (pegs.labels.clone(), pegs.is_unordered);
        let mut opening = Self { labels, is_unordered, facts, way, ..Self::default() };
        if brief.options.labels.is_none() {
            let order = if is_unordered { "in no known order" } else { "from left to right" };
            opening.assume(Topic::Labels, format!("the pegs are {}, {order}", pegs.labels));
        }
        opening
    }

    pub(super) fn assume(&mut self, topic: Topic, text: impl Into<String>) {
        self.assumptions.push(Assumption::new(topic, text));
    }
}

pub(super) fn of_no_moves(brief: &Brief, facts: Facts) -> Result<Opening, ReadError> {
    Ok(Opening::new(brief, &Pegs::new(brief, &[]).ok_or(ReadError::NoMoves)?, facts))
}

/// The chosen list, ready to be read. `facts` are those from above the `head`.
pub(super) fn open<'a, L: Listener>(
    head: Window<'_>,
    lexer: Lexer<'a>,
    choice: &Choice<'_>,
    facts: Facts,
) -> Result<List<'a, L>, Error> {
    let (brief, chosen) = (lexer.words.brief, &choice.list);
    let mut forms = chosen.census.forms.clone();
    for form in forms.iter_mut().filter(|_| brief.change.is_backwards) {
        form.roles.pegs.reverse();
    }
    let mut pieces = split(chosen.records(), &forms, head.text);
    let mut prompt = None;
    if !chosen.is_bracketed {
        drop_plan(&mut pieces);
        prompt = take_prompt(&mut pieces, &forms, head.text, brief);
    }
    let first = pieces.iter().position(Piece::is_move);
    let first = first.ok_or(ReadError::Stray(head.line_at(chosen.start())))?;
    let (at, line) = (pieces[first].start(), head.line_at(pieces[first].start()));

    let moves = || pieces.iter().filter(|piece| piece.is_move());
    let sample = || moves().take(SAMPLE_MOVES);
    let used: Vec<Token> = sample().flat_map(Piece::pegs).collect();
    let names: Vec<&str> = used.iter().map(|peg| peg.text(head.text)).collect();
    let pegs = Pegs::new(brief, &names).ok_or(ReadError::UnknownLabels(line))?;
    let disks: Vec<u32> = sample().filter_map(|piece| Some(piece.disk()?.id)).collect();
    let numbering = Numbering::new(&disks, brief.change.disks_rise);

    let mut facts = if choice.preamble == 0 { facts } else { Facts::default() };
    facts.note(head.part(choice.preamble.min(at)..at));
    facts.note_phases(&head.text[at..]);
    let mut opening = Opening::new(brief, &pegs, facts);
    opening.first_source = pegs.peg(&used[0], head.text);
    opening.has_prompt = prompt.is_some();
    let is_garbled = head.is_guessed && !head.quote(pieces[first].tokens.span()).is_ascii();
    let doubt = doubt(brief, choice, &forms[0], &used).or(is_garbled.then_some(Doubt::Encoding));
    opening.doubt = doubt.map(|value| Stated { value, line });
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
        Some(fields) => lexer.words.of(head.text, fields.span()),
        None => [&forms[0].shape[..], &forms[0].tail].concat(),
    };
    let bracket = chosen.is_bracketed.then(|| head.line_at(chosen.tokens[0].span().start));
    let below = pieces.rsplit(Piece::is_move).next().unwrap_or_default();
    let restated = || chosen.census.restated(below.iter().map(|it| it.tokens));
    let starts_over =
        |next: &&Piece<'_>| restated().is_some_and(|it| it.sample[0].0 < next.tokens.span().end);
    let refrain = refrain(&pieces).or_else(|| Some(below.first().filter(starts_over)?.tokens));
    let has_template = fields.is_some() && brief.options.template.is_some();
    let guard = Guard { example, has_template, refrain: refrain.unwrap_or_default().to_vec() };
    // A table is read again from its header.
    let mut above = pieces[..first].iter().rev().take(LEAD_ROWS);
    let header = above.find(|piece| fields.is_some() && piece.tokens.has(&[Heading]));
    let mut seen = header.map_or(at, Piece::start)..moves().next_back().map_or(at, Piece::start);
    if chosen.is_bracketed {
        seen.start = chosen.tokens[0].span().end;
    } else if let Some(marker) = first_marker(&head.text[seen.clone()], brief) {
        return Err(ReadError::Stray(head.line_at(seen.start + marker)).into());
    }
    let (matchers, is_stale, listener) = (Vec::new(), false, L::open(&brief.options, opening)?);
    let mut list =
        List { lexer, forms, pegs, numbering, guard, bracket, seen, matchers, is_stale, listener };
    if let Some(nearest) = pieces[..first].last().filter(|_| !chosen.is_bracketed) {
        list.check(head, nearest, head.line_at(nearest.start()), Place::Above)?;
    }
    list.compile(head.text, &pieces[first..]);
    Ok(list)
}

/// `used` are the source and the target of each of the first moves.
fn doubt(brief: &Brief, choice: &Choice<'_>, form: &Form, used: &[Token]) -> Option<Doubt> {
    let sources: Vec<u32> = used.iter().step_by(2).map(|source| source.id).collect();
    let may_be_disks = brief.options.labels.is_none() && used[0].kind == Number;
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
