//! Files, devices and pipes.
#![cfg(target_os = "linux")]

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use crate::needs::has;
use crate::{HANOI, hanoi};

fn old_file() -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("moves.txt");
    fs::write(&path, "old").unwrap();
    (folder, path)
}

fn solve_into(path: &Path) {
    hanoi("solve 1 --format pairs -o").arg(path).assert().success().stdout("").stderr("");
}

fn assert_untouched(folder: &TempDir, path: &Path) {
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    let (folder, path) = old_file();
    let link = folder.path().join("link");
    symlink("moves.txt", &link).unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
    solve_into(&link);
    assert_eq!(fs::read_to_string(&path).unwrap(), "1 3\n");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(link.is_symlink());
}

/// Access lists, as the kernel stores them.
mod access_lists {
    use rustix::fs::{XattrFlags, getxattr, setxattr};

    use super::*;

    const OF_FILE: &str = "system.posix_acl_access";

    /// Gives `path` a list on which its owner and one more user may write, and its group may not
    /// even read. `None` if the file system has no lists.
    fn share(path: &Path, name: &str) -> Option<Vec<u8>> {
        let [owner, user, group, mask, others] = [1, 2, 4, 16, 32];
        let mut list = 2_u32.to_le_bytes().to_vec();
        for (tag, rights) in [(owner, 6), (user, 6), (group, 0), (mask, 6), (others, 0)] {
            list.extend([tag, 0, rights, 0]);
            list.extend(if tag == user { 1001 } else { u32::MAX }.to_le_bytes());
        }
        let is_set = setxattr(path, name, &list, XattrFlags::empty()).is_ok();
        has("a file system with access lists", is_set).then_some(list)
    }

    fn list_of(path: &Path) -> Option<Vec<u8>> {
        let mut list = [0; 256];
        getxattr(path, OF_FILE, &mut list).ok().map(|length| list[..length].to_vec())
    }

    #[test]
    fn a_replaced_file_keeps_its_own() {
        let (_folder, path) = old_file();
        let Some(list) = share(&path, OF_FILE) else { return };
        solve_into(&path);
        assert_eq!(list_of(&path), Some(list));
    }

    #[test]
    fn a_replaced_file_gains_none_from_its_folder() {
        let (folder, path) = old_file();
        let Some(_) = share(folder.path(), "system.posix_acl_default") else { return };
        solve_into(&path);
        assert_eq!(list_of(&path), None);
    }
}

#[test]
fn a_new_file_may_be_named_without_a_folder() {
    let folder = tempdir().unwrap();
    hanoi("solve 1 --format pairs -o new").current_dir(&folder).assert().success();
    assert_eq!(fs::read_to_string(folder.path().join("new")).unwrap(), "1 3\n");
}

#[test]
fn a_failed_run_leaves_the_old_file_whole() {
    let (folder, path) = old_file();
    let limited = r#"trap '' XFSZ; ulimit -f 8; exec "$0" solve 20 -o "$1""#;
    let output = Command::new("sh").args(["-c", limited, HANOI]).arg(&path).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_untouched(&folder, &path);
}

#[test]
fn a_killed_run_leaves_the_old_file_whole() {
    let (folder, path) = old_file();
    let mut child = Command::new(HANOI).args(["solve", "64", "-o"]).arg(&path).spawn().unwrap();
    let descriptors = format!("/proc/{}/fd", child.id());
    let is_output = |fd: &Path| fs::read_link(fd).is_ok_and(|file| file.starts_with(&folder));
    let has_written = || {
        let mut open = fs::read_dir(&descriptors).unwrap().flatten().map(|entry| entry.path());
        open.any(|fd| is_output(&fd) && fd.metadata().is_ok_and(|file| file.len() > 100))
    };
    while child.try_wait().unwrap().is_none() && !has_written() {
        sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), None);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}

#[test]
fn a_full_disk_is_an_error() {
    hanoi("solve 2 -o /dev/full").assert().code(2);
    for arguments in ["solve 2", "count 2", "completions zsh", "--help", "--version", "at -h"] {
        let full = File::create("/dev/full").unwrap();
        let output = Command::new(HANOI).args(arguments.split(' ')).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains("No space left"));
    }
}

