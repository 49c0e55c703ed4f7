//! The threads of the parallel strategy, as `--threads` asks for them.

use std::num::NonZero;
use std::{env, thread};

use anyhow::{Context, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::flags::whole;

const MAX_THREADS: usize = 1024;

/// A number of threads, from 1 to 1,024.
///
/// # Errors
///
/// If `text` is anything else.
pub fn parse(text: &str) -> Result<usize, String> {
    whole(text, 1, MAX_THREADS as u128)
}

/// How many threads there are without the flag: `RAYON_NUM_THREADS`, or else one for each core.
pub fn default_count() -> usize {
    let from_env = env::var("RAYON_NUM_THREADS").ok().and_then(|text| text.parse().ok());
    let count = from_env.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
    count.min(MAX_THREADS)
}

/// A pool of that many threads. Work that starts inside it, by `install`, saves a hand-over at each
/// outermost fork.
///
/// # Errors
///
/// If the system refuses the threads.
pub fn pool(threads: usize) -> Result<ThreadPool> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.context("cannot start the threads (ask for fewer with --threads)")
}
