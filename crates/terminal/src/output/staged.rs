//! A new file that takes the place of an old one in a single step, once it is complete.
//!
//! The `atomic-write-file` crate does nearly this. But it must be able to list the folder, and it
//! fails on a name of more than 247 bytes only after the whole run.

use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use super::inherit::inherit;
use super::nameless;
use super::sync::sync;

/// What it takes to put a finished file in its place. Dropping it discards the file.
#[derive(Debug)]
pub(crate) struct Staged {
    target: PathBuf,
    /// The file's temporary name. On Linux it has none, so even a killed run leaves nothing behind.
    name: Option<TempPath>,
}

impl Staged {
    /// Opens a file in the folder of `target`, since a rename cannot cross file systems.
    /// It gets the owner and the permissions of the `old` file there, if there is one.
    pub(crate) fn create(target: PathBuf, old: Option<&File>) -> io::Result<(File, Self)> {
        if target.file_name().is_none()
            || target.to_string_lossy().ends_with(std::path::is_separator)
        {
            return Err(io::ErrorKind::InvalidFilename.into());
        }
        let (file, staged) = match nameless::create(folder(&target)) {
            Ok(file) => (file, Self { target, name: None }),
            Err(_) => Self::create_named(target)?,
        };
        if let Some(old) = old {
            inherit(&file, old, &folder(&staged.target).metadata()?)?;
        }
        Ok((file, staged))
    }

    fn create_named(target: PathBuf) -> io::Result<(File, Self)> {
        let (file, name) =
            names().make_in(folder(&target), |name| File::create_new(name))?.into_parts();
        Ok((file, Self { target, name: Some(name) }))
    }

    /// Puts the finished `file` in the place of the target.
    pub(crate) fn commit(self, file: &File) -> io::Result<()> {
        sync(file)?;
        let name = match self.name {
            Some(name) => name,
            None => names()
                .make_in(folder(&self.target), |name| nameless::link(file, name))?
                .into_temp_path(),
        };
        match name.persist(&self.target) {
            // The target is a mount point, as a file given to Docker's `-v` is.
            Err(refusal) if refusal.error.kind() == io::ErrorKind::ResourceBusy => {
                overwrite(&self.target, file)
            }
            renamed => Ok(renamed?),
        }
    }
}

/// Copies `new` over the contents of `target`, which cannot be replaced in one step.
fn overwrite(target: &Path, mut new: &File) -> io::Result<()> {
    let length = new.metadata()?.len();
    let mut old = File::options().write(true).open(target)?;
    // A full disk must show now, while the old contents are still whole.
    #[cfg(target_os = "linux")]
    reserve_room(&old, length)?;
    new.rewind()?;
    io::copy(&mut new, &mut old)?;
    old.set_len(length)?;
    sync(&old)
}

/// Fails only for want of room. A file system that cannot reserve any is written without.
#[cfg(target_os = "linux")]
fn reserve_room(file: &File, length: u64) -> io::Result<()> {
    use rustix::fs::{FallocateFlags, fallocate};
    use rustix::io::Errno;

    match fallocate(file, FallocateFlags::KEEP_SIZE, 0, length) {
        Err(full @ (Errno::NOSPC | Errno::DQUOT)) => Err(full.into()),
        _ => Ok(()),
    }
}

fn names() -> Builder<'static, 'static> {
    let mut names = Builder::new();
    names.prefix(".hanoi-").suffix(".partial");
    names
}

fn folder(target: &Path) -> &Path {
    target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::Write;

    use super::*;

    #[test]
    fn the_portable_path_replaces_on_commit_and_leaves_nothing_otherwise() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("moves.txt");
        fs::write(&target, "old").unwrap();
        for (commits, expected) in [(false, "old"), (true, "new")] {
            let (mut file, staged) = Staged::create_named(target.clone()).unwrap();
            file.write_all(b"new").unwrap();
            if commits {
                staged.commit(&file).unwrap();
            } else {
                drop(staged);
            }
            // Windows may list a deleted file for as long as it is open.
            drop(file);
            assert_eq!(fs::read_to_string(&target).unwrap(), expected);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }
}
