//! Output as students' programs print it, in many languages. None of it needs a flag.

use hanoi_judge::Options;

use crate::{
    assert_all_optimal, assert_outcomes, assert_refusals, each, lines, outcome, outcome_with,
    spell, tower,
};

/// What comes before the moves, their shape, what follows, and the labels.
/// `$n` is the number of disks, and `$m` that of the moves.
#[rustfmt::skip]
const PROGRAMS: &[[&str; 4]] = &[
    ["Anzahl der Scheiben: ", "Bewege Scheibe $d von Stab $f nach Stab $t", "Es wurden $m Züge benötigt.", "A,B,C"],
    ["Türme von Hanoi\n===============\nWie viele Scheiben? ", "Zug $s: Lege die oberste Scheibe von Turm $f auf Turm $t.", "Fertig!", "1,2,3"],
    ["", "Scheibe $d: $f => $t", "", "links,mitte,rechts"],
    ["", "Verschiebe Scheibe $d vom linken Platz $f zum Platz $t", "Anzahl Züge: $m", "A,B,C"],
    ["Entrez le nombre de disques : ", "Déplacer le disque $d de la tour $f vers la tour $t", "Nombre total de déplacements : $m", "A,B,C"],
    ["Combien de disques ? ", "Déplacez l'anneau $d de $f à $t.", "Terminé en $m coups", "1,2,3"],
    ["", "On déplace un disque du piquet $f au piquet $t", "", "gauche,milieu,droite"],
    ["Ingrese el número de discos: ", "Mover disco $d de la torre $f a la torre $t", "Total de movimientos: $m", "A,B,C"],
    ["Torres de Hanói con $n discos\n", "Mueve el disco $d de $f a $t", "Se hicieron $m movimientos", "1,2,3"],
    ["¿Cuántos discos? ", "Paso $s: mover de $f a $t", "", "a,b,c"],
    ["", "MOVER DISCO $d DE $f A $t", "", "A,B,C"],
    ["", "Mover disco de $f a $t", "", "origen,auxiliar,destino"],
    ["Digite o número de discos: ", "Mova o disco $d da haste $f para a haste $t", "Foram necessários $m movimentos.", "A,B,C"],
    ["Quantos discos? ", "Mova o disco do pilar [$f] para o pilar [$t]\tJogada[$s]", "", "A,B,C"],
    ["Solução para $n discos:\n", "$sº movimento: disco $d do pino $f para o pino $t", "", "1,2,3"],
    ["Введите количество дисков: ", "Переместить диск $d с $f на $t", "Всего ходов: $m", "A,B,C"],
    ["Ханойская башня\nN = ", "Переложить диск $d со стержня $f на стержень $t.", "Количество перемещений: $m", "1,2,3"],
    ["", "Диск $d: с $f на $t стержень", "", "А,Б,В"],
    ["", "Перенести кольцо с колышка $f на колышек $t", "", "А,В,С"],
    ["请输入汉诺塔的层数：", "$f --> $t", "一共移动了$m次", "X,Y,Z"],
    ["请输入盘子的个数:", "第$d个盘子从$f移动到$t", "总共需要$m步", "A,B,C"],
    ["请输入层数", "第$s步：将$d号盘子从$f柱移到$t柱", "共$m步", "A,B,C"],
    ["移动$n个盘子的步骤如下：\n", "第 $s 次移动: 把 $d 号圆盘从 $f ---> $t", "", "1,2,3"],
    ["", "把第$d片从$f座搬到$t座", "", "甲,乙,丙"],
    ["円盤の枚数を入力してください: ", "$d番の円盤を $f から $t へ移動します。", "移動回数は$m回です", "A,B,C"],
    ["ハノイの塔\n円盤の枚数：", "円盤[$d]を$f軸から$t軸へ移動", "", "1,2,3"],
    ["", "$s手目: $f → $t", "$m手で完了しました", "左,中央,右"],
    ["원판의 개수를 입력하세요: ", "원판 $d을 $f에서 $t으로 옮긴다.", "총 이동 횟수: $m", "A,B,C"],
    ["하노이 탑\n원반 수: ", "$s번째: $d번 원반을 $f번 기둥에서 $t번 기둥으로 이동", "총 $m번 이동했습니다.", "1,2,3"],
    ["Disk sayısını giriniz: ", "$d. diski $f çubuğundan $t çubuğuna taşı", "Toplam hamle sayısı: $m", "A,B,C"],
    ["", "Disk $d $f'dan $t'ye taşındı", "", "A,B,C"],
    ["", "$f kulesinden $t kulesine", "", "1,2,3"],
    ["Masukkan jumlah cakram: ", "Pindahkan cakram $d dari tiang $f ke tiang $t", "Jumlah langkah: $m", "A,B,C"],
    ["", "Langkah $s: Pindahkan piringan $d dari $f ke $t", "Selesai dalam $m langkah", "asal,bantu,tujuan"],
    ["Inserisci il numero di dischi: ", "Sposta il disco $d dal piolo $f al piolo $t", "Mosse totali: $m", "A,B,C"],
    ["Podaj liczbę krążków: ", "Przenieś krążek $d z $f na $t", "Liczba ruchów: $m", "A,B,C"],
    ["Hoeveel schijven? ", "Verplaats schijf $d van $f naar $t", "Klaar in $m zetten", "1,2,3"],
    ["Nhập số đĩa: ", "Chuyển đĩa $d từ cột $f sang cột $t", "Tổng số bước: $m", "A,B,C"],
    ["Antal skivor: ", "Flytta skiva $d från $f till $t", "", "A,B,C"],
    ["Anna kiekkojen määrä: ", "Siirrä kiekko $d tangosta $f tankoon $t", "Siirtoja yhteensä $m", "1,2,3"],
    ["Δώσε αριθμό δίσκων: ", "Μετακίνησε τον δίσκο $d από το $f στο $t", "", "Α,Β,Γ"],
    ["أدخل عدد الأقراص: ", "انقل القرص $d من $f إلى $t", "", "A,B,C"],
    ["", "डिस्क $d को $f से $t पर ले जाएं", "", "A,B,C"],
    ["", "ย้ายจาน $d จาก $f ไป $t", "", "A,B,C"],
    ["Korongok száma: ", "$s. lépés: $d. korong $f rúdról $t rúdra", "", "A,B,C"],
    ["Zadej počet disků: ", "Přesuň disk $d z věže $f na věž $t", "Počet tahů: $m", "1,2,3"],
    ["Enter the number of disks : The sequence of moves involved in the Tower of Hanoi are :\n\n", " Move disk $d from peg $f to peg $t", "", "A,B,C"],
    ["Source: A, Auxiliary: B, Destination: C\n", "$f to $t", "Minimum moves required: $m", "A,B,C"],
    ["Enter number of disks (1-10): ", "$f $t", "", "1,2,3"],
    ["n = $n\n", "$f $t", "n = $n", "1,2,3"],
    ["Enter n: ", "$f $t", "", "1,2,3"],
    ["n = ", "$f $t", "$m", "0,1,2"],
    ["Введите N: ", "$d $f $t", "", "1,2,3"],
    ["", "Move disk $d from $f to $t", "Invalid moves: 0", "A,B,C"],
    ["", "Move disk $d from $f to $t", "Moves saved: 19", "A,B,C"],
    ["", "Move disk $d from $f to $t", "Total moves explored by the search: 26", "A,B,C"],
    ["How tall is the tower - ", "Move ring $d from $f to $t", "", "A,B,C"],
    ["Enter n - ", "$f $t", "", "1,2,3"],
    ["n? ", "$f $t", "$m", "1,2,3"],
    ["Number of disks> ", "$f->$t", "Time taken: 0.002 seconds", "1,2,3"],
    ["", "$f $t", "Elapsed: 0.001 s", "0,1,2"],
    ["", "Move disk $d from $f to $t", "", "first,second,third"],
    ["", "Move disk $d from $f to $t", "", "Tower1,Tower2,Tower3"],
    ["", "Move disk $d from $f to $t", "", "Left Tower,Middle Tower,Right Tower"],
    ["", "Move disk $d from $f to $t", "", "I,II,III"],
    ["", "Move disk $d from $f to $t", "", "one,two,three"],
    ["", "Move disk $d from $f to $t", "", "BEG,AUX,END"],
    ["", "Move disk $d from $f to $t\nDisk $d is now on peg $t", "", "A,B,C"],
    ["Case #1: $m\n", "$f $t", "", "1,2,3"],
    ["", "Move a disk from $f to $t", "", "A,B,C"],
    ["", "Move a disk from $f to $t", "", "1,2,3"],
    ["", "Move 1 disk from $f to $t", "", "A,B,C"],
    ["", "I move disk $d from $f to $t", "", "A,B,C"],
    ["", "Move the $dth disk from $f to $t", "", "A,B,C"],
    ["", "Disk $d from $f to $t (move $s of $m)", "", "A,B,C"],
    ["", "[$s/$m] $f -> $t", "", "1,2,3"],
    ["", "2024-05-01 12:00:0$d INFO hanoi - move $f -> $t", "", "A,B,C"],
    ["", "Hanoi: disk $d $f -> $t", "", "A,B,C"],
    ["", "from=$f to=$t disk=$d", "", "0,1,2"],
    ["", "Move(disk=$d, src='$f', dst='$t')", "", "A,B,C"],
    ["", "[1] \"Move disk $d from $f to $t\"", "", "A,B,C"],
    ["", "$f $t $d", "", "1,2,3"],
    ["Enter n: ", "($f, $t, $d)", "", "1,2,3"],
    ["", "Move disk $d from $f to $t<br>", "", "A,B,C"],
    ["", "Move disk $d from $f to $t\nA: [3, 2]\nB: []\nC: [1]\n-----", "", "A,B,C"],
    ["", "Move $s\n$f -> $t", "", "1,2,3"],
    ["", "Mover de $f a $t\nTorre A: 3 2\nTorre B:\nTorre C: 1", "", "A,B,C"],
    ["", "move $f -> $t\n[3, 2] [] [1]", "", "1,2,3"],
    ["", "move $f -> $t\n{'A': [3, 2], 'B': [], 'C': [1]}", "", "A,B,C"],
    ["", "move $f -> $t\n[3, 2]\n[]\n[1]", "", "A,B,C"],
    ["Enter number of disks: Total moves: $m\n", "$f -> $t", "", "A,B,C"],
    ["Moves needed for $n disks: $m\n", "$f $t", "", "1,2,3"],
    ["", "Move disk $d from $f to $t. Moves so far: $s", "", "A,B,C"],
    ["", "Take disk $d from tower $f to tower $t", "All done! The tower is now on C.", "A,B,C"],
    ["*** TOWER OF HANOI ***\n1. Solve\n2. Exit\nChoice: Disks: ", "Move $f to $t", "1. Solve\n2. Exit\nChoice: ", "A,B,C"],
];

