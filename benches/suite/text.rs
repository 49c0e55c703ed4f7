//! Moves to text and back, in each format.

use std::hint::black_box;
use std::io::{self, Write};

use criterion::{BenchmarkId, Criterion};
use hanoi_core::{Board, Move, Peg};
use hanoi_judge::{Judge, Options, Verdict};
use hanoi_notation::{Format, Labels, Style, Writer};
use hanoi_strategies::Strategy;

use crate::solvers::{group, tower};

const DISKS: u8 = 16;

/// Drops its bytes, but not before the optimiser believes that they are read.
struct Sink;

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(black_box(bytes).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn solution() -> Vec<Move> {
    tower(DISKS).solve(Strategy::default()).expect("it fits in memory")
}

fn style(format: Format, template: Option<&str>) -> Style {
    let template = template.map(|text| text.parse().expect("the template is valid"));
    Style::new(format, Labels::default(), template).expect("the format takes it")
}

fn written<W: Write>(out: W, style: &Style, moves: &[Move]) -> W {
    let start = Board::stacked(DISKS, 3, Peg::FIRST).expect("the position is valid");
    let mut writer =
        Writer::new(out, style, start, 0..moves.len() as u128).expect("memory takes it");
    writer.write(moves).and_then(|()| writer.finish()).expect("memory takes it")
}

fn judge() -> Judge {
    Options::new().judge().expect("no options cannot disagree")
}

/// Every format by its name, and sentences with step numbers, in which no two lines are the same.
fn styles() -> impl Iterator<Item = (&'static str, Style)> {
    let numbered = style(Format::Text, Some("Step {step}: Move disk {disk} from {from} to {to}"));
    let formats = Format::all().map(|format| (format.name(), style(format, None)));
    formats.chain([("numbered", numbered)])
}

/// The solution in `style`, once the judge has found it optimal.
fn checked_text(style: &Style, moves: &[Move]) -> Vec<u8> {
    let text = written(Vec::new(), style, moves);
    let report = judge().verify(&text[..]).expect("what is written can be read");
    assert_eq!((report.verdict(), report.position().disks()), (Verdict::Optimal, DISKS));
    text
}

pub(crate) fn write(criterion: &mut Criterion) {
    let moves = solution();
    let mut group = group(criterion, "write", moves.len());
    for (name, style) in styles() {
        checked_text(&style, &moves);
        group.bench_function(BenchmarkId::new(name, DISKS), |bencher| {
            bencher.iter(|| written(Sink, &style, black_box(&moves)));
        });
    }
}

pub(crate) fn read(criterion: &mut Criterion) {
    let (moves, judge) = (solution(), judge());
    let mut group = group(criterion, "read", moves.len());
    group.sample_size(10);
    for (name, style) in styles() {
        let text = checked_text(&style, &moves);
        group.bench_function(BenchmarkId::new(name, DISKS), |bencher| {
            bencher.iter(|| judge.verify(black_box(&text[..])));
        });
    }
}
