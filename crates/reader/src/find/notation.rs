//! How one text writes its moves, kept to read another that is too short to show it.
//!
//! Seven moves show whether `1 3 1` has its disk first or last. One move cannot.

use super::census::Form;
use super::roles::Roles;
use crate::lex::token::{Token, Tokens};

/// The shapes of a list's moves, and what their slots mean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    forms: Vec<(Vec<Token>, Roles)>,
}

impl Notation {
    pub(crate) fn new(forms: &[Form]) -> Self {
        Self { forms: forms.iter().map(|form| (form.shape.clone(), form.roles.clone())).collect() }
    }

    /// What the slots of `shape` mean, if it is one of these shapes.
    pub(crate) fn roles(&self, shape: &[Token]) -> Option<&Roles> {
        self.forms.iter().find(|(known, _)| known.is_like(shape)).map(|(_, roles)| roles)
    }

    pub(super) fn occurs_in(&self, tokens: &[Token]) -> bool {
        let occurs = |shape: &[Token]| tokens.windows(shape.len()).any(|part| part.is_like(shape));
        self.forms.iter().any(|(shape, _)| occurs(shape))
    }
}
