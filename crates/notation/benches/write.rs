//! Moves to text, in each format.

use std::hint::black_box;
use std::io::{self, Write};

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use hanoi_core::{Board, Move, Moves, Peg, Tower};
use hanoi_notation::{Format, Labels, Style, Writer};
use hanoi_solver_memo::Memo;

const DISKS: u8 = 16;

/// Sentences with step numbers, in which no two lines are the same.
const NUMBERED: &str = "Step {step}: Move disk {disk} from {from} to {to}";

/// Counts its bytes and drops them, but not before the optimiser believes that they are read.
struct Sink(usize);

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += black_box(bytes).len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes `moves`, and returns the length of their text.
fn write(style: &Style, moves: &[Move]) -> io::Result<usize> {
    let start = Board::stacked(DISKS, 3, Peg::FIRST).map_err(io::Error::other)?;
    let mut writer = Writer::new(Sink(0), style, start, 0..moves.len() as u128)?;
    writer.write(moves)?;
    Ok(writer.finish()?.0)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let moves: Vec<Move> = Moves::new(Memo, Tower::new(DISKS)?).collect();
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("write");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(moves.len() as u64));

    let formats = Format::all().map(|format| (format.name(), format, None));
    for (name, format, template) in
        formats.chain([("numbered", Format::Text, Some(NUMBERED.parse()?))])
    {
        let style = Style::new(format, Labels::default(), template)?;
        // The tests check the text itself. No move is shorter than `1 3` and a line end.
        assert!(write(&style, &moves)? >= 4 * moves.len(), "{name} leaves moves out");
        group.bench_function(BenchmarkId::new(name, DISKS), |bencher| {
            bencher.iter(|| write(&style, black_box(&moves)));
        });
    }
    group.finish();
    criterion.final_summary();
    Ok(())
}
