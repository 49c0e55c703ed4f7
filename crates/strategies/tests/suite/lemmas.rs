//! The lemmas of `docs/proofs/`, checked on small towers. Each page names its tests.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use hanoi_conformance::distances_from;
use hanoi_strategies::{Binary, Board, Move, Parallel, Peg, Solver, Tower, Window};
use itertools::{Itertools, iproduct};

use crate::watched::watch;
use crate::{plain, tuned};

const PEGS: [Peg; 3] = [Peg::FIRST, Peg::SECOND, Peg::THIRD];

fn towers(heights: Range<u8>) -> impl Iterator<Item = Tower> {
    heights.map(|disks| Tower::new(disks).unwrap())
}

/// H, straight from its definition, so that no strategy's test depends on another strategy.
pub(crate) fn solution(tower: Tower) -> Vec<Move> {
    let Some((before, largest, after)) = tower.split() else { return Vec::new() };
    [solution(before), vec![largest], solution(after)].concat()
}

/// Every legal move on `board`, with the position that it leads to.
fn legal_moves(board: &Board) -> Vec<(Move, Board)> {
    let mut legal = Vec::new();
    for (source, target) in iproduct!(PEGS, PEGS) {
        let Some(&disk) = board.stack(source).last() else { continue };
        let attempt = Move::new(disk, source, target);
        let mut after = board.clone();
        if after.apply(attempt).is_ok() {
            legal.push((attempt, after));
        }
    }
    legal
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

    /// The depths of the nodes of a perfect binary tree, in in-order.
    fn in_order_depths(root_depth: usize, levels: u8) -> Vec<usize> {
        if levels == 0 {
            return Vec::new();
        }
        let subtree = in_order_depths(root_depth + 1, levels - 1);
        [subtree.clone(), vec![root_depth], subtree].concat()
    }

    #[test]
    fn the_moves_are_the_in_order_walk_of_a_perfect_tree() {
        for tower in towers(1..9) {
            assert_eq!(watch("recursive", tower).move_depths, in_order_depths(1, tower.disks()));
        }
    }
}

mod iterative {
    use super::*;

    #[test]
    fn the_stack_spells_out_the_moves_still_to_come() {
        for tower in towers(1..8) {
            let stacks = watch("iterative", tower).stacks;
            let moves = solution(tower);
            assert_eq!(stacks.len(), moves.len() + 1, "the last pop finds the stack empty");
            for (made, stack) in stacks.iter().enumerate() {
                let mut owed = Vec::new();
                for frame in stack.iter().rev() {
                    let (_, largest, after) = frame.split().unwrap();
                    owed.push(largest);
                    owed.extend(solution(after));
                }
                assert_eq!(owed, moves[made..]);
            }
        }
    }

    #[test]
    fn the_frames_are_the_one_bits_of_the_number_of_moves_left() {
        for tower in towers(1..9) {
            let stacks = watch("iterative", tower).stacks;
            for (made, left) in (0..=tower.move_count()).rev().enumerate() {
                let one_bits = (1..=tower.disks()).filter(|disk| (left >> (disk - 1)) % 2 == 1);
                assert!(stacks[made].iter().rev().map(|frame| frame.disks()).eq(one_bits));
            }
        }
    }
}

mod binary {
    use super::*;

    /// The moves that `binary` makes for `tower`: those of its plain form, and of its tuned form.
    fn both_forms(tower: Tower) -> [Vec<Move>; 2] {
        [tower.solve(plain("binary")).unwrap(), tower.solve(tuned("binary")).unwrap()]
    }

    #[test]
    fn the_trailing_zeros_of_the_step_name_the_disk() {
        for tower in towers(1..11) {
            for moves in both_forms(tower) {
                for (step, made) in (1_u32..).zip(&moves) {
                    assert_eq!(u32::from(made.disk()), step.trailing_zeros() + 1);
                }
                assert_eq!(moves, solution(tower));
            }
        }
    }

