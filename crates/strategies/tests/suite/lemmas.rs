//! The lemmas of `docs/proofs/`, checked on small towers. Each page names its tests.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use hanoi_conformance::distances_from;
use hanoi_core::explain::{Cell, Explanation, Node, Row, SmallTower};
use hanoi_strategies::{Binary, Board, Move, Parallel, Peg, Solver, Strategy, Tower, Window};
use itertools::Itertools;

const PEGS: [Peg; 3] = [Peg::FIRST, Peg::SECOND, Peg::THIRD];

fn towers(heights: Range<u8>) -> impl Iterator<Item = Tower> {
    heights.map(|disks| Tower::new(disks).unwrap())
}

/// H, straight from its definition, so that no strategy's test depends on another strategy.
pub(crate) fn solution(tower: Tower) -> Vec<Move> {
    let Some((before, largest, after)) = tower.split() else { return Vec::new() };
    [solution(before), vec![largest], solution(after)].concat()
}

fn explanation(name: &str, tower: Tower) -> Explanation {
    name.parse::<Strategy>().unwrap().explainer().unwrap().explain(SmallTower::new(tower).unwrap())
}

/// The nodes of a strategy's tree in order, each with the indices of the moves that it makes itself.
pub(crate) fn nodes(name: &str, tower: Tower) -> Vec<(Node, Range<usize>)> {
    fn walk(node: &Node, found: &mut Vec<(Node, Range<usize>)>) {
        node.halves().inspect(|[before, _]| walk(before, found));
        let first = found.last().map_or(0, |(_, own)| own.end);
        let len = if node.halves().is_some() { 1 } else { (1 << node.tower().disks()) - 1 };
        found.extend((len > 0).then(|| (node.clone(), first..first + len)));
        node.halves().inspect(|[_, after]| walk(after, found));
    }
    let Explanation::Tree(root) = explanation(name, tower) else { panic!("{name} gives no tree") };
    let mut found = Vec::new();
    walk(&root, &mut found);
    found
}

/// The frames of `iterative` just before each pop, top first.
pub(crate) fn stacks(tower: Tower) -> Vec<Vec<(Move, Tower)>> {
    let frame = |row: &Row| match &row[..] {
        [Cell::Move(largest), _, Cell::Tower(after)] => (*largest, *after),
        [Cell::Marked(top), _, Cell::Tower(after)] => match **top {
            Cell::Move(largest) => (largest, *after),
            _ => panic!("the marked cell is not a move"),
        },
        _ => panic!("{row:?} is not a frame"),
    };
    let Explanation::Rows(steps) = explanation("iterative", tower) else { panic!("no rows") };
    steps.iter().map(|rows| rows.iter().map(frame).collect()).collect()
}

fn legal_moves(board: &Board) -> Vec<(Move, Board)> {
    let attempts = PEGS.into_iter().cartesian_product(PEGS).filter_map(|(source, target)| {
        let (attempt, mut after) =
            (Move::new(*board.stack(source).last()?, source, target), board.clone());
        after.apply(attempt).ok().map(|()| (attempt, after))
    });
    attempts.collect()
}

mod puzzle {
    use super::*;

    #[test]
    fn the_largest_disk_moves_only_while_the_rest_share_the_third_peg() {
        let mut seen = 0;
        for board in distances_from(&Board::stacked(5, 3, Peg::FIRST).unwrap()).keys() {
            for (made, _) in legal_moves(board).into_iter().filter(|(made, _)| made.disk() == 5) {
                let third = PEGS[3 - made.source().index() - made.target().index()];
                assert_eq!(board.stack(third), [4, 3, 2, 1]);
                seen += 1;
            }
        }
        assert_eq!(seen, 6, "one move for each pair of pegs");
    }

    #[test]
    fn at_each_step_exactly_one_move_brings_the_goal_closer() {
        for tower in towers(1..7) {
            let distances = distances_from(&tower.position_after(tower.move_count()).unwrap());
            for (step, made) in (0..).zip(solution(tower)) {
                let board = tower.position_after(step).unwrap();
                let closer = legal_moves(&board)
                    .into_iter()
                    .filter(|(_, after)| distances[after] < distances[&board]);
                assert_eq!(closer.map(|(next, _)| next).collect_vec(), [made]);
            }
        }
    }
}

mod recursive {
    use super::*;

    #[test]
    fn the_moves_are_the_in_order_walk_of_a_perfect_tree() {
        for tower in towers(0..9) {
            let calls = nodes("recursive", tower).into_iter().map(|(call, _)| call).collect_vec();
            assert!(calls.iter().map(|call| call.tower().split().unwrap().1).eq(solution(tower)));
            for call in calls {
                let heights = call.halves().unwrap().each_ref().map(|half| half.tower().disks());
                assert_eq!(heights, [call.tower().disks() - 1; 2]);
            }
        }
    }
}

mod iterative {
    use super::*;

    #[test]
    fn the_stack_spells_out_the_moves_still_to_come() {
        for tower in towers(1..8) {
            for (index, stack) in stacks(tower).into_iter().enumerate() {
                let owed =
                    stack.into_iter().flat_map(|(largest, after)| [vec![largest], solution(after)]);
                assert_eq!(owed.concat(), solution(tower)[index..]);
            }
        }
    }