fn output([before, shape, after, labels]: [&str; 4], disks: u8, target: usize) -> String {
    let moves = spell(&tower(disks, 0, target), shape, labels);
    let text = format!("{before}{}\n{after}", moves.join("\n"));
    text.replace("$n", &disks.to_string()).replace("$m", &moves.len().to_string())
}

#[test]
fn a_right_program_is_optimal_at_odd_and_even_heights() {
    let case = |program, disks| (output(program, disks, 2), format!("optimal: {disks} disks"));
    assert_outcomes(PROGRAMS.iter().flat_map(|&program| [3, 4].map(|disks| case(program, disks))));
}

#[test]
fn a_program_that_ends_on_the_spare_is_unfinished() {
    let programs = PROGRAMS.iter().filter(|program| ["A,B,C", "1,2,3"].contains(&program[3]));
    assert_outcomes(programs.map(|&program| (output(program, 3, 1), "unfinished: 3 disks")));
}

#[test]
fn one_or_two_disks_are_read_as_a_taller_tower_of_the_same_program_was() {
    // So few moves do not show which of these numbers is which.
    let unclear = ["$f $t $d", "($f, $d, $t)", "$f $t $s", "$s: $f $t"];
    let unclear = unclear.map(|shape| ["Enter n: ", shape, "Time: 0.002 s", "1,2,3"]);
    for &program in PROGRAMS.iter().chain(&unclear) {
        let verify = |options: Options, disks, target| {
            options.disks(disks).judge().unwrap().verify(output(program, disks, target).as_bytes())
        };
        let tall = verify(Options::new(), 4, 2).unwrap();
        for (disks, target) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
            match verify(Options::new().like(&tall), disks, target) {
                Ok(report) => {
                    assert_eq!(
                        report.verdict().is_solution(),
                        target == 2,
                        "{program:?}\n{report}"
                    );
                }
                // Unknown words need more moves than these.
                Err(refusal) => assert!(!unclear.contains(&program), "{program:?}\n{refusal}"),
            }
        }
    }
}

