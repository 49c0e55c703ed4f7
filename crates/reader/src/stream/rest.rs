//! What follows a list, past the part of the text that was studied.
//!
//! The last list is the answer, but no text is studied twice. So if another may start there, the
//! text is refused.

use crate::answer::{MARKER_BYTES, Markers};
use crate::error::ReadError;
use crate::find::any_list;
use crate::lex::{Given, Lexer};
use crate::text::{HEAD_BYTES, Text};

/// The rest is searched this much at a time.
const PASSAGE_BYTES: usize = 1 << 16;

/// Reads `text` to its end. Its first `studied` bytes need no search.
pub(crate) fn check_rest(
    text: &mut Text<'_>,
    studied: usize,
    given: &Given,
    markers: Markers,
) -> Result<(), ReadError> {
    let known = studied.saturating_sub(text.consumed());
    let studied_part = text.peek(known)?;
    if studied_part.is_last {
        return Ok(());
    }
    // Passages overlap, so that no marker is cut in two.
    let len = studied_part.first(known.saturating_sub(MARKER_BYTES)).text.len();
    text.consume(len);
    loop {
        let offset = text.consumed();
        let passage = text.peek(PASSAGE_BYTES)?;
        let list =
            || any_list(&Lexer::new(given).tokens(passage.text, 0..passage.text.len()), given);
        if let Some(at) = markers.first_opening(passage.text).or_else(list) {
            let is_in_head =
                passage.is_last && offset.saturating_add(passage.text.len()) <= HEAD_BYTES;
            let refusal = if is_in_head { ReadError::SeveralLists } else { ReadError::PastTheHead };
            return Err(refusal(passage.line_at(at)));
        }
        if passage.is_last {
            return Ok(());
        }
        let len = passage.first(PASSAGE_BYTES - MARKER_BYTES).text.len();
        text.consume(len);
    }
}