#[test]
fn a_mounted_file_is_written_in_place() {
    let can_mount = Command::new("unshare").args(["-rm", "true"]).status();
    if !has("the right to mount", can_mount.is_ok_and(|status| status.success())) {
        return;
    }
    let (folder, path) = old_file();
    fs::write(&path, "an old text that is longer than the new one").unwrap();
    let script = r#"touch mounted && mount --bind moves.txt mounted &&
        "$0" solve 1 --format pairs -o mounted"#;
    let mut shell = assert_cmd::Command::new("unshare");
    shell.args(["-rm", "sh", "-c", script, HANOI]).current_dir(&folder).assert().success();
    assert_eq!(fs::read_to_string(&path).unwrap(), "1 3\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_child_process_does_not_inherit_the_output_file() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("out")).unwrap();
    let script = r#"printf '#!/bin/sh\nls -l /proc/$$/fd > files' > old; chmod +x old
        "$0" compare 1 --against ./old -o out/report"#;
    assert_cmd::Command::new("sh")
        .args(["-c", script, HANOI])
        .current_dir(&folder)
        .assert()
        .code(2);
    let files = fs::read_to_string(folder.path().join("files")).unwrap();
    assert!(files.contains("/files") && !files.contains("/out/"), "{files}");
}

#[test]
fn a_named_pipe_is_written_not_replaced() {
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        scope.spawn(|| solve_into(&pipe));
        assert_eq!(fs::read_to_string(&pipe).unwrap(), "1 3\n");
    });
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
}

#[test]
fn a_file_behind_dev_stdout_is_written_not_replaced() {
    let (_folder, path) = old_file();
    let appending = File::options().append(true).open(&path).unwrap();
    let arguments = ["solve", "1", "--format", "pairs", "-o", "/dev/stdout"];
    assert!(Command::new(HANOI).args(arguments).stdout(appending).status().unwrap().success());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old1 3\n");
}

#[test]
fn an_open_descriptor_is_written_where_the_shell_stands_in_it() {
    for (name, number) in [("-", 1), ("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/1", 1)] {
        let (_folder, path) = old_file();
        let solve = format!(r#""$0" solve 1 --format pairs -o {name}"#);
        let script =
            format!(r#"{{ echo a >&{number}; {solve}; echo b >&{number}; }} {number}> "$1""#);
        assert!(
            Command::new("sh").args(["-c", &script, HANOI]).arg(&path).status().unwrap().success()
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "a\n1 3\nb\n", "{name}");
    }
}

#[test]
fn the_longest_name_that_a_file_may_have_will_do() {
    let (folder, _) = old_file();
    let path = folder.path().join("x".repeat(255));
    solve_into(&path);
    assert_eq!(fs::read_to_string(path).unwrap(), "1 3\n");
}

/// Only root can act as two users.
mod users {
    use super::*;

    const USER: u32 = 1001;
    const OTHER: u32 = 1002;

    fn is_root() -> bool {
        has("root", rustix::process::geteuid().is_root())
    }

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }

    /// Solves `disks` into `path`, as [`USER`].
    fn solve_as_user(disks: &str, path: &Path) -> std::process::Output {
        // The user may have no way to the command's folder, but can reach it through a descriptor.
        let mut command = Command::new("/proc/self/fd/0");
        command.stdin(File::open(HANOI).unwrap()).args(["solve", disks, "-o"]).arg(path);
        command.uid(USER).gid(USER).output().unwrap()
    }

    #[test]
    fn a_replaced_file_keeps_its_owner() {
        if !is_root() {
            return;
        }
        let (_folder, path) = old_file();
        chown(&path, Some(OTHER), Some(OTHER)).unwrap();
        set_mode(&path, 0o4755);
        solve_into(&path);
        let new = path.metadata().unwrap();
        assert_eq!((new.uid(), new.gid(), new.mode() & 0o777), (OTHER, OTHER, 0o755));
    }

    #[test]
    fn a_set_id_bit_never_passes_to_another_owner() {
        if !is_root() {
            return;
        }
        let (folder, path) = old_file();
        set_mode(folder.path(), 0o777);
        set_mode(&path, 0o6777);
        // Writing would clear the bits, so nothing is written.
        assert!(solve_as_user("0", &path).status.success());
        let new = path.metadata().unwrap();
        assert_eq!((new.uid(), new.mode() & 0o7777), (USER, 0o777));
    }

    #[test]
    fn a_group_s_rights_never_pass_to_another_group() {
        if !is_root() {
            return;
        }
        let (folder, path) = old_file();
        set_mode(folder.path(), 0o777);
        chown(&path, Some(USER), Some(OTHER)).unwrap();
        set_mode(&path, 0o664);
        assert!(solve_as_user("1", &path).status.success());
        let new = path.metadata().unwrap();
        assert_eq!((new.gid(), new.mode() & 0o777), (USER, 0o644));
    }

    #[test]
    fn a_folder_that_forbids_the_replacing_is_named_before_the_run() {
        if !is_root() {
            return;
        }
        let read_only = 0o555;
        let sticky = 0o1777;
        for mode in [read_only, sticky] {
            let (folder, path) = old_file();
            set_mode(&path, 0o666);
            set_mode(folder.path(), mode);
            let message = String::from_utf8(solve_as_user("12", &path).stderr).unwrap();
            assert!(message.contains("cannot open") && message.contains("its folder"), "{message}");
            assert_untouched(&folder, &path);
            set_mode(folder.path(), 0o700);
        }
    }
}

#[test]
fn a_reader_that_leaves_ends_the_run_quietly() {
    let mut command = Command::new(HANOI);
    command.args(["solve", "64"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 9]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
