//! The records of `verify --batch`, as other programs write them.

use serde_json::Value;

use crate::hanoi;

/// The line of JSON for one record.
fn answer(record: &str) -> String {
    let output = hanoi("verify --batch - --json").write_stdin(record).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn object(record: &str) -> Value {
    serde_json::from_str(&answer(record)).unwrap()
}

#[test]
fn python_s_names_for_missing_numbers_are_null_outside_strings() {
    let record = r#"{"id": "\\\" NaN", "score": NaN, "logprobs": [-Infinity, Infinity],
        "disks": NaN, "labels": "NaN,b,Infinity", "text": "NaN -> Infinity"}"#;
    let object = object(&record.replace('\n', ""));
    assert_eq!(
        [&object["id"], &object["verdict"], &object["to"]],
        [r#"\" NaN"#, "optimal", "Infinity"]
    );
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    for id in ["12345678901234567890123", "1.10", "1e999", r#""caf\u00e9""#, r#"{"run": [1, 2]}"#] {
        for rest in [r#""text": "A -> C""#, r#""text": 0"#] {
            let line = answer(&format!(r#"{{"id": {id}, {rest}}}"#));
            assert!(line.ends_with(&format!(",\"id\":{id}}}\n")), "{line}");
        }
    }
    assert_eq!(object("{\"id\": [1,\t2]}")["id"][1], 2);
}

#[test]
fn the_last_of_two_equal_keys_counts() {
    assert_eq!(object(r#"{"disks": 2, "text": "A -> C", "disks": 1}"#)["verdict"], "optimal");
}

#[test]
fn a_huge_value_under_a_key_of_the_puzzle_is_refused_in_a_few_words() {
    let line = answer(&format!(r#"{{"text": "A -> C", "labels": {:?}}}"#, vec![0; 30_000]));
    assert!(line.contains("`labels` is over 64 KiB") && line.len() < 200, "{line}");
}

#[test]
#[cfg(target_os = "linux")]
fn keys_that_mean_nothing_take_no_memory() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    use itertools::Itertools;

    let one_long = format!(r#""logprobs": [{}0]"#, "[0],".repeat(800_000));
    let many_short = (0..300_000).map(|key| format!(r#""{key}":0"#)).join(",");
    let mut command = Command::new(crate::HANOI);
    command.args(["verify", "--batch", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // The command waits for another record, so its peak can be read.
    let mut peak_kib = |bulk: &str| -> u64 {
        let record = format!("{{{bulk}, \"text\": \"A -> C\"}}\n");
        child.stdin.as_ref().unwrap().write_all(record.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains("optimal"));
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        words.nth(1).unwrap().parse().unwrap()
    };
    let peaks = [r#""small": 0"#, &one_long, &many_short].map(&mut peak_kib);
    assert!(peaks[2] - peaks[0] < 16 << 10, "{peaks:?}");
    assert!(child.wait().unwrap().success());
}
