//! A file that has no name until it is complete, so that even a killed run leaves nothing behind.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::Path;

use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

const DESCRIPTORS: &str = "/proc/self/fd";

pub(crate) fn create(folder: &Path) -> io::Result<File> {
    // Without this folder the file could never be given a name.
    Path::new(DESCRIPTORS).metadata()?;
    // `CLOEXEC` keeps the file from the programs that this one starts.
    let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
    Ok(open(folder, flags, Mode::from(0o666))?.into())
}

pub(crate) fn link(file: &File, name: &Path) -> io::Result<()> {
    let descriptor = format!("{DESCRIPTORS}/{}", file.as_raw_fd());
    Ok(linkat(CWD, descriptor, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}
