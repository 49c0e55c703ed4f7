//! Pegs, moves, towers and boards.

use hanoi_core::{Board, Error, MAX_PEGS, Move, Peg, Tower, Violation};
use itertools::{Itertools, iproduct, repeat_n};

const A: Peg = Peg::FIRST;
const B: Peg = Peg::SECOND;
const C: Peg = Peg::THIRD;

fn board(stacks: &[&[u8]]) -> Result<Board, Error> {
    Board::new(stacks.iter().map(|stack| stack.to_vec()).collect())
}

#[test]
fn there_are_sixteen_pegs() {
    assert!(Peg::all().map(Peg::index).eq(0..16));
    assert_eq!([A, B, C].map(Peg::index), [0, 1, 2]);
    assert_eq!(Peg::new(15).map(Peg::index), Ok(15));
    assert_eq!(Peg::new(16), Err(Error::NoSuchPeg { index: 16, pegs: MAX_PEGS }));
}

#[test]
fn a_move_is_two_bytes_and_keeps_its_parts() {
    assert_eq!(size_of::<Move>(), 2);
    for disk in 0..=u8::MAX {
        for (source, target) in iproduct!(Peg::all(), Peg::all()) {
            let made = Move::new(disk, source, target);
            assert_eq!((made.disk(), made.source(), made.target()), (disk, source, target));
        }
    }
    assert_eq!(format!("{:?}", Move::new(3, A, C)), "Move(3, Peg(0), Peg(2))");
}

#[test]
fn a_tower_stays_within_128_disks() {
    assert_eq!(Tower::new(129), Err(Error::NoSuchDisk(129)));
    let tower = Tower::new(3).unwrap();
    assert_eq!(tower.starting_at(0), Err(Error::NoSuchDisk(0)));
    assert_eq!(tower.starting_at(127), Err(Error::NoSuchDisk(129)));
    let top = tower.starting_at(126).unwrap();
    assert_eq!((top.disks(), top.smallest(), top.disk_numbers()), (3, 126, 126..129));
}

#[test]
fn a_tower_needs_three_different_pegs() {
    let tower = Tower::new(1).unwrap();
    for [source, spare, target] in [[A, A, B], [A, B, B], [A, B, A]] {
        assert_eq!(tower.with_pegs(source, spare, target), Err(Error::RepeatedPeg));
    }
    let tower = tower.with_pegs(C, A, B).unwrap();
    assert_eq!([tower.source(), tower.spare(), tower.target()], [C, A, B]);
}

#[test]
fn the_count_obeys_the_recurrence() {
    assert_eq!(Tower::new(0).unwrap().move_count(), 0);
    for disks in 1..=128 {
        let smaller = Tower::new(disks - 1).unwrap().move_count();
        assert_eq!(Tower::new(disks).unwrap().move_count(), 2 * smaller + 1);
    }
}

#[test]
fn a_split_swaps_the_roles_of_the_pegs() {
    let smaller = Tower::new(2).unwrap().starting_at(5).unwrap();
    let (before, largest, after) = Tower::new(3).unwrap().starting_at(5).unwrap().split().unwrap();
    assert_eq!(Ok(before), smaller.with_pegs(A, C, B));
    assert_eq!(largest, Move::new(7, A, C));
    assert_eq!(Ok(after), smaller.with_pegs(B, A, C));
    assert_eq!(Tower::new(0).unwrap().split(), None);
}

#[test]
fn the_position_after_any_step_needs_no_replay() {
    let tower = Tower::new(3).unwrap();
    assert_eq!(tower.position_after(0), board(&[&[3, 2, 1], &[], &[]]));
    assert_eq!(tower.position_after(3), board(&[&[3], &[2, 1], &[]]));
    assert_eq!(tower.position_after(5), board(&[&[1], &[2], &[3]]));
    assert_eq!(tower.starting_at(5).unwrap().position_after(1), Err(Error::MissingDisk(1)));
    assert_eq!(tower.position_after(8), Err(Error::PastTheEnd(7)));
    assert_eq!(Tower::new(128).unwrap().position_after(u128::MAX), Board::stacked(128, 3, C));
}

#[test]
fn a_position_holds_each_disk_once_and_in_order() {
    assert_eq!(board(&[&[1], &[]]), Err(Error::PegCount(2)));
    assert_eq!(board(&[&[] as &[u8]; 17]), Err(Error::PegCount(17)));
    assert_eq!(board(&[&[0], &[], &[]]), Err(Error::NoSuchDisk(0)));
    assert_eq!(board(&[&[129], &[], &[]]), Err(Error::NoSuchDisk(129)));
    assert_eq!(board(&[&[2, 1], &[2], &[]]), Err(Error::RepeatedDisk(2)));
    assert_eq!(board(&[&[3, 1], &[], &[]]), Err(Error::MissingDisk(2)));
    let upside_down = Error::LargerOnSmaller { larger: 2, smaller: 1 };
    assert_eq!(board(&[&[3], &[], &[1, 2]]), Err(upside_down));
}

#[test]
fn a_stacked_board_checks_its_limits() {
    assert_eq!(Board::stacked(2, 16, B).unwrap().pegs(), 16);
    assert_eq!(Board::stacked(2, usize::MAX, B), Err(Error::PegCount(usize::MAX)));
    assert_eq!(Board::stacked(129, 3, B), Err(Error::NoSuchDisk(129)));
    let outside = Peg::new(3).unwrap();
    assert_eq!(Board::stacked(2, 3, outside), Err(Error::NoSuchPeg { index: 3, pegs: 3 }));
}

