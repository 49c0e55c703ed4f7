//! The puzzle as far as it is known at the first move: options first, then statements, then rules.

use hanoi_core::{Board, MAX_DISKS, Peg};
use hanoi_notation::{Assumption, Label, Labels, Position, ReadError, Topic};
use hanoi_planner::Setup;

use crate::read::{Facts, Opening, Stated};
use crate::{Error, Options};

#[derive(Debug)]
pub(crate) struct Terms {
    /// The start. If the disks are left open, it is the tallest tower, of which only the top is
    /// real.
    pub(crate) start: Board,
    pub(crate) knows_disks: bool,
    /// The peg of the start, if that is a whole tower.
    pub(crate) source: Option<Peg>,
    pub(crate) goal: Goal,
    pub(crate) assumptions: Vec<Assumption>,
}

#[derive(Debug)]
pub(crate) enum Goal {
    Position(Board),
    Tower(Peg),
    /// The whole tower on whichever other peg it last stands on.
    Anywhere,
}

impl Terms {
    pub(crate) fn new(options: &Options, opening: &Opening) -> Result<Self, Error> {
        let labels = &opening.labels;
        let [given_source, given_target] = options.named_pegs(labels)?;
        let mut assumptions = Vec::new();
        let (start, goal) = positions(options, opening, given_source, &mut assumptions)?;
        let disks = match options.disks.or(start.as_ref().or(goal.as_ref()).map(Board::disks)) {
            None => stated_disks(opening, &mut assumptions)?,
            known => known,
        };
        let is_fixed = options.first_to_last && !opening.is_unordered;
        let way = opening.way.filter(|way| {
            !is_fixed && Some(way.value.0) != given_target && Some(way.value.1) != given_source
        });
        let last = Peg::new(labels.pegs() - 1)?;
        let far_from = |peg: Option<Peg>| if peg == Some(last) { Peg::FIRST } else { last };

        let mut guess = |topic: Topic, peg: Peg, why: &str| {
            assumptions.push(peg_assumption(topic, peg, why, labels));
            Some(peg)
        };
        let first = opening.first_source.filter(|&peg| !is_fixed && Some(peg) != given_target);
        let source = match (given_source, &start, way, first) {
            (Some(source), ..) => Some(source),
            (_, Some(start), ..) => start.stacked_on(),
            (_, _, Some(way), _) => guess(Topic::From, way.value.0, &stated_on(&way)),
            (.., Some(first)) => guess(Topic::From, first, "where the first move starts"),
            _ if given_target == Some(Peg::FIRST) => guess(Topic::From, last, "the last peg"),
            _ => guess(Topic::From, Peg::FIRST, "the first peg"),
        };
        let target = match (given_target, way.filter(|way| Some(way.value.1) != source)) {
            (Some(target), _) => Some(target),
            _ if goal.is_some() => None,
            (_, Some(way)) => guess(Topic::To, way.value.1, &stated_on(&way)),
            // With a start given, the default is that of `solve`.
            _ if options.start.is_some() => guess(Topic::To, last, "the last peg"),
            _ if !opening.is_unordered => guess(Topic::To, far_from(source), "the far peg"),
            _ => None,
        };

        let setup = Setup::new().pegs(labels.pegs()).start(start).goal(goal.clone()).source(source);
        let setup = setup.disks(u32::from(disks.unwrap_or(MAX_DISKS)));
        let unsettled = goal.is_none().then(|| far_from(source));
        let (start, _) = setup.target(target.or(unsettled)).positions()?;
        let goal = goal.map(Goal::Position).or(target.map(Goal::Tower)).unwrap_or(Goal::Anywhere);
        Ok(Self { start, knows_disks: disks.is_some(), source, goal, assumptions })
    }
}

/// The start and the goal, as given or else as stated. A statement that an option denies is
/// dropped.
fn positions(
    options: &Options,
    opening: &Opening,
    source: Option<Peg>,
    guesses: &mut Vec<Assumption>,
) -> Result<(Option<Board>, Option<Board>), Error> {
    let mut disks =
        options.disks.or(options.start.as_ref().or(options.goal.as_ref()).map(Board::disks));
    let mut settle = |given: &Option<Board>, stated: Option<&Stated<Board>>, topic: Topic| {
        let stated = stated
            .filter(|stated| *disks.get_or_insert(stated.value.disks()) == stated.value.disks());
        let Some(stated) = stated.filter(|_| given.is_none()) else { return given.clone() };
        let position = Position::from(stated.value.clone());
        let text = format!("the {} is {position}, {}", topic.name(), stated_on(stated));
        guesses.push(Assumption::new(topic, text));
        Some(stated.value.clone())
    };
    // Without an order of the pegs, a stated whole tower still tells the disks, and nothing else.
    let is_usable = |stated: &&Stated<Board>| {
        !options.first_to_last && (!opening.is_unordered || stated.value.stacked_on().is_none())
    };
    let Facts { start, goal, .. } = &opening.facts;
    let start = start.as_ref().filter(is_usable).filter(|_| source.is_none());
    let goal = goal.as_ref().filter(is_usable).filter(|_| options.target.is_none());
    let start = settle(&options.start, start, Topic::Start);
    let goal = settle(&options.goal, goal, Topic::Goal);
    if opening.is_unordered && (start.is_some() || goal.is_some()) {
        return Err(Error::UnorderedLabels);
    }
    Ok((start, goal))
}

fn stated_disks(opening: &Opening, guesses: &mut Vec<Assumption>) -> Result<Option<u8>, Error> {
    let by_start = opening.facts.start.as_ref().map(|it| (it.value.disks().into(), it.line));
    let stated = by_start.or(opening.facts.disks().map(|disks| (disks.value, disks.line)));
    let Some((disks, line)) = stated else { return Ok(None) };
    let disks = u8::try_from(disks).ok().filter(|&disks| disks <= MAX_DISKS);
    let disks = disks.ok_or(ReadError::TooManyDisks(line))?;
    let text = format!("{}, as line {line} states", there_are(disks));
    guesses.push(Assumption::new(Topic::Disks, text));
    Ok(Some(disks))
}

fn stated_on<T>(stated: &Stated<T>) -> String {
    format!("as line {} states", stated.line)
}

pub(crate) fn there_are(disks: u8) -> String {
    if disks == 1 { "there is 1 disk".into() } else { format!("there are {disks} disks") }
}

pub(crate) fn peg_assumption(topic: Topic, peg: Peg, why: &str, labels: &Labels) -> Assumption {
    let verb = if topic == Topic::From { "starts" } else { "must end" };
    let name = labels.get(peg).map_or("?", Label::as_str);
    Assumption::new(topic, format!("the tower {verb} on {name}, {why}"))
}
