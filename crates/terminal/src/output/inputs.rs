//! The output must not take the place of a file that the command reads.

use std::path::Path;

use anyhow::{Result, bail};
use same_file::is_same_file;

use super::file_named_by;

/// Checks that the `output` of `-o` is none of the `inputs`, by any name or link.
///
/// # Errors
///
/// If it is one of them.
pub fn refuse_if_input(
    output: Option<&Path>,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<()> {
    let Some(output) = file_named_by(output) else { return Ok(()) };
    for input in inputs {
        let input = input.as_ref();
        if are_one_regular_file(output, input) {
            bail!(
                "the output {:?} is the same file as the input {:?}, which would be lost: \
                 give -o another name",
                output.to_string_lossy(),
                input.to_string_lossy(),
            );
        }
    }
    Ok(())
}

/// Only a regular file is ever replaced. To compare a named pipe would open it, and might block.
fn are_one_regular_file(first: &Path, second: &Path) -> bool {
    first.is_file() && second.is_file() && is_same_file(first, second).unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_input_is_refused_by_every_name_and_any_other_file_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        for name in ["first", "second", "copy"] {
            fs::write(path(name), "a report").unwrap();
        }
        let check = |name| refuse_if_input(Some(&path(name)), [path("first"), path("second")]);

        fs::hard_link(path("second"), path("hard")).unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink("second", path("symbolic")).unwrap();
        let names = [
            "second",
            "./second",
            "hard",
            #[cfg(unix)]
            "symbolic",
        ];
        for name in names {
            let message = check(name).unwrap_err().to_string();
            assert!(message.ends_with("second\", which would be lost: give -o another name"));
        }
        check("copy").unwrap();
        check("new").unwrap();
    }
}
