//! Values that several subcommands take, with errors that name the remedy.

use std::num::{IntErrorKind, NonZero};
use std::ops::RangeInclusive;
use std::{env, thread};

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_core::{MAX_DISKS, MAX_PEGS};
use hanoi_strategies::Strategy;
use rayon::ThreadPoolBuilder;

const MAX_THREADS: usize = 1024;

/// A whole number from `least` to `most`.
pub(crate) fn whole<T: TryFrom<u128>>(text: &str, least: u128, most: u128) -> Result<T, String> {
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

/// A number of disks up to `MOST`.
pub(crate) fn disks<const MOST: u8>(text: &str) -> Result<u8, String> {
    whole(text, 0, MOST.into())
}

/// Numbers of disks from `LEAST` on: `A..B`, with both ends, or a lone one.
pub(crate) fn sizes<const LEAST: u8>(text: &str) -> Result<RangeInclusive<u8>, String> {
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let size = |text: &str| -> Result<u8, String> {
        whole(text, LEAST.into(), MAX_DISKS.into())
            .map_err(|why| why + ", or a range such as 4..20")
    };
    match (size(first)?, size(last)?) {
        (first, last) if first > last => Err(format!("it runs backwards: use {last}..{first}")),
        (first, last) => Ok(first..=last),
    }
}

/// A number of pegs.
pub(crate) fn pegs(text: &str) -> Result<usize, String> {
    whole(text, 3, MAX_PEGS as u128)
}

/// A step, or a number of moves.
pub(crate) fn steps(text: &str) -> Result<u128, String> {
    whole(text, 0, u128::MAX)
}

/// One of `all`, by its name. Help, errors and shell completions then list the names.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    all: impl Iterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let all: Vec<T> = all.collect();
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |chosen| {
        all.iter().copied().find(|&each| name(each) == chosen).ok_or("no such name")
    })
}

#[derive(Debug, Args)]
pub(crate) struct StrategyFlag {
    /// How the moves are worked out; all strategies give the same ones
    #[arg(long, value_name = "S", default_value = Strategy::default().name())]
    #[arg(value_parser = one_of(Strategy::all(), Strategy::name))]
    pub(crate) strategy: Strategy,
}

#[derive(Debug, Args)]
pub(crate) struct ThreadsFlag {
    /// Threads for the parallel strategy, 1 to 1024 [default: `RAYON_NUM_THREADS`, or one a core]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole::<usize>(text, 1, MAX_THREADS as u128))]
    pub(crate) threads: Option<usize>,
}

impl ThreadsFlag {
    /// Runs `work` on a pool of that many threads, or of `most` if it has no use for more. Starting
    /// inside the pool saves each fork a hand-over.
    pub(crate) fn install<T: Send>(
        &self,
        most: usize,
        work: impl FnOnce() -> Result<T> + Send,
    ) -> Result<T> {
        let from_env = env::var("RAYON_NUM_THREADS").ok().and_then(|text| text.parse().ok());
        let default = from_env.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let threads = self.threads.unwrap_or(default).min(most).min(MAX_THREADS);
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        pool.context("cannot start the threads (ask for fewer with --threads)")?.install(work)
    }
}
