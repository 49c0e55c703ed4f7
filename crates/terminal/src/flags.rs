//! Parsers for the values of flags, with errors that name the remedy.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_core::MAX_DISKS;

/// A whole number from `least` to `most`.
///
/// # Errors
///
/// If `text` is anything else.
pub fn whole<T: TryFrom<u128>>(text: &str, least: u128, most: u128) -> Result<T, String> {
    let fault = match text.trim().parse::<u128>() {
        Ok(number) if number < least => "too small",
        Ok(number) => match T::try_from(number) {
            Ok(value) if number <= most => return Ok(value),
            _ => "past the limit",
        },
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => "past the limit",
        Err(_) if text.starts_with('-') => "negative",
        Err(_) => "not a whole number",
    };
    Err(format!("it is {fault}: use a whole number from {least} to {most}"))
}

/// Numbers of disks from `LEAST` on: `A..B`, with both ends included, or a single number.
///
/// # Errors
///
/// If `text` is anything else, or the range runs backwards.
pub fn sizes<const LEAST: u8>(text: &str) -> Result<RangeInclusive<u8>, String> {
    let size = |text: &str| -> Result<u8, String> {
        whole(text, LEAST.into(), MAX_DISKS.into())
            .map_err(|why| why + ", or a range such as 4..20")
    };
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let (first, last) = (size(first)?, size(last)?);
    if first > last {
        return Err(format!("it runs backwards: use {last}..{first}"));
    }
    Ok(first..=last)
}

/// One of `all`, by its name. Help, errors and shell completions then list the names.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: impl Iterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let all: Vec<T> = all.collect();
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |chosen| {
        all.iter().copied().find(|&value| name(value) == chosen).ok_or("no such name")
    })
}
