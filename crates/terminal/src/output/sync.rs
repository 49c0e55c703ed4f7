//! Making sure that a file has been stored: some file systems report a full disk only then.

use std::fs::File;
use std::io;

#[cfg(not(unix))]
pub(crate) fn sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

/// On macOS, `sync_data` also asks the drive to empty its cache, which a network share cannot do.
/// A plain `fsync` still hands the data over.
#[cfg(unix)]
pub(crate) fn sync(file: &File) -> io::Result<()> {
    first_supported([&|| file.sync_data(), &|| Ok(rustix::fs::fsync(file)?)])
}

/// The result of the first of the `ways` that the file system supports. If it supports none, it has
/// nothing to report, and the finished file is kept.
#[cfg(unix)]
fn first_supported(ways: [&dyn Fn() -> io::Result<()>; 2]) -> io::Result<()> {
    use rustix::io::Errno;
    // The first two differ on macOS.
    const UNSUPPORTED: [Errno; 4] = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL];

    for way in ways {
        match way() {
            Err(error)
                if Errno::from_io_error(&error).is_some_and(|code| UNSUPPORTED.contains(&code)) => {
            }
            result => return result,
        }
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_file_system_that_cannot_sync_is_no_error_but_a_full_one_is() {
        let stored = || Ok(());
        let unsupported = || Err(Errno::NOTSUP.into());
        let full = || Err(Errno::NOSPC.into());
        assert!(first_supported([&unsupported, &stored]).is_ok());
        assert!(first_supported([&unsupported, &unsupported]).is_ok());
        assert!(first_supported([&unsupported, &full]).is_err());
        assert!(first_supported([&full, &stored]).is_err());
    }
}
