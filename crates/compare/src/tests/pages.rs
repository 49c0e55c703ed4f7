//! What people read. The layout of the HTML is tested in a browser, beside the explorer's.

use serde_json::json;

use super::{assert_has, assert_lacks, between, page, read, steady, sweep_text, with, with_ranges};
use crate::changes::render;
use crate::{Chart, Format, words};

/// `recursive` leads up to 5 disks, `binary` ties with `parallel` up to 8, and then `parallel` leads.
fn sweep() -> String {
    sweep_text(4..=9, |disks| {
        let recursive = if disks <= 5 { 1.0 } else { 4.0 };
        let parallel = if disks == 9 { 1.0 } else { 2.0 };
        steady(&[
            ("textbook", 8.0),
            ("recursive", recursive),
            ("binary", 2.0),
            ("parallel", parallel),
        ])
    })
}

#[test]
fn a_table_stars_the_leaders_and_shows_ties_and_bars() {
    let report = steady(&[("textbook", 8.0), ("binary", 1.0), ("memo", 4.0), ("memory", 1.0)]);
    let table = "\
name      ns a move   speed vs textbook   interval  speed
binary         1.00*              8.00×  1.00–1.00  ████████████████████████ ≈ memory
memo           4.00               2.00×  4.00–4.00  ██████
textbook       8.00               1.00×  8.00–8.00  baseline
";
    let parts = [table, "median of 21 runs", "higher is faster", "  memo: solves each"];
    assert_has(&page(&report, Format::Table), &parts);
    assert_has(&page(&report, Format::Markdown), &["\n| binary | **1.00** | 8.00× | 1.00–1.00 |"]);
}

#[test]
fn a_sweep_marks_the_best_of_each_row_and_names_them_after_the_figures() {
    let row = "\n| 6 | 4.00 | **2.00** | **2.00** | 8.00 | binary ≈ parallel |\n";
    assert_has(&page(&sweep(), Format::Markdown), &[row]);
    assert_eq!(page(&sweep(), Format::Json).lines().count(), 6);
    assert_has(&page(&sweep(), Format::Csv), &["disks,name,ns_per_move,", "\n9,parallel,1.0000,"]);
}

#[test]
fn rows_on_more_threads_show_their_speed_up() {
    let rows = [("textbook", 8.0), ("parallel@1", 3.6), ("parallel@2", 2.0), ("parallel@4", 2.4)];
    let report = with(steady(&rows), "machine", json!({"cores": 2}));
    assert_has(
        &page(&report, Format::Table),
        &["parallel@2 is 1.80 times as fast as parallel@1.", "1.50×", "has 2 cores", "@4: on that"],
    );
    assert_has(&page(&report, Format::Json), &["\"speed_up\":1.8,"]);
}

#[test]
fn an_added_solver_gets_a_sentence_and_one_that_is_left_out_a_note() {
    let report = steady(&[("textbook", 8.0), ("memo-plain", 1.0), ("mine", 20.0)]);
    let report = with(report, "left_out", json!([{"name": "scan", "most_disks": 8}]));
    assert_has(
        &page(&report, Format::Table),
        &[
            "mine takes 2.5 times as long as textbook.",
            "scan is left out above 8 disks",
            "-plain: ",
        ],
    );
}

#[test]
fn a_lone_slow_solver_is_described_at_the_last_size_that_it_reached() {
    let sweep = sweep_text(4..=6, |disks| match disks {
        6 => steady(&[("textbook", 8.0)]),
        _ => steady(&[("textbook", 8.0), ("mine", 80.0)]),
    });
    let table = page(&sweep, Format::Table);
    assert!(table.starts_with("At 5 disks, mine takes 10 times as long as textbook.\n"), "{table}");
    assert_has(&table, &["left out"]);
}

#[test]
fn a_factor_lies_within_its_own_interval_in_either_direction() {
    let fast = with_ranges(&[("a", [0.9, 1.0, 1.1]), ("b", [0.9, 1.0, 1.1])]);
    let slow = with_ranges(&[("a", [3.6, 4.0, 4.4]), ("b", [0.9, 1.0, 1.1])]);
    let table = |old, new| render(&between(old, new), Format::Table);
    assert_has(
        &table(&slow, &fast),
        &["a is 4.00× faster.", "4.00× faster*  2.98× to 5.38× faster"],
    );
    assert_has(
        &table(&fast, &slow),
        &["4.00× slower*  2.98× to 5.38× slower", "none shown     1.34× slower to 1.34× faster"],
    );
}

#[test]
fn changes_over_sizes_give_the_amount_and_put_the_changed_rows_first() {
    let old = sweep_text(4..=8, |_| steady(&[("textbook", 8.0), ("a", 1.0)]));
    let new =
        sweep_text(4..=8, |disks| steady(&[("textbook", 8.0), ("a", f64::from(disks.max(5) - 4))]));
    let page = render(&between(&old, &new), Format::Markdown);
    assert_has(
        &page,
        &["a is 2.00× to 4.00× slower at 6 to 8 disks.", "--:|\n| a | 6 | **2.00× slower** |"],
    );
    assert!(page.find("lies in its interval") < page.find("| name |"));

    let picture = render(&between(&old, &new), Format::Svg);
    assert_has(&picture, &["4× slower", "same", "4× faster", "no mark: no change is shown"]);
    // Three changes are shown, and the key has a sample.
    assert_eq!(picture.matches("<polygon").count(), 3 + 1);
}

