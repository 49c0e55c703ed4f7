//! Text to a verdict, in each format that `solve` writes.

use std::error::Error;
use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use hanoi_core::{Board, Move, Moves, Peg, Tower};
use hanoi_judge::{Options, Verdict};
use hanoi_notation::{Format, Labels, Style, Writer};
use hanoi_solver_memo::Memo;

const DISKS: u8 = 16;

/// Sentences with step numbers, in which no two lines are the same.
const NUMBERED: &str = "Step {step}: Move disk {disk} from {from} to {to}";

fn written(style: &Style, moves: &[Move]) -> Result<Vec<u8>, Box<dyn Error>> {
    let start = Board::stacked(DISKS, 3, Peg::FIRST)?;
    let mut writer = Writer::new(Vec::new(), style, start, 0..moves.len() as u128)?;
    writer.write(moves)?;
    Ok(writer.finish()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let moves: Vec<Move> = Moves::new(Memo, Tower::new(DISKS)?).collect();
    let judge = Options::new().judge()?;
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("read");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.throughput(Throughput::Elements(moves.len() as u64));

    let formats = Format::all().map(|format| (format.name(), format, None));
    for (name, format, template) in
        formats.chain([("numbered", Format::Text, Some(NUMBERED.parse()?))])
    {
        let text = written(&Style::new(format, Labels::default(), template)?, &moves)?;
        let report = judge.verify(&text[..])?;
        assert_eq!((report.verdict(), report.position().disks()), (Verdict::Optimal, DISKS));
        group.bench_function(BenchmarkId::new(name, DISKS), |bencher| {
            bencher.iter(|| judge.verify(black_box(&text[..])));
        });
    }
    group.finish();
    criterion.final_summary();
    Ok(())
}
