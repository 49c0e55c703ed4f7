//! Bracketed lists, and their elements.

use hanoi_notation::ReadError;

use super::text::Window;
use super::token::Kind::{Break, Close, Heading, Open};
use super::token::Token;

/// Brackets may be nested this deep.
const MAX_DEPTH: usize = 64;

/// What is inside one pair of brackets.
#[derive(Debug, Default)]
pub(super) struct Inside<'t> {
    pub(super) elements: Vec<&'t [Token]>,
    /// The index of the closing bracket, if it is there.
    pub(super) close: Option<usize>,
}

/// Splits `tokens`, which follow an opening bracket, at commas and line ends, and between groups.
pub(super) fn inside<'t>(window: Window<'_>, tokens: &'t [Token]) -> Result<Inside<'t>, ReadError> {
    let (mut inside, mut start, mut open) = (Inside::default(), 0, Vec::<&Token>::new());
    for (at, token) in tokens.iter().enumerate() {
        let is_separator = token.is(&[Break, Heading]) || token.is_one_of(",;");
        let is_next_group = token.kind == Open && at > 0 && tokens[at - 1].kind == Close;
        if open.is_empty() && (is_separator || is_next_group) {
            inside.elements.extend(Some(&tokens[start..at]).filter(|it| !it.is_empty()));
            start = at + usize::from(is_separator);
        }
        match token.kind {
            Open if open.len() + 1 == MAX_DEPTH => {
                return Err(ReadError::TooDeep(window.line_at(token.span().start)));
            }
            Open => open.push(token),
            // The `)` of a step such as `1)` closes nothing.
            Close if token.is_one_of(")") && open.last().is_some_and(|it| !it.is_one_of("(")) => {}
            Close if open.pop().is_none() => {
                inside.close = Some(at);
                break;
            }
            _ => {}
        }
    }
    let last = &tokens[start..inside.close.unwrap_or(tokens.len())];
    inside.elements.extend(Some(last).filter(|it| !it.is_empty()));
    Ok(inside)
}
