//! Stands in for `nameless.rs` outside Linux, where every file has a name.

use std::fs::File;
use std::io;
use std::path::Path;

pub(crate) fn create(_folder: &Path) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn link(_file: &File, _name: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
