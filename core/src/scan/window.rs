//! A worker's view of the stored bytes, in memory that does not grow with the file.

use std::ops::Range;

use super::pages::TouchedPages;
use crate::Source;
use crate::source::PREFETCH_DISTANCE;

/// One read takes this much if it is all wanted: enough to hide the system call, and little enough to stay in the cache.
const READ_SIZE: usize = 256 << 10;
const CACHE_LINE: usize = 64;

pub(super) struct Window<'a> {
    /// For a source whose file is closed, and which is read through its mapping.
    pages: TouchedPages<'a>,
    room: Vec<u8>,
    /// What `room` holds a copy of.
    copied: Option<(&'a Source, Range<usize>)>,
}

impl<'a> Window<'a> {
    /// One of as many as there are `threads`.
    pub(super) fn new(threads: usize) -> Self {
        Self { pages: TouchedPages::new(threads), room: Vec::new(), copied: None }
    }

    /// The bytes in `range`, which must lie within the source. Those up to `wanted_end` will be asked for next.
    pub(super) fn bytes(
        &mut self,
        source: &'a Source,
        range: Range<usize>,
        wanted_end: usize,
    ) -> &[u8] {
        let holds_it = |(of, copied): &(&Source, Range<usize>)| {
            std::ptr::eq(*of, source) && copied.start <= range.start && range.end <= copied.end
        };
        if !self.copied.as_ref().is_some_and(holds_it) {
            let end = wanted_end.min(range.start + READ_SIZE).min(source.bytes().len());
            self.copied = self.copy(source, range.start..end.max(range.end));
        }
        if let Some((_, copied)) = &self.copied {
            return &self.room[self.aligned_start() + range.start - copied.start..][..range.len()];
        }
        let with_next = range.start..range.end + PREFETCH_DISTANCE;
        self.pages.touch(source, with_next.clone());
        source.map_pages(with_next);
        &source.bytes()[range]
    }

    fn copy(
        &mut self,
        source: &'a Source,
        range: Range<usize>,
    ) -> Option<(&'a Source, Range<usize>)> {
        if !source.is_open() {
            return None;
        }
        // A prefetch behind the end is slow unless it finds memory there.
        let size = CACHE_LINE + range.len() + PREFETCH_DISTANCE;
        self.room.resize(self.room.len().max(size), 0);
        let start = self.aligned_start();
        source
            .read_into(&mut self.room[start..][..range.len()], range.start)
            .then_some((source, range))
    }

    /// The system copies quickest between aligned places.
    fn aligned_start(&self) -> usize {
        self.room.as_ptr().addr().wrapping_neg() % CACHE_LINE
    }
}
