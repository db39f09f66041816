//! A read-only mapping of a file, and the platform's hints about memory.
#![expect(unsafe_code, reason = "mapping a file and advising on its pages have no safe form")]

use std::fs::File;
use std::io;
use std::ops::Range;

use memmap2::{Mmap, MmapOptions};

/// The system maps the neighbours of each page that is touched, up to a huge page of them.
pub(crate) const NEIGHBOURHOOD: usize = 2 << 20;

/// How far ahead of a record its successors are fetched.
pub(crate) const PREFETCH_DISTANCE: usize = 4 << 10;
/// How much is fetched at a time. Most records are shorter.
pub(crate) const PREFETCH_SIZE: usize = 512;

pub(super) struct Mapping {
    // Declared first, so that the watch ends before the addresses are given up.
    #[cfg(unix)]
    watch: super::truncation::Watch,
    map: Mmap,
}

impl Mapping {
    pub(super) fn new(file: &File, length: u64) -> io::Result<Self> {
        let length = usize::try_from(length).map_err(|_| io::ErrorKind::FileTooLarge)?;
        // SAFETY: Another program can change the file under the mapping. Every read of it is bounds-checked
        // against a length that is fixed here, so a change gives wrong events at worst. Truncation is refused by
        // Windows while the mapping exists, and is caught by `Watch` on Unix.
        let map = unsafe { MmapOptions::new().len(length).map(file)? };
        Ok(Self {
            #[cfg(unix)]
            watch: super::truncation::Watch::new(&map),
            map,
        })
    }

    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        &self.map
    }
}

#[cfg(unix)]
impl Mapping {
    pub(super) fn release(&self, range: Range<usize>) {
        let start = range.start - range.start % NEIGHBOURHOOD;
        let end = range.end.min(self.map.len());
        if start < end {
            // SAFETY: The mapping is shared and never written, so a dropped page comes back with the same bytes.
            let advised = unsafe {
                self.map.unchecked_advise_range(
                    memmap2::UncheckedAdvice::DontNeed,
                    start,
                    end - start,
                )
            };
            // Advice that is refused costs memory, nothing else.
            drop(advised);
        }
    }

    pub(super) fn vanished_from(&self) -> Option<usize> {
        self.watch.vanished_from()
    }
}

#[cfg(not(unix))]
impl Mapping {
    /// Windows trims clean mapped pages from the working set by itself.
    pub(super) fn release(&self, _range: Range<usize>) {}

    pub(super) fn vanished_from(&self) -> Option<usize> {
        None
    }
}

/// The page faults that `work` takes on this thread.
#[cfg(target_os = "linux")]
pub(super) fn faults_of(work: impl FnOnce()) -> Option<u64> {
    let so_far = || {
        // SAFETY: All zeros is a valid `rusage`, and the pointer is to a live one.
        unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            (libc::getrusage(libc::RUSAGE_THREAD, &raw mut usage) == 0)
                .then_some((usage.ru_minflt + usage.ru_majflt) as u64)
        }
    };
    let before = so_far()?;
    work();
    Some(so_far()? - before)
}

/// Other systems do not count them by thread.
#[cfg(not(target_os = "linux"))]
pub(super) fn faults_of(_work: impl FnOnce()) -> Option<u64> {
    None
}

/// Asks the processor to fetch what lies `distance` bytes on. Its own prefetcher stops at the end of each page.
#[inline(always)]
pub(crate) fn prefetch(bytes: &[u8], distance: usize) {
    let address = bytes.as_ptr().wrapping_add(distance);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: A prefetch never faults, whatever the address, and every x86-64 processor has it.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        for line in 0..PREFETCH_SIZE / 64 {
            _mm_prefetch::<_MM_HINT_T0>(address.wrapping_add(64 * line).cast());
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
