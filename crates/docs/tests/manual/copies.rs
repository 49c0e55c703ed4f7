//! The manual's counts and lemmas are tested on copies of the plain algorithms, with notes added.
//! They hold for the real functions only as long as nothing else differs.

use std::fs;
use std::path::Path;

macro_rules! copies {
    ($($method:ident of $file:literal;)+) => {$(
        mod $method {
            #[test]
            fn the_copy_is_the_real_code() {
                super::assert_is_in(stringify!($method), crate::watched::$method::CODE, $file);
            }
        }
    )+};
}

copies! {
    recursive of "crates/solver-recursive/src/lib.rs";
    iterative of "crates/solver-iterative/src/lib.rs";
    binary of "crates/solver-binary/src/lib.rs";
    parallel of "crates/solver-parallel/src/lib.rs";
    memo of "crates/solver-memo/src/lib.rs";
    scan of "crates/baselines/src/lib.rs";
}

fn assert_is_in(method: &str, copy: &str, file: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let source = fs::read_to_string(root.join(file)).unwrap();
    assert!(
        source.replace(char::is_whitespace, "").contains(&without_notes(copy)),
        "The plain algorithm in {file} differs from the copy on which the manual's counts and \
         lemmas are tested.\nMake the same edit under `mod {method}` in \
         crates/strategies/tests/suite/watched.rs, and keep its `note!` lines."
    );
}

/// The code with no `note!` statements and no white space.
fn without_notes(code: &str) -> String {
    let code = code.replace(char::is_whitespace, "");
    code.split_inclusive([';', '{', '}']).filter(|piece| !piece.starts_with("note!")).collect()
}
