//! The file behind a mapping, for as long as it stays open.
//!
//! Where the system caches the file in small pages, reading a buffer costs less than mapping those and giving them back.

use std::fs::File;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::spill::read_at;

/// So many files stay open in a process, so that any number of traces fit under a limit on descriptors.
const MOST_KEPT: usize = 16;
/// A smaller one gains nothing by it.
const SMALLEST_KEPT: usize = 1 << 20;

static KEPT: AtomicUsize = AtomicUsize::new(0);

pub(super) struct OpenFile {
    file: File,
    length: usize,
    is_kept: bool,
}

impl OpenFile {
    pub(super) fn new(file: File, length: usize) -> Self {
        Self { file, length, is_kept: false }
    }

    /// Closes the file, unless it is worth keeping. Windows lets only one thread at a time read through a handle.
    pub(super) fn keep_or_close(mut self) -> Option<Self> {
        let one_more = |kept| (kept < MOST_KEPT).then_some(kept + 1);
        self.is_kept = self.is_kept
            || cfg!(unix)
                && self.length >= SMALLEST_KEPT
                && KEPT.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).is_ok();
        self.is_kept.then_some(self)
    }

    /// False unless all of `bytes` could be filled.
    pub(super) fn read(&self, bytes: &mut [u8], offset: usize) -> bool {
        read_at(&self.file, bytes, offset as u64).is_ok()
    }

    /// The same for one header among many, from the front of the file to its back.
    pub(super) fn read_header(&self, bytes: &mut [u8], offset: usize) -> bool {
        #[cfg(target_os = "linux")]
        if self.read_if_cached(bytes, offset) {
            return true;
        }
        self.read(bytes, offset)
    }

    /// If the bytes are still on the disk, this fetches those behind them too. A wait for each header takes longer
    /// than reading the whole file, which the scan will need anyway.
    #[cfg(target_os = "linux")]
    fn read_if_cached(&self, bytes: &mut [u8], offset: usize) -> bool {
        use rustix::io::{Errno, ReadWriteFlags, preadv2};
        const STRETCH: usize = 1 << 20;
        /// A larger file may have left the cache again by the time of the scan.
        const LARGEST_FETCHED: u64 = 4 << 30;
        let (wanted, mut parts) = (bytes.len(), [std::io::IoSliceMut::new(bytes)]);
        let read = preadv2(&self.file, &mut parts, offset as u64, ReadWriteFlags::NOWAIT);
        if read == Err(Errno::AGAIN) && self.length as u64 <= LARGEST_FETCHED {
            self.read(&mut vec![0; STRETCH.min(self.length - offset)], offset);
        }
        read == Ok(wanted)
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        KEPT.fetch_sub(self.is_kept.into(), Ordering::Relaxed);
    }
}
