//! What is inside a pair of brackets.

use crate::lex::token::Kind::{Break, Close, Heading, Open};
use crate::lex::token::Token;

/// Brackets may be nested this deep.
const MAX_DEPTH: usize = 64;

#[derive(Debug)]
pub(crate) struct Inside<'t> {
    pub(crate) elements: Vec<&'t [Token]>,
    /// The index of the closing bracket, if it is there.
    pub(crate) close: Option<usize>,
    /// The index of the bracket that passes the limit of depth, if one does. Splitting stops there.
    pub(crate) too_deep: Option<usize>,
}

/// Splits `tokens`, which follow an opening bracket, at commas and line ends, and between groups.
pub(crate) fn inside(tokens: &[Token]) -> Inside<'_> {
    let mut elements = Vec::new();
    let mut close = None;
    let mut element_start = 0;
    let mut open: Vec<&Token> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_separator = token.is(&[Break, Heading]) || token.is_one_of(",;");
        let is_next_group = token.kind == Open && at > 0 && tokens[at - 1].kind == Close;
        if open.is_empty() && (is_separator || is_next_group) {
            if element_start < at {
                elements.push(&tokens[element_start..at]);
            }
            element_start = at + usize::from(is_separator);
        }
        // The `)` of a step such as `1)` closes nothing.
        let ends_step =
            token.is_one_of(")") && open.last().is_some_and(|last| !last.is_one_of("("));
        if token.kind == Open {
            open.push(token);
            if open.len() == MAX_DEPTH {
                return Inside { elements, close, too_deep: Some(at) };
            }
        } else if token.kind == Close && !ends_step && open.pop().is_none() {
            close = Some(at);
            break;
        }
    }
    let last = &tokens[element_start..close.unwrap_or(tokens.len())];
    if !last.is_empty() {
        elements.push(last);
    }
    Inside { elements, close, too_deep: None }
}
