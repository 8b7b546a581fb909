//! Where answers go. A file is replaced only once all of it has been written.

use std::fs::{self, File, Metadata, OpenOptions, Permissions};
use std::io::{self, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use super::paths;
use crate::error::OutputFault;
use crate::run::Status;
use crate::{Error, Result};

pub(super) struct Destination {
    /// As the user gave it; nothing for stdout.
    path: Option<String>,
    sink: Sink,
}

enum Sink {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
    Replacement(Box<Replacement>),
}

/// It has no name until it is whole, so a run that is interrupted leaves nothing behind.
struct Replacement {
    file: File,
    target: PathBuf,
    replaced: Option<Metadata>,
}

pub(super) fn print(text: &str) -> Result<Status> {
    Destination::open(None)?.write(text.as_bytes()).map(|()| Status::Answered)
}

/// Prints text that has ANSI styles in whatever way stdout can show them, or without them.
pub(crate) fn print_styled(text: &str) -> Result<Status> {
    let mut stdout = anstream::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    written.map(|()| Status::Answered).map_err(|error| failure(&None, &error))
}

impl Destination {
    pub(super) fn open(path: Option<String>) -> Result<Self> {
        let sink =
            path.as_deref().map_or(Ok(Sink::Stdout), |path| Sink::open(&paths::path_of(path)));
        Ok(Self { sink: sink.map_err(|error| failure(&path, &error))?, path })
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self.sink, Sink::Stdout) && io::stdout().is_terminal()
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.sink {
            Sink::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Sink::Direct(file) => file.write_all(bytes),
            Sink::Replacement(replacement) => replacement.file.write_all(bytes),
        };
        written.map_err(|error| failure(&self.path, &error))
    }

    pub(super) fn close(self) -> Result<()> {
        let Sink::Replacement(replacement) = self.sink else { return Ok(()) };
        replacement.put_in_place().map_err(|error| failure(&self.path, &error))
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        // Opening it first means that a file the user may not write is not replaced either.
        let (target, replaced) = match OpenOptions::new().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() || is_a_descriptor(path) => {
                return Ok(Self::Direct(file));
            }
            Ok(file) => (fs::canonicalize(path)?, Some(file.metadata()?)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                (std::path::absolute(end_of_links(path))?, None)
            }
            Err(error) => return Err(error),
        };
        let file = tempfile::tempfile_in(target.parent().unwrap_or(&target))?;
        Ok(Self::Replacement(Box::new(Replacement { file, target, replaced })))
    }
}

/// Where a link to a file that is not there yet leads. A loop of links has been refused by now.
fn end_of_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 64;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Whether the path stands for something that the shell has opened already.
fn is_a_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|start| path.starts_with(start))
}

impl Replacement {
    fn put_in_place(mut self) -> io::Result<()> {
        let folder = self.target.parent().unwrap_or(&self.target);
        let mut new = tempfile::Builder::new();
        new.prefix(".oyun");
        let named = match new.make_in(folder, |path| link(&self.file, path)) {
            Ok(linked) => linked,
            Err(_) => {
                let copy = new.make_in(folder, |path| File::create_new(path))?;
                self.file.rewind()?;
                io::copy(&mut self.file, &mut copy.as_file())?;
                copy
            }
        };
        if let Some(replaced) = &self.replaced {
            named.as_file().set_permissions(inherit(named.as_file(), replaced)?)?;
        }
        named.as_file().sync_all()?;
        named.persist(&self.target)?;
        Ok(())
    }
}

/// Gives `file` the old one's owner and group where that is allowed, and tells the permissions that
/// it may then have: a set-ID bit never passes to another owner or group.
#[cfg(unix)]
fn inherit(file: &File, old: &Metadata) -> io::Result<Permissions> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    const SET_USER_ID: u32 = 0o4000;
    const SET_GROUP_ID: u32 = 0o2000;

    // Apart, since a user may give a file to a group of theirs but not to another user.
    let _ = fchown(file, None, Some(old.gid()));
    let _ = fchown(file, Some(old.uid()), None);
    let new = file.metadata()?;
    let dropped = match (new.uid() == old.uid(), new.gid() == old.gid()) {
        (true, true) => 0,
        (true, false) => SET_GROUP_ID,
        (false, _) => SET_USER_ID | SET_GROUP_ID,
    };
    Ok(Permissions::from_mode(old.mode() & !dropped))
}

#[cfg(not(unix))]
fn inherit(_: &File, old: &Metadata) -> io::Result<Permissions> {
    Ok(old.permissions())
}

/// Gives a nameless file a name, where the system can.
#[cfg(target_os = "linux")]
fn link(file: &File, path: &Path) -> io::Result<File> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;

    let (file, open) = (file.try_clone()?, format!("/proc/self/fd/{}", file.as_raw_fd()));
    linkat(CWD, open, CWD, path, AtFlags::SYMLINK_FOLLOW)?;
    Ok(file)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

fn failure(path: &Option<String>, error: &io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::BrokenPipe => OutputFault::ClosedPipe.into(),
        _ => OutputFault::Write { path: path.as_deref().map(paths::shown), cause: error.into() }
            .into(),
    }
}