#[test]
fn a_board_says_where_its_disks_are() {
    let spread = board(&[&[], &[3, 1], &[2]]).unwrap();
    assert_eq!((spread.disks(), spread.stack(B)), (3, &[3, 1][..]));
    assert_eq!([1, 2, 4].map(|disk| spread.peg_of(disk)), [Some(B), Some(C), None]);
    assert_eq!(spread.stacked_on(), None);
    assert_eq!(Board::stacked(2, 3, B).unwrap().stacked_on(), Some(B));
    assert_eq!(Board::stacked(0, 3, B).unwrap().stacked_on(), None);
}

#[test]
fn an_illegal_move_names_its_rule_and_changes_nothing() {
    let start = board(&[&[3, 2], &[], &[1]]).unwrap();
    let outside = Peg::new(3).unwrap();
    for (attempt, rule) in [
        (Move::new(2, A, outside), Violation::NoSuchPeg),
        (Move::new(2, outside, outside), Violation::NoSuchPeg),
        (Move::new(2, B, B), Violation::SamePeg),
        (Move::new(2, B, A), Violation::EmptyPeg),
        (Move::new(3, A, C), Violation::WrongDisk),
        (Move::new(2, A, C), Violation::LargerOnSmaller),
    ] {
        let mut tried = start.clone();
        assert_eq!(tried.apply(attempt), Err(rule));
        assert_eq!(tried, start);
    }
    let mut moved = start;
    assert_eq!(moved.apply(Move::new(1, C, A)), Ok(()));
    assert_eq!(Ok(moved), Board::stacked(3, 3, A));
}

#[test]
fn a_position_is_located_or_its_largest_disk_out_of_place_is_named() {
    let tower = Tower::new(4).unwrap().with_pegs(C, A, B).unwrap();
    let path: Vec<_> = (0..=15).map(|step| tower.position_after(step).unwrap()).collect();
    for pegs in repeat_n(0..3_usize, 4).multi_cartesian_product() {
        let mut stacks = vec![Vec::new(); 3];
        for (disk, peg) in (1..=4).rev().zip(pegs) {
            stacks[peg].push(disk);
        }
        let position = Board::new(stacks).unwrap();

        // A disk is in place if it and all larger disks stand as they do somewhere on the path.
        let is_in_place = |smallest: u8| {
            let agrees = |board: &Board| {
                (smallest..=4).all(|disk| board.peg_of(disk) == position.peg_of(disk))
            };
            path.iter().any(agrees)
        };
        let expected = match (1..=4).rev().find(|&disk| !is_in_place(disk)) {
            Some(disk) => Err(Error::OutOfPlace(disk)),
            None => Ok(path.iter().position(|board| *board == position).unwrap() as u128),
        };
        assert_eq!(tower.locate(&position), expected, "{position}");
    }
}

#[test]
fn pegs_are_shown_counting_from_one() {
    assert_eq!(format!("{A} {C:>3}"), "1   3");
    assert_eq!(Move::new(12, B, C).to_string(), "Move disk 12 from peg 2 to peg 3");
}

#[test]
fn a_board_is_parsed_from_what_it_prints() {
    let spread = board(&[&[3, 2], &[], &[1]]).unwrap();
    assert_eq!(spread.to_string(), "[3, 2]/[]/[1]");
    for board in [spread, Board::stacked(128, 16, B).unwrap(), Board::stacked(0, 3, A).unwrap()] {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn a_board_is_parsed_in_every_form_however_it_is_spaced() {
    for text in [
        "[3,2]/[]/[1]",
        " [ 3 , 2 ] / [ ] / [ 1 ]\n",
        "[3,\u{a0}2]\u{a0}/\u{202f}[]/[1]",
        " 3 2 / / [ 1 ]",
        "3,2//1",
        "[[3,2],[],[1]]",
        "[\r\n  [3, 2],\r\n  [ ] ,\r\n  [1],\r\n]\r\n",
    ] {
        assert_eq!(text.parse(), board(&[&[3, 2], &[], &[1]]), "{text:?}");
    }
    assert_eq!("[[],[],[]]".parse(), Board::stacked(0, 3, A));
}

#[test]
fn a_faulty_board_names_its_fault() {
    for (text, fault) in [
        ("[2, x]/[]/[1]", Error::BadStack("[2, x]".into())),
        ("[2/[]/[1]", Error::BadStack("[2".into())),
        ("[[2, x], [], [1]]", Error::BadStack("[2, x]".into())),
        ("[[2], [], [1]", Error::BadStack("[1".into())),
        ("[[2], [], [-1]]", Error::BadStack("[-1]".into())),
        ("300//", Error::NoSuchDisk(300)),
        ("[[300], [], []]", Error::NoSuchDisk(300)),
        ("[1]/[]", Error::PegCount(2)),
        ("[[1], []]", Error::PegCount(2)),
        ("[[1, 2], [], []]", Error::LargerOnSmaller { larger: 2, smaller: 1 }),
    ] {
        assert_eq!(text.parse::<Board>(), Err(fault), "{text:?}");
    }
}