    #[test]
    fn the_frames_are_the_one_bits_of_the_number_of_moves_left() {
        for tower in towers(1..9) {
            for (index, stack) in (0..).zip(stacks(tower)) {
                let left = tower.move_count() - index;
                let ones = (1..=tower.disks()).filter(|disk| (left >> (disk - 1)) % 2 == 1);
                assert!(stack.iter().map(|(largest, _)| largest.disk()).eq(ones));
            }
        }
    }
}

mod binary {
    use super::*;

    #[test]
    fn the_trailing_zeros_of_the_step_name_the_disk() {
        for tower in towers(1..11) {
            for (step, made) in (1_u32..).zip(solution(tower)) {
                assert_eq!(u32::from(made.disk()), step.trailing_zeros() + 1);
            }
        }
    }

    #[test]
    fn the_formula_carries_a_tower_two_to_the_n_places_round_the_ring() {
        for disks in 1..11 {
            let end = if disks % 2 == 1 { 2 } else { 1 };
            let tower =
                Tower::new(disks).unwrap().with_pegs(PEGS[0], PEGS[3 - end], PEGS[end]).unwrap();
            for (step, made) in (1_usize..).zip(solution(tower)) {
                let bit = 1 << step.trailing_zeros();
                assert_eq!(
                    [made.source(), made.target()],
                    [step - bit, step + bit].map(|sum| PEGS[sum % 3])
                );
            }
        }
    }

    #[test]
    fn circling_the_smallest_disk_and_making_the_only_other_move_is_the_solution() {
        for tower in towers(1..9) {
            let turn = if tower.disks() % 2 == 1 { 2 } else { 1 };
            let mut board = tower.position_after(0).unwrap();
            for (step, made) in (1..).zip(solution(tower)) {
                let follows_the_rule = |next: &Move| match next.disk() {
                    1 => step % 2 == 1 && next.target() == PEGS[(next.source().index() + turn) % 3],
                    _ => step % 2 == 0,
                };
                let allowed = legal_moves(&board).into_iter().map(|(next, _)| next);
                assert_eq!(allowed.filter(follows_the_rule).collect_vec(), [made]);
                board.apply(made).unwrap();
            }
        }
    }
}

mod parallel {
    use super::*;

    /// A leaf solver that sets the schedule of a pool of one thread. Leaves are numbered as they
    /// start, and a polite one lets every waiting task run before it writes.
    #[derive(Default)]
    struct Scheduler {
        polite: Vec<usize>,
        started: AtomicUsize,
        finished: Mutex<Vec<usize>>,
    }

    impl Solver for Scheduler {
        fn fill(&self, window: Window<'_>) {
            let leaf = self.started.fetch_add(1, Ordering::Relaxed);
            while self.polite.contains(&leaf) && rayon::yield_now() == Some(rayon::Yield::Executed)
            {
            }
            Binary.fill(window);
            self.finished.lock().unwrap().push(leaf);
        }
    }

    #[test]
    fn the_tasks_may_write_their_slots_in_any_order() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let tower = Tower::new(20).unwrap(); // Four leaves.
        let expected = solution(tower);
        let mut orders = HashSet::new();
        for polite in (0..3).powerset() {
            let scheduler = Scheduler { polite, ..Scheduler::default() };
            let moves = pool.install(|| tower.solve(Parallel::new(&scheduler))).unwrap();
            let order = scheduler.finished.into_inner().unwrap();
            assert!(moves == expected, "wrong moves when the leaves write in the order {order:?}");
            orders.insert(order);
        }
        assert_eq!(orders.len(), 8, "{orders:?}");
        assert!(orders.contains(&vec![3, 2, 1, 0]), "{orders:?}");
    }
}

mod memo {
    use super::*;

    #[test]
    fn there_are_at_most_three_different_sub_towers_of_each_height() {
        let mut level = HashSet::from([Tower::new(128).unwrap()]);
        for depth in 0..128 {
            assert_eq!(level.len(), 3.min(depth + 1));
            assert!(level.iter().map(|tower| tower.source()).all_unique());
            level = level
                .iter()
                .filter_map(|tower| tower.split())
                .flat_map(|(a, _, b)| [a, b])
                .collect();
        }
    }

    #[test]
    fn a_copy_reads_finished_moves_of_the_same_tower() {
        for tower in towers(3..15) {
            let moves = solution(tower);
            let mut copies = nodes("memo", tower);
            copies.retain(|(node, _)| node.origin().is_some());
            assert!(!copies.is_empty());
            for (node, own) in copies {
                let origin = node.origin().unwrap();
                assert!(origin + own.len() <= own.start);
                assert_eq!(moves[origin..][..own.len()], moves[own]);
            }
        }
    }

    #[test]
    fn only_three_n_minus_three_moves_are_worked_out() {
        for tower in towers(2..13) {
            let solved =
                nodes("memo", tower).into_iter().filter(|(node, _)| node.origin().is_none());
            let solved = solved.map(|(node, _)| node.tower()).collect_vec();
            assert!(solved.iter().all_unique());
            assert_eq!(solved.len(), 3 * usize::from(tower.disks()) - 3);
        }
    }
}