#[test]
fn a_base_case_may_print_in_its_own_way() {
    let pairs = [
        ("Move top disk from $f to $t", "Move disk $d from $f to $t"),
        ("Leve o disco 1 de $f para o $t", "Leve o disco $d de $f para o bastao $t"),
    ];
    assert_all_optimal(pairs.map(|(base, other)| {
        let both = [each(base, "A,B,C"), each(other, "A,B,C")];
        (0..7).map(|step| both[step % 2][step].clone() + "\n").collect()
    }));
}

#[test]
fn a_trace_may_leave_a_bracket_open_on_each_line() {
    let traced = |disks| output(["", "enter( $d\nring $d: $f -> $t", "", "A,B,C"], disks, 2);
    assert_outcomes([5, 6, 9].map(|disks| (traced(disks), format!("optimal: {disks} disks"))));
}

#[test]
fn names_of_several_words_are_refused_until_labels_give_them() {
    let cities = "New York,San Jose,Los Angeles";
    let table = format!("step,disk,from,to\n{}", lines("$s,$d,$f,$t", cities));
    assert_refusals([(&table, "unknown-labels 2")]);
    assert!(outcome_with(Options::new().labels(cities.parse().ok()), table).starts_with("optimal"));

    let labels = "A - home,B - rest,C - goal";
    for shape in ["Move a disk from $f to $t", "Move disk $d from $f to $t", "$f -> $t", "$f to $t"]
    {
        let text = lines(shape, labels);
        let refusal = outcome(&text);
        assert!(refusal.contains("--labels"), "{text}gave {refusal}");
        assert!(
            outcome_with(Options::new().labels(labels.parse().ok()), text).starts_with("optimal")
        );
    }
}

