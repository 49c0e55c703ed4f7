//! The writer, against `format!`.

use hanoi_core::{Board, Move, Moves, Peg, Tower};
use hanoi_notation::{Error, Format, Labels, Style, Writer, draw};
use hanoi_solver_memo::Memo;
use unicode_width::UnicodeWidthStr;

fn style(format: Format, labels: &str, template: Option<&str>) -> Style {
    Style::new(format, labels.parse().unwrap(), template.map(|text| text.parse().unwrap())).unwrap()
}

fn moves(disks: u8, skip: u128, take: usize) -> Vec<Move> {
    let mut moves = Moves::new(Memo, Tower::new(disks).unwrap());
    moves.seek(skip);
    moves.take(take).collect()
}

fn written(style: &Style, disks: u8, skip: u128, take: usize) -> String {
    let moves = moves(disks, skip, take);
    let position = Tower::new(disks).unwrap().position_after(skip).unwrap();
    let range = skip..skip + moves.len() as u128;
    let mut writer = Writer::new(Vec::new(), style, position, range).unwrap();
    let (head, tail) = moves.split_at(moves.len() / 3);
    for chunk in [&[], head, tail] {
        writer.write(chunk).unwrap();
    }
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

#[test]
fn each_format_has_its_shape_for_one_move_and_for_none() {
    let expected = [
        ("Move disk 1 from peg 1 to peg 3\n", ""),
        ("1 3\n", ""),
        ("1\n1 3\n", "0\n"),
        ("[[1,3]]\n", "[]\n"),
        ("[[1,1,3]]\n", "[]\n"),
        ("step,disk,from,to\n1,1,1,3\n", "step,disk,from,to\n"),
        ("[1]/[]/[]\n----------\nMove disk 1 from peg 1 to peg 3\n[]/[]/[1]\n", "[]/[]/[]\n"),
        (
            " |    |    |\n===   |    |\n 1    2    3\n----------\n\
             Move disk 1 from peg 1 to peg 3\n |    |    |\n |    |   ===\n 1    2    3\n",
            "|  |  |\n1  2  3\n",
        ),
    ];
    assert_eq!(Format::all().count(), expected.len());
    for (format, (one, none)) in Format::all().zip(expected) {
        assert_eq!(written(&style(format, "1,2,3", None), 1, 0, 9), one);
        assert_eq!(written(&style(format, "1,2,3", None), 0, 0, 9), none);
    }
}

#[test]
fn templates_of_every_width_and_shape_give_what_format_gives() {
    let long = "·".repeat(70);
    let templates = [
        "{from} {to}".to_owned(),
        "{disk}{from}".to_owned(),
        "{step}".to_owned(),
        "Step {step}: disk {disk} goes {from} → {to}".to_owned(),
        "{disk} 번째 원판을 {from}에서 {to}로 조심스럽게 이동합니다".to_owned(),
        "{from}{to} ({step}, again {step})".to_owned(),
        format!("{long}{{step}}{{to}}"),
        format!("{{step}}{long}{{to}}"),
    ];
    let windows = [
        (17, 0, 70_000),
        (64, 10_u128.pow(19) - 1500, 3000),
        (128, 10_u128.pow(38) - 15, 130),
        (128, u128::MAX - 20, 20),
    ];
    for (template, (disks, skip, take)) in templates.iter().flat_map(|t| windows.map(|w| (t, w))) {
        let text = written(&style(Format::Text, "1,2,3", Some(template)), disks, skip, take);
        assert_eq!(text.lines().count(), take);
        for (offset, (line, next)) in text.lines().zip(moves(disks, skip, take)).enumerate() {
            let expected = template
                .replace("{step}", &(skip + 1 + offset as u128).to_string())
                .replace("{disk}", &next.disk().to_string())
                .replace("{from}", &(next.source().index() + 1).to_string())
                .replace("{to}", &(next.target().index() + 1).to_string());
            assert_eq!(line, expected);
        }
    }
}

#[test]
fn doubled_braces_are_braces() {
    assert_eq!(written(&style(Format::Text, "a,b,c", Some("{{{to}}}")), 1, 0, 1), "{c}\n");
}

#[test]
fn labels_stay_text_in_json() {
    let json = |labels| written(&style(Format::Json, labels, None), 2, 0, 2);
    assert_eq!(json("0,01,-1"), "[[0,\"01\"],[0,\"-1\"]]\n");
    assert_eq!(
        json(r#"",\,9007199254740992"#),
        "[[\"\\\"\",\"\\\\\"],[\"\\\"\",\"9007199254740992\"]]\n"
    );
    let long = ["가".repeat(60), "나".repeat(60), "다".repeat(60)];
    let pairs: Vec<[String; 2]> = serde_json::from_str(&json(&long.join(","))).unwrap();
    assert_eq!(pairs[1], [long[0].clone(), long[2].clone()]);
}

#[test]
fn labels_are_never_formulas_in_csv() {
    let csv = written(&style(Format::Csv, "=1+1,@x,a\";=b", None), 2, 0, 2);
    assert_eq!(csv, "step,disk,from,to\n1,1,'=1+1,'@x\n2,2,'=1+1,\"a\"\";'=b\"\n");
    let csv = written(&style(Format::Csv, "A,B,x;=6*7; @y;\"=1;z", None), 1, 0, 1);
    assert_eq!(csv, "step,disk,from,to\n1,1,A,\"x;'=6*7;' @y;'\"\"=1;z\"\n");
    assert!("A,B,x\t=6*7".parse::<hanoi_notation::Labels>().is_err());
}

#[test]
fn boards_line_up_under_wide_labels() {
    let board = Board::new(vec![vec![2], vec![], vec![1]]).unwrap();
    let picture = draw(&board, &"왼쪽,가운데,오른쪽".parse().unwrap());
    let lines: Vec<_> = picture.lines().collect();
    assert_eq!(lines[2..], [" =====      |       ===", " 왼쪽    가운데   오른쪽"]);
    assert_eq!(lines[3].width(), 24);
}

#[test]
fn a_move_from_another_puzzle_is_an_error() {
    let strangers = [
        Move::default(),
        Move::new(3, Peg::FIRST, Peg::THIRD),
        Move::new(1, Peg::FIRST, Peg::new(3).unwrap()),
    ];
    for (format, stranger) in Format::all().flat_map(|f| strangers.map(|s| (f, s))) {
        let start = Board::stacked(2, 3, Peg::FIRST).unwrap();
        let mut writer =
            Writer::new(Vec::new(), &style(format, "1,2,3", None), start, 0..1).unwrap();
        assert!(writer.write(&[stranger]).is_err(), "{format:?} took {stranger:?}");
    }
}

#[test]
fn only_formats_with_a_sentence_take_a_template() {
    let refused = Style::new(Format::Csv, Labels::default(), "{to}".parse().ok());
    assert_eq!(refused, Err(Error::TemplateUnused("csv")));
}

#[test]
fn the_moves_must_be_as_many_as_the_range_says() {
    let writer = |range| {
        Writer::new(Vec::new(), &Style::default(), Board::stacked(2, 3, Peg::FIRST).unwrap(), range)
            .unwrap()
    };
    assert!(writer(0..2).write(&moves(2, 0, 3)).is_err());
    assert!(writer(0..1).finish().is_err());
}
