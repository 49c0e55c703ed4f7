//! Right answers in many notations and surroundings.

use crate::{assert_all_optimal, assert_outcomes, assert_refusals, each, lines};

/// Shapes that name the disk.
pub(crate) const WITH_DISK: &[&str] = &[
    "$d $f $t",
    "$s $d $f $t",
    "$s,$d,$f,$t",
    "$d: $f => $t",
    "$s. disk $d: $f → $t",
    "D$d: $f->$t",
    "$f -> $t (disk $d)",
    "$f -> $t : disk $d",
    "Disk $d -> from $f to $t",
    "Move disk $d from $f to $t",
    "Move disk #$d from peg '$f' to peg '$t'.",
    "Move $d from $f to $t",
    "Moving ring $d from tower $f onto tower $t...",
    "Step $s: Move Disk $d from Rod $f to Rod $t",
    "**Step $s:** move **disk $d** from `$f` to `$t`",
    "$s) Move disk $d (the top one) from $f to $t",
    "Move disk $d to $t from $f",
    "Move disk $d from source $f to destination $t",
    "Disk $d moved from $f to $t",
    "Disk $d moves from $f to $t",
    "Take disk $d from $f and put it on $t",
    "Move disk$d from peg$f to peg$t",
    "**disk$d**: peg$f--&gt;$t",
    "[INFO] Move disk $d: $f --> $t",
    "\u{1b}[32mMove disk $d from $f to $t\u{1b}[0m",
    "<li>Move disk $d from $f to $t</li>",
    "### Move disk $d from $f to $t",
    "// Move disk $d from $f to $t",
    "($d, $f, $t)",
    "Move $s: [$d, $f, $t]",
    "move($d, $f, $t).",
    r#"{"to": "$t", "disk": $d, "from": "$f"}"#,
    "| $s | $d | $f → $t |",
    "$d번 원판을 $f에서 $t로 옮깁니다",
    "원판 $d을 $f번 기둥에서 $t번 기둥으로 이동",
    "$d 번째 원판을 $f에서 $t로 이동",
    "$d을 $f에서 $t으로",
    "$f에서 $t로 $d번 원판을 옮긴다",
    "円盤$dを$fから$tへ移動する",
    "$d番の円盤を棒$fから棒$tに移動",
    "円盤$dを$f軸から$t軸へ移動",
    "円盤$dを$f地点から$t地点へ",
    "$s회: $d번 원판 $f -> $t",
    "원반 $d을(를) $f에서 $t(으)로 옮깁니다.",
    "把盘子$d从$f移到$t",
];

pub(crate) const WITHOUT_DISK: &[&str] = &[
    "$f $t",
    "$f\t$t",
    "$f;$t;;",
    "$s.0,$f,$t",
    "$f-$t",
    "\"$f\",\"$t\"",
    "$s $f $t",
    "$s. $f $t",
    "- $f $t",
    "move $f $t",
    "$f $t  # step $s",
    "$f>$t",
    "$t <- $f",
    "* $f ⟶ $t",
    "> $f -> $t",
    "#$s: $f -> $t",
    "[$s] $f -> $t",
    "[$f -> $t]",
    "Move $s: $f -> $t",
    "Step $s -> $f -> $t",
    "Peg $f -> Peg $t",
    r"$s. $\text{$f} \rightarrow \text{$t}$",
    "Scheibe: $f -> $t",
    "$f to $t",
    "From $f to $t",
    "Move the top disk from $f to $t.",
    "($f, $t)",
    "[$f,$t]",
    "print(($f, $t))",
];

#[test]
fn every_shape_of_line_is_read_with_every_family_of_labels() {
    let shapes = WITH_DISK.iter().chain(WITHOUT_DISK);
    assert_all_optimal(
        shapes.flat_map(|shape| {
            ["A,B,C", "a,b,c", "1,2,3", "0,1,2"].map(|labels| lines(shape, labels))
        }),
    );
}

#[test]
fn a_disk_that_is_named_is_checked() {
    assert_outcomes(WITH_DISK.iter().map(|shape| {
        let mut moves = each(shape, "A,B,C");
        moves[4] = each(&shape.replace("$d", "2"), "A,B,C").remove(4);
        (moves.join("\n"), "illegal: 3 disks from A to C, at step 5 disk 2 is named")
    }));
}

#[test]
fn pegs_may_have_any_names() {
    let shapes = [
        "$f $t",
        "$f -> $t",
        "Move disk $d from $f to $t",
        "Move from the $f peg to the $t peg",
        "('$f', '$t')",
    ];
    let labels = [
        "left,middle,right",
        "Source,Aux,Destination",
        "src,tmp,dst",
        "X,Y,Z",
        "foo,bar,baz",
        "home,spare,target2",
        "T1,T2,T3",
    ];
    assert_all_optimal(
        shapes.iter().flat_map(|shape| labels.iter().map(|labels| lines(shape, labels))),
    );
    assert_all_optimal([
        lines("원판 $d을 $f 기둥에서 $t 기둥으로", "왼쪽,가운데,오른쪽"),
        lines("$f$t", "X,Y,Z"),
    ]);
}

