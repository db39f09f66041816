//! Temporary files that a program can remove when a signal ends it, and no destructor runs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has `create` make a file with a new name in `folder`.
pub(super) fn temporary_file(
    folder: &Path,
    create: impl FnMut(&Path) -> io::Result<File>,
) -> io::Result<NamedTempFile> {
    // Under the lock, no signal can come between making the file and listing it.
    let mut unfinished = unfinished();
    unfinished.retain(|path| path.exists());
    let file = tempfile::Builder::new().prefix(".etlq-").suffix(".part").make_in(folder, create)?;
    unfinished.push(file.path().to_owned());
    Ok(file)
}

/// Removes what has been written of every unfinished file, for a program that is about to exit. No further file is
/// begun as long as the result is kept.
#[must_use]
pub fn remove_unfinished() -> impl Sized {
    let unfinished = unfinished();
    unfinished.iter().for_each(|path| _ = fs::remove_file(path));
    unfinished
}
