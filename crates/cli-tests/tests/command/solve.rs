//! `solve`, `count`, `at`, `locate` and `completions`.

use hanoi_notation::{Format, draw};
use hanoi_strategies::Strategy;

use crate::{hanoi, stdout};

#[test]
fn every_strategy_writes_the_expected_files() {
    let stacks = "solve 3 --format stacks --labels A,B,C --template '{disk}을 {from}에서 {to}으로'";
    let named =
        "solve 3 --labels s,d,e --to d --template '{disk} 번째 원판을 {from}에서 {to}로 이동'";
    for strategy in Strategy::all() {
        let run = |line| stdout(&format!("{line} --strategy {strategy} --threads 3"));
        assert_eq!(run(stacks), include_str!("expected/stacks-3.txt"));
        assert_eq!(run(named), include_str!("expected/named-pegs-3.txt"));
    }
}

#[test]
fn every_strategy_solves_harder_puzzles_alike() {
    for puzzle in ["20 --pegs 4", "--start '[6, 1]/[5, 4]/[3, 2]' --goal '[4]/[6, 2]/[5, 3, 1]'"] {
        let expected = stdout(&format!("solve {puzzle}"));
        assert_eq!(format!("{}\n", expected.lines().count()), stdout(&format!("count {puzzle}")));
        for strategy in Strategy::all() {
            assert_eq!(stdout(&format!("solve {puzzle} --strategy {strategy}")), expected);
        }
    }
}

#[test]
fn a_window_keeps_its_steps_and_stops_at_the_end() {
    let window = |format| stdout(&format!("solve 3 --skip 5 --take 9 --format {format}"));
    assert_eq!(window("csv"), "step,disk,from,to\n6,2,2,3\n7,1,1,3\n");
    assert_eq!(window("judge"), "2\n2 3\n1 3\n");
    assert!(window("stacks").starts_with("[1]/[2]/[3]\n"));
    assert_eq!(stdout("solve 3 --skip 7"), "");
}

#[test]
fn the_last_move_of_the_tallest_tower_is_within_reach_in_every_format() {
    let skip = u128::MAX - 1;
    // Only the smallest disk is still away from the target.
    let rest = (2..=128).rev().map(|disk| disk.to_string()).collect::<Vec<_>>().join(", ");
    let sentence = "Move disk 1 from peg y to peg z\n";
    for format in Format::all().map(Format::name) {
        let last = stdout(&format!("solve 128 --skip {skip} --format {format} --labels x,y,z"));
        let expected = match format {
            "text" => sentence.into(),
            "pairs" => "y z\n".into(),
            "judge" => "1\ny z\n".into(),
            "json" => "[[\"y\",\"z\"]]\n".into(),
            "triples" => "[[1,\"y\",\"z\"]]\n".into(),
            "csv" => format!("step,disk,from,to\n{},1,y,z\n", u128::MAX),
            "stacks" => format!("[]/[1]/[{rest}]\n----------\n{sentence}[]/[]/[{rest}, 1]\n"),
            "boards" => {
                let [before, after] = [format!("/1/{rest}"), format!("//{rest}, 1")]
                    .map(|text| draw(&text.parse().unwrap(), &"x,y,z".parse().unwrap()));
                format!("{before}----------\n{sentence}{after}")
            }
            _ => panic!("{format} has no expected text"),
        };
        assert_eq!(last, expected, "{format}");
    }
    let last = stdout(&format!("solve 128 --skip {skip} --template '{{step}} {{from}} {{to}}'"));
    assert_eq!(last, format!("{} 2 3\n", u128::MAX));
}

#[test]
fn four_labels_mean_four_pegs() {
    assert_eq!(stdout("count 15 --labels a,b,c,d"), "129\n");
    assert_eq!(stdout("solve 1 --labels a,b,c,d --format pairs"), "a d\n");
}

#[test]
fn at_step_zero_there_is_no_move() {
    assert_eq!(stdout("at 2 0"), "[2, 1]/[]/[]\n");
    assert_eq!(stdout("at 2 0 --json"), "{\"step\":0,\"move\":null,\"position\":[[2,1],[],[]]}\n");
}

#[test]
fn a_huge_step_is_a_string_in_json() {
    assert!(stdout("at 64 9007199254740992 --json").starts_with(r#"{"step":"9007199254740992","#));
}

#[test]
fn a_label_may_start_with_a_hyphen() {
    assert_eq!(stdout("solve 1 --labels=-a,-b,-c --from -b --to -a --format pairs"), "-b -a\n");
}

#[test]
fn locate_undoes_at() {
    let step = u128::MAX - 5;
    let at = stdout(&format!("at 128 {step} --labels A,B,C --from C --to B"));
    let position = at.lines().last().unwrap();
    let located = stdout(&format!("locate '{position}' --labels A,B,C --from C --to B --json"));
    assert_eq!(located, format!("{{\"step\":\"{step}\",\"remaining\":5}}\n"));
}

#[test]
fn locate_names_the_largest_disk_out_of_place() {
    let expected = "{\"step\":null,\"remaining\":null,\"disk\":2}\n";
    hanoi("locate 3/1/2 --json").assert().code(1).stdout(expected);
}

#[test]
fn completions_offer_the_strategies() {
    assert!(stdout("completions bash").contains("recursive iterative binary parallel"));
}

#[test]
fn every_help_page_shows_examples() {
    let help = stdout("--help");
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<_> = commands.map_while(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"solve"));
    for name in names.into_iter().filter(|&name| name != "help") {
        assert!(stdout(&format!("{name} --help")).contains("Examples:\n"), "{name}");
    }
}
