//! Open files: what kind they are, and those that were open before the command started.

use std::fs::File;
use std::io;
#[cfg(unix)]
use std::os::fd::AsFd;
#[cfg(windows)]
use std::os::windows::io::AsHandle;
use std::path::Path;

/// A second handle on `stream`, which shares its place in the file.
#[cfg(unix)]
pub(crate) fn duplicate(stream: impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

#[cfg(windows)]
pub(crate) fn duplicate(stream: impl AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Whether `file` is a regular file, and not a pipe or a device.
#[cfg(unix)]
pub(crate) fn is_regular(file: &File) -> io::Result<bool> {
    Ok(file.metadata()?.is_file())
}

/// A device such as `NUL` has no metadata to ask.
#[cfg(windows)]
pub(crate) fn is_regular(file: &File) -> io::Result<bool> {
    Ok(winapi_util::file::typ(file)?.is_disk())
}

/// Whether `path` names an open descriptor, as `/dev/fd/1` does.
pub(crate) fn is_descriptor(path: &Path) -> bool {
    path.starts_with("/proc") || path.starts_with("/dev/fd")
}

/// A duplicate of the descriptor that a path such as `/dev/fd/1` names. Opening that path would
/// give a place of its own in the file, and the shell would then write over the moves.
pub(crate) fn named_by(path: &Path) -> Option<File> {
    let number = path.strip_prefix("/dev/fd").or(path.strip_prefix("/proc/self/fd")).ok()?;
    match number.to_str()?.parse::<i32>().ok()? {
        1 => duplicate(io::stdout()).ok(),
        2 => duplicate(io::stderr()).ok(),
        #[cfg(target_os = "linux")]
        number @ 3.. => {
            use rustix::process::{PidfdFlags, PidfdGetfdFlags, getpid, pidfd_getfd, pidfd_open};
            let this_process = pidfd_open(getpid(), PidfdFlags::empty()).ok()?;
            pidfd_getfd(this_process, number, PidfdGetfdFlags::empty()).ok().map(File::from)
        }
        _ => None,
    }
}

/// A pipe of 1 MiB instead of 64 KiB lets the writer and its reader run without waking each other.
#[cfg(target_os = "linux")]
pub(crate) fn widen_pipe(file: &File) {
    // This fails, harmlessly, on anything but a pipe.
    let _ = rustix::pipe::fcntl_setpipe_size(file, 1 << 20);
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn widen_pipe(_: &File) {}