#[test]
fn a_whole_list_may_sit_on_one_line() {
    let joined = [
        ("$f $t", " "),
        ("$f $t", ", "),
        ("$f,$t", "; "),
        ("$f,$t", " "),
        ("$d $f $t", ", "),
        ("$f->$t", " "),
        ("$f -> $t", ", "),
        ("$s. $f → $t", " "),
        ("$f → $t (disk $d)", ", then "),
        ("($f,$t)", ""),
        ("Move disk $d from $f to $t.", " "),
        ("Move disk $d from $f to $t", ""),
        ("$d번 원판을 $f에서 $t로", ", "),
    ];
    let texts = joined
        .iter()
        .flat_map(|(shape, glue)| ["A,B,C", "1,2,3"].map(|labels| each(shape, labels).join(glue)));
    assert_all_optimal(texts.flat_map(|text| [format!("Solution: {text}"), text]));
}

#[test]
fn bracketed_lists_are_read_however_they_are_laid_out() {
    let items = [
        "[$f,$t]",
        "[$d, $f, $t]",
        "(\"$f\", \"$t\")",
        "'$f -> $t'",
        "\"$f $t\"",
        "\"Move disk $d from $f to $t\"",
        "Move { from: $f, to: $t }",
        "[\n  $d,\n  $f,\n  $t\n]",
        "{\n \"source\": $f,\n \"target\": $t\n}",
    ];
    let frames = [
        ("[", ",", "]"),
        ("moves = [\n", ",  # next\n", ",\n]\nDone."),
        ("{\"n\": 3, \"moves\": [", ", /* c */ ", "]}"),
        ("<answer>[ ", "\n, ", "\n]</answer>"),
        ("(", ", ", ")"),
        ("[ ", "\n-- next\n, ", " ]"),
    ];
    let texts = |item| {
        frames.map(|(open, glue, close)| format!("{open}{}{close}", each(item, "0,1,2").join(glue)))
    };
    assert_all_optimal(items.into_iter().flat_map(texts));
    assert_all_optimal([
        format!("({})", each("($f $t)", "a,b,c").join(" ")),
        format!("[{}]", each("\"$f$t\"", "A,B,C").join(",")),
    ]);
}

#[test]
fn columns_are_found_by_name() {
    let tables = [
        ("from,to", "$f,$t"),
        ("to,from,disk", "$t,$f,"),
        ("target,source", "$t,$f"),
        ("to;\"a;b\";from", "$t;\"x\ny\";$f"),
        ("Move #\tTo peg\tFrom peg\tDisk", "$s\t$t\t$f\t$d"),
        ("sep=;\n\"Disk\";\"Note\";\"Dest\";\"Src\"", "\"$d\";\"a; b, c\";\"$t\";\"$f\""),
        (
            "| Step | Disk | From | To | After |\n|---|:-:|---|---|---|",
            "| $s | Disk $d | **$f** | Peg $t | A:[3] |",
        ),
        ("Step  Disk  To  From\n----  ----  --  ----", "  $s    $d.0   $t   $f"),
        (",toRod,fromRod", "$s,$t,$f"),
    ];
    let table = |(header, row)| {
        ["A,B,C", "1,2,3"]
            .map(|labels| format!("Hanoi,,\n{header}\n{}Total,7,,\n", lines(row, labels)))
    };
    assert_all_optimal(tables.into_iter().flat_map(table));
}

#[test]
fn titles_and_closing_remarks_change_nothing() {
    let frames = [
        ("Tower of Hanoi: A -> C", "Total moves: 7"),
        ("My attempt", "Thank you"),
        ("# Solution for 3 disks\n```text", "```\nAll disks have been moved from A to C."),
        ("Enter the number of disks: 3\nMoving from A to C:", "Move count: 7\nElapsed 0.003 s"),
        ("Goal: A → C (3 disks)", "Solved A -> C in 7 moves!"),
        ("Disks are numbered from smallest to largest.", "OK"),
        ("Solving...", "7"),
        ("2026-12-25 12:30", "\nNote that the largest disk only ever goes from A to C."),
        (
            "1. Move the top 2 disks from A to B.\n2. Move disk 3 from A to C.\n3. Move the 2 disks from B to C.\n\nIn full:",
            "이동 횟수: 7",
        ),
    ];
    let shapes = ["$f $t", "$f -> $t", "Move disk $d from $f to $t", "($f, $t)"];
    let texts = |shape| {
        frames.map(|(title, closing)| format!("{title}\n{}{closing}\n", lines(shape, "A,B,C")))
    };
    assert_all_optimal(shapes.into_iter().flat_map(texts));
}

