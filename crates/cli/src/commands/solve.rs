//! `hanoi solve`: the strategy fills a chunk, and the writer turns it into bytes.

use std::io;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use hanoi_core::{Board, Chunks, MAX_DISKS};
use hanoi_notation::{Format, Style, Template, Writer};
use hanoi_planner::Plan;
use hanoi_terminal::flags::one_of;
use hanoi_terminal::output::{self, Output};
use hanoi_terminal::{Progress, say, threads};

use crate::flags::{StrategyFlag, disks, steps};
use crate::puzzle::PuzzleFlags;

/// From this many moves on, a terminal gets a warning first.
const FLOOD: u128 = 1_000_000;

/// A chunk is never split among more threads than this, and each one costs time and memory.
const USEFUL_THREADS: usize = 8;

const EXAMPLES: &str = "\
Examples:
  hanoi solve 3 --labels A,B,C --to B
  hanoi solve 20 --format judge -o moves.txt
  hanoi solve 3 --template '{step}. {from} -> {to}'
  hanoi solve 128 --skip 1000000000000000000000000 --take 5
  hanoi solve --start '[3]/[2, 1]/[]' --format boards
  hanoi solve 15 --pegs 4";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Solve {
    /// The number of disks, 0 to 128; may be left out with --start or --goal
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = disks::<MAX_DISKS>)]
    disks: Option<u8>,

    /// How the moves are written
    #[arg(long, value_name = "F", default_value = Format::default().name())]
    #[arg(value_parser = one_of(Format::all(), Format::name))]
    format: Format,

    /// A move's line in text, stacks and boards; its fields are {step}, {disk}, {from} and {to}
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    template: Option<Template>,

    /// Leave out the first K moves
    #[arg(long, value_name = "K", default_value = "0")]
    #[arg(allow_negative_numbers = true, value_parser = steps)]
    skip: u128,

    /// Write at most M moves
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = steps)]
    take: Option<u128>,

    /// Write to FILE, which is replaced only if the run succeeds; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    strategy: StrategyFlag,

    /// Threads for the parallel strategy, 1 to 1024 [default: `RAYON_NUM_THREADS`, or one for each core]
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = threads::parse)]
    threads: Option<usize>,

    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl Solve {
    pub(crate) fn run(self) -> Result<()> {
        let (puzzle, labels) = self.puzzle.puzzle(self.disks.map(u32::from))?;
        let style = Style::new(self.format, labels, self.template.clone()).context("--template")?;
        let plan = puzzle.plan()?;
        let range = plan.range(self.skip, self.take).context("--skip is past the end")?;
        let start = plan.position_after(range.start)?;

        let write = || {
            let path = self.output.as_deref();
            output::write_to(path, |out| self.write_moves(&plan, range, start, &style, out))
        };
        if !self.strategy.strategy.uses_threads() {
            return write();
        }
        let threads = self.threads.unwrap_or_else(threads::default_count);
        threads::pool(threads.min(USEFUL_THREADS))?.install(write)
    }

    /// Writes the moves of `plan` that are in `range`. The first is made in the position `start`.
    fn write_moves(
        &self,
        plan: &Plan,
        range: Range<u128>,
        start: Board,
        style: &Style,
        out: &mut Output,
    ) -> io::Result<()> {
        let count = range.end - range.start;
        if count >= FLOOD && out.is_terminal() {
            say("warning", &format!("{count} moves follow; --take 20 would stop after 20"));
        }
        let mut progress = out.is_regular_file().then(Progress::new);
        // A move with its position takes a thousand times as long to write as one without.
        let has_positions = matches!(self.format, Format::Stacks | Format::Boards);
        let moves_between_updates = if has_positions { 1 << 6 } else { 1 << 18 };

        let mut chunks = Chunks::new(self.strategy.strategy, plan.towers(), range.clone());
        let mut writer = Writer::new(out, style, start, range)?;
        let mut written = 0;
        while let Some(chunk) = chunks.next_chunk() {
            for moves in chunk.chunks(moves_between_updates) {
                writer.write(moves)?;
                written += moves.len() as u128;
                if let Some(progress) = &mut progress {
                    #[expect(clippy::cast_precision_loss, reason = "a bar shows two digits")]
                    progress.show(written as f64 / count as f64);
                }
            }
        }
        writer.finish().map(drop)
    }
}
