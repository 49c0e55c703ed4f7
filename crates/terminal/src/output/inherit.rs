//! Who may do what with a file that replaces another: the same people as before, and never more.

use std::fs::{File, Metadata};
use std::io;

/// Gives `file` the owner, the group and the permissions of `old`, as far as that is allowed and
/// safe. Fails now, and not after the run, if `folder` will not let it take the old one's place.
#[cfg(unix)]
pub(crate) fn inherit(file: &File, old_file: &File, folder: &Metadata) -> io::Result<()> {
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
    let mut mode = old.mode();
    if !keeps_owner {
        mode &= !SET_USER;
    }
    if !keeps_group {
        // The members of the new group were "others" to the old file, and gain no right over that.
        let rights_of_others = old.mode() << 3;
        mode &= !SET_GROUP;
        mode &= !GROUP | rights_of_others;
    }
    file.set_permissions(PermissionsExt::from_mode(mode))
}

/// On a file with an access list, the group's bits of the mode are only an upper bound for those on
/// the list. Copying the mode without the list would give those rights to the whole group.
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
pub(crate) fn inherit(file: &File, old: &File, _: &Metadata) -> io::Result<()> {
    file.set_permissions(old.metadata()?.permissions())
}