#[test]
fn positions_drawings_and_remarks_between_the_moves_are_not_moves() {
    let between = [
        "A: [3, 2]  B: []  C: [1]",
        "A: 3 2\nB:\nC: 1",
        "Peg 1: [3, 2, 1]",
        "State: [[3, 2], [], [1]]",
        " |  |  |\n 2  |  |\n 3  |  1\n---------\n A  B  C",
        "Now disk 3 is free to go.",
        "Step $s:",
        "",
    ];
    let shapes = ["$f -> $t", "Move disk $d from $f to $t", "$f $t"];
    assert_all_optimal(
        shapes
            .into_iter()
            .flat_map(|shape| between.map(|text| lines(&format!("{shape}\n{text}"), "A,B,C"))),
    );
    assert_all_optimal([
        lines("Move disk $d from $f to $t\n$f -> $t", "A,B,C"),
        lines("Move disk $d from $f to $t → A:[3,2] B:[] C:[1]", "A,B,C"),
    ]);
}

#[test]
fn of_several_lists_the_last_whole_one_or_the_longest_counts() {
    let whole = format!("[{}]", each("[$d, $f, $t]", "0,1,2").join(", "));
    assert_all_optimal([
        format!("First try: [[1, 0, 1], [2, 0, 1]]. No, wait: {whole}"),
        format!("Answer as moves = [[1, 0, 1], [2, 0, 2], ...]\n{whole}"),
        format!("Format: [[disk id, from peg, to peg], ...]\n{whole}"),
        format!("{whole}\n```python\nreturn [(source, target)]\n```"),
        format!("{whole}\nIt starts with [1, 0, 2], and [3, 0, 2] is in the middle."),
        format!("First move disk 1 from peg 0 to peg 2.\n{whole}"),
        format!("For example [[1, 2], [1, 3]].\n\n{}", lines("$f -> $t", "A,B,C")),
        lines("$f -> $t  # not $t -> $f", "A,B,C"),
    ]);
}

#[test]
fn reasoning_around_the_moves_is_not_replayed() {
    let moves = each("$s. Move disk $d from $f to $t", "A,B,C");
    let all = moves.join("\n");
    let head = moves[..3].join("\n");
    let tail = moves[4..].join("\n");
    assert_all_optimal([
        format!("To move disk 3 from A to C, we must first clear it.\n\nSolution:\n{all}"),
        format!("The legend speaks of 64 disks.\n{all}"),
        format!("{head}\n   (disk 1 goes from C to B to free the peg)\n{}\n{tail}", moves[3]),
        format!(
            "Move 2 disks from A to B:\n{head}\n{}\nMove 2 disks from B to C:\n{tail}",
            moves[3]
        ),
        format!("{all}\nSummary:\n{all}"),
        format!("{all}\nFinal answer: [{}]", each("[$d, $f, $t]", "0,1,2").join(", ")),
        format!("M = [{}].", each("$f-$t", "left,center,right").join(", ")),
    ]);
}

#[test]
fn an_opening_word_a_described_disk_or_a_legend_changes_nothing() {
    let moves = lines("$s. Move disk $d from $f to $t.", "A,B,C");
    assert_all_optimal([
        moves.replace("1. Move", "1. First, move").replace("7. Move", "7. Finally, move"),
        lines("Step $s: move disk $d from $f to $t", "1,2,3").replace("4: ", "4: Next, "),
        moves.replace("disk 3", "the largest disk"),
        format!("Rod A: source, Rod B: auxiliary, Rod C: destination\n{moves}"),
        format!("1 (start), 2 (helper), 3 (goal)\n{}", lines("$f $t", "1,2,3")),
    ]);
    let astray = moves.replace("disk 3 from A to C", "the largest disk from A to B");
    assert!(crate::outcome(astray).starts_with("illegal"));
}

#[test]
fn unknown_words_are_a_move_only_if_they_repeat_around_pegs() {
    assert_all_optimal([
        lines("zog $f zig $t", "A,B,C"),
        lines("Flytta [$d] från [$f] till [$t]", "1,2,3"),
    ]);
    let others = ["zog A zig C", "zog 1 zig 10\nzog 2 zig 20\nzog 3 zig 30"];
    assert_refusals(others.map(|text| (text, "no-moves 0")));
}

#[test]
fn words_and_arrows_say_which_peg_is_the_source() {
    let moves =
        ["A C", "C <- A", "to C from A", "C로 A에서", "disco 1 de A a C", "Ａ\u{a0}→\u{200b}\0C\r"];
    assert_outcomes(moves.map(|text| (text.to_owned(), "optimal: 1 disk from A to C")));
}

#[test]
fn a_remark_may_follow_a_move_and_a_stray_peg_may_not() {
    assert_outcomes([("A -> B (fine)\nA -> C\nB -> C".to_owned(), "optimal: 2 disks")]);
    assert_refusals([("A -> B\nA -> C, B\nB -> C", "unreadable 2")]);
}
