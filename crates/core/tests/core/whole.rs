//! A solver from one function: it seeks, renumbers and counts.

use hanoi_core::{Move, Out, Peg, Solver, Tower, Whole, Window};

/// The recursion with a base case of one disk, which would underflow on none.
fn solve(disks: u32, source: Peg, spare: Peg, target: Peg, out: &mut Out<'_>) {
    if disks == 1 {
        return out.push(1, source, target);
    }
    solve(disks - 1, source, target, spare, out);
    out.push(disks, source, target);
    solve(disks - 1, spare, source, target, out);
}

fn three_disks(solver: impl Solver) -> Vec<Move> {
    Tower::new(3).unwrap().solve(solver).unwrap()
}

#[test]
fn it_is_never_called_with_no_disks() {
    assert_eq!(Tower::new(0).unwrap().solve(Whole(solve)), Ok(vec![]));
}

#[test]
fn it_reaches_a_far_window_and_renumbers_the_disks() {
    let tower = Tower::new(100).unwrap().starting_at(29).unwrap();
    let first = (1 << 99) - 70;
    let mut moves = [Move::default(); 200];
    Whole(solve).fill(Window::new(tower, first, &mut moves).unwrap());
    assert!((first + 1..).zip(moves).all(|(step, made)| tower.move_at(step) == Some(made)));
}

#[test]
fn a_disk_number_that_is_too_large_does_not_wrap_round() {
    let solver = Whole(|_, source, _, target, out| out.push(257, source, target));
    assert_eq!(Tower::new(1).unwrap().solve(solver).unwrap()[0].disk(), u8::MAX);
}

#[test]
#[should_panic(expected = "it makes too many.\n  disks: 3\n  made:  8\n  due:   7")]
fn one_move_too_many_is_counted() {
    three_disks(Whole(|disks, source, spare, target, out| {
        solve(disks, source, spare, target, out);
        out.push(1, target, source);
    }));
}

#[test]
#[should_panic(expected = "it stops too soon.\n  disks: 3\n  made:  3\n  due:   7")]
fn too_few_moves_are_counted() {
    three_disks(Whole(|disks, source, spare, target, out| {
        solve(disks - 1, source, target, spare, out);
    }));
}

#[test]
#[should_panic(expected = "a loop that never ends.\n  disks: 3\n  made:  1112\n  due:   7")]
fn a_function_that_never_stops_is_cut_off() {
    three_disks(Whole(|_, source, _, target, out| {
        loop {
            out.push(1, source, target);
        }
    }));
}
