//! The bytes of a trace: a mapped file, or memory.

mod mapping;
mod open_file;
#[cfg(unix)]
mod truncation;

use std::fmt;
use std::fs::File;
use std::io::ErrorKind::{FileTooLarge, OutOfMemory};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;

use crate::progress::{Cancelled, Progress};
use crate::spill::{self, SpillError};
use mapping::Mapping;
pub(crate) use mapping::{NEIGHBOURHOOD, PREFETCH_DISTANCE, PREFETCH_SIZE, prefetch};
use open_file::OpenFile;

/// The largest file that is read into memory, if nothing can be mapped.
const LARGEST_IN_MEMORY: u64 = 1 << 30;

/// The bytes of a file, before they are known to be a trace.
pub struct Source {
    bytes: Bytes,
    /// Most are closed once the buffers are indexed.
    file: Option<OpenFile>,
    /// Ends the search for buffers early, whose result is then thrown away.
    pub(crate) progress: Progress,
}

enum Bytes {
    Mapped(Mapping),
    Owned(Vec<u8>),
}

impl Source {
    /// Maps a file or a disk, at the length that it has now.
    ///
    /// A file that its file system refuses to map, as FUSE may, is copied to a nameless temporary file. Where that
    /// fails too, up to 1 GiB is read into memory.
    ///
    /// If another program truncates the file later, the lost part reads as zeros and scans report
    /// [`DamageCause::Vanished`](crate::DamageCause::Vanished). On Unix this installs a handler for SIGBUS, which passes on
    /// every signal that is not about such a mapping.
    pub fn map(file: File) -> io::Result<Self> {
        Self::map_watched(file, &Progress::new())
    }

    /// [`map`](Self::map), where `progress` can cancel the copy. The error is then [`Cancelled`].
    pub fn map_watched(mut file: File, progress: &Progress) -> io::Result<Self> {
        // A disk has no length in its metadata, only an end.
        let length = file.seek(SeekFrom::End(0))?;
        match Mapping::new(&file, length) {
            Ok(mapping) => Ok(Self::new(Bytes::Mapped(mapping), Some(file))),
            // The process has run out of mappings or of addresses, which no copy mends.
            Err(error) if matches!(error.kind(), OutOfMemory | FileTooLarge) => Err(error),
            Err(_) => Self::map_copy(&mut file, length, progress).or_else(|error| match length {
                _ if progress.is_cancelled() => Err(Cancelled.into()),
                ..=LARGEST_IN_MEMORY => Self::read(&mut file, length),
                _ => Err(io::Error::other(format!(
                    "the file cannot be mapped, nor can a copy in {}: {}",
                    std::env::temp_dir().display(),
                    SpillError::within(&error).map_or(&error, SpillError::reason)
                ))),
            }),
        }
    }

    fn new(bytes: Bytes, file: Option<File>) -> Self {
        let mut source = Self { bytes, file: None, progress: Progress::new() };
        source.file = file.map(|file| OpenFile::new(file, source.bytes().len()));
        source
    }

    fn map_copy(file: &mut File, length: u64, progress: &Progress) -> io::Result<Self> {
        file.rewind()?;
        // Few large reads, since each may be a request to a server.
        let mut bytes = BufReader::with_capacity(1 << 20, file.take(length));
        let copy = spill::copy("copy to", &mut bytes, progress)?;
        Ok(Self::new(Bytes::Mapped(Mapping::new(&copy, copy.metadata()?.len())?), Some(copy)))
    }

    fn read(file: &mut File, length: u64) -> io::Result<Self> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(length as usize)?;
        file.rewind()?;
        file.take(length).read_to_end(&mut bytes)?;
        Ok(bytes.into())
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
        let is_read = self.file.as_ref().is_some_and(|file| file.read_header(&mut bytes, offset));
        Some(if is_read { bytes } else { *mapped })
    }

    /// Fills `bytes` from `offset`. False unless the file is open and still has them all.
    pub(crate) fn read_into(&self, bytes: &mut [u8], offset: usize) -> bool {
        self.file.as_ref().is_some_and(|file| file.read(bytes, offset))
    }

    pub(crate) fn is_open(&self) -> bool {
        self.file.is_some()
    }

    /// Has the system map the pages of `range` now. A prefetch from a page that is not mapped fetches nothing, and
    /// is slow at that.
    pub(crate) fn map_pages(&self, range: Range<usize>) {
        /// Linux maps at least this much around a page that is touched.
        const STEP: usize = 64 << 10;
        let Bytes::Mapped(mapping) = &self.bytes else { return };
        let bytes = mapping.bytes();
        let bytes = bytes.get(range.start..range.end.min(bytes.len())).unwrap_or_default();
        for &byte in bytes.iter().step_by(STEP).chain(bytes.last()) {
            std::hint::black_box(byte);
        }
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

    /// True if the system caches the file in large pieces, each of which it maps at once. That beats a copy.
    fn maps_cheaply(&self) -> bool {
        const SAMPLE: usize = 1 << 20;
        /// Small pages take 16 faults for a sample.
        const FEW_FAULTS: u64 = 4;
        let fifth = self.bytes().len() / 5 / SAMPLE * SAMPLE;
        let is_cheap = |start| {
            let faults = mapping::faults_of(|| self.map_pages(start..start + SAMPLE));
            faults.is_some_and(|faults| faults <= FEW_FAULTS)
        };
        fifth > 0 && (1..5).map(|number| number * fifth).all(is_cheap)
    }

    /// Lets go of what only the search for buffers has needed.
    pub(crate) fn end_indexing(&mut self) {
        let file = self.file.take().filter(|_| !self.maps_cheaply());
        self.file = file.and_then(OpenFile::keep_or_close);
        self.release(0..self.bytes().len());
    }
}

impl From<Vec<u8>> for Source {
    fn from(bytes: Vec<u8>) -> Self {
        Self::new(Bytes::Owned(bytes), None)
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("length", &self.bytes().len()).finish_non_exhaustive()
    }
}
