//! A file that appears whole or not at all, and that nobody can read who could not read the one it replaces.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::unfinished::temporary_file;

/// A file that is being written under another name. Dropping it removes what was written.
#[derive(Debug)]
pub struct Part {
    temporary: TempPath,
    target: PathBuf,
    /// True where only writing into the old file keeps who may read it.
    is_copied: bool,
}

impl Part {
    /// Opens a file that [`finish`](Self::finish) puts in the place of `path`.
    pub fn create(path: &Path) -> io::Result<(File, Self)> {
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        // So that an error names no temporary file.
        fs::metadata(folder)?;
        let is_copied = target.exists() && !cfg!(unix);
        let made = match target.exists() {
            false => temporary_file(folder, |name| File::create_new(name)),
            true if is_copied => private_file(&std::env::temp_dir()),
            true => private_file(folder),
        };
        let (file, temporary) = made?.into_parts();
        Ok((file, Self { temporary, target, is_copied }))
    }

    /// The name under which SQLite, which opens its own files, is to fill it.
    #[cfg(feature = "sqlite")]
    pub(crate) fn path_for_database(&self) -> Result<&Path, super::safeguards::Refusal> {
        super::safeguards::refuse_open_database(&self.target).map(|()| &*self.temporary)
    }

    /// Puts the file in its place. It must have been closed.
    pub fn finish(self) -> io::Result<()> {
        if self.is_copied {
            return copy_into(&self.temporary, &self.target);
        }
        #[cfg(unix)]
        if let Ok(old) = fs::metadata(&self.target) {
            hand_on_access(&self.target, &old, &File::open(&self.temporary)?)?;
        }
        self.temporary.persist(&self.target).map_err(|error| error.error)
    }
}

/// Windows lets nobody write to a read-only file, so that mark is lifted meanwhile.
fn copy_into(source: &Path, target: &Path) -> io::Result<()> {
    let copy = || io::copy(&mut File::open(source)?, &mut File::create(target)?).map(drop);
    let permissions = fs::metadata(target)?.permissions();
    if !permissions.readonly() {
        return copy();
    }
    let mut writable = permissions.clone();
    #[expect(clippy::permissions_set_readonly_false, reason = "only Windows copies")]
    writable.set_readonly(false);
    fs::set_permissions(target, writable)?;
    copy().and(fs::set_permissions(target, permissions))
}

pub(crate) fn private_file(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    temporary_file(folder, |name| options.open(name))
}

/// Gives `new` the owner, group and permissions of the file at `path`. If it cannot have them, it stays private.
#[cfg(unix)]
fn hand_on_access(path: &Path, old: &fs::Metadata, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    let has_group =
        fchown(new, None, Some(old.gid())).is_ok() || new.metadata()?.gid() == old.gid();
    if has_group && hand_on_access_list(path, new) {
        new.set_permissions(fs::Permissions::from_mode(old.mode() & 0o777))?;
    }
    // Only root may give a file away.
    _ = fchown(new, Some(old.uid()), None);
    Ok(())
}

/// A new file inherits its folder's access list, which the old one may not have had.
#[cfg(target_os = "linux")]
fn hand_on_access_list(path: &Path, new: &File) -> bool {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};
    use rustix::io::Errno;
    const LIST: &str = "system.posix_acl_access";
    let mut list = vec![0; 64 << 10];
    let done = match getxattr(path, LIST, &mut list[..]) {
        Ok(length) => fsetxattr(new, LIST, &list[..length], XattrFlags::empty()),
        Err(Errno::NODATA) => fremovexattr(new, LIST),
        Err(error) => Err(error),
    };
    matches!(done, Ok(()) | Err(Errno::NODATA | Errno::NOTSUP))
}

#[cfg(all(unix, not(target_os = "linux")))]
fn hand_on_access_list(_path: &Path, _new: &File) -> bool {
    true
}
