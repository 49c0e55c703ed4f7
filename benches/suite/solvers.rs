//! The strategies, making moves in memory.

use std::hint::black_box;
use std::thread;
use std::time::Instant;

use criterion::measurement::WallTime;
use criterion::{
    AxisScale, BenchmarkGroup, BenchmarkId, Criterion, PlotConfiguration, SamplingMode, Throughput,
};
use hanoi_baselines::{memory, textbook};
use hanoi_core::{Move, Moves, Peg, Solver, Tower, Window};
use hanoi_strategies::{Parallel, Recursive, Strategy};
use rayon::ThreadPoolBuilder;

fn tower(disks: u8) -> Tower {
    Tower::new(disks).expect("at most 128 disks")
}

/// A group whose summary chart has logarithmic axes, since its times are far apart.
fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    group.sampling_mode(SamplingMode::Flat);
    group
}

/// The throughput of a benchmark that makes so many moves.
fn moves(count: usize) -> Throughput {
    Throughput::Elements(count as u64)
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
        let mut solution = Moves::new(Recursive, tower(disks));
        solution.seek(first);
        let expected: Vec<Move> = solution.take(len).collect();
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

/// A move as `textbook` stores it: its source and target, counted from 1.
fn as_pair(made: Move) -> (i32, i32) {
    let number = |peg: Peg| i32::try_from(peg.index() + 1).expect("there are three pegs");
    (number(made.source()), number(made.target()))
}

/// Whole towers of several sizes, by each strategy and both baselines.
pub(crate) fn whole(criterion: &mut Criterion) {
    let mut group = group(criterion, "whole");
    for disks in [4, 8, 12, 16, 20, 22, 24] {
        let mut task = Task::whole(disks);
        group.throughput(moves(task.expected.len()));

        let mut pairs = Vec::new();
        textbook(disks, &mut pairs);
        assert!(
            pairs.iter().copied().eq(task.expected.iter().copied().map(as_pair)),
            "textbook is wrong"
        );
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

/// Each strategy's plain form against its tuned one.
pub(crate) fn tuning(criterion: &mut Criterion) {
    let mut task = Task::whole(20);
    let mut group = group(criterion, "tuning");
    group.throughput(moves(task.expected.len()));
    for strategy in Strategy::all() {
        if let Some(plain) = strategy.plain() {
            task.bench(&mut group, BenchmarkId::new(strategy.name(), "plain"), plain);
            task.bench(&mut group, BenchmarkId::new(strategy.name(), "tuned"), &strategy);
        }
    }
}

/// A short window, a third of the way through a tall tower.
pub(crate) fn seek(criterion: &mut Criterion) {
    const LEN: usize = 64;
    // It has no throughput, or criterion would plot its lines against that, and not the disks.
    let mut group = group(criterion, "seek");
    for disks in [32, 64, 128] {
        let mut task = Task::new(disks, tower(disks).move_count() / 3, LEN);
        for strategy in Strategy::all() {
            task.bench(&mut group, BenchmarkId::new(strategy.name(), disks), &strategy);
        }
    }
}

/// One move at a time.
pub(crate) fn iterator(criterion: &mut Criterion) {
    let Task { tower, expected, .. } = Task::whole(20);
    let mut group = group(criterion, "iterator");
    group.throughput(moves(expected.len()));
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

/// `Parallel` over each leaf, on more and more threads, up to the machine's cores.
pub(crate) fn threads(criterion: &mut Criterion) {
    let mut task = Task::whole(22);
    // It has no throughput, or criterion would plot its lines against that, and not the threads.
    let mut group = group(criterion, "threads");
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Linear));
    for threads in thread_counts() {
        let pool =
            ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started");
        for leaf in Strategy::all().filter(|leaf| !leaf.uses_threads()) {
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

/// 1, 2, 4 and so on, and last the number of cores. A line needs two points, even on one core.
fn thread_counts() -> Vec<usize> {
    let cores = thread::available_parallelism().map_or(1, usize::from).max(2);
    let powers = (0..).map(|exponent| 1 << exponent).take_while(|&threads| threads < cores);
    powers.chain([cores]).collect()
}