#[test]
fn a_caveat_stands_right_after_the_finding() {
    let old = steady(&[("textbook", 8.0), ("parallel", 1.0)]);
    let new = with(steady(&[("textbook", 8.0), ("parallel", 2.0)]), "threads", 1);
    let opening = "At 9 disks, parallel is 2.00× slower. But the two sides were not timed alike, so \
                   this says little about the code.\n\nThe two sides were not made alike: the \
                   number of threads was 2, and is now 1.\n";
    assert!(render(&between(&old, &new), Format::Table).starts_with(opening));
}

#[test]
fn each_page_stands_alone_under_a_title_of_its_own() {
    let one = steady(&[("a", 1.0)]);
    for (page, title) in [
        (page(&one, Format::Html), "strategies timed on 9 disks"),
        (page(&sweep(), Format::Html), "strategies timed on 4 to 9 disks"),
        (render(&between(&one, &one), Format::Html), "what changed from old.json to new.json"),
    ] {
        assert_has(&page, &[&format!("<title>Tower of Hanoi: {title}</title>"), "role=\"img\""]);
        assert!(!page.contains("src=") && !page.contains("href=") && !page.contains('█'));
    }
}

#[test]
fn svg_is_one_picture_and_names_the_winner() {
    let one = page(&steady(&[("a", 1.0), ("b", 2.0)]), Format::Svg);
    assert_has(&one, &["1.00 ns, fastest"]);
    for picture in [one, page(&sweep(), Format::Svg)] {
        assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"));
        assert_eq!(picture.matches("<svg").count(), 1);
    }
}

#[test]
fn any_number_of_reports_can_be_charted() {
    for chart in [Chart::TotalTime, Chart::TimeAMove, Chart::OneSize] {
        assert_eq!(chart.draw(&[]), "");
        assert_has(&chart.draw(&read(&steady(&[("memo", 1.0)]))), &["memo"]);
    }
}

#[test]
fn a_name_stays_text_in_every_format() {
    let saved = steady(&[("=<b>|x,\";@y\u{1b}", 1.0)]);
    for format in Format::ALL {
        for text in [page(&saved, format), render(&between(&saved, &saved), format)] {
            let escaped = match format {
                Format::Csv => "\n\"'=<b>|x,\"\";'@y\\u{1b}\",",
                Format::Markdown => "| =\\<b>\\|x,",
                Format::Html | Format::Svg => "=&lt;b&gt;",
                Format::Json | Format::Table => "=<b>|x,",
            };
            assert_has(&text, &[escaped]);
            assert!(!text.contains('\u{1b}'));
            assert!(!(escaped.contains("&lt;") && text.contains("<b>")));
        }
    }
}

#[test]
fn a_name_is_never_emphasis_in_markdown() {
    assert_has(&page(&steady(&[("_a_~~b~~", 1.0)]), Format::Markdown), &[r"\_a\_\~\~b\~\~"]);
}

#[test]
fn a_time_has_a_unit_that_people_know() {
    let times = [0.052, 999.0, 1.5e6, 1e11, 1e13, 1e20, 1e37].map(words::duration);
    let expected = [
        "0.052 ns",
        "1 µs",
        "1.5 ms",
        "1.7 min",
        "2.8 hours",
        "3,200 years",
        "320,000,000 trillion years",
    ];
    assert_eq!(times, expected);
}

#[test]
fn a_figure_has_three_digits() {
    let figures = [0.038_24, 0.3456, 8.6, 99.96, 463.0, 12_345.0].map(words::short);
    assert_eq!(figures, ["0.0382", "0.346", "8.60", "100", "463", "12,300"]);
    let changes = between(&steady(&[("a", 1.0)]), &steady(&[("a", 463.0)]));
    assert_has(&render(&changes, Format::Table), &["a is 463× slower."]);
}

#[test]
fn a_slide_has_a_key_and_its_own_ink_and_needs_no_dy() {
    let report = steady(&[("textbook", 8.0), ("memo-plain", 2.0), ("memo", 1.0), ("memory", 0.5)]);
    for text in [report.to_string(), sweep_text(4..=6, |_| report.clone())] {
        let picture = page(&text, Format::Svg);
        assert_has(
            &picture,
            &["memory solves nothing", "tuned, as it ships", "plain, as it is taught"],
        );
        assert_lacks(&picture, &[" dy=", "currentColor"]);
        assert!(!picture.lines().any(|line| line.starts_with("<text fill=\"#767e88\"")));
    }
}

#[test]
fn a_page_explains_only_what_it_has() {
    let report = steady(&[("textbook", 8.0), ("binary", 2.0), ("memo", 1.0)]);
    for text in [report.to_string(), sweep_text(4..=6, |_| report.clone())] {
        assert_lacks(
            &page(&text, Format::Html),
            &["plain", "≈", "memory", "your own", "recursive"],
        );
    }
    assert_lacks(
        &render(&between(&report, &report), Format::Html),
        &["in bold", "a change is shown"],
    );
}

#[test]
fn an_added_solver_has_the_first_row_a_mark_and_a_line_in_the_glossary() {
    let report = steady(&[("textbook", 8.0), ("memo", 1.0), ("mine-plain", 20.0)]);
    let html = page(&report, Format::Html);
    assert_has(
        &html,
        &["</th></tr>\n<tr><td class=\"own\">mine-plain<", "<dt>mine-plain</dt><dd>your own"],
    );
    assert_lacks(&html, &["as it is taught"]);
    assert_has(&page(&report, Format::Svg), &["your own solver"]);
    assert_has(
        &page(&sweep_text(4..=6, |_| report.clone()), Format::Markdown),
        &["| disks | mine-plain |"],
    );
}
