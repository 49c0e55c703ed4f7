//! The judge as the reader's listener: it replays the moves, keeps the notes, and concludes.
#![expect(clippy::inline_always, reason = "passing each move through memory doubles the time")]

use std::mem::take;

use hanoi_core::Peg;
use hanoi_reader::{Attempt, Coverage, Listener, Note, Opening, ReadError};

use crate::blocks::{Blocks, Fingerprint};
use crate::conclude::conclude;
use crate::replay::Replay;
use crate::terms::Terms;
use crate::veto::{self, OPENING_MOVES, SizeWords, Suspect};
use crate::{Error, Options, Report, Verdict};

#[derive(Debug)]
pub(crate) struct Listening {
    opening: Opening,
    /// Whether an option gives the number of disks.
    is_size_given: bool,

    /// The replay of all the moves.
    replay: Replay,
    /// A replay that has had no move and looks for no detour, for each new block to start from.
    fresh: Replay,
    /// `None` until something divides the list.
    blocks: Option<Box<Blocks>>,
    current_block: Fingerprint,
    last_target: Option<Peg>,

    // What the reader has noted.
    total_below: Option<u128>,
    cut_off: Option<ReadError>,
    suspect: Option<Suspect>,
    steps_skip: Option<u64>,
    size_words: SizeWords,
    coverage: Option<Coverage>,
}

impl Listener for Listening {
    #[inline(always)]
    fn step(&mut self, attempt: Attempt, line: u64, text: &[u8]) {
        self.current_block.add(attempt);
        if self.blocks.is_some() {
            self.step_in_later_block(attempt, line);
        }
        self.replay.step(attempt, line, text);
        self.last_target = attempt.target;
    }

    fn note(&mut self, note: Note) {
        let is_legal_so_far = self.replay.fault.is_none();
        match note {
            Note::Divider => self.start_block(),
            Note::CutOff(refusal) => _ = self.cut_off.get_or_insert(refusal),
            Note::StepsSkip(line) => _ = self.steps_skip.get_or_insert(line),
            Note::Total(total) => self.total_below = Some(total),
            Note::Covered(coverage) => self.coverage = Some(coverage),
            Note::Suspect(refusal) => {
                let is_settled = self.suspect.as_ref().is_some_and(|earlier| earlier.is_missed);
                if is_legal_so_far && !is_settled {
                    self.suspect = Some(Suspect::new(refusal, self.replay.extent.moves));
                }
            }
            Note::SizeWord(word) => {
                let moved = self.last_target.filter(|_| is_legal_so_far);
                self.size_words.add(word, moved.and_then(|peg| self.replay.stacks.on(peg).next()));
            }
        }
    }
}

impl Listening {
    pub(crate) fn new(options: &Options, opening: Opening) -> Result<Self, Error> {
        let replay = Replay::new(Terms::new(options, &opening)?)?;
        Ok(Self {
            opening,
            is_size_given: options.given_disks().is_some(),
            fresh: Replay { guides: Vec::new(), ..replay.clone() },
            replay,
            blocks: None,
            current_block: Fingerprint::default(),
            last_target: None,
            total_below: None,
            cut_off: None,
            suspect: None,
            steps_skip: None,
            size_words: SizeWords::default(),
            coverage: None,
        })
    }

    pub(crate) fn has_prompt(&self) -> bool {
        self.opening.has_prompt
    }

    #[inline(never)]
    fn step_in_later_block(&mut self, attempt: Attempt, line: u64) {
        // A suspect line also divides the list, so the move after it always starts a later block.
        if let Some(suspect) = &mut self.suspect
            && suspect.moves_before == self.replay.extent.moves
        {
            // No shortest solution moves a disk twice in a row, so a move probably came between.
            suspect.is_missed |= attempt.source == self.last_target;
        }
        if let Some(blocks) = &mut self.blocks {
            blocks.step(attempt, line);
        }
    }

    fn start_block(&mut self) {
        let moves = take(&mut self.current_block);
        if moves.is_empty() {
            return;
        }
        let fresh = self.fresh.clone();
        match &mut self.blocks {
            Some(blocks) => blocks.start_next(moves, fresh),
            None => self.blocks = Some(Box::new(Blocks::new(self.replay.clone(), moves, fresh))),
        }
    }

    /// The verdict, unless the replay shows that the text may mean something else.
    pub(crate) fn conclude(mut self) -> Result<Report, Error> {
        let moves_read = self.replay.extent.moves;
        if moves_read == 0 && !self.is_size_given {
            return Err(Error::Empty);
        }
        if let Some(repeats) = self.blocks.take_if(|blocks| blocks.all_repeat(self.current_block)) {
            self.replay = repeats.first;
        }
        if let Some(refusal) = self.cut_off.take().filter(|_| !self.is_illegal_despite_cut_off()) {
            return Err(refusal.into());
        }

        let is_size_assumed = !self.replay.terms.knows_disks;
        let total_above = self.total_above();
        let report = conclude(self.replay, &self.opening, total_above, self.total_below)?;

        if let Some(suspect) = self.suspect.filter(|suspect| suspect.explains(&report)) {
            return Err(suspect.refusal.into());
        }
        if report.verdict.is_solution() {
            self.size_words.veto_if_out_of_order(moves_read)?;
            if is_size_assumed {
                veto::if_size_is_contradicted(&self.opening, self.steps_skip, &report)?;
            }
        }
        let misses_goal = matches!(report.verdict, Verdict::Unfinished | Verdict::Illegal);
        if let Some(blocks) = self.blocks.filter(|_| misses_goal) {
            veto::if_several_runs(*blocks, &self.opening)?;
        }
        veto::if_misread(&self.opening.doubts, moves_read, &report)?;
        let names_disks = report.names_disks || self.size_words.are_in_all(moves_read);
        Ok(Report { coverage: self.coverage, names_disks, ..report })
    }

    /// Whether an illegal move decides the verdict, even if the list is cut off later. It does from step
    /// 4 on: an earlier one may belong to a short excerpt.
    fn is_illegal_despite_cut_off(&self) -> bool {
        self.is_size_given && self.replay.fault.is_some() && self.replay.legal_moves > OPENING_MOVES
    }

    /// The total above the list, unless it counts only the first block, as a phase's heading does.
    fn total_above(&self) -> Option<u128> {
        let first_block = self.blocks.as_ref().map(|blocks| blocks.first.extent.moves.into());
        self.opening.facts.total.filter(|&total| Some(total) != first_block)
    }
}
