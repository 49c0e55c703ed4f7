//! The Markdown pages: their commands print what they show, and what they point to exists.

#[cfg(unix)]
#[path = "command/needs.rs"]
mod needs;

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The files beneath `folder` with this extension, and their texts.
fn files(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("node_modules") && !path.ends_with("target") {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|actual| actual == extension) {
            found.push((path.clone(), fs::read_to_string(path).unwrap()));
        }
    }
    found
}

fn pages() -> Vec<(PathBuf, String)> {
    let readme = root().join("README.md");
    let mut pages = files(&root().join("docs"), "md");
    pages.push((readme.clone(), fs::read_to_string(readme).unwrap()));
    pages
}

fn proof_pages() -> Vec<(PathBuf, String)> {
    files(&root().join("docs/proofs"), "md")
}

fn rust_source() -> String {
    files(&root().join("crates"), "rs").into_iter().map(|(_, text)| text).collect()
}

/// The code spans of a page that look like the name of a test, without their modules.
fn test_names(page: &str) -> impl Iterator<Item = &str> {
    let is_name = |code: &&str| code.matches('_').count() >= 3 && !code.contains([' ', '\n', '.']);
    page.split('`').filter(is_name).map(|path| path.rsplit("::").next().unwrap())
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&c| c.is_alphanumeric() || c == '-').collect()
}

#[test]
fn every_command_prints_what_its_page_shows() {
    // The pages name files from the root. The other tests here use absolute paths.
    std::env::set_current_dir(root()).unwrap();
    let hanoi = Path::new(env!("CARGO_BIN_EXE_hanoi-under-test"));
    let cases = trycmd::TestCases::new();
    cases.register_bin("hanoi", hanoi).case("README.md").case("docs/**/*.md");
    if cfg!(not(unix)) {
        for (page, _) in pages().iter().filter(|(_, text)| runs_a_shell_script(text)) {
            cases.skip(page.strip_prefix(root()).unwrap());
        }
    }
}

fn runs_a_shell_script(page: &str) -> bool {
    page.lines().any(|line| line.starts_with("$ ") && line.contains(" -- sh "))
}

#[test]
#[cfg(unix)]
fn the_teacher_s_loop_prints_what_its_page_shows() {
    let page = fs::read_to_string(root().join("docs/check.md")).unwrap();
    let mut blocks = page.split("```").skip_while(|block| !block.starts_with("sh\nfor "));
    let script = blocks.next().unwrap();
    let shown = blocks.nth(1).unwrap();
    let script = script.replacen("sh", r#"hanoi() { "$0" "$@"; }"#, 1);
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_hanoi-under-test")]).current_dir(root());
    shell.assert().stdout(shown.replacen("text\n", "", 1));
}

#[test]
#[cfg(unix)]
fn the_drivers_call_a_solution_as_their_page_shows() {
    let python = "def solution(n, a=1, b=2, c=3):
        return solution(n - 1, a, c, b) + [[a, c]] + solution(n - 1, b, a, c) if n else []";
    let javascript = "const solution = (n, a = 1, b = 2, c = 3) =>
        n ? [...solution(n - 1, a, c, b), [a, c], ...solution(n - 1, b, a, c)] : [] // The end.";
    let page = fs::read_to_string(root().join("docs/check.md")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for (name, file, code) in [("python3", "solver.py", python), ("node", "solver.js", javascript)]
    {
        let line = page.lines().find(|line| line.contains(name) && line.contains("solution({n})"));
        let script = format!(r#"hanoi() {{ "$0" "$@"; }}; {}"#, line.unwrap());
        if !needs::is_installed(name) {
            continue;
        }
        fs::write(folder.path().join(file), code).unwrap();
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_hanoi-under-test")]).current_dir(&folder);
        shell.assert().success();
    }
}

#[test]
fn every_link_resolves() {
    for (page, text) in pages() {
        for link in text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0) {
            let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == fragment)
            };
            assert!(fragment.is_empty() || has_heading(), "{}: {link}", page.display());
        }
    }
}

#[test]
fn every_test_or_key_that_a_page_names_exists() {
    let source = rust_source();
    let mut named = 0;
    for (page, text) in pages() {
        for name in test_names(&text) {
            let is_declared = [format!("fn {name}("), format!("{name}: "), format!("\"{name}\": ")]
                .iter()
                .any(|form| source.contains(form));
            assert!(is_declared, "{}: {name}", page.display());
            named += 1;
        }
    }
    assert!(named > 20);
}

/// The proofs promise that `cargo test NAME` runs it, and that tests only `hanoi-strategies`.
#[test]
fn every_test_that_a_proof_names_is_one_of_the_strategies() {
    let source: String = ["crates/strategies/tests/suite", "crates/conformance/src"]
        .iter()
        .flat_map(|folder| files(&root().join(folder), "rs"))
        .map(|(_, text)| text)
        .collect();
    for (page, text) in proof_pages() {
        for name in test_names(&text) {
            assert!(source.contains(&format!("fn {name}(")), "{}: {name}", page.display());
        }
    }
}

/// So that plain `cargo test` stays short, these libraries are not built for unit tests.
#[test]
fn no_test_is_written_where_it_would_never_run() {
    for folder in ["crates/cli/src", "crates/strategies/src"] {
        for (file, text) in files(&root().join(folder), "rs") {
            assert!(!text.contains("#[test]"), "{}: move its tests to `tests/`", file.display());
        }
    }
}

/// A page names a theorem as `Puzzle.H_move_count`, whose namespace is also its file.
#[test]
fn every_proof_names_lean_theorems_that_exist() {
    for (page, text) in proof_pages() {
        let words = text.split('`').filter(|code| !code.contains(char::is_whitespace));
        let theorems: Vec<_> = words
            .filter_map(|code| code.split_once('.'))
            .filter(|&(module, name)| module.starts_with(char::is_uppercase) && name != "lean")
            .collect();
        assert!(!theorems.is_empty() || !text.contains('∎'), "{}: no theorem", page.display());
        for (module, name) in theorems {
            let file = root().join(format!("docs/proofs/lean/Hanoi/{module}.lean"));
            let lean = fs::read_to_string(file).unwrap_or_default();
            let is_declared =
                lean.lines().any(|line| line.split(' ').take(2).eq(["theorem", name]));
            assert!(is_declared, "{}: {module}.{name}", page.display());
        }
    }
}

#[test]
fn the_code_that_the_proofs_quote_is_the_real_code() {
    let source = rust_source();
    let mut quoted = 0;
    for (page, text) in proof_pages() {
        for code in text.split("```").filter_map(|block| block.strip_prefix("rust")) {
            assert!(source.contains(code), "{}: {code}", page.display());
            quoted += 1;
        }
    }
    assert!(quoted > 0);
}

#[test]
fn each_method_s_page_shows_its_own_solve_and_points_at_lines_of_it() {
    let read = |path: String| fs::read_to_string(root().join(path)).unwrap();
    for strategy in ["recursive", "iterative", "binary", "parallel", "memo"] {
        let page = read(format!("docs/proofs/{strategy}.md"));
        let (code, rest) = page.split_once("```rust").unwrap().1.split_once("```").unwrap();
        assert!(code.starts_with("\nfn solve(") && code.ends_with("\n}\n"), "{strategy}: {code}");
        assert!(read(format!("crates/solver-{strategy}/src/lib.rs")).contains(code), "{strategy}");
        for pointed_at in rest.split_once("\n## ").unwrap().0.split('`').skip(1).step_by(2) {
            assert!(code.contains(pointed_at), "{strategy}: {pointed_at}");
        }
    }
}
