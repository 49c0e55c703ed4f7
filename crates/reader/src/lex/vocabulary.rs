//! The words that mean something in a list of moves.
//!
//! A long list needs none of them, since its shape is plain from repetition. They settle short
//! lists, moves that name the target first, and which lines around a list are damaged moves.
//!
//! If one more word here would fix a misreading, look for the missing rule instead.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::token::Kind;

/// Names of the peg that a tower starts on, the spare, and the peg that it ends on.
const SOURCE: &str = "source src start origin initial begin beg quelle origen origem origine départ \
    depart partenza asal awal kaynak 출발 시작";
const SPARE: &str = "spare auxiliary aux auxillary auxilary temp tmp temporary helper help via \
    buffer intermediate middle mid extra other hilf ablage auxiliar auxiliaire intermédiaire \
    ausiliario bantu yardımcı 보조 경유";
const TARGET: &str = "target destination dest dst des end goal final finish ziel destino arrivée \
    arrivee destinazione tujuan akhir hedef 도착 목표";

/// Names that tell a peg's place from left to right, each with its synonyms. The first is the
/// usual.
pub(crate) const FAMILIES: [[&str; 3]; 9] = [
    [
        "left links gauche izquierda esquerda 왼쪽 左",
        "middle mid center centre mitte milieu centro meio 가운데 중간 中 中央",
        "right rechts droite derecha direita 오른쪽 右",
    ],
    [SOURCE, SPARE, TARGET],
    ["first one", "second two", "third three"],
    ["甲", "乙", "丙"],
    ["L", "M C", "R"],
    ["S", "A H T I M E V", "D"],
    ["S", "A H", "T"],
    ["O", "A", "D"],
    ["I", "II", "III"],
];

/// Words that leave a total's label about all the moves, as in `Total moves required: 8`.
pub(crate) const TOTAL_ENDINGS: &str = "required needed made taken";

/// Words which say that a list is over, as in `Solved in 8 moves`.
pub(crate) const SOLVED: &str = "solved done completed finished";

/// Words for the size of a disk, from the smallest to the largest.
pub(crate) const SIZES: [&str; 5] =
    ["smallest tiny", "small little", "medium middle", "large big", "largest biggest"];

const WORDS: [(Kind, &str); 21] = [
    (Kind::Size, "smallest tiny little big largest biggest"),
    (Kind::Ordinal, "번 번째 番 番目 号"),
    (Kind::Source, SOURCE),
    (Kind::Target, TARGET),
    (
        Kind::Move,
        "move moving moved take put place shift transfer lift pick bewege verschiebe lege déplacer \
         déplacez déplace mover mueve mueva mova sposta переместить перенести переложить pindahkan \
         taşı 이동 옮 移動 移动 移",
    ),
    (
        Kind::Disk,
        "disk disc ring plate piece scheibe disque disco schijf krążek диск кольцо cakram piringan \
         đĩa 원판 원반 디스크 円盤 円板 ディスク 圆盘 盘子 圓盤 盤子 盘",
    ),
    (
        Kind::Step,
        "step turn schritt zug étape paso passo movimiento movimento шаг ход langkah adım 단계 ステップ",
    ),
    (
        Kind::Peg,
        "peg rod pole post pin needle pillar stick column spindle stab tige piquet poste varilla \
         haste pino стержня стержень tiang 기둥 막대 장대 봉 축 軸 ポール 棒 杭 柱 柱子",
    ),
    (Kind::Tower, "tower stack pile turm tour torre башни башню menara 탑 塔"),
    (Kind::From, "from off von vom de du depuis desde del da dal dalla van со из dari từ 从 從"),
    (
        Kind::To,
        "to onto into on nach auf zu zum vers à au al hacia para alla naar на ke sang 到 至 移到 移动到",
    ),
    (Kind::FromAfter, "에서 에서부터 から dan den tan ten"),
    (Kind::ToAfter, "로 으로 에 へ に まで ye ya"),
    (
        Kind::Filler,
        "the of no number top small medium large and then next now finally lastly afterwards \
         back la le el der dem die 을 를 의 으 を の 把 将 第",
    ),
    (
        Kind::Disks,
        "disks discs rings plates pieces scheiben disques discos dischi дисков диска диски 개수 枚数",
    ),
    (
        Kind::Whole,
        "hanoi hanoï hanói all entire whole task puzzle problem solved solving pegs rods minimum \
         minimal optimal expected ханойская 하노이 ハノイ 모든 汉诺塔",
    ),
    (
        Kind::Moves,
        "moves steps count züge schritte mouvements déplacements coups movimientos pasos movimentos \
         passos mosse ходов шагов перемещений 횟수 回数 次数 步数",
    ),
    (Kind::Total, "total insgesamt totale всего toplam 총 合計 共 总共 一共"),
    (Kind::Junk, "none nan undefined null nil"),
    (Kind::Omission, "etc omitted truncated abridged repeat 생략 省略"),
    // Prose has too many of these for them to be names before the list shows it.
    (Kind::Foreign, "one two three"),
];

const PHRASES: [(Kind, &str); 2] = [(Kind::Omission, "so on"), (Kind::Filler, "after that")];

/// No word above is longer.
const LONGEST_BYTES: usize = 24;

static KINDS: LazyLock<HashMap<&str, Kind>> = LazyLock::new(|| {
    let places = FAMILIES.into_iter().flatten().map(|words| (Kind::Place, words));
    let entries = places.chain(WORDS);
    let words = entries.flat_map(|(kind, words)| words.split(' ').map(move |word| (word, kind)));
    words.filter(|(word, _)| word.len() > 1).collect()
});

/// The kind of `word`, in any letter case, if it is known.
pub(crate) fn kind(word: &str) -> Option<Kind> {
    if word.len() > LONGEST_BYTES {
        None
    } else if word.contains(char::is_uppercase) {
        KINDS.get(word.to_lowercase().as_str()).copied()
    } else {
        KINDS.get(word).copied()
    }
}

/// The kind and the length of a phrase that `text` starts with, in any letter case.
pub(crate) fn known_phrase(text: &str) -> Option<(Kind, usize)> {
    let (kind, phrase) = PHRASES.into_iter().find(|(_, phrase)| starts_with(text, phrase))?;
    Some((kind, phrase.len()))
}

/// Whether `text` starts with `prefix`, whatever the case of its ASCII letters.
pub(crate) fn starts_with(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

/// The longest known word that `text` starts with, for scripts that put no space between words.
pub(crate) fn known_prefix(text: &str) -> Option<(Kind, usize)> {
    let mut lengths = (1..=text.len().min(LONGEST_BYTES)).rev();
    lengths.find_map(|len| Some((*KINDS.get(text.get(..len)?)?, len)))
}

/// Whether both words name pegs, but never in one list, as `left` and `target` do.
pub(crate) fn are_of_different_families(first: &str, second: &str) -> bool {
    let is_in = |word: &str, family: &[&str; 3]| family.iter().any(|names| is_among(word, names));
    let is_known = |word: &str| FAMILIES.iter().any(|family| is_in(word, family));
    let share_family = FAMILIES.iter().any(|family| is_in(first, family) && is_in(second, family));
    is_known(first) && is_known(second) && !share_family
}

/// Whether `word` is one of the space-separated `words`, in any letter case.
pub(crate) fn is_among(word: &str, words: &str) -> bool {
    let word = word.to_lowercase();
    words.to_lowercase().split(' ').any(|candidate| candidate == word)
}
