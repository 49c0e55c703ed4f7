//! Testing a program: the classic task, the classic mistakes, and moves that are not text.

use hanoi_judge::{Judge, Mistake, Move, Options, Peg, Verdict, Violation};

use crate::{Step, lines, outcome_with, spell, tower};

fn classic(disks: u8) -> Options {
    Options::new().disks(disks).first_to_last(true)
}

fn diagnosis(judge: &Judge, text: &str) -> Option<Mistake> {
    judge.diagnose(|| Ok(text.as_bytes()))
}

#[test]
fn the_classic_task_goes_from_the_first_peg_of_any_family_to_the_last() {
    for labels in ["0,1,2", "1,2,3", "a,b,c", "X,Y,Z", "T1,T2,T3", "S,A,D", "src,aux,dst"] {
        for (from, to, verdict) in [(0, 2, "optimal"), (0, 1, "unfinished"), (2, 0, "illegal")] {
            let moves = spell(&tower(3, from, to), "$f -> $t", labels).join("\n");
            assert!(outcome_with(classic(3), moves).starts_with(verdict), "{labels} {from} {to}");
        }
    }
    let to_middle = format!("Move 3 disks from A to B:\n{}", lines("$f $t", "A,C,B"));
    assert!(outcome_with(classic(3), &to_middle).starts_with("unfinished"));
    assert!(outcome_with(classic(3).target("B"), &to_middle).starts_with("optimal"));
    assert!(outcome_with(classic(3), lines("$f $t", "foo,baz,bar")).starts_with("optimal"));
}

#[test]
fn with_no_disks_the_classic_task_needs_no_moves() {
    let prompt = "How many disks? Nothing to do.";
    assert!(outcome_with(classic(0), prompt).starts_with("optimal"));
    assert!(outcome_with(classic(0), "A -> C").starts_with("illegal"));
    assert!(outcome_with(classic(1), prompt).starts_with("no moves"));
    assert!(outcome_with(Options::new().disks(0), prompt).starts_with("no moves"));
}

#[test]
fn each_classic_mistake_is_named_and_nothing_else_is() {
    for disks in [3, 4] {
        let changed = |height: u8, change: &dyn Fn(Step) -> Step| -> Vec<Step> {
            tower(height, 0, 2).into_iter().map(change).collect()
        };
        let cases = [
            (tower(disks, 0, 2), None),
            (tower(disks, 0, 2)[..5].to_vec(), None),
            ([tower(disks - 1, 0, 1), tower(disks - 1, 1, 2)].concat(), None),
            (tower(disks + 1, 0, 1), None),
            (tower(disks + 2, 0, 2), None),
            (tower(disks, 0, 1), Some(Mistake::EndsOnSpare)),
            (tower(disks, 2, 0), Some(Mistake::SwappedPegs)),
            (changed(disks, &|(disk, from, to)| (disk, to, from)), Some(Mistake::SwappedPegs)),
            (tower(disks + 1, 0, 2), Some(Mistake::TooTall)),
            (changed(disks + 1, &|(disk, from, to)| (disk - 1, from, to)), Some(Mistake::TooTall)),
            (tower(disks - 1, 0, 2), Some(Mistake::TooShort)),
            (changed(disks - 1, &|(disk, from, to)| (disk + 1, from, to)), Some(Mistake::TooShort)),
        ];
        let judge = classic(disks).judge().unwrap();
        for (moves, mistake) in cases {
            for shape in ["$f -> $t", "Move disk $d from $f to $t", "$d $f $t"] {
                for (prompt, labels) in [("", "1,2,3"), ("Height: ", "A,B,C")] {
                    let text = format!("{prompt}{}", spell(&moves, shape, labels).join("\n"));
                    assert_eq!(diagnosis(&judge, &text), mistake, "{disks} disks:\n{text}");
                }
            }
        }
        for largest in [0, 1] {
            let moves = changed(disks, &|(disk, from, to)| (disks - disk + largest, from, to));
            let text = spell(&moves, "disk $d: $f -> $t", "A,B,C").join("\n");
            assert_eq!(diagnosis(&judge, &text), Some(Mistake::ReversedDisks));
        }
    }
}

#[test]
fn a_list_that_is_refused_as_backwards_is_diagnosed_and_an_unreadable_one_is_not() {
    let judge = classic(3).judge().unwrap();
    assert_eq!(diagnosis(&judge, &lines("Flytta $t hit $f", "A,B,C")), Some(Mistake::SwappedPegs));
    assert_eq!(diagnosis(&judge, "Segmentation fault"), None);
    assert_eq!(judge.diagnose(|| std::fs::File::open("")), None);
    assert_eq!([Mistake::TooTall, Mistake::TooShort].map(Mistake::name), ["wrong-height"; 2]);
}

#[test]
fn moves_that_are_not_text_get_the_same_verdicts() {
    let judge = Options::new().judge().unwrap();
    let made =
        |&(disk, from, to): &Step| Move::new(disk, Peg::new(from).unwrap(), Peg::new(to).unwrap());
    let report = |moves: &[Step]| judge.verify_moves(moves.iter().map(made));
    assert_eq!(report(&tower(5, 2, 0)).unwrap().verdict(), Verdict::Optimal);
    assert_eq!(report(&tower(5, 0, 1)).unwrap().verdict(), Verdict::Unfinished);
    for (wrong, reason) in
        [((2, 0, 9), Violation::NoSuchPeg), ((2, 0, 2), Violation::LargerOnSmaller)]
    {
        let fault = report(&[(1, 0, 2), wrong]).unwrap().fault().cloned().unwrap();
        assert_eq!((fault.step(), fault.line(), fault.reason()), (2, 2, reason));
    }
    assert_eq!(report(&[]).unwrap_err().kind(), "no-moves");
    assert!(report(&[(200, 0, 2)]).is_err());
}
