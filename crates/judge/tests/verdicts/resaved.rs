//! The same list, saved as people really save it.

use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1252};

use hanoi_judge::Options;

use crate::{each, lines, outcome, outcome_with, refusal_with};

fn samples() -> Vec<String> {
    let lists = [
        format!("7\n{}", lines("$f $t", "1,2,3")),
        lines("$s. $f -> $t", "A,B,C"),
        lines("Move disk $d from rod $f to rod $t.", "A,B,C"),
        format!("step,disk,from,to\n{}", lines("$s,$d,$f,$t", "A,B,C")),
        format!("moves = [\n{}\n]", each("[$d, $f, $t],", "0,1,2").join("\n")),
    ];
    // A wrong list must stay just as wrong.
    let wrong = lists.clone().map(|list| {
        list.lines()
            .enumerate()
            .filter(|(index, _)| *index != 4)
            .flat_map(|(_, line)| [line, "\n"])
            .collect()
    });
    [lists, wrong].concat()
}

fn full_width(c: char) -> char {
    if c.is_ascii_graphic() { char::from_u32(u32::from(c) + 0xFEE0).unwrap() } else { c }
}

#[test]
fn line_ends_spacing_case_and_unicode_encodings_change_nothing() {
    for sample in samples() {
        let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{bom}{sample}").encode_utf16().flat_map(bytes).collect()
        };
        let texts = [
            sample.replace('\n', "\r\n"),
            sample.replace('\n', "\r"),
            sample.replace('\n', " \t\n\n  "),
            sample.replace(' ', "\u{a0}"),
            sample.replace(' ', "   "),
            sample.replace('\n', "\u{200b}\n"),
            sample.replace('>', "\\u003e"),
            sample.to_uppercase(),
            sample.to_lowercase(),
            sample.chars().map(full_width).collect(),
            format!("\u{feff}{}\u{1a}", sample.trim_end()),
            format!("Homework, week two\n\n```\n{sample}\n```\nThanks for reading!"),
        ];
        let encoded: [Vec<u8>; 5] = [
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            utf16("", u16::to_be_bytes),
            WINDOWS_1252.encode(&format!("Lösung für Hanoi\n{sample}")).0.into(),
        ];
        let outcome = |bytes: &[u8]| outcome_with(Options::new().disks(3), bytes);
        let expected = outcome(sample.as_bytes()).to_lowercase();
        assert!(expected.contains(" disks from "), "{expected}");
        for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
            assert_eq!(
                outcome(&bytes).to_lowercase(),
                expected,
                "{:?}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn a_spreadsheet_may_add_exponents_or_a_row_of_sums() {
    let exponents = lines("$d.000e+00,$fE+00,$t.0E+00", "1,2,3");
    let with_sums = format!("note,from,to\n{}Total,12,16\n", lines(",$f,$t", "1,2,3"));
    for text in [format!("disk,from,to\n{exponents}"), exponents, with_sums] {
        assert_eq!(outcome(&text), "optimal: 3 disks from 1 to 3, 7 moves", "{text}");
    }
}

#[test]
fn a_list_in_a_legacy_encoding_is_read_and_a_lone_move_is_never_misread() {
    let shapes = [
        (EUC_KR, "$d번 원판을 $f에서 $t로"),
        (EUC_KR, "$f → $t"),
        (SHIFT_JIS, "円盤$dを$fから$tへ"),
        (SHIFT_JIS, "$f→$t"),
    ];
    for (encoding, shape) in shapes {
        let all = outcome(encoding.encode(&lines(shape, "A,B,C")).0);
        assert_eq!(all, "optimal: 3 disks from A to C, 7 moves", "{shape}");
        for labels in ["A,B,C", "Ａ,Ｂ,Ｃ"] {
            let lone = outcome(encoding.encode(&each(shape, labels)[0]).0);
            let is_right = lone == "optimal: 1 disk from A to C, 1 move";
            assert!(is_right || lone.ends_with("in UTF-8"), "{shape}: {lone}");
        }
    }
}

#[test]
fn a_stray_byte_or_a_cut_character_is_only_an_unknown_word() {
    for shape in ["$f → $t", "将盘子$d从$f移动到$t"] {
        let list = lines(shape, "A,B,C").into_bytes();
        let stray_byte = [&b"\xef\xbb\xbfCaf\xe9\n"[..], &list].concat();
        let cut = [&list, &"Done ✓".as_bytes()[..7]].concat();
        for bytes in [stray_byte, cut] {
            assert_eq!(outcome(bytes), "optimal: 3 disks from A to C, 7 moves", "{shape}");
        }
    }
    let prose: Vec<u8> = "\u{feff}Schön".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(refusal_with(Options::new(), prose), "no-moves 0");
}

#[test]
fn a_refusal_that_quotes_a_byte_that_is_not_text_says_to_save_as_utf8() {
    let list = lines("Déplacer le disque $d de $f à $t", "A,B,C").replace("3 de A à C", "3 de A à");
    let refusal = outcome(WINDOWS_1252.encode(&list).0);
    assert!(
        refusal.starts_with("line 4:") && refusal.ends_with("save the file as UTF-8"),
        "{refusal}"
    );
}

#[test]
fn a_peg_that_is_not_text_is_refused_with_or_without_labels() {
    for (encoding, labels) in
        [(EUC_KR, "갑,을,병"), (WINDOWS_1252, "A,é,C"), (WINDOWS_1252, "Nord,Süd,West")]
    {
        for (header, shape) in
            [("step,disk,from,to\n", "$s,$d,$f,$t"), ("", "Move disk $d from $f to $t")]
        {
            let text = header.to_owned() + &lines(shape, labels);
            for options in [Options::new(), Options::new().labels(labels.parse().ok())] {
                let refusal = outcome_with(options, encoding.encode(&text).0);
                assert!(refusal.ends_with("UTF-8"), "{text}gave {refusal}");
            }
        }
    }
}

#[test]
fn text_that_is_garbled_gets_no_verdict() {
    let list = lines("円盤$dを$fから$tへ移動", "A,B,C");
    let unmarked: Vec<u8> = list.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(refusal_with(Options::new(), unmarked), "not-text 0");
}
