//! A new file that takes the place of an old one in a single step, once it is complete.
//!
//! The `atomic-write-file` crate does nearly this. But it must be able to list the folder, and it
//! fails on a name of more than 247 bytes only after the whole run.

use std::fs::{File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

/// What it takes to put a finished file in its place. Dropping it discards the file.
#[derive(Debug)]
pub(crate) struct Staged {
    target: PathBuf,
    /// The file's temporary name. On Linux it has none, so even a killed run leaves nothing behind.
    name: Option<TempPath>,
}

impl Staged {
    /// Opens a file in the folder of `target`, since a rename cannot cross file systems.
    /// It takes after the `old` file there, if there is one.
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

    pub(crate) fn commit(self, file: &File) -> io::Result<()> {
        // Some file systems report a full disk only now.
        file.sync_data()?;
        let name = match self.name {
            Some(name) => name,
            None => names()
                .make_in(folder(&self.target), |name| nameless::link(file, name))?
                .into_temp_path(),
        };
        Ok(name.persist(&self.target)?)
    }
}

/// Gives `file` the owner, the group and the permissions of `old`, as far as that is allowed and
/// safe. Fails now, and not after the run, if `folder` will not let it take the old one's place.
#[cfg(unix)]
fn inherit(file: &File, old_file: &File, folder: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    const SET_USER: u32 = 0o4000;
    const SET_GROUP: u32 = 0o2000;
    const STICKY: u32 = 0o1000;
    const GROUP: u32 = 0o070;

    let old = old_file.metadata()?;
    let keeps_group = fchown(file, None, Some(old.gid())).is_ok();
    let keeps_owner = fchown(file, Some(old.uid()), None).is_ok();
    if folder.mode() & STICKY != 0 && !keeps_owner && file.metadata()?.uid() != folder.uid() {
        let why = "the folder is sticky, and the file is another user's";
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, why));
    }
    #[cfg(target_os = "linux")]
    inherit_access_list(file, old_file)?;
    // Another group gets no right that its members lacked as others.
    let of_group = SET_GROUP | GROUP & !(old.mode() << 3);
    let lost = if keeps_owner { 0 } else { SET_USER } | if keeps_group { 0 } else { of_group };
    file.set_permissions(PermissionsExt::from_mode(old.mode() & !lost))
}

/// The group's bits in the mode of a file with a list are the most that anyone on it may do.
#[cfg(target_os = "linux")]
fn inherit_access_list(file: &File, old: &File) -> io::Result<()> {
    use rustix::fs::{XattrFlags, fgetxattr, fremovexattr, fsetxattr};
    use rustix::io::Errno;
    const NAME: &str = "system.posix_acl_access";

    let mut list = vec![0; 1 << 16];
    match fgetxattr(old, NAME, &mut list) {
        Ok(length) => Ok(fsetxattr(file, NAME, &list[..length], XattrFlags::empty())?),
        Err(Errno::NODATA | Errno::NOTSUP) => {
            // The new file may have got a list from its folder.
            let _ = fremovexattr(file, NAME);
            Ok(())
        }
        Err(error) => Err(error.into()),
    }
}

#[cfg(not(unix))]
fn inherit(file: &File, old: &File, _: &Metadata) -> io::Result<()> {
    file.set_permissions(old.metadata()?.permissions())
}

fn names() -> Builder<'static, 'static> {
    let mut names = Builder::new();
    names.prefix(".hanoi-").suffix(".partial");
    names
}

fn folder(target: &Path) -> &Path {
    target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    use super::{File, Path, io};

    const DESCRIPTORS: &str = "/proc/self/fd";

    pub(super) fn create(folder: &Path) -> io::Result<File> {
        // Without this folder the file could never be given a name.
        Path::new(DESCRIPTORS).metadata()?;
        Ok(open(folder, OFlags::TMPFILE | OFlags::WRONLY, Mode::from(0o666))?.into())
    }

    pub(super) fn link(file: &File, name: &Path) -> io::Result<()> {
        let descriptor = format!("{DESCRIPTORS}/{}", file.as_raw_fd());
        Ok(linkat(CWD, descriptor, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use super::{File, Path, io};

    pub(super) fn create(_: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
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
            assert_eq!(fs::read_to_string(&target).unwrap(), expected);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }
}
