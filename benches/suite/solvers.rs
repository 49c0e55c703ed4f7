//! The strategies, making moves in memory.

use std::hint::black_box;
use std::time::Instant;

use criterion::measurement::WallTime;
use criterion::{
    AxisScale, BenchmarkGroup, BenchmarkId, Criterion, PlotConfiguration, SamplingMode, Throughput,
};
use hanoi_compare::{memory, textbook};
use hanoi_core::{Move, Moves, Solver, Tower, Window};
use hanoi_strategies::{Parallel, Recursive, Strategy};
use rayon::ThreadPoolBuilder;

pub(crate) fn tower(disks: u8) -> Tower {
    Tower::new(disks).expect("at most 128 disks")
}

/// A group whose throughput is counted in moves.
pub(crate) fn group<'a>(
    criterion: &'a mut Criterion,
    name: &str,
    moves: usize,
) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(moves as u64));
    group
}

/// One window, the buffer that all contenders write it to, and what they must write.
struct Task {
    tower: Tower,
    first: u128,
    buffer: Vec<Move>,
    expected: Vec<Move>,
}

impl Task {
    fn new(disks: u8, first: u128, len: usize) -> Self {
        let mut moves = Moves::new(Recursive, tower(disks));
        moves.seek(first);
        let expected: Vec<Move> = moves.take(len).collect();
        Self { tower: tower(disks), first, buffer: expected.clone(), expected }
    }

    fn whole(disks: u8) -> Self {
        Self::new(disks, 0, (1 << disks) - 1)
    }

    fn run(&mut self, solver: &dyn Solver) {
        let window = Window::new(black_box(self.tower), black_box(self.first), &mut self.buffer);
        solver.fill(window.expect("the window is inside the tower"));
        black_box(&self.buffer);
    }

    fn check(&mut self, solver: &dyn Solver) {
        self.buffer.fill(Move::default());
        self.run(solver);
        assert!(self.buffer == self.expected, "the solver makes wrong moves");
    }

    fn bench(
        &mut self,
        group: &mut BenchmarkGroup<'_, WallTime>,
        id: BenchmarkId,
        solver: &dyn Solver,
    ) {
        self.check(solver);
        group.bench_function(id, |bencher| bencher.iter(|| self.run(solver)));
    }
}

pub(crate) fn whole(criterion: &mut Criterion) {
    let mut group = group(criterion, "whole", 0);
    for disks in [4, 8, 12, 16, 20, 22, 24] {
        let mut task = Task::whole(disks);
        group.throughput(Throughput::Elements(task.expected.len() as u64));

        let mut pairs = Vec::new();
        textbook(disks, &mut pairs);
        let indices =
            |&(from, to): &(i32, i32)| [from, to].map(|peg| usize::try_from(peg - 1).ok());
        let expected = task
            .expected
            .iter()
            .map(|made| [made.source(), made.target()].map(|peg| Some(peg.index())));
        assert!(pairs.iter().map(indices).eq(expected), "textbook makes wrong moves");
        group.bench_function(BenchmarkId::new("textbook", disks), |bencher| {
            bencher.iter(|| textbook(black_box(disks), black_box(&mut pairs)));
        });

        for strategy in Strategy::all() {
            task.bench(&mut group, BenchmarkId::new(strategy.name(), disks), &strategy);
        }

        memory(&mut task.buffer);
        assert!(task.buffer.iter().all(|&made| made == task.buffer[0]), "memory skips slots");
        group.bench_function(BenchmarkId::new("memory", disks), |bencher| {
            bencher.iter(|| memory(black_box(&mut task.buffer)));
        });
    }
}

pub(crate) fn tuning(criterion: &mut Criterion) {
    let mut task = Task::whole(20);
    let mut group = group(criterion, "tuning", task.expected.len());
    for strategy in Strategy::all() {
        if let Some(plain) = strategy.plain() {
            task.bench(&mut group, BenchmarkId::new(strategy.name(), "plain"), plain);
            task.bench(&mut group, BenchmarkId::new(strategy.name(), "tuned"), &strategy);
        }
    }
}

pub(crate) fn seek(criterion: &mut Criterion) {
    const LEN: usize = 64;
    let mut group = group(criterion, "seek", LEN);
    for disks in [32, 64, 128] {
        let mut task = Task::new(disks, tower(disks).move_count() / 3, LEN);
        for strategy in Strategy::all() {
            task.bench(&mut group, BenchmarkId::new(strategy.name(), disks), &strategy);
        }
    }
}

pub(crate) fn iterator(criterion: &mut Criterion) {
    let Task { tower, expected, .. } = Task::whole(20);
    let mut group = group(criterion, "iterator", expected.len());
    for strategy in Strategy::all() {
        assert!(
            Moves::new(strategy, tower).eq(expected.iter().copied()),
            "{strategy} makes wrong moves"
        );
        group.bench_function(BenchmarkId::new(strategy.name(), tower.disks()), |bencher| {
            bencher.iter(|| {
                Moves::new(strategy, black_box(tower))
                    .map(|made| u64::from(made.disk()))
                    .sum::<u64>()
            });
        });
    }
}

pub(crate) fn threads(criterion: &mut Criterion) {
    let mut task = Task::whole(22);
    let mut group = group(criterion, "threads", task.expected.len());
    for threads in [1, 2, 4] {
        let pool =
            ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started");
        for leaf in Strategy::all().filter(|leaf| leaf.name() != "parallel") {
            let solver = Parallel::new(leaf);
            pool.install(|| task.check(&solver));
            group.bench_function(BenchmarkId::new(leaf.name(), threads), |bencher| {
                bencher.iter_custom(|runs| {
                    pool.install(|| {
                        let start = Instant::now();
                        (0..runs).for_each(|_| task.run(&solver));
                        start.elapsed()
                    })
                });
            });
        }
    }
}