#[test]
fn a_rule_divides_runs_as_words_do() {
    for divider in ["Again:\n", "-----\n", "\n*****\n\n", "```\n\n```\n", "═════\n"] {
        let run = |disks| spell(&tower(disks, 0, 2), "$f -> $t\n", "A,B,C").concat();
        assert_outcomes([
            ([run(3), run(3)].join(divider), "optimal: 3 disks"),
            ([run(12), run(12), run(12)].join(divider), "optimal: 12 disks"),
            (each("$f -> $t\n", "A,B,C").join(divider), "optimal: 3 disks"),
        ]);
        let line = 4 + divider.lines().count();
        assert_refusals([([run(2), run(3)].join(divider), format!("several-lists {line}"))]);
    }
}

#[test]
fn a_move_in_a_title_is_left_out_and_the_report_says_so() {
    let text = format!("Solution: A -> C\n{}", lines("$f -> $t", "A,B,C"));
    let report = Options::new().judge().unwrap().verify(text.as_bytes()).unwrap();
    assert!(report.headline().starts_with("optimal"));
    assert!(report.to_string().contains("the list starts on line 2, below a title"), "{report}");
}

#[test]
fn a_move_behind_a_question_for_the_height_counts_whatever_follows() {
    let right = lines("Move disk $d from $f to $t", "A,B,C");
    let no_second_call =
        "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 3 from A to B";
    for prompt in ["Enter the number of disks: ", "How many disks? ", "n = "] {
        assert_outcomes([
            (
                format!("{prompt}Move disk 3 from A to C\n{right}"),
                "illegal: 3 disks from A to C, at step 1",
            ),
            (
                format!("{prompt}Move disk 1 from A to C\n{right}"),
                "illegal: 3 disks from A to C, at step 2",
            ),
            (format!("{prompt}{no_second_call}"), "illegal: 3 disks from A to C, at step 3"),
        ]);
    }
    let titles = ["For 3 disks", "n = 3", "Moving all disks"];
    assert_all_optimal(
        titles.map(|title| format!("{title}: A -> C\n{}", lines("$f -> $t", "A,B,C"))),
    );
}