    #[test]
    fn the_formula_carries_a_tower_two_to_the_n_places_round_the_ring() {
        for tower in towers(1..11) {
            // The ring is `PEGS`, and the target is the peg at place 2ⁿ.
            let end = (1 << tower.disks()) % 3;
            let tower = tower.with_pegs(PEGS[0], PEGS[3 - end], PEGS[end]).unwrap();
            for moves in both_forms(tower) {
                let mut board = tower.position_after(0).unwrap();
                for (step, made) in (1_usize..).zip(moves) {
                    let bit = 1 << step.trailing_zeros();
                    assert_eq!(made.source(), PEGS[(step - bit) % 3]);
                    assert_eq!(made.target(), PEGS[(step + bit) % 3]);
                    board.apply(made).unwrap();
                }
                assert_eq!(board.stacked_on(), Some(PEGS[end]));
            }
        }
    }

    #[test]
    fn the_bit_trick_subtracts_and_adds_the_lowest_one_bit() {
        // An odd tower has its source, spare and target at places 0, 1 and 2.
        for moves in both_forms(Tower::new(11).unwrap()) {
            for (m, made) in (1_usize..).zip(moves) {
                let bit = 1 << m.trailing_zeros();
                let (from, to) = (m & (m - 1), (m | (m - 1)) + 1);
                assert_eq!((from, to), (m - bit, m + bit));
                assert_eq!((made.source(), made.target()), (PEGS[from % 3], PEGS[to % 3]));
            }
        }
    }

    #[test]
    fn the_bit_that_changes_in_the_gray_code_names_the_disk() {
        let word = |step: u32| step ^ (step >> 1);
        for moves in towers(1..11).flat_map(both_forms) {
            for (step, made) in (1..).zip(moves) {
                assert_eq!(word(step - 1) ^ word(step), 1 << (made.disk() - 1));
            }
        }
    }

    #[test]
    fn flipping_a_bit_for_each_move_visits_every_word_once() {
        for tower in towers(0..11) {
            for moves in both_forms(tower) {
                let mut word = 0_u32;
                let mut words = vec![word];
                for made in moves {
                    word ^= 1 << (made.disk() - 1);
                    words.push(word);
                }
                assert!(words.into_iter().sorted().eq(0..1 << tower.disks()));
            }
        }
    }

    #[test]
    fn circling_the_smallest_disk_and_making_the_only_other_move_is_the_solution() {
        for tower in towers(1..9) {
            let turn = if tower.disks() % 2 == 1 { 2 } else { 1 };
            let follows_the_rule = |step: u32, next: Move| match next.disk() {
                1 => step % 2 == 1 && next.target() == PEGS[(next.source().index() + turn) % 3],
                _ => step.is_multiple_of(2),
            };
            for moves in both_forms(tower) {
                let mut board = tower.position_after(0).unwrap();
                for (step, made) in (1..).zip(moves) {
                    let legal = legal_moves(&board).into_iter().map(|(next, _)| next);
                    let by_hand = legal.filter(|&next| follows_the_rule(step, next));
                    assert_eq!(by_hand.collect_vec(), [made]);
                    board.apply(made).unwrap();
                }
            }
        }
    }
}

mod parallel {
    use super::*;

    /// A leaf solver that decides the order of the writes, in a pool of one thread. Leaves are
    /// numbered as they start. A leaf listed in `polite` lets every waiting task run first.
    #[derive(Default)]
    struct Scheduler {
        polite: Vec<usize>,
        started: AtomicUsize,
        finished: Mutex<Vec<usize>>,
    }

    impl Solver for Scheduler {
        fn fill(&self, window: Window<'_>) {
            let leaf = self.started.fetch_add(1, Ordering::Relaxed);
            if self.polite.contains(&leaf) {
                while rayon::yield_now() == Some(rayon::Yield::Executed) {}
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
                .flat_map(|(before, _, after)| [before, after])
                .collect();
        }
    }

    #[test]
    fn a_copy_reads_finished_moves_of_the_same_tower() {
        for tower in towers(3..15) {
            let moves = solution(tower);
            let copies = watch("memo", tower).copies;
            assert!(!copies.is_empty());
            for copy in copies {
                assert!(copy.from.end <= copy.to);
                assert_eq!(moves[copy.from], solution(copy.tower));
            }
        }
    }

    #[test]
    fn only_three_n_minus_three_moves_are_worked_out() {
        for tower in towers(2..13) {
            let solved = watch("memo", tower).solved;
            assert!(solved.iter().all_unique());
            assert_eq!(solved.len(), 3 * usize::from(tower.disks()) - 3);
        }
    }
}
