//! The plain algorithms, with `note!` lines added that record what they do.
//!
//! The real functions stay free of such lines. `hanoi-docs` tests that each copy, without its notes, is
//! exactly the real function. That test is not here, so that a harmless edit to a solver passes.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use hanoi_core::{Move, Out, Peg, Solver, Tower, Whole, Window};
use rayon::ThreadPoolBuilder;

type Slots = Range<usize>;

/// What one solve did. Each method fills in the fields that apply to it.
#[derive(Default)]
pub(crate) struct Log {
    pub(crate) calls: usize,
    /// How many calls have begun and not yet returned.
    depth: usize,
    pub(crate) greatest_depth: usize,
    /// The depth of the call that made each move.
    pub(crate) move_depths: Vec<usize>,
    pub(crate) pushes: usize,
    /// The stack of frames just before each pop, from the bottom up. A frame is a tower.
    pub(crate) stacks: Vec<Vec<Tower>>,
    /// How many values the counter took.
    pub(crate) counter_values: usize,
    pub(crate) forks: usize,
    /// The towers that were solved, and not copied.
    pub(crate) solved: Vec<Tower>,
    pub(crate) copies: Vec<Copied>,
    pub(crate) memo_entries: usize,
    /// How many slots `scan` looked at to store each move.
    pub(crate) looks: Vec<usize>,
}

/// A tower whose moves were copied from the slots `from` to those that start at `to`.
pub(crate) struct Copied {
    pub(crate) tower: Tower,
    pub(crate) from: Slots,
    pub(crate) to: usize,
}

thread_local! {
    static LOG: RefCell<Log> = RefCell::default();
}

/// A call that has not returned yet.
struct Call;

impl Call {
    fn begin() -> Self {
        LOG.with_borrow_mut(|log| {
            log.calls += 1;
            log.depth += 1;
            log.greatest_depth = log.greatest_depth.max(log.depth);
        });
        Self
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        LOG.with_borrow_mut(|log| log.depth -= 1);
    }
}

macro_rules! note {
    (call) => {
        let _call = Call::begin();
    };
    ($change:expr) => {
        LOG.with_borrow_mut($change);
    };
}

/// Declares a module that holds the function, and its text.
macro_rules! watched {
    (mod $method:ident; $($function:tt)+) => {
        pub(crate) mod $method {
            use super::*;

            pub(super) $($function)+

            #[allow(dead_code, reason = "only `hanoi-docs` reads it")]
            pub(crate) const CODE: &str = stringify!($($function)+);
        }
    };
}

watched! {
    mod recursive;
    fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
        note!(call);
        if disks == 0 {
            return;
        }
        solve(disks - 1, source, target, spare, out);
        note!(|log| log.move_depths.push(log.depth));
        out.push(disks, source, target);
        solve(disks - 1, spare, source, target, out);
    }
}

watched! {
    mod iterative;
    fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
        note!(call);
        let mut stack = Vec::new();
        let mut in_hand = (disks, source, spare, target);
        loop {
            while let (disks @ 1.., source, spare, target) = in_hand {
                note!(|log| log.pushes += 1);
                stack.push(in_hand);
                in_hand = (disks - 1, source, target, spare);
            }
            note!(|log| log.stacks.push(stack.iter().map(as_tower).collect()));
            let Some((disks, source, spare, target)) = stack.pop() else { return };
            out.push(disks, source, target);
            in_hand = (disks - 1, spare, source, target);
        }
    }
}

fn as_tower(&(disks, source, spare, target): &(u32, Peg, Peg, Peg)) -> Tower {
    Tower::new(disks.try_into().unwrap()).unwrap().with_pegs(source, spare, target).unwrap()
}

watched! {
    mod binary;
    fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
        note!(call);
        let ring = if disks % 2 == 1 { [source, spare, target] } else { [source, target, spare] };
        for step in 1_usize.. {
            note!(|log| log.counter_values += 1);
            let disk = step.trailing_zeros() + 1;
            if disk > disks {
                return;
            }
            let bit = 1 << (disk - 1);
            out.push(disk, ring[(step - bit) % 3], ring[(step + bit) % 3]);
        }
    }
}

watched! {
    mod parallel;
    fn solve(tower: Tower, slots: &mut [Move]) -> usize {
        note!(call);
        let Some((before, largest, after)) = tower.split() else { return 0 };
        let (left, rest) = slots.split_at_mut(slots.len() / 2);
        let (middle, right) = rest.split_at_mut(1);
        middle[0] = largest;
        note!(|log| log.forks += 1);
        let (first, second) = rayon::join(|| solve(before, left), || solve(after, right));
        first + 1 + second
    }
}

watched! {
    mod memo;
    fn solve(
        tower: Tower, start: usize, out: &mut [Move], memo: &mut HashMap<Tower, Slots>
    ) -> usize {
        note!(call);
        let Some((before, largest, after)) = tower.split() else { return start };
        if let Some(solved) = memo.get(&tower) {
            note!(|log| log.copies.push(Copied::new(tower, solved, start)));
            out.copy_within(solved.clone(), start);
            return start + solved.len();
        }
        let middle = solve(before, start, out, memo);
        note!(|log| log.solved.push(tower));
        out[middle] = largest;
        let end = solve(after, middle + 1, out, memo);
        memo.insert(tower, start..end);
        note!(|log| log.memo_entries = memo.len());
        end
    }
}

impl Copied {
    fn new(tower: Tower, from: &Slots, to: usize) -> Self {
        Self { tower, from: from.clone(), to }
    }
}

watched! {
    mod scan;
    fn scan(tower: Tower, slots: &mut [Move]) {
        note!(call);
        let Some((before, largest, after)) = tower.split() else { return };
        scan(before, slots);
        note!(|log| log.looks.push(looks_for_a_free_slot(slots)));
        if let Some(free) = slots.iter_mut().find(|slot| **slot == Move::default()) {
            *free = largest;
        }
        scan(after, slots);
    }
}

/// How many slots the `find` in `scan` looks at: the taken ones at the start, and the free one.
fn looks_for_a_free_slot(slots: &[Move]) -> usize {
    slots.iter().take_while(|&&slot| slot != Move::default()).count() + 1
}

/// What the plain algorithm of `method` does to solve `tower`.
pub(crate) fn watch(method: &str, tower: Tower) -> Log {
    let slots = &mut vec![Move::default(); (1 << tower.disks()) - 1];
    let solve_and_take_the_log = || {
        match method {
            "recursive" => Whole(recursive::solve).fill(Window::clipped(tower, 0, slots)),
            "iterative" => Whole(iterative::solve).fill(Window::clipped(tower, 0, slots)),
            "binary" => Whole(binary::solve).fill(Window::clipped(tower, 0, slots)),
            "parallel" => _ = parallel::solve(tower, slots),
            "memo" => _ = memo::solve(tower, 0, slots, &mut HashMap::new()),
            "scan" => scan::scan(tower, slots),
            _ => panic!("{method} has no watched copy"),
        }
        LOG.take()
    };
    // The log belongs to one thread, so `parallel` must run all of its tasks on that thread.
    ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(solve_and_take_the_log)
}