#[test]
fn a_total_is_checked_and_no_other_figure_is() {
    let closed = |line: &str| lines("$f -> $t", "A,B,C") + line;
    let totals = ["Total moves: 0", "Total: 8", "Number of steps = 8", "Solved in 8 moves."];
    assert_outcomes(totals.map(|line| (closed(line), "miscounted")));
    let others = ["Call count: 15", "Total calls: 99", "Disk 1: 4 moves", "Minimum: 5 moves"];
    assert_all_optimal(others.map(closed));
    let long = spell(&tower(10, 0, 2), "$f,$t\n", "1,2,3").concat();
    for separator in [",", ".", " ", "'"] {
        assert_outcomes([
            (format!("{long}Total moves: 1{separator}023"), "optimal: 10 disks"),
            (format!("{long}1{separator}023 moves"), "optimal: 10 disks"),
            (format!("{long}Total moves: 1{separator}024"), "miscounted: 10 disks"),
        ]);
    }
}

#[test]
fn what_cannot_be_told_is_refused_with_its_cause() {
    let echoes = lines("Move disk $d from $f to $t\n$f -> $t", "A,B,C");
    assert_outcomes([
        (lines("Flytta $t hit $f", "A,B,C"), "line 1: it is not clear which peg is the source"),
        (lines("$d -> $t", "1,2,3"), "line 1: these moves seem to name a disk and its target"),
        (
            lines("$f -> $t", "A,B,C").replacen("A -> C", "Size: A ->", 1),
            "line 1: `Size: A ->` looks",
        ),
        (lines("$f$t", "1,2,3"), "no moves were found"),
        (echoes.replace("C -> B", "C -> A"), "line 6: `C -> A` looks like a move"),
        (format!("A -> C\nNext:\n{}", lines("$f -> $t", "A,B,C")), "line 3: another list"),
    ]);
}

#[test]
fn a_formula_or_a_console_may_have_the_last_word() {
    let endings = ["2^3-1 = 7", "2³ − 1 = 7 moves", "\n...Program finished with exit code 0"];
    for list in [lines("$f $t", "1,2,3"), lines("$s. Move disk $d from $f to $t", "A,B,C")] {
        assert_all_optimal(endings.map(|ending| format!("{list}{ending}")));
        assert_outcomes([(format!("{list}...Continue like this"), "line 8: the list is abridged")]);
    }
}

#[test]
fn a_repeated_run_may_repeat_its_count() {
    let run = format!("7\n{}", lines("$f -> $t", "A,B,C"));
    assert_outcomes([
        (run.repeat(3), "optimal: 3 disks"),
        (run.replace("C -> B", "7"), "line 4: `7` looks like a move"),
    ]);
}

#[test]
fn each_object_may_have_its_keys_in_another_order() {
    let [disk, from, to] = [r#""disk": $d"#, r#""from": "$f""#, r#""to": "$t""#];
    let orders = [[disk, from, to], [to, disk, from], [from, to, disk], [to, from, disk]];
    let objects = orders.map(|keys| each(&format!("{{{}}}", keys.join(", ")), "A,B,C"));
    for picks in [[0, 0, 0, 1, 0, 0, 0], [3, 0, 1, 2, 0, 1, 2]] {
        let moves: Vec<&str> = (0..7).map(|step| objects[picks[step]][step].as_str()).collect();
        let list = format!("[{}]", moves.join(", "));
        assert_outcomes([
            (
                list.replace(r#""disk": 3"#, r#""disk": 4"#),
                "illegal: 4 disks from A to C, at step 4",
            ),
            (moves.join("\n"), "optimal: 3 disks"),
            (list, "optimal: 3 disks"),
        ]);
    }
}

#[test]
fn a_command_a_title_or_a_legend_may_stand_beside_the_list() {
    let above = [
        "$ ./a.out",
        "Test 1",
        "Exercise 1.2",
        "Source: A, Destination: C",
        "A is the source and C is the target.",
        "Goal: A -> C",
        "Disks: 1 (smallest), 2, 3 (largest)",
        "2^3 - 1 = 7",
    ];
    for shape in ["$f $t", "$f -> $t", "Move disk $d from $f to $t"] {
        for list in [lines(shape, "A,B,C"), lines(shape, "1,2,3")] {
            assert_all_optimal(above.map(|line| format!("{line}\n{list}")));
            assert_all_optimal([r"PS C:\Users\me>", "END"].map(|line| format!("{list}{line}")));
        }
    }
    let rest = each("$f -> $t", "A,B,C")[1..].join("\n");
    assert_outcomes([(format!("To start, move disk 1 off A\n{rest}"), "line 1: `To start")]);
}
