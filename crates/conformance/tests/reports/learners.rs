//! Functions that a learner might write, by name.

use std::hint::black_box;
use std::{iter, process, thread};

use hanoi_core::{Out, Pairs, Peg, Solver, Whole};

pub(crate) fn learner(name: &str) -> &'static dyn Solver {
    match name {
        "right" => &Pairs(|disks| {
            assert!(disks <= 20, "the manual says that a function sees at most 20 disks");
            pairs(disks, [1, 2, 3])
        }),
        "stand-in" => &Whole(|disks, source, spare, target, out| {
            walk(disks, [source, spare, target], &mut |_, from, to| out.push(1, from, to));
        }),
        "stand-in, and wrong from 7 disks" => &Whole(|disks, source, spare, target, out| {
            let pegs = if disks < 7 { [source, spare, target] } else { [source, target, spare] };
            walk(disks, pegs, &mut |_, from, to| out.push(1, from, to));
        }),
        "disks from 0" => &Whole(|disks, source, spare, target, out| {
            walk(disks, [source, spare, target], &mut |disk, from, to| {
                out.push(disk - 1, from, to);
            });
        }),
        "fixed pegs" => &Whole(|disks, _, _, _, out| {
            push(disks, [Peg::FIRST, Peg::SECOND, Peg::THIRD], out);
        }),
        "fixed pegs, and to peg 2" => &Whole(|disks, _, _, _, out| {
            push(disks, [Peg::FIRST, Peg::THIRD, Peg::SECOND], out);
        }),
        "fixed spare" => &Whole(|disks, source, _, target, out| {
            push(disks, [source, Peg::SECOND, target], out);
        }),
        "target before spare" => &Whole(|disks, start, goal, other, out| {
            push(disks, [start, other, goal], out);
        }),
        "target first" => &Whole(|disks, goal, start, other, out| {
            push(disks, [start, other, goal], out);
        }),
        "parity" => &Whole(|disks, source, spare, target, out| {
            let is_odd = disks % 2 == 1;
            push(
                disks,
                if is_odd { [source, spare, target] } else { [source, target, spare] },
                out,
            );
        }),
        "prints, and is wrong on 14 disks" => &Whole(|disks, source, spare, target, out| {
            let pegs = if disks == 14 { [source, target, spare] } else { [source, spare, target] };
            walk(disks, pegs, &mut |disk, from, to| {
                if disks <= 14 {
                    println!("{from} -> {to}");
                }
                out.push(disk, from, to);
            });
        }),
        "prints only" => &Whole(|disks, source, spare, target, _| {
            walk(disks, [source, spare, target], &mut |_, from, to| println!("{from} -> {to}"));
        }),
        "stops at 1 disk" => &Whole(|disks, source, spare, target, out| {
            walk(disks, [source, spare, target], &mut |disk, from, to| {
                if disk > 1 {
                    out.push(disk, from, to);
                }
            });
        }),
        "pairs from 0" => &Pairs(|disks| pairs(disks, [0, 1, 2])),
        "pairs from 0, and to the middle" => &Pairs(|disks| pairs(disks, [0, 2, 1])),
        "pairs to peg 2" => &Pairs(|disks| pairs(disks, [1, 3, 2])),
        "pairs by parity" => {
            &Pairs(|disks| pairs(disks, if disks % 2 == 0 { [1, 2, 3] } else { [1, 3, 2] }))
        }
        "pairs to and fro" => {
            &Pairs(|disks| [(1, 3), (3, 1)].into_iter().cycle().take((1 << disks) - 1))
        }
        "endless pairs" => &Pairs(|_| iter::repeat((1, 3))),
        "panics" => &Pairs(|disks| {
            assert!(disks < 3, "too tall");
            pairs(disks, [1, 2, 3])
        }),
        "spins" => &Whole(|_, _, _, _, _| while black_box(true) {}),
        "waits on other pegs" => &Whole(|disks, source, spare, target, out| {
            while black_box(target) != Peg::THIRD {
                thread::park();
            }
            push(disks, [source, spare, target], out);
        }),
        "bottomless" => &Whole(|_, _, _, _, _| _ = bottomless(0)),
        "exits" => &Whole(|_, _, _, _, _| process::exit(0)),
        _ => unreachable!("{name}"),
    }
}

fn walk<P: Copy>(disks: u32, [source, spare, target]: [P; 3], make: &mut impl FnMut(u32, P, P)) {
    if disks > 0 {
        walk(disks - 1, [source, target, spare], make);
        make(disks, source, target);
        walk(disks - 1, [spare, source, target], make);
    }
}

fn push(disks: u32, pegs: [Peg; 3], out: &mut Out<'_>) {
    walk(disks, pegs, &mut |disk, from, to| out.push(disk, from, to));
}

fn pairs(disks: u32, pegs: [u8; 3]) -> Vec<(u8, u8)> {
    let mut pairs = Vec::new();
    walk(disks, pegs, &mut |_, from, to| pairs.push((from, to)));
    pairs
}

fn bottomless(depth: u64) -> u64 {
    if black_box(depth) == u64::MAX { 0 } else { black_box(bottomless(depth + 1)) }
}
