//! Defaults, limits and contradictions.

use hanoi_core::{Board, Peg};
use hanoi_planner::{Error, Quantity, Setup};

fn stacked(disks: u8, pegs: usize, index: usize) -> Board {
    Board::stacked(disks, pegs, Peg::new(index).unwrap()).unwrap()
}

#[test]
fn what_is_not_given_is_a_whole_tower_on_an_outer_peg() {
    let expected = Ok((stacked(2, 4, 0), stacked(2, 4, 3)));
    assert_eq!(Setup::new().disks(2).pegs(4).positions(), expected);
    assert_eq!(Setup::new().start(stacked(2, 4, 0)).positions(), expected);
    assert_eq!(Setup::new().goal(stacked(2, 4, 3)).positions(), expected);
}

#[test]
fn whole_towers_given_as_positions_may_use_more_pegs() {
    let count = |start| Setup::new().start(start).puzzle().unwrap().move_count().to_string();
    assert_eq!(count(stacked(15, 4, 1)), "129");
    assert_eq!(count(stacked(15, 4, 3)), "0");
}

#[test]
fn each_fault_has_its_own_error() {
    let from_three = || Setup::new().start(stacked(3, 3, 0));
    let scrambled = Board::new(vec![vec![2], vec![1], vec![], vec![]]).unwrap();
    let no_such_peg = hanoi_core::Error::NoSuchPeg { index: 3, pegs: 3 };
    for (setup, error) in [
        (Setup::new(), Error::NoDisks),
        (Setup::new().disks(1_000_001), Error::TooManyToCount(1_000_001)),
        (Setup::new().disks(129), Error::TooManyToPlan(129)),
        (Setup::new().disks(3).source(Peg::THIRD), Error::SamePeg),
        (Setup::new().disks(3).pegs(17), hanoi_core::Error::PegCount(17).into()),
        (Setup::new().disks(3).target(Peg::new(3).unwrap()), no_such_peg.into()),
        (
            from_three().goal(stacked(2, 3, 1)),
            Error::Mismatch { what: Quantity::Disks, start: 3, goal: 2 },
        ),
        (
            from_three().goal(stacked(3, 4, 1)),
            Error::Mismatch { what: Quantity::Pegs, start: 3, goal: 4 },
        ),
        (from_three().disks(4), Error::Contradiction { what: Quantity::Disks, given: 4, found: 3 }),
        (from_three().pegs(4), Error::Contradiction { what: Quantity::Pegs, given: 4, found: 3 }),
        (from_three().source(Peg::SECOND), Error::StartOffSource),
        (from_three().goal(stacked(3, 3, 1)).target(Peg::THIRD), Error::GoalOffTarget),
        (Setup::new().start(scrambled), Error::Scrambled(4)),
    ] {
        assert_eq!(setup.puzzle().and_then(|puzzle| puzzle.plan()).err(), Some(error));
    }
}

#[test]
fn a_range_stops_at_the_end_and_cannot_start_past_it() {
    let plan = Setup::new().disks(3).puzzle().unwrap().plan().unwrap();
    assert_eq!(plan.range(2, Some(3)), Ok(2..5));
    assert_eq!(plan.range(2, Some(u128::MAX)), Ok(2..7));
    assert_eq!(plan.range(7, None), Ok(7..7));
    assert_eq!(plan.range(8, None), Err(hanoi_core::Error::PastTheEnd(7).into()));
}

#[test]
fn even_an_empty_tower_keeps_its_pegs() {
    let tower = Setup::new().disks(0).source(Peg::SECOND).target(Peg::FIRST).tower().unwrap();
    assert_eq!(
        [tower.source(), tower.spare(), tower.target()],
        [Peg::SECOND, Peg::THIRD, Peg::FIRST]
    );
    assert_eq!(Setup::new().disks(2).pegs(4).tower(), Err(Error::NotOneTower));
}
