//! Text as people save it, and text that is safe to show.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

/// `text` with full-width and no-break characters made ordinary, and invisible ones dropped.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii()
        || !text.contains(is_invisible) && is_nfkc_quick(text.chars()) == IsNormalized::Yes
    {
        return text.into();
    }
    // The stream-safe form bounds each run of combining marks, which normalising has to sort.
    text.chars()
        .filter(|&c| c.is_whitespace() || !is_invisible(c))
        .stream_safe()
        .nfkc()
        .collect::<String>()
        .into()
}

/// `text` normalised, with one space between its words.
pub(crate) fn squeeze(text: &str) -> String {
    normalise(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `text` with its control and invisible characters escaped, so that a terminal only shows it.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            c if c.is_control() || is_invisible(c) => shown.extend(c.escape_unicode()),
            c => shown.push(c),
        }
    }
    shown
}

/// A number with its `noun`, such as `1 disk` or `2 disks`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// Soft hyphens, zero-width and direction marks, line separators, variation selectors and BOMs.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
