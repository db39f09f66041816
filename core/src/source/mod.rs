//! The bytes of a trace: a mapped file, or memory.

mod mapping;
#[cfg(unix)]
mod truncation;

use std::fs::File;
use std::ops::Range;
use std::{fmt, io};

use mapping::Mapping;
pub(crate) use mapping::prefetch;

/// The system maps the neighbours of each page that is touched, up to a huge page of them.
pub(crate) const NEIGHBOURHOOD: usize = 2 << 20;

/// The bytes of a file, before they are known to be a trace.
pub struct Source {
    bytes: Bytes,
    /// Open only until the buffers are indexed, so that any number of traces fit under a limit on descriptors.
    file: Option<File>,
}

enum Bytes {
    Mapped(Mapping),
    Owned(Vec<u8>),
}

impl Source {
    /// Maps a file or a disk, at the length that it has now.
    ///
    /// If another program truncates the file later, the lost part reads as zeros and scans report
    /// [`Cause::Vanished`](crate::Cause::Vanished). On Unix this installs a handler for SIGBUS, which passes on
    /// every signal that is not about such a mapping.
    pub fn map(file: File) -> io::Result<Self> {
        Ok(Self { bytes: Bytes::Mapped(Mapping::new(&file)?), file: Some(file) })
    }

    /// All the bytes.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Mapped(mapping) => mapping.bytes(),
            Bytes::Owned(bytes) => bytes,
        }
    }

    /// A few bytes, read without the mapping where that is possible: touching a page maps all its neighbours too.
    pub(crate) fn peek<const N: usize>(&self, offset: usize) -> Option<[u8; N]> {
        let mapped = self.bytes().get(offset..)?.first_chunk()?;
        let mut bytes = [0; N];
        let is_read = self
            .file
            .as_ref()
            .is_some_and(|file| mapping::read_at(file, &mut bytes, offset as u64));
        Some(if is_read { bytes } else { *mapped })
    }

    /// Gives the pages of `range` back to the system. They are read again if they are needed.
    pub(crate) fn release(&self, range: Range<usize>) {
        if let Bytes::Mapped(mapping) = &self.bytes {
            mapping.release(range);
        }
    }

    /// The first offset that could no longer be read when it was needed.
    pub(crate) fn vanished_from(&self) -> Option<usize> {
        match &self.bytes {
            Bytes::Mapped(mapping) => mapping.vanished_from(),
            Bytes::Owned(_) => None,
        }
    }

    pub(crate) fn close_file(&mut self) {
        self.file = None;
        self.release(0..self.bytes().len());
    }
}

impl From<Vec<u8>> for Source {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes: Bytes::Owned(bytes), file: None }
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("length", &self.bytes().len()).finish_non_exhaustive()
    }
}
