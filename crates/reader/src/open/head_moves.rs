//! The chosen list as far as the head shows it, split into pieces.

use std::mem::swap;

use super::lead::{drop_plan, take_prompt};
use super::split::{Piece, split};
use crate::error::ReadError;
use crate::find::{Choice, Form, SAMPLE_MOVES};
use crate::hints::Hints;
use crate::lex::token::Token;
use crate::text::Passage;

pub(super) struct HeadMoves<'t> {
    pub(super) forms: Vec<Form>,
    /// The moves, and what stands above, between and below them.
    pub(super) pieces: Vec<Piece<'t>>,
    /// The index of the first move among those.
    pub(super) first_index: usize,
    /// If a move shares a line with a prompt or a title, whether it is taken as the first.
    pub(super) takes_prompt: Option<bool>,
}

impl<'t> HeadMoves<'t> {
    pub(super) fn new(
        head: Passage<'_>,
        choice: &Choice<'t>,
        pegs: usize,
        hints: Hints<'_>,
    ) -> Result<Self, ReadError> {
        let list = &choice.list;
        let mut forms = list.census.forms.clone();
        for form in &mut forms {
            if let Some(known) = hints.notation.and_then(|notation| notation.roles(&form.shape)) {
                form.roles = known.clone();
            }
        }
        let variation = hints.variation;
        if variation.is_backwards {
            for places in forms.iter_mut().map(|form| &mut form.roles.places) {
                swap(&mut places.source, &mut places.target);
            }
        }
        let mut pieces = split(list.records(), &forms, head.text);
        let mut takes_prompt = None;
        if !list.is_bracketed {
            drop_plan(&mut pieces, head.text);
            takes_prompt =
                take_prompt(&mut pieces, &forms, head.text, pegs, variation.takes_prompt);
        }
        let Some(first_index) = pieces.iter().position(Piece::is_move) else {
            return Err(ReadError::Stray(head.line_at(list.start())));
        };
        Ok(Self { forms, pieces, first_index, takes_prompt })
    }

    pub(super) fn first(&self) -> &Piece<'t> {
        &self.pieces[self.first_index]
    }

    pub(super) fn last(&self) -> &Piece<'t> {
        self.pieces.iter().rfind(|piece| piece.is_move()).unwrap_or(self.first())
    }

    /// The first moves, which settle the labels and the numbers.
    pub(super) fn sample(&self) -> impl Iterator<Item = &Piece<'t>> {
        self.pieces.iter().filter(|piece| piece.is_move()).take(SAMPLE_MOVES)
    }

    /// The source and the target of each of those.
    pub(super) fn sampled_pegs(&self) -> impl Iterator<Item = Token> {
        self.sample().flat_map(Piece::pegs)
    }

    /// The number of each of their disks.
    pub(super) fn sampled_disks(&self) -> Vec<u32> {
        self.sample().filter_map(|piece| Some(piece.disk()?.id)).collect()
    }
}
