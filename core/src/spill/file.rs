//! A nameless temporary file, and its errors.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// A temporary file could not be made, written or read. It comes inside an [`io::Error`] of the same kind.
#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {reason}", folder.display())]
pub struct SpillError {
    action: &'static str,
    folder: PathBuf,
    reason: io::Error,
}

impl SpillError {
    pub(super) fn wrap(action: &'static str, reason: io::Error) -> io::Error {
        io::Error::new(reason.kind(), Self { action, folder: std::env::temp_dir(), reason })
    }

    /// The one that `error` was made from, if any.
    pub fn within(error: &io::Error) -> Option<&Self> {
        error.get_ref()?.downcast_ref()
    }

    /// The folder for temporary files.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// What the system said.
    pub fn reason(&self) -> &io::Error {
        &self.reason
    }
}

#[derive(Debug)]
pub(super) struct SharedFile {
    file: File,
    /// The writer and all readers share the file's position, so each sets it first.
    position: Mutex<()>,
    pub(super) action: &'static str,
}

impl SharedFile {
    pub(super) fn new(action: &'static str) -> io::Result<Self> {
        let file = tempfile::tempfile().map_err(|error| SpillError::wrap(action, error))?;
        Ok(Self { file, position: Mutex::default(), action })
    }

    pub(super) fn at(
        &self,
        offset: u64,
        work: impl FnOnce(&mut &File) -> io::Result<()>,
    ) -> io::Result<()> {
        let (_position, mut file) =
            (self.position.lock().unwrap_or_else(PoisonError::into_inner), &self.file);
        (file.seek(SeekFrom::Start(offset)).and_then(|_| work(&mut file)))
            .map_err(|error| SpillError::wrap(self.action, error))
    }

    /// Many threads can read so at once, but only after the last write.
    pub(super) fn read(&self, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        read_at(&self.file, bytes, offset).map_err(|error| SpillError::wrap(self.action, error))
    }
}

/// Fills `bytes` from `offset` in the file.
pub(crate) fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset);
    #[cfg(windows)]
    return match std::os::windows::fs::FileExt::seek_read(file, bytes, offset)? == bytes.len() {
        true => Ok(()),
        false => Err(io::ErrorKind::UnexpectedEof.into()),
    };
}
