//! The puzzle as far as it is known at the first move. An option wins over what the text states,
//! and that wins over what the first move suggests.

use hanoi_core::{Board, MAX_DISKS, Peg};
use hanoi_notation::{Label, Labels};
use hanoi_planner::Setup;
use hanoi_reader::{Assumption, Opening, ReadError, Stated, Topic};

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
        let pegs = opening.labels.pegs();
        let [given_source, given_target] = options.named_pegs(&opening.labels)?;
        let mut settling = Settling {
            options,
            opening,
            given_source,
            given_target,
            last_peg: Peg::new(pegs - 1)?,
            disks: options.given_disks(),
            assumptions: Vec::new(),
        };
        let start = settling.start();
        let goal = settling.goal();
        if opening.is_unordered && (start.is_some() || goal.is_some()) {
            return Err(Error::UnorderedLabels);
        }
        let disks = settling.disks()?;
        let source = settling.source(start.as_ref());
        let target = if goal.is_some() { given_target } else { settling.target(source) };

        // The planner checks that all this agrees. It needs a target even if that is still open.
        let any_target = goal.is_none().then(|| settling.far_from(source));
        let setup = Setup::new().pegs(pegs).disks(u32::from(disks.unwrap_or(MAX_DISKS)));
        let setup = setup.start(start).goal(goal.clone()).source(source);
        let (start, _) = setup.target(target.or(any_target)).positions()?;
        Ok(Self {
            start,
            knows_disks: disks.is_some(),
            source,
            goal: goal.map(Goal::Position).or(target.map(Goal::Tower)).unwrap_or(Goal::Anywhere),
            assumptions: settling.assumptions,
        })
    }
}

/// Works out the terms one by one, and records what it has to assume.
struct Settling<'a> {
    options: &'a Options,
    opening: &'a Opening,
    given_source: Option<Peg>,
    given_target: Option<Peg>,
    last_peg: Peg,
    /// The number of disks, once an option or a position gives it.
    disks: Option<u8>,
    assumptions: Vec<Assumption>,
}

impl Settling<'_> {
    fn start(&mut self) -> Option<Board> {
        let stated = self.opening.facts.start.as_ref().filter(|_| self.given_source.is_none());
        self.options.start.clone().or_else(|| self.accept_position(stated?, Topic::Start))
    }

    fn goal(&mut self) -> Option<Board> {
        let stated = self.opening.facts.goal.as_ref().filter(|_| self.given_target.is_none());
        self.options.goal.clone().or_else(|| self.accept_position(stated?, Topic::Goal))
    }

    /// A `stated` position, unless the options deny it.
    fn accept_position(&mut self, stated: &Stated<Board>, topic: Topic) -> Option<Board> {
        let position = &stated.value;
        // Without an order of the pegs, a whole tower tells only the number of disks.
        let tells_only_disks = self.opening.is_unordered && position.stacked_on().is_some();
        if self.options.first_to_last || tells_only_disks {
            return None;
        }
        if *self.disks.get_or_insert(position.disks()) != position.disks() {
            return None;
        }
        let text = format!("the {} is {position}, {}", topic.name(), as_stated(stated.line));
        self.assumptions.push(Assumption::new(topic, text));
        Some(position.clone())
    }

    fn disks(&mut self) -> Result<Option<u8>, Error> {
        if self.disks.is_some() {
            return Ok(self.disks);
        }
        let facts = &self.opening.facts;
        let of_start =
            |start: &Stated<Board>| Stated { value: start.value.disks().into(), line: start.line };
        let Some(Stated { value, line }) = facts.start.as_ref().map(of_start).or(facts.disks)
        else {
            return Ok(None);
        };
        let disks = u8::try_from(value).ok().filter(|&disks| disks <= MAX_DISKS);
        let disks = disks.ok_or(ReadError::TooManyDisks(line))?;
        let text = format!("{}, {}", there_are(disks), as_stated(line));
        self.assumptions.push(Assumption::new(Topic::Disks, text));
        Ok(Some(disks))
    }

    /// `None` if the `start` is scrambled.
    fn source(&mut self, start: Option<&Board>) -> Option<Peg> {
        if self.given_source.is_some() {
            return self.given_source;
        }
        if let Some(start) = start {
            return start.stacked_on();
        }
        let first_source = self.opening.first_source.filter(|&peg| Some(peg) != self.given_target);
        let source = if let Some(Stated { value: (source, _), line }) = self.stated_ends() {
            self.assume(Topic::From, source, &as_stated(line))
        } else if let Some(source) = first_source.filter(|_| !self.is_classic()) {
            self.assume(Topic::From, source, "where the first move starts")
        } else if self.given_target == Some(Peg::FIRST) {
            self.assume(Topic::From, self.last_peg, "the last peg")
        } else {
            self.assume(Topic::From, Peg::FIRST, "the first peg")
        };
        Some(source)
    }

    /// `None` if only the moves can tell.
    fn target(&mut self, source: Option<Peg>) -> Option<Peg> {
        if self.given_target.is_some() {
            return self.given_target;
        }
        if let Some(Stated { value: (_, target), line }) = self.stated_ends()
            && Some(target) != source
        {
            return Some(self.assume(Topic::To, target, &as_stated(line)));
        }
        // With a start given, the default is that of `solve`.
        if self.options.start.is_some() {
            return Some(self.assume(Topic::To, self.last_peg, "the last peg"));
        }
        let far_peg = self.far_from(source);
        (!self.opening.is_unordered).then(|| self.assume(Topic::To, far_peg, "the far peg"))
    }

    /// The source and the target that the text states, unless the options deny them.
    fn stated_ends(&self) -> Option<Stated<(Peg, Peg)>> {
        let ends = self.opening.facts.ends.filter(|_| !self.is_classic())?;
        let (source, target) = ends.value;
        (Some(source) != self.given_target && Some(target) != self.given_source).then_some(ends)
    }

    /// Whether the tower must go from the first peg to the last, whatever the text says.
    fn is_classic(&self) -> bool {
        self.options.first_to_last && !self.opening.is_unordered
    }

    fn far_from(&self, peg: Option<Peg>) -> Peg {
        if peg == Some(self.last_peg) { Peg::FIRST } else { self.last_peg }
    }

    fn assume(&mut self, topic: Topic, peg: Peg, why: &str) -> Peg {
        self.assumptions.push(assume_peg(topic, peg, why, &self.opening.labels));
        peg
    }
}

fn as_stated(line: u64) -> String {
    format!("as line {line} states")
}

pub(crate) fn there_are(disks: u8) -> String {
    if disks == 1 { "there is 1 disk".into() } else { format!("there are {disks} disks") }
}

/// The assumption that `peg` is the source or the target, as `topic` says.
pub(crate) fn assume_peg(topic: Topic, peg: Peg, why: &str, labels: &Labels) -> Assumption {
    let verb = if topic == Topic::From { "starts" } else { "must end" };
    let name = labels.get(peg).map_or("?", Label::as_str);
    Assumption::new(topic, format!("the tower {verb} on {name}, {why}"))
}
