//! A crate without unit tests or doc tests turns them off, so that `cargo test` prints no empty
//! block. A test added there later would never run, and this says so.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// The Rust files in `folder` and beneath it, but for the folders that other targets start in.
fn sources(folder: &Path, roots: &[PathBuf]) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| match path {
        _ if path.is_file() => vec![path],
        _ if roots.iter().any(|root| root.parent() == Some(&path)) => vec![],
        _ => sources(&path, roots),
    });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn has_unit_test(text: &str) -> bool {
    text.contains("test]") || text.contains("cfg(test)")
}

fn has_doc_test(text: &str) -> bool {
    let fences = text.lines().filter_map(|line| Some(line.split_once("```")?.1));
    fences.step_by(2).any(|language| language != "text")
}

#[test]
fn no_test_hides_in_a_target_whose_tests_are_turned_off() {
    let mut cargo = Command::new(env!("CARGO"));
    let metadata = cargo.args(["metadata", "--no-deps", "--format-version=1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
    for package in metadata["packages"].as_array().unwrap() {
        let targets = package["targets"].as_array().unwrap();
        let roots: Vec<PathBuf> =
            targets.iter().map(|t| t["src_path"].as_str().unwrap().into()).collect();
        for (target, root) in targets.iter().zip(&roots) {
            let kind = &target["kind"][0];
            if kind != "lib" && kind != "bin" {
                continue;
            }
            for path in sources(root.parent().unwrap(), &roots) {
                let (text, path) = (fs::read_to_string(&path).unwrap(), path.display());
                let hides_unit = target["test"] == false && has_unit_test(&text);
                let hides_doc = kind == "lib" && target["doctest"] == false && has_doc_test(&text);
                assert!(!hides_unit, "{path} has a test: take `test = false` out of its manifest");
                assert!(
                    !hides_doc,
                    "{path} has an example: take `doctest = false` out of its manifest"
                );
            }
        }
    }
}
