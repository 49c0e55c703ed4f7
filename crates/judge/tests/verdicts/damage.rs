//! A right list that is damaged in any way, anywhere, does not pass when the puzzle is given.

use hanoi_judge::Options;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::notations::{WITH_DISK, WITHOUT_DISK};
use crate::{spell, tower};

const JUNK: &[&str] = &["None", "NaN", "undefined", "-3", "?", "", "Q", "9", "1.5"];

/// What opens a list, what parts its moves, and what closes it.
const FRAMES: &[[&str; 3]] = &[
    ["", "\n", "\n"],
    ["Number of disks: ", "\n", "\nDone.\n"],
    ["Here it is.\n<answer>\n", "\n\n", "\n</answer>"],
    ["moves = [\n", ",\n", "\n]"],
];

#[derive(Clone, Copy, Debug)]
enum Damage {
    Dropped,
    Swapped,
    /// The line is cut before its last peg, or that is junk; in the move itself, or in an extra
    /// copy.
    Cut {
        is_extra: bool,
    },
    Junk {
        junk: &'static str,
        peg: &'static str,
        is_extra: bool,
    },
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        Just(Damage::Dropped),
        Just(Damage::Swapped),
        any::<bool>().prop_map(|is_extra| Damage::Cut { is_extra }),
        (select(JUNK), select(&["$f", "$t"][..]), any::<bool>())
            .prop_map(|(junk, peg, is_extra)| Damage::Junk { junk, peg, is_extra }),
    ]
}

fn damaged(disks: u8, shape: &str, labels: &str, damage: Damage, at: usize) -> Vec<String> {
    let written = |shape: &str| spell(&tower(disks, 0, 2), shape, labels);
    let mut moves = written(shape);
    let (bad, is_extra) = match damage {
        Damage::Dropped => return [&moves[..at], &moves[at + 1..]].concat(),
        Damage::Swapped => {
            moves.swap(at, at.abs_diff(1));
            return moves;
        }
        Damage::Cut { is_extra } => {
            (shape[..shape.rfind("$f").max(shape.rfind("$t")).unwrap()].to_owned(), is_extra)
        }
        Damage::Junk { junk, peg, is_extra } => (shape.replace(peg, junk), is_extra),
    };
    // An extra line comes after its move, since before the first it could be a count or a title.
    moves.splice(at + usize::from(is_extra)..=at, [written(&bad).swap_remove(at)]);
    moves
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_damaged_list_passes(
        shape in select([WITH_DISK, WITHOUT_DISK].concat()),
        labels in select(&["A,B,C", "1,2,3", "0,1,2", "left,middle,right"][..]),
        [open, glue, close] in select(FRAMES),
        (disks, damage, place) in (3..=4_u8, damage(), 0..=2_usize),
    ) {
        // A damaged comment is only a comment.
        prop_assume!(!shape.starts_with(['/', '#']));
        let at = ((1 << disks) - 2) * place / 2;
        let moves = damaged(disks, shape, labels, damage, at);
        // One token below a whole list may be an exit code.
        let last = moves[moves.len() - 1].trim_matches(|c| "-*>?\" \t".contains(c));
        prop_assume!(moves.len() < 1 << disks || !last.chars().all(char::is_alphanumeric));
        let text = format!("{open}{}{close}", moves.join(glue));
        let ends: Vec<&str> = labels.split(',').collect();
        let options = Options::new().disks(disks).labels(labels.parse().ok());
        let report = options.source(ends[0]).target(ends[2]).judge().unwrap().verify(text.as_bytes());
        prop_assert!(!report.is_ok_and(|report| report.verdict().is_solution()), "{text}");
    }
}
