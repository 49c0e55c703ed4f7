//! Random lists, written in every format with any labels, get the verdict of a naive replay.

use hanoi_conformance::distances_from;
use hanoi_core::{Board, Move, Moves, Peg, Tower};
use hanoi_judge::{Options, Verdict};
use hanoi_notation::{Format, Labels, Style, Template, Writer};
use hanoi_solver_memo::Memo;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Labels that are also words or punctuation of some notation.
const AWKWARD: &[&str] = &[
    "to", "from", "disk", "Move", "peg", "1", "2", "0", "01", "-1", "7", "A", "a", "AC",
    "left peg", "->", "...", "#", "//", "[", "]", "[]", "\"", "'", "\\", "=1+1", "'=1+1", "|", "=",
    ";", "왼쪽", "에서", "Ｚ", "é", "🙂", "</b>", "1.5", "1 2", "x: 3",
];

const TEMPLATES: &[&str] = &[
    "{step}) {to} <= {from}",
    "{disk}을 {from}에서 {to}으로",
    "<{from}|{disk}|{to}>",
    "go {to}, from {from} # {{{step}}}",
];

/// The verdict, the legal moves and the first detour, by three lists and a loop.
fn naive(disks: u8, moves: &[Move]) -> (Verdict, u64, Option<u64>) {
    let distances = distances_from(&Board::stacked(disks, 3, Peg::THIRD).unwrap());
    let distance = |stacks: &Vec<Vec<u8>>| distances[&Board::new(stacks.clone()).unwrap()];
    let mut stacks = vec![(1..=disks).rev().collect(), vec![], vec![]];
    let mut made = 0;
    let mut detour = None;
    for next in moves {
        let from = next.source().index();
        let to = next.target().index();
        let before = distance(&stacks);
        let Some(&disk) = stacks[from].last().filter(|&&disk| disk == next.disk()) else {
            return (Verdict::Illegal, made, detour);
        };
        if from == to || stacks[to].last().is_some_and(|&top| top < disk) {
            return (Verdict::Illegal, made, detour);
        }
        stacks[from].pop();
        stacks[to].push(disk);
        made += 1;
        detour = detour.or((distance(&stacks) >= before).then_some(made));
    }
    let verdict = match (distance(&stacks), detour) {
        (0, None) => Verdict::Optimal,
        (0, _) => Verdict::Solved,
        _ => Verdict::Unfinished,
    };
    (verdict, made, detour)
}

/// A start of the solution, then random moves, then perhaps the way back and the rest.
fn list(
    disks: u8,
    cut: usize,
    walk: &[(usize, usize)],
    must_be_legal: bool,
    returns: bool,
) -> Vec<Move> {
    let tower = Tower::new(disks).unwrap();
    let solution: Vec<Move> = Moves::new(Memo, tower).collect();
    let (head, tail) = solution.split_at(cut % (solution.len() + 1));
    let mut board = tower.position_after(head.len() as u128).unwrap();
    let mut wander = Vec::new();
    for &(from, to) in walk {
        let [from, to] = [from, to].map(|index| Peg::new(index).unwrap());
        let next = Move::new(board.stack(from).last().copied().unwrap_or(1), from, to);
        if board.apply(next).is_ok() || !must_be_legal {
            wander.push(next);
        }
    }
    let back = wander.iter().rev().map(|made| Move::new(made.disk(), made.target(), made.source()));
    let rest: Vec<Move> = back.chain(tail.iter().copied()).filter(|_| returns).collect();
    [head, &wander, &rest].concat()
}

fn labels() -> impl Strategy<Value = Labels> {
    let label = prop_oneof![select(AWKWARD).prop_map(String::from), "[ -~]{1,4}", "\\PC{1,3}"];
    vec(label, 3).prop_filter_map("labels must be valid", |names| Labels::new(names).ok())
}

fn written(style: &Style, disks: u8, moves: &[Move]) -> Vec<u8> {
    let start = Board::stacked(disks, 3, Peg::FIRST).unwrap();
    let mut writer = Writer::new(Vec::new(), style, start, 0..moves.len() as u128).unwrap();
    writer.write(moves).unwrap();
    writer.finish().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_list_in_any_format_with_any_labels_gets_the_naive_verdict(
        (disks, cut, walk) in (0..=4_u8, 0..16_usize, vec((0..3_usize, 0..3_usize), 0..4)),
        (is_legal, returns) in any::<(bool, bool)>(),
        format in select(Format::all().collect::<Vec<_>>()),
        labels in labels(),
        template in proptest::option::of(select(TEMPLATES)),
    ) {
        // A format that shows positions cannot write an illegal move.
        let shows_positions = matches!(format, Format::Stacks | Format::Boards);
        let moves = list(disks, cut, &walk, is_legal || shows_positions || disks == 0, returns);
        let template: Option<Template> = template.filter(|_| shows_positions || format == Format::Text).map(|text| text.parse().unwrap());
        let text = written(&Style::new(format, labels.clone(), template.clone()).unwrap(), disks, &moves);
        let source = labels.get(Peg::FIRST).unwrap().to_string();
        let judge = Options::new().disks(disks).labels(labels).source(&*source).template(template).judge().unwrap();
        let outcome = judge.verify(&text[..]).map(|report| (report.verdict(), report.moves(), report.first_detour()));
        // A lone position is no list, unless no move is due.
        let is_lone_position = shows_positions && moves.is_empty() && disks > 0;
        let expected = if is_lone_position { Err("no-moves") } else { Ok(naive(disks, &moves)) };
        prop_assert_eq!(outcome.map_err(|error| error.kind()), expected, "{}", String::from_utf8_lossy(&text));
    }

    #[test]
    fn with_no_options_a_list_that_lifts_every_disk_gets_the_naive_verdict(
        (disks, cut, walk) in (1..=5_u8, 1..32_usize, vec((0..3_usize, 0..3_usize), 0..6)),
        format in select(Format::all().collect::<Vec<_>>()),
        labels in select(&["1,2,3", "0,1,2", "A,B,C", "left,middle,right"][..]),
    ) {
        let moves = list(disks, cut, &walk, true, true);
        let text = written(&Style::new(format, labels.parse().unwrap(), None).unwrap(), disks, &moves);
        let report = Options::new().judge().unwrap().verify(&text[..]).unwrap();
        prop_assert_eq!((report.verdict(), report.moves(), report.first_detour()), naive(disks, &moves));
    }
}
